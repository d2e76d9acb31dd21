"""Advances that shed a Hindrance."""

import re
from copy import deepcopy

from campaigns.characters.rules.advances.ways import Improvement, Option
from campaigns.characters.rules.building.peoples import chosen, people_of
from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.ability_names import LONGEST, AbilityTable, heading
from campaigns.engine.careers import Alteration
from campaigns.engine.errors import Refused
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.games.savage.rules.building.hindrances import grade_of, grade_of_row, written_grade
from campaigns.games.savage.rules.sheet import Savage

HINDRANCE = "hindrance"

_MAJOR = re.compile(r"(?i:\bmajor\b)|(?<=\()M(?=\))")


def shedding_options(state: State, sheet: Savage, table: AbilityTable) -> list[Option]:
    options = []
    for name in dict.fromkeys(map(_name, sheet.hindrances)):
        improvement = shed(state, sheet, table, name)
        if improvement.count > sheet.advances_left:
            improvement.faults.append("It takes two Advances: keep this one until there is another.")
        change = "becomes Minor" if improvement.changes[0].after else "be rid of it"
        cost = ", for two Advances" if improvement.count > 1 else ""
        options.append(Option(name, change + cost, " ".join(improvement.faults)))
    return options


def shed(state: State, sheet: Savage, table: AbilityTable, name: str) -> Improvement:
    """A Minor one goes, and a Major one becomes Minor. One that has no Minor form goes for two Advances."""
    places = [n for n, entry in enumerate(sheet.hindrances) if _name(entry) == name]
    if not places:
        raise Refused(f"{sheet.name} has no Hindrance called “{name}”.")
    entry, faults = sheet.hindrances[places[-1]], []  # His people's come first on a sheet.
    if ("hindrance", entry) not in chosen(state, sheet):
        faults.append(f"{name} comes with being {people_of(state, sheet).name}.")
    if (grade := grade_of(sheet, entry)) is None:
        faults.append(f"The sheet does not say whether {name} is Minor or Major.")
    milder = _milder(state, sheet, table, entry) if grade == "major" else ""
    held = deepcopy(copy_on(sheet, "hindrance", entry))
    change = Alteration(of="hindrance", before=entry, after=milder, place=places[-1], held=held)
    words = f"{name} → Minor" if milder else f"Rid of {name}"
    return Improvement([change], [words], faults, count=2 if grade == "major" and not milder else 1)


def _name(entry: str) -> str:
    return " ".join(heading(entry).split())


def _milder(state: State, sheet: Savage, table: AbilityTable, entry: str) -> str:
    """The entry for its Minor form, in his own words where they name the grade. Empty if it has none."""
    reworded = _MAJOR.sub(lambda found: "m" if found[0] == "M" else "Minor", entry, count=1)
    held = copy_on(sheet, "hindrance", entry) or table.match("hindrance", entry)
    if held is None or held.row.kind != "hindrance":
        return reworded
    if grade_of_row(held.row, starter_table(state.game).named("hindrance", held.row.name)) == "either":
        return reworded
    twin = written_grade(held.row.name) and table.named("hindrance", _MAJOR.sub("Minor", held.row.name))
    if not twin:
        return ""
    return reworded if written_grade(entry) else twin.name[:LONGEST]
