"""The three mutation tables. Each game gets its own copy, with the effects in its own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import MOST_SIDES, plain_minus
from campaigns.engine.games import GAMES, Game
from campaigns.engine.options import HOUSE_TABLES, Column, HouseTable
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.state import Grade

LONGEST_WORDING = 300
_AMOUNT = r"(?P<sign>[+-]) ?(?P<number>[0-9]+)"
_NUMBER_FIRST = re.compile(rf"{_AMOUNT} ?(?:to )?(?P<name>.*)")
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^\W\d_])(?::? |(?=\+)){_AMOUNT}")  # “Carbon-14” is no modifier.


@dataclass(frozen=True)
class MutationRow:
    name: str
    effect: str
    flesh: str
    nanites: str


_TOTALS = {"bad": "4 or less", "random": "5 to 9", "favourable": "10 or more"}


def table_of(game: Game[Any], grade: Grade) -> HouseTable[MutationRow]:
    return HOUSE_TABLES.of(game)[_key(game, grade)]


def read_effect(game: Game[Any], effect: str) -> dict[str, int]:
    """The modifiers in “+1 Toughness, Pace −1; glows”. Any other part is only a note."""
    names = {target.replace("_", " "): target for target in game.effect_targets}
    names |= {label.casefold(): target for target, label in game.effect_targets.items()}
    found: dict[str, int] = {}
    for part in re.split("[,;]", effect):
        words = " ".join(plain_minus(part).split()).removesuffix(".")
        if match := _NUMBER_FIRST.fullmatch(words) or _NAME_FIRST.fullmatch(words):
            target = names.get(match["name"].casefold().replace("vigour", "vigor"))
            if target is None or len(match["number"]) > 2:
                known = ", ".join(game.effect_targets.values())
                raise Refused(f"“{part.strip()}” is not a modifier. Put a number up to 99 before: {known}.")
            found[target] = found.get(target, 0) + int(match["sign"] + match["number"])
    return found


def _key(game: Game[Any], grade: Grade) -> str:
    return f"{game.system}_{grade}_mutations"


def _effect_words(game: Game[Any], modifiers: dict[str, int]) -> str:
    labels = game.effect_targets
    return ", ".join(
        f"{signed(amount)} {next((labels[t] for t in targets.split() if t in labels), labels['all'])}"
        for targets, amount in modifiers.items()
    )


def _check(game: Game[Any], rows: Sequence[MutationRow]) -> None:
    if not 1 <= len(rows) <= MOST_SIDES:
        raise Refused(f"The table needs from 1 to {MOST_SIDES} rows: one die picks among them.")
    for n, row in enumerate(rows, 1):
        if not 1 <= len(row.name.strip()) <= 80:
            raise Refused(f"Row {n} needs a name, of 80 letters at most.")
        if not all(
            1 <= len(text.strip()) <= LONGEST_WORDING for text in (row.effect, row.flesh, row.nanites)
        ):
            raise Refused(f"Row {n} needs an effect and both wordings, of {LONGEST_WORDING} letters at most.")
        try:
            read_effect(game, row.effect)
        except Refused as refusal:
            raise Refused(f"Row {n}: {refusal.message}") from None


def _register(game: Game[Any], grade: Grade) -> None:
    HouseTable(
        _key(game, grade),
        f"{grade.capitalize()} mutations",
        [
            Column("name", "Name", width=3),
            Column("effect", "Effect", width=3),
            Column("flesh", "In flesh", width=3, long=True),
            Column("nanites", "In a Mechanoid", width=3, long=True),
        ],
        [MutationRow(name, _effect_words(game, mods), *wordings) for name, mods, *wordings in ROWS[grade]],
        partial(_check, game),
        help=f"For {_TOTALS[grade]} on 2d6. One die, with a side for each row, picks the row. In an effect, "
        "modifiers such as “+1 radiation rolls” apply by themselves, and any other words are a note.",
        game=game.scopes[0],
        order=20 + list(ROWS).index(grade),
    )


def _register_tables(game: Game[Any]) -> None:
    for grade in ROWS:
        _register(game, grade)


GAMES.for_each(_register_tables)
