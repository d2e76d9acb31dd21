"""What `_picker.html` shows of each ability that can be picked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from campaigns.characters.rules.building.steps import Choice
from campaigns.engine.abilities import MARKS
from campaigns.engine.formulas import row_formula
from campaigns.engine.games import Game


@dataclass(frozen=True)
class Option:
    choice: Choice
    formula: str  # Empty for one that is played at the table.
    mark: str
    aliases: str  # What else the search finds it by.


def options(choices: Iterable[Choice], game: Game[Any]) -> list[Option]:
    """Each choice with its formula, those that he qualifies for first."""
    return [
        Option(each, row_formula(each.row, game), MARKS[each.row.mark], " ".join(each.row.aliases))
        for each in sorted(choices, key=lambda each: bool(each.missing))
    ]
