"""A table that has its numbers at the ends of its lines: "Pirates, 1-4"."""

import csv
import re
from dataclasses import dataclass, replace

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.features.random_tables.rules.dice import WRITTEN
from campaigns.features.random_tables.rules.lines import MOST_HEADINGS, Line

_ENDING = re.compile(
    r"""
    (?P<gap>[\t,;|:.…\ ])["(\[]?
    (?P<numbers>
        (?:[≤≥]|[<>]=)?(?P<low>[0-9]{1,4})
        (?:\ ?(?:-{1,2}|\.\.|to)\ ?(?P<high>[0-9]{1,4})|[+-]|\ or\ (?:less|lower|more|higher))?
    )
    [")\]]?[,;]{0,20}$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ROLL_COLUMN = re.compile(rf"[\t,;|]\W{{0,3}}(?:roll|{WRITTEN.pattern})\W{{0,20}}$", re.IGNORECASE)


@dataclass(frozen=True)
class _Ending:
    numbers: str
    low: int
    high: int
    in_a_cell: bool
    result: list[str]


def numbers_first(lines: list[Line]) -> list[Line] | None:
    """The lines with their numbers moved to the front, or None if those belong to the results."""
    endings = {line: ending for line in lines if not line.heading and (ending := _ending(line))}
    first = next((n for n, line in enumerate(lines) if line in endings), len(lines))
    headings, rows = lines[:first], [line for line in lines[first:] if not line.heading]
    if (
        first > MOST_HEADINGS
        or 2 * len(endings) <= len(rows)
        or not _are_rolls([*endings.values()], headings)
    ):
        return None
    if stray := next((line for line in rows if line not in endings), None):
        raise Refused(f"Line {stray.number} does not end with a number, as the others do.")
    return [*headings, *(replace(line, cells=(each.numbers, *each.result)) for line, each in endings.items())]


def _are_rolls(endings: list[_Ending], headings: list[Line]) -> bool:
    """They must run on from one another. Even so, "Deck 1" and "Deck 2" are only results."""
    lows = {each.low for each in endings}
    following = sum(each.high + 1 in lows for each in endings)
    if not following or 2 * following < len(endings) - 1:
        return False
    if not all(each.numbers.isdecimal() for each in endings):
        return True
    named = any(_ROLL_COLUMN.search("\t".join(line.cells)) for line in headings)
    like_2d6 = min(lows) > 1 and following == len(endings) - 1 > 3
    return (named or like_2d6) and all(each.in_a_cell for each in endings)


def _ending(line: Line) -> _Ending | None:
    text = "\t".join(line.cells)
    found = _ENDING.search(plain_minus(text))
    if not found:
        return None
    gap, before = found["gap"], text[: found.start()]
    if gap in ",;" and (before.startswith('"') or f"{gap} " not in before):
        result = next(csv.reader([before], delimiter=gap))
    else:
        before = before.rstrip(" ,;|:-–—")
        dotted = gap in ".…" or before.endswith(("..", ". .", "…"))
        result = (before.rstrip(" .…") if dotted else before).split("\t")
    low, high = int(found["low"]), int(found["high"] or found["low"])
    return _Ending(found["numbers"], low, high, gap in "\t,;|", result)
