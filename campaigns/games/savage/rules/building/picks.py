"""The Edges, Hindrances and powers that a hero chose, as against those that come with his people."""

from dataclasses import dataclass
from difflib import get_close_matches

from campaigns.characters.rules.building.creation import CONCEPT
from campaigns.characters.rules.building.peoples import chosen
from campaigns.characters.rules.building.review import Finding
from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.abilities import KINDS, Held, Kind
from campaigns.engine.ability_names import AbilityTable, heading, key_of
from campaigns.engine.state import State
from campaigns.engine.text import fold
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.building.accounts import EDGES, HINDRANCES
from campaigns.games.savage.rules.building.hindrances import Taken, grade_of, written_grade
from campaigns.games.savage.rules.sheet import Savage

STEP_OF: dict[Kind, str] = {"edge": EDGES, "power": EDGES, "hindrance": HINDRANCES, "special": CONCEPT}
_LIKENESS = 0.75
MOST_NAMED = 20  # A search for a like name is slow, and a sheet can list hundreds.


@dataclass
class Pick:
    kind: Kind  # Its row's, wherever the sheet lists it.
    name: str  # Its entry, with no description.
    held: Held | None
    grade: Taken | None = None
    again: bool = False  # It was listed already, and cannot be had twice.
    included: bool = False  # Another gives it, as Noble gives Rich.

    @property
    def times(self) -> int:
        """How often it counts: Power Points ×2 is two Edges."""
        if self.again or self.included:
            return 0
        return max(1, self.held.number) if self.held and self.held.row.repeatable else 1


def picks_of(state: State, sheet: Savage) -> list[Pick]:
    """What he chose, from a lasting sheet."""
    own, given = chosen(state, sheet), sheet.names()
    for each in own:
        given.remove(each)
    seen, picks = {_identity(text, copy_on(sheet, kind, text)) for kind, text in given}, []
    for listed_as, text in own:
        held = copy_on(sheet, listed_as, text)
        pick = Pick(held.row.kind if held else listed_as, heading(text), held)
        pick.again = _identity(text, held) in seen and not (held and held.row.repeatable)
        pick.included = bool(held and _is_included(sheet, held))
        pick.grade = grade_of(sheet, text) if pick.kind == "hindrance" else None
        seen.add(_identity(text, held))
        picks.append(pick)
    return picks


def _identity(text: str, held: Held | None) -> tuple[bool, str, str]:
    """Both grades of a Hindrance are one. Quirk (hums) and Quirk (spits) are two."""
    key = key_of(held.row.name if held else heading(text)).replace(" min", "").replace(" maj", "")
    return bool(held and held.row.power), key, fold(held.subject) if held else ""


def _is_included(sheet: Savage, held: Held) -> bool:
    """What an Improved form replaces was paid for, since that requires it."""
    giver = next((each.row for each in sheet.abilities if each.row.name == held.idle_for), None)
    if giver is None or _identity(giver.name, None)[1] == _identity(held.row.name, None)[1]:
        return False
    return giver.kind == "hindrance" or not any(
        key_of(option) in (key_of(held.row.name), *map(key_of, giver.replaces))
        for need in giver.requires
        for option in need.split(" or ")
    )


def count(picks: list[Pick], kind: Kind) -> int:
    return sum(pick.times for pick in picks if pick.kind == kind)


def name_faults(picks: list[Pick], table: AbilityTable, strange_race: str) -> list[Finding]:
    """Names that are unknown, repeated or incomplete. A player reads them, so `table` is a player's.

    `strange_race` is his race, if it is none of the campaign's peoples.
    """
    wrong = list({(pick.name, pick.again): pick for pick in picks if _is_wrong(pick)}.values())
    faults = [Finding(STEP_OF[pick.kind], _fault(pick, table)) for pick in wrong[:MOST_NAMED]]
    if rest := wrong[MOST_NAMED:]:
        faults.append(Finding(STEP_OF[rest[0].kind], f"More names are in doubt: {len(rest):,} of them."))
    if specials := [pick.name for pick in picks if pick.kind == "special" and pick.times]:
        what = "the Special Ability" if len(specials) == 1 else "the Special Abilities"
        why = strange_race and f" The referee has not added “{strange_race}” to the table Peoples."
        faults.append(Finding(CONCEPT, f"Nothing pays for {what} {listed(specials)}.{why}"))
    return faults


def _is_wrong(pick: Pick) -> bool:
    if pick.again or pick.held is None:
        return pick.again or pick.kind != "special"
    if pick.kind == "hindrance":
        return written_grade(pick.name) not in (None, pick.grade)
    return pick.kind == "edge" and pick.held.row.chooses and not pick.held.subject


def _fault(pick: Pick, table: AbilityTable) -> str:
    if pick.again:
        return f"{pick.name} is listed twice, and counts once."
    if pick.held is None:
        return _unknown(pick, _like(pick, table))
    if pick.grade:
        return f"{pick.name} counts as {pick.grade.title()}: it has no other grade."
    return f"{pick.name} does not say what it is for. Add that in brackets."


def _like(pick: Pick, table: AbilityTable) -> str:
    names = {fold(name): row.name for row in table.of_kind(pick.kind) for name in (row.name, *row.aliases)}
    for typed in (pick.name, pick.name.partition(" (")[0]):
        if like := get_close_matches(fold(typed), names, 1, _LIKENESS):
            return names[like[0]]
    return ""


def _unknown(pick: Pick, like: str) -> str:
    noun = "power" if pick.kind == "power" else KINDS[pick.kind]
    opening = f"“{pick.name}” is no {noun} in the tables" + (f": did you mean {like}?" if like else ".")
    if pick.kind != "hindrance":
        return f"{opening} It counts as one {noun}."
    if pick.grade:
        return f"{opening} It counts as a {pick.grade.title()} one."
    return f"{opening} It earns nothing until it says (Minor) or (Major)."
