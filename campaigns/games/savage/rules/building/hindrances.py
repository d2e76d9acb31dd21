"""Whether a Hindrance is Minor or Major."""

import re
from typing import Literal

from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.abilities import Ability, Grade
from campaigns.engine.ability_names import AbilityTable, heading, key_of
from campaigns.engine.starter_abilities import STARTER_ABILITIES
from campaigns.games.savage.rules.sheet import Savage

Taken = Literal["minor", "major"]

_WORD = re.compile(r"\b(minor|major)\b", re.IGNORECASE)
_BRACKETED = re.compile(r"\(((?i:minor|major)|m|M)\)")


def grade_of(sheet: Savage, entry: str) -> Taken | None:
    """An entry's grade: its row's if that has only one, or else as the text says, or else Minor.

    None for a name that has no row and gives no grade.
    """
    held = copy_on(sheet, "hindrance", entry) or _starters(sheet).match("hindrance", entry)
    if held is None or held.row.kind != "hindrance":
        return written_grade(entry)
    match grade_of_row(held.row, starter_for(sheet, held.row)):
        case "minor" | "major" as only:
            return only
    return written_grade(entry) or "minor"


def grade_of_row(row: Ability, starter: Ability | None) -> Grade:
    """A row that gives none has that of its name, or of the starter row that it stands for."""
    return row.grade or written_grade(row.name) or (starter.grade if starter else "either")


def starter_for(sheet: Savage, row: Ability) -> Ability | None:
    return STARTER_ABILITIES.of(sheet).get(f"{row.kind}/{key_of(row.name)}")


def written_grade(entry: str) -> Taken | None:
    """In its name, first after it, or alone in brackets. A description may speak of “a major guild”."""
    name = heading(entry)
    found = _WORD.search(name) or _BRACKETED.search(entry) or _WORD.match(entry[len(name) :].lstrip(" :-–—."))
    if found is None:
        return None
    return "major" if found[1] == "M" or found[1].lower() == "major" else "minor"


def _starters(sheet: Savage) -> AbilityTable:
    return AbilityTable(row for row in STARTER_ABILITIES.of(sheet).values() if row.kind == "hindrance")
