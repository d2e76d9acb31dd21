"""Reading a table as it was typed or pasted. A refusal names the line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.engine.wording import count_of
from campaigns.features.random_tables.rules.dice import (
    D66,
    MOST_DICE,
    MOST_ROWS,
    REAL_DICE,
    WRITTEN,
    TableDice,
    read_dice,
)
from campaigns.features.random_tables.rules.last_column import numbers_first
from campaigns.features.random_tables.rules.lines import MOST_HEADINGS, Line, lines_of, numbers_of

LONGEST_TABLE = 50_000
LONGEST_RESULT = 1000
MOST_FAULTS = 5

Total = Annotated[int, Meta(ge=0, le=10_000)]

_ONLY_DICE = re.compile(rf"\W*(?:(?:roll|throw)(?: an?)?\W+)?{WRITTEN.pattern}\W*(?:roll\W*)?", re.IGNORECASE)
_COLUMNS = re.compile(r"\W*(?:roll|result)(?:\W+(?:roll|result))?\W*", re.IGNORECASE)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"[0-9]{{1,2}}-{_MONTH}|{_MONTH}-[0-9]{{1,2}}|[0-9]+/[0-9]+/[0-9]+", re.IGNORECASE)


@dataclass
class Row:
    low: Total
    high: Total
    result: Annotated[str, Meta(max_length=LONGEST_RESULT)]

    @property
    def totals(self) -> str:
        return _span(self.low, self.high)


@dataclass
class Reading:
    dice: TableDice
    rows: list[Row]
    remarks: list[str] = field(default_factory=list)  # What was guessed, for the referee to check.


@dataclass
class _Numbered(Row):
    line: int
    or_less: bool = False
    or_more: bool = False


def read_table(text: str) -> Reading:
    lines = lines_of(text)
    if len(lines) > 2 * MOST_ROWS + MOST_HEADINGS:  # A row's number and its result may have a line each.
        raise Refused(f"A table has {MOST_ROWS:,} rows at most.")
    for line in lines:
        if len(line.cells) > 1 and _DATE.fullmatch(line.cells[0]):
            raise Refused(
                f"Line {line.number} begins with a date, “{line.cells[0]}”. "
                "A spreadsheet does that to a range such as 1-3: type the range again."
            )
    if _is_numbered(lines):
        return _read_numbered(lines)
    if turned := numbers_first(lines):
        reading = _read_numbered(turned)
        reading.remarks.append("The numbers that end the lines were taken for the rolls.")
        return reading
    _refuse_a_long_introduction(lines)
    return _read_plain(lines)


def _refuse_a_long_introduction(lines: list[Line]) -> None:
    """Read as a plain list, its lines would be results, and the table's numbers would count for nothing."""
    found = [(n, numbers) for n, line in enumerate(lines) if not line.bulleted and (numbers := line.numbers)]
    if len(found) < 2 or (first := found[0][0]) <= MOST_HEADINGS:
        return
    if all(int(b.low) == int(a.high) + 1 for (_, a), (_, b) in pairwise(found)) and _is_numbered(
        lines[first:]
    ):
        raise Refused(
            f"Line {lines[first].number} begins a numbered table, "
            f"and {MOST_HEADINGS} lines at most may head one. "
            "Delete the others or, if they are all results, begin each line with a dash."
        )


def _is_numbered(lines: list[Line]) -> bool:
    """A plain list may have "3 pirates" in it, and a numbered one may have lines that ran over."""
    found = [(line, numbers) for line in lines if (numbers := line.numbers)]
    if len(found) < 2 or lines.index(found[0][0]) > MOST_HEADINGS:
        return False
    following = sum(int(b.low) == int(a.high) + 1 for (_, a), (_, b) in pairwise(found))
    if all(numbers.marked for _, numbers in found):
        return True
    if all(line.bulleted for line, _ in found):
        return following == len(found) - 1 and found[-1][0] is lines[-1] and int(found[0][1].low) <= 3
    results = sum(bool(line.numbers) or not _plainly_heads(line) for line in lines)
    if any(numbers.low != numbers.high for _, numbers in found) and following:
        return True
    return len(found) > results * 2 / 3 or (2 * following >= len(found) and following > 1)


def _read_plain(lines: list[Line]) -> Reading:
    """Each line is as likely as the next, unless a heading names dice."""
    count = 0
    while count < min(MOST_HEADINGS, len(lines)) and _heads(lines[count], len(lines) - count - 1):
        count += 1
    headings, lines = lines[:count], [line for line in lines[count:] if not line.heading]
    _check_size(len(lines))
    dice = _dice_in(headings) or TableDice(1, len(lines))
    if len(dice.totals) != len(lines):
        raise Refused(
            f"The heading says {dice}, which needs {len(dice.totals)} results, and there are {len(lines)}. "
            "Number the lines, or leave the dice out."
        )
    rows = [
        _row(total, total, line.text, line.number) for total, line in zip(dice.totals, lines, strict=True)
    ]
    return Reading(dice, rows, _left_out(headings))


def _heads(line: Line, following: int) -> bool:
    """Whether the line is a plain list's heading. "d6 pirates" may well be a result."""
    if line.bulleted:
        return False
    if _plainly_heads(line):
        return True
    with suppress(Refused):
        return (dice := _dice_in([line])) is not None and len(dice.totals) == following
    return False


def _plainly_heads(line: Line) -> bool:
    first = plain_minus(line.cells[0])
    return bool(
        line.heading or line.text.endswith(":") or _ONLY_DICE.fullmatch(first) or _COLUMNS.fullmatch(first)
    )


def _left_out(headings: list[Line]) -> list[str]:
    return [
        f"Line {line.number}, “{line.text[:40]}”, was taken for a heading."
        for line in headings
        if not _plainly_heads(line)
    ]


def _dice_in(headings: list[Line]) -> TableDice | None:
    for line in reversed(headings):
        if found := WRITTEN.search(plain_minus(line.text)):
            try:
                return read_dice(found[0])
            except Refused as refusal:
                raise Refused(f"Line {line.number}: {refusal.message}") from None
    return None


def _read_numbered(lines: list[Line]) -> Reading:
    first = next(n for n, line in enumerate(lines) if line.numbers)
    headings, lines = lines[:first], [line for line in lines[first:] if not line.heading]
    dice = _dice_in(headings)
    if len({line.cells[0].split()[0] for line in lines}) == 1 and lines[0].text.startswith("1. "):
        # Markdown counts for those who number every line 1.
        return _read_plain(
            [*headings, *(replace(line, cells=(line.text[3:],), bulleted=True) for line in lines)]
        )
    for layout in (_side_by_side, _from_and_to):
        with suppress(Refused):
            return _fitted(list(layout(lines)), dice, headings)
    try:
        return _fitted(lines, dice, headings)
    except Refused as refusal:
        with suppress(Refused):
            return _fitted(list(_dashed(lines)), dice, headings)
        if any(numbers.marked or numbers.low != numbers.high for line in lines if (numbers := line.numbers)):
            raise
        raise Refused(
            f"{refusal.message} If the numbers belong to the results, begin each line with a dash."
        ) from None


def _side_by_side(lines: list[Line]) -> Iterator[Line]:
    """A long table that was printed in several columns."""
    if len(lines[0].cells) < 4:
        raise Refused("It has one column.")
    for line in lines:
        if len(line.cells) % 2 or not all(map(_only_numbers, line.cells[::2])):
            raise Refused("Its cells are not in pairs.")
        yield from (replace(line, cells=line.cells[n : n + 2]) for n in range(0, len(line.cells), 2))


def _from_and_to(lines: list[Line]) -> Iterator[Line]:
    """A spreadsheet with a column for each end of a range."""
    for line in lines:
        if len(line.cells) < 3 or not all(cell.isdecimal() for cell in line.cells[:2]):
            raise Refused("It has no two columns of numbers.")
        yield replace(line, cells=("-".join(line.cells[:2]), *line.cells[2:]))


def _dashed(lines: list[Line]) -> Iterator[Line]:
    """In "1 - 2 guards" the dash may begin the result, rather than make a range."""
    for line in lines:
        found = re.fullmatch(r"([0-9]+) [-–—] (.+)", line.cells[0])
        yield replace(line, cells=(*found.groups(), *line.cells[1:])) if found else line


def _only_numbers(cell: str) -> bool:
    return (numbers := numbers_of(cell)) is not None and not numbers.rest


def _fitted(lines: list[Line], dice: TableDice | None, headings: list[Line]) -> Reading:
    remarks = _left_out(headings)
    rows = sorted(_numbered(lines, remarks), key=lambda row: (row.low, row.high))
    rows = _zero_last(rows, dice)
    _check_size(len(rows))
    dice = dice or _dice_for(rows)
    totals = dice.totals
    if rows[0].or_less:
        rows[0].low = min(rows[0].low, totals[0])
    if rows[-1].or_more:
        rows[-1].high = max(rows[-1].high, totals[-1])
    if faults := list(_faults(rows, dice)):
        more = f" There are {len(faults) - MOST_FAULTS} more." if len(faults) > MOST_FAULTS else ""
        raise Refused(" ".join(faults[:MOST_FAULTS]) + more)
    if beyond := [row for row in rows if row.high < totals[0] or row.low > totals[-1]]:
        remarks.append(f"On {dice}, only a modifier can reach {count_of(len(beyond), 'row')}.")
    return Reading(dice, [_row(row.low, row.high, row.result, row.line) for row in rows], remarks)


def _numbered(lines: list[Line], remarks: list[str]) -> list[_Numbered]:
    rows: list[_Numbered] = []
    ran_over = []
    for line in lines:
        numbers = line.numbers
        if rows and not rows[-1].result and not (numbers and (numbers.marked or not numbers.rest)):
            rows[-1].result = line.text
        elif numbers is None:
            rows[-1].result += f" {line.text}"
            ran_over.append(line.number)
        else:
            # On the dice, 00 after 99 is 100, and 0 after 9 is 10.
            low, high = int(numbers.low), int(numbers.high)
            if not high and (low or (rows and rows[-1].high == 10 ** len(numbers.high) - 1)):
                high = 10 ** len(numbers.high)
                low = low or high
            if high < low:
                raise Refused(f"Line {line.number} runs backwards, from {low} to {high}.")
            rows.append(_Numbered(low, high, numbers.rest, line.number, numbers.or_less, numbers.or_more))
    if ran_over:
        others = f" So did {count_of(len(ran_over) - 1, 'other')}." if len(ran_over) > 1 else ""
        remarks.append(f"Line {ran_over[0]} has no number, so it joined the row above.{others}")
    return rows


def _zero_last(rows: list[_Numbered], dice: TableDice | None) -> list[_Numbered]:
    """In a table from 0 to 9, or from 00 to 99, the 0 is the face that counts as 10, or as 100."""
    first, sides = rows[0], rows[-1].high + 1
    if first.low or sides not in (10, 100, 1000) or dice not in (None, TableDice(1, sides)):
        return rows
    rest = [replace(first, low=1)] if first.high else []
    return [*rest, *rows[1:], replace(first, low=sides, high=sides)]


def _dice_for(rows: list[_Numbered]) -> TableDice:
    """The dice that a table with no heading must mean."""
    low, high = rows[0].low, max(row.high for row in rows)
    count, sides = low, high // (low or 1)
    if (low, high) == (11, 66):
        return D66
    if (rows[0].or_less and low > 1) or rows[-1].or_more:
        raise Refused("An open-ended table does not show its dice. Name them on its first line, like 2d6.")
    if high > MOST_ROWS:
        raise Refused(f"Line {rows[-1].line} goes up to {high:,}, and a table to {MOST_ROWS:,} at most.")
    if high < 2 and low == high:
        raise Refused(f"Lines {rows[0].line} and {rows[1].line} both have {low}.")
    if low == 0:
        return TableDice(1, min(high + 1, MOST_ROWS), -1)
    if 1 < count <= MOST_DICE and count * sides == high and sides in REAL_DICE and sides > 3:
        return TableDice(count, sides)
    return TableDice(1, high)


def _faults(rows: list[_Numbered], dice: TableDice) -> Iterator[str]:
    def gap(low: int, high: int) -> str:
        missing = [n for n in D66.totals if low <= n <= high] if dice.digits else range(low, high + 1)
        return _span(missing[0], missing[-1]) if missing else ""

    above = rows[0]
    if missing := gap(dice.totals[0], above.low - 1):
        yield f"Nothing has {missing} on {dice}, before line {above.line}."
    for row in rows[1:]:
        if row.low <= above.high:
            first, second = sorted((above.line, row.line))
            yield f"Lines {first} and {second} both have {_span(row.low, min(row.high, above.high))}."
        elif missing := gap(above.high + 1, row.low - 1):
            yield f"Nothing has {missing}, between lines {above.line} and {row.line}."
        above = row if row.high > above.high else above
    if missing := gap(above.high + 1, dice.totals[-1]):
        yield f"Nothing has {missing} on {dice}, after line {above.line}."


def _check_size(rows: int) -> None:
    if rows < 2:
        raise Refused("A table needs at least two results, each on a line of its own.")
    if rows > MOST_ROWS:
        raise Refused(f"A table has {MOST_ROWS:,} rows at most, and this has {rows:,}.")


def _row(low: int, high: int, result: str, line: int) -> Row:
    if not result:
        raise Refused(f"Line {line} has a number and no result.")
    if len(result) > LONGEST_RESULT:
        raise Refused(f"The result on line {line} is too long: {LONGEST_RESULT:,} characters at most.")
    return Row(low, high, result)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
