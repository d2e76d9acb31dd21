"""Finding a number that its own unquoted comma has split across two cells: Rope,gear,Cr1,500."""

import re
from collections.abc import Mapping

_HEAD = re.compile(r"[^0-9]{0,8}[1-9][0-9]{0,2}")
_THOUSANDS = re.compile(r"[0-9]{3}(?:\.[0-9]{1,2})?(?: ?(?:cr|credits?|lbs?|kg|[$€£]))?", re.IGNORECASE)
_DECIMALS = re.compile(r"[0-9]{1,3}(?: ?(?:lbs?|kg))?")
_NUMBER = re.compile(r"[0-9][0-9.]*")
_WORDY = ("notes", "damage", "age")


def split_numbers(
    body: Mapping[int, list[str]], lines: Mapping[int, str], columns: Mapping[int, str], width: int
) -> dict[int, tuple[str, str]]:
    """By row, the column and the number. Neighbours such as 50,100 count only if the row looks shifted."""
    pairs = {
        number: at
        for at, column in columns.items()
        if column in ("cost", "encumbrance")
        for number, row in body.items()
        if _could_be_one(row[at : at + 2], lines.get(number, ""))
    }
    if not pairs:
        return {}
    sound = [row for number, row in body.items() if number not in pairs]
    usual_width = max([width, *map(len, sound)])
    wordy = {at for at in range(width) if _is_wordy(columns.get(at), [_cell(row, at) for row in sound])}
    found = {}
    for number, at in pairs.items():
        row = body[number]
        head, tail = row[at : at + 2]
        if (
            len(row) > usual_width
            or re.match("0[0-9]", tail)
            or at + 1 in wordy
            or (
                columns.get(at + 1) == "encumbrance" and _price_without_weight(head, tail, _cell(row, at + 2))
            )
            or any(later > at and _NUMBER.fullmatch(_cell(row, later)) for later in wordy)
        ):
            found[number] = columns[at], f"{head},{tail}"
    return found


def _cell(row: list[str], at: int) -> str:
    return row[at].strip() if at < len(row) else ""


def _could_be_one(cells: list[str], line: str) -> bool:
    if len(cells) < 2 or ",".join(cells) not in line:
        return False
    head, tail = cells[0], cells[1].strip()
    return bool(
        _DECIMALS.fullmatch(tail) if head == "0" else _HEAD.fullmatch(head) and _THOUSANDS.fullmatch(tail)
    )


def _price_without_weight(head: str, tail: str, after: str) -> bool:
    """Cr1,500 fills an empty weight's cell, so that nothing later in the row shows the shift."""
    # A bare 0,5 or 50,100 is an ordinary price beside its weight.
    ordinary = head.isdecimal() and not 1 <= int(head) <= 9
    return not (after or ordinary) and bool(_NUMBER.fullmatch(tail))


def _is_wordy(column: str | None, cells: list[str]) -> bool:
    """Whether a bare number would be out of place in this column, to judge by the other rows."""
    return (column in _WORDY or (column is None and any(cells))) and not any(map(_NUMBER.fullmatch, cells))
