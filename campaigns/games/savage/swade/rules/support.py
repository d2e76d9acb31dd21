"""Support: what one character's roll adds to another's."""

from dataclasses import dataclass

from campaigns.characters.rules.effects import attach
from campaigns.engine.bounds import Bonus
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.cooperation import MOST_HELP, UNLIMITED, HelpedRoll
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import failed_critically, is_critical, successes, trait_roll
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.games.savage.swade.rules.contest_terms import SUPPORT

SUPPORTED = "support"  # The effect's source.
SPARE = "over the cap"  # Among its modifiers. No roll has it, but a later Critical Failure takes it first.
MOST_EACH, BUNGLED = 2, -2
OUTSIDE_FIGHTS = HOUR

_RULE = "swade-states#support"
GIVEN = EventType(
    "savage.supported",
    "roll",
    "{actor} Supports {target}'s {trait}: {bonus:signed}{capped}.",
    rule=_RULE,
    tone="good",
)
NO_HELP = EventType("savage.no_support", "roll", "{actor} is no help to {target}'s {trait}.", rule=_RULE)
HINDERED = EventType(
    "savage.support_bungled",
    "roll",
    "{actor} gets in the way of {target}'s {trait}: {bonus:signed}.",
    rule=_RULE,
    tone="bad",
)


def skills_of(state: State, character: Savage) -> list[str]:
    """His own, and then those that he would roll unskilled."""
    return [trait for trait in state.game.traits_of(character) if trait not in ATTRIBUTES]


def supporting_skill(state: State, supporter: Savage, typed: str, trait: str) -> str:
    """Any skill will do, and Strength itself for a feat of Strength."""
    skill = supporter.skill_list.name(typed or trait)
    if skill in skills_of(state, supporter) or skill == trait == UNLIMITED:
        return skill
    if skill in ATTRIBUTES:
        raise Refused(f"Support takes a skill, and {skill} is an attribute. Choose one.", "skill")
    raise Refused(f"{supporter.name} has no “{skill}” to roll.", "skill")


def wariness(ally: Savage, ticks: list[int]) -> list[Modifier]:
    """What his own rules do to a roll that Supports him."""
    return ally.modifiers(SUPPORT, ticks=ticks, whose="against")


def support_bonus(roll: Roll) -> int:
    """Ask `is_critical` first, for an Extra's sake."""
    return BUNGLED if failed_critically(roll) else min(successes(roll), MOST_EACH)


def lend_support(play: Play, ally: Savage, trait: str, bonus: int) -> int:
    """Add to what his next roll of the trait has. Returns how much of it is within the cap."""
    rolled, before, total = trait.lower(), 0, bonus
    for old in [e for e in ally.effects.values() if e.source == SUPPORTED and rolled in e.modifiers]:
        before, total = old.modifiers[rolled], total + sum(old.modifiers.values())
        del ally.effects[old.id]
    counted = total if trait == UNLIMITED else min(total, MOST_HELP)
    if counted:
        figures = {rolled: counted} | ({SPARE: total - counted} if total > counted else {})
        name = f"{'Support' if counted > 0 else 'Hindered'}: {trait}"[:80]
        effect = Effect(name=name, modifiers=figures, once=True, ends="this turn", source=SUPPORTED)
        if attach(play, ally, effect).ends_at is not None:
            effect.ends_at = play.now + OUTSIDE_FIGHTS
    return counted - before


def give_support(play: Play, ally: Savage, trait: str, roll: Roll, bonus: int) -> None:
    """Lend it, and tell of it."""
    supporter = play.get(Savage, roll.request.who)
    counted = lend_support(play, ally, trait, bonus) if bonus else 0
    event = GIVEN if bonus > 0 else HINDERED if bonus else NO_HELP
    capped = f", but {MOST_HELP:+} in all is the most" if counted < bonus else ""
    play.log(event, supporter, ally, rolls=[roll], trait=trait, bonus=bonus, capped=capped)


@dataclass(kw_only=True)
class SupportedRoll(HelpedRoll):
    """Outside a fight: several Support one roll, which is then made."""

    code = "savage.supported_roll"
    label = "Supported roll"
    in_fights = "Support"

    skill: Name = ""  # What they Support with, if not the same trait.
    support_modifier: Bonus = 0

    def help(self, play: Play, lead: Savage, trait: str, helpers: list[Savage]) -> list[Modifier]:
        for roll in play.roll_all([self._request(play, lead, trait, each) for each in helpers]):
            is_critical(play, roll)
            give_support(play, lead, trait, roll, support_bonus(roll))
        return []

    def _request(self, state: State, lead: Savage, trait: str, helper: Savage) -> RollRequest:
        extra = wariness(lead, self.ticks)
        if self.support_modifier:
            extra.append(Modifier("Modifier", self.support_modifier))
        skill = supporting_skill(state, helper, self.skill, trait)
        return trait_roll(helper, skill, also=[SUPPORT], extra=extra, ticks=self.ticks)
