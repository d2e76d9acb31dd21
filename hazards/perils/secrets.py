"""Fire and poison, as one viewer may see them."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.ailments import ailments_of, difficulty, doses_like
from campaigns.characters.rules.harm import LAID_LOW
from campaigns.characters.rules.sight import in_sight
from campaigns.engine.characters import Character, Effect
from campaigns.engine.dice import signed
from campaigns.engine.effects import apparent
from campaigns.engine.gametime import span
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.perils.rules.fire import damage_of, fire_on
from hazards.perils.rules.poison import kills_at


@dataclass(frozen=True)
class Troubles:
    """The fire and the poisons that someone has."""

    character: Character


@dataclass(slots=True)
class Trouble:
    who: int
    whose: str
    effect: int
    name: str
    fire: bool
    outlook: str = ""
    treated_at: str = ""
    disabling: bool = False
    harms_in: int | None = None  # The seconds until it burns or kills him.

    @property
    def dire(self) -> bool:
        return self.harms_in is not None


@redact.register
def _troubles(troubles: Troubles, viewer: Viewer) -> list[Trouble]:
    """Of an NPC, players learn only that he is burning or poisoned."""
    state, character = viewer.state, troubles.character
    figures = viewer.controls(character.id) or not character.npc
    if not character.effects or not (figures or in_sight(state, character)):
        return []
    shown = []
    if fire := fire_on(character):
        shown.append(trouble := Trouble(character.id, character.name, fire.id, fire.name, fire=True))
        if figures:
            trouble.outlook = f"{damage_of(state, fire)} damage each round"
            trouble.harms_in = max(0, (fire.recurs_at or 0) - state.now)
    for dose in ailments_of(character):
        doses = doses_like(character, dose)
        if dose is doses[0] and (figures or apparent(dose)):
            name = dose.name if len(doses) == 1 else f"{dose.name} ×{len(doses)}"
            shown.append(trouble := Trouble(character.id, character.name, dose.id, name, fire=False))
            if figures:
                _fill_in(state, trouble, doses)
    return sorted(shown, key=lambda each: (not each.dire, each.harms_in))


def _fill_in(state: State, trouble: Trouble, doses: list[Effect]) -> None:
    dose, ends = doses[0], [each.ends_at for each in doses if each.ends_at is not None]
    trouble.treated_at = signed(modifier) if (modifier := difficulty(dose)) else ""
    if (at := kills_at(dose)) is not None:
        trouble.harms_in = max(0, at - state.now)
        trouble.outlook = f"dead in {span(trouble.harms_in)}"
    elif ends:
        helpless = any(rule.what == CANNOT_ACT for rule in dose.rules)
        trouble.disabling = helpless or dose.source == LAID_LOW
        what = "cannot act for" if helpless else "down for" if trouble.disabling else "passes in"
        trouble.outlook = f"{what} {span(max(0, max(ends) - state.now))}"
