"""Advances that buy an Edge."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.advances.counting import as_of
from campaigns.characters.rules.advances.ways import Improvement, multiplied
from campaigns.characters.rules.building.requirements import choices_for, missing_for
from campaigns.characters.rules.building.steps import Choice
from campaigns.engine.abilities import Held
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.careers import Alteration
from campaigns.engine.state import State
from campaigns.engine.text import fold
from campaigns.engine.wording import listed
from campaigns.games.savage.rules.building.needs import too_soon
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.sheet import EXTRA_BENNIES, MOST_POWER_POINTS, POWER_POINTS, Savage


class Figure(NamedTuple):
    field: str
    target: str
    most: int


EDGE = "edge"
# A number on the sheet is the whole of its figure, so an Edge that adds to the figure has to add to it.
FIGURES = {
    "Power Points": Figure("power_points", POWER_POINTS, MOST_POWER_POINTS),
    "Bennies": Figure("bennies_a_night", EXTRA_BENNIES, 9999),
}


def edge_choices(state: State, sheet: Savage, number: int, table: AbilityTable) -> list[Choice]:
    choices = [
        replace(each, missing=list(dict.fromkeys([*each.missing, *too_soon(state, sheet, each.row, number)])))
        for each in choices_for(state, as_of(state, sheet, number), table, "edge")
    ]
    return sorted(choices, key=lambda each: bool(each.missing))


def buy_edge(state: State, sheet: Savage, number: int, table: AbilityTable, entry: str) -> Improvement:
    changes = [Alteration(of="edge", after=entry)]
    held = table.match("edge", entry)
    if held is None:
        return Improvement(changes, [entry], [f"“{entry}” is not listed, so it needs the referee."])
    taken = copy(sheet)
    taken.abilities = [replace(each) for each in (*sheet.abilities, held)]
    settle_abilities(taken)
    for name, (field, figure, most) in FIGURES.items():
        if (own := getattr(sheet, field)) is not None and (gain := taken.bonus(figure) - sheet.bonus(figure)):
            after = max(0, min(own + gain, most))
            changes.append(Alteration(of="figure", name=name, before=str(own), after=str(after)))
    powers = max(0, taken.bonus(POWERS_KNOWN) - sheet.bonus(POWERS_KNOWN))
    return Improvement(changes, [entry], _faults(state, sheet, number, table, held), owed=powers)


def _faults(state: State, sheet: Savage, number: int, table: AbilityTable, held: Held) -> list[str]:
    row = held.row
    if row.kind != "edge":
        return [f"{row.name} is not an Edge."]
    if multiplied(held):
        return [f"One Advance buys {row.name} once, as it is listed."]
    then = as_of(state, sheet, number)
    offered = choices_for(state, then, table, "edge")
    choice = next((each for each in offered if each.row.name == row.name), None)
    same = [each for each in sheet.abilities if each.row.name == row.name]
    if choice is None or (choice.needs_subject and any(fold(e.subject) == fold(held.subject) for e in same)):
        return [f"{sheet.name} already has {held.entry}, or something that counts in its place."]
    if choice.needs_subject and not held.subject:
        return [f"Say what {row.name} is for."]
    if row.subjects and fold(held.subject) not in map(fold, row.subjects):
        return [f"{row.name} is for one of {listed(row.subjects)}."]
    missing = list(dict.fromkeys([*missing_for(state, then, held), *too_soon(state, sheet, row, number)]))
    return [f"{row.name} needs {listed(missing)}."] if missing else []
