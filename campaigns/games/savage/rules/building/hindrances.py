"""Whether a Hindrance is Minor or Major."""

import re
from typing import Literal

from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.abilities import Ability, Grade
from campaigns.engine.ability_names import LONGEST, heading
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.rules.sheet import Savage

Taken = Literal["minor", "major"]

_WRITTEN = re.compile(r"(?i:\b(minor|major)\b)|\(([mM])\)")


def grade_of(sheet: Savage, entry: str) -> Taken | None:
    """The sheet's text decides unless the row has only one grade, and where it is silent that is Minor.

    None for a name that has no row and gives no grade.
    """
    game = next(game for game in GAMES.values() if game.scopes == sheet.scopes)
    starters = starter_table(game)
    held = copy_on(sheet, "hindrance", entry) or starters.match("hindrance", entry)
    if held is None or held.row.kind != "hindrance":
        return written_grade(entry)
    grade = grade_of_row(held.row, starters.named("hindrance", held.row.name))
    return grade if grade == "minor" or grade == "major" else written_grade(entry) or "minor"


def grade_of_row(row: Ability, starter: Ability | None) -> Grade:
    """A row that gives none has that of its name, or of the starter row that it stands for."""
    return row.grade or written_grade(row.name) or (starter.grade if starter else "either")


def written_grade(entry: str) -> Taken | None:
    """In its name, or first after it. A description may speak of “a major corporation”."""
    name = heading(entry)
    found = _WRITTEN.search(name) or _WRITTEN.match(entry[len(name) : LONGEST].lstrip(" :-–—."))
    if found is None:
        return None
    return "major" if found[2] == "M" or (found[1] or "").lower() == "major" else "minor"
