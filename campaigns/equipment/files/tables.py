"""The one importer's first half: a file becomes rows, faults and notices. Nothing here saves."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.equipment.cells import BLANK, GUNS, KINDS, is_nothing, read_cells, squash, tidy
from campaigns.equipment.files.commas import split_numbers
from campaigns.equipment.files.encodings import Text
from campaigns.equipment.files.grids import (
    MOST_ROWS,
    MOST_TITLE_ROWS,
    TOO_MANY_ROWS,
    Grid,
    Unreadable,
    read_grids,
)
from campaigns.equipment.files.headings import REQUIRED, columns_in, is_header
from campaigns.equipment.files.parts import parts_of
from campaigns.equipment.files.remarks import figures_in_notes, trim_cells, with_remarks
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.numbers import decimal_mark

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_NO_ITEM = re.compile(r"#|//|(grand |sub)?totals?\b|sum\b|[-=_:| ]+$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Location:
    row: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"Sheet “{self.sheet}”, row {self.row}" if self.sheet else f"Row {self.row}"


@dataclass(frozen=True, slots=True)
class Fault:
    location: Location
    column: str
    cause: str

    def __str__(self) -> str:
        return f"{self.location}, column {self.column}: {self.cause}"


@dataclass(frozen=True, slots=True)
class Row:
    location: Location
    game: str
    # Only what the file gives.
    values: dict[str, Any]
    # Cells that said more than their columns hold. They join the item's notes.
    remarks: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.values["name"].casefold()

    def over(self, gear: Gear = BLANK) -> Gear:
        gear = replace(gear, **self.values)
        gear.notes = with_remarks(gear.notes, self.remarks)
        return gear


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    source: Text | None = None  # None for a workbook.


def read_table(data: bytes, game: str | None = None, encoding: str = "") -> Table:
    """Read a CSV or XLSX file. With no `game`, each row must name its own."""
    grids = read_grids(data, encoding)
    table = Table(source=grids[0].source if grids else None)
    headers = [_header_row(grid) for grid in grids]
    if not any(headers):
        raise Refused(_no_header(grids))
    for grid, header in zip(grids, headers, strict=True):
        if header:
            for part in parts_of(grid, header):
                _SheetReader(table, part, game, grid.title if len(grids) > 1 else "").read()
        elif grid.rows:
            table.notices.append(f"Sheet “{grid.title}” has no name and kind columns, and is left out.")
    if len(table.rows) > MOST_ROWS:
        raise Refused(TOO_MANY_ROWS)
    _drop_repeats(table)
    return table


def _top(grid: Grid) -> list[tuple[int, list[str]]]:
    return list(grid.rows.items())[:MOST_TITLE_ROWS]


def _header_row(grid: Grid) -> int | None:
    return next((number for number, row in _top(grid) if is_header(row)), None)


def _no_header(grids: list[Grid]) -> str:
    rows = [(number, set(columns_in(row).values())) for grid in grids for number, row in _top(grid)]
    number, columns = max(rows, key=lambda row: len(row[1]), default=(0, set()))
    if not columns:
        return "No row of headings was found. The table needs columns headed name and kind."
    missing = " or ".join(column for column in REQUIRED if column not in columns)
    return f"Row {number} has headings, but no {missing} column. Both name and kind are required."


def _drop_repeats(table: Table) -> None:
    first: dict[tuple[str, str], Row] = {}
    for row in table.rows:
        earlier = first.setdefault(row.key, row)
        if earlier is row:
            continue
        where = str(earlier.location)[0].lower() + str(earlier.location)[1:]
        if (earlier.values, earlier.remarks) == (row.values, row.remarks):
            table.notices.append(f"{row.location} repeats {where}, and is left out.")
        else:
            cause = f"“{row.values['name']}” is also in {where}, with other values. Keep one, or rename it."
            table.faults.append(Fault(row.location, "name", cause))
    table.rows = list(first.values())


class _SheetReader:
    def __init__(self, table: Table, grid: Grid, game: str | None, title: str) -> None:
        header = min(grid.rows)
        self.table, self.grid, self.game, self.title = table, grid, game, title
        self.headings = [tidy(heading[:80]) for heading in grid.rows[header]]
        self.columns = columns_in(self.headings)
        self.body = {number: row for number, row in grid.rows.items() if number > header}
        self.unused: set[int] = set()
        self.other_game = 0
        self.systems = {
            squash(name): system
            for system, each in LAYOUTS.items()
            for name in (system, each.title, *each.names)
        }
        for column, count in Counter(self.columns.values()).items():
            if count > 1:
                raise Refused(f"{Location(header, title)} has {count} columns headed {column}. Keep one.")
        if not game and "game" not in self.columns.values():
            raise Refused("This file has no game column, so choose its game.", "game")
        self.mark = self._decimal_mark()
        self.split = (
            split_numbers(self.body, grid.lines, self.columns, len(self.headings))
            if grid.delimiter == ","
            else {}
        )
        self.prices_have_decimal_commas = "," in self._marks_in("cost")

    def read(self) -> None:
        self._refuse_if_cut_short()
        for number, row in self.body.items():
            self._read_row(Location(number, self.title), row)
        if self.other_game:
            if not (self.title or self.grid.next_title or self.table.rows or self.table.faults):
                raise Refused("Every row of this file is for another game, by its game column.")
            self.table.notices.append(f"Rows for another game are left out: {self.other_game:,}.")
        self.unused |= {at for at, heading in enumerate(self.headings) if heading and at not in self.columns}
        if self.unused:
            names = ", ".join(self._heading(at) for at in sorted(self.unused))
            sheet = f" in sheet “{self.title}”" if self.title else ""
            self.table.notices.append(f"Unknown columns{sheet} are left out: {names}.")

    def _heading(self, at: int) -> str:
        heading = self.headings[at] if at < len(self.headings) else ""
        return f"“{heading}”" if heading else f"number {at + 1} (no heading)"

    def _marks_in(self, *columns: str) -> set[str]:
        places = [at for at, column in self.columns.items() if column in columns]
        return {decimal_mark(row[at]) for row in self.body.values() for at in places if at < len(row)} - {""}

    def _decimal_mark(self) -> str:
        """What the sheet's own numbers prove, or failing that what its delimiter implies."""
        marks = self._marks_in("encumbrance", "cost") or {"." if self.grid.delimiter == "," else ""}
        return marks.pop() if len(marks) == 1 else ""

    def _refuse_if_cut_short(self) -> None:
        if not self.grid.ends_mid_line or len(self.body) < 3:
            return
        *widths, last = map(len, self.body.values())
        if last < len(self.headings) <= min(widths) and not _NO_ITEM.match(self.body[max(self.body)][0]):
            raise Refused(
                f"Row {max(self.body)} stops part-way, so the file looks cut short. "
                "If it is whole, end that row with a line break."
            )

    def _read_row(self, location: Location, row: list[str]) -> None:
        cells = {column: row[at] if at < len(row) else "" for at, column in self.columns.items()}
        if squash(cells["kind"]) not in KINDS and self._holds_no_item(location, row, cells):
            return
        loose = {at for at, cell in enumerate(row) if at not in self.columns and cell.strip()}
        if self.grid.delimiter and max(loose, default=0) >= len(self.headings):
            cause = "This row has more cells than the headings. Put quotes around a cell that holds "
            cause += "a tab." if self.grid.delimiter == "\t" else f"“{self.grid.delimiter}”."
            self.table.faults.append(Fault(location, str(max(loose) + 1), cause))
            return
        if location.row in self.split:
            column, number = self.split[location.row]
            cause = f"“{number}” could be one number or two cells. "
            cause += "Put quotes around the number or, if they are two, a space after the comma."
            self.table.faults.append(Fault(location, column, cause))
            return
        if not (game := self._game(location, cells.pop("game", ""))):
            return
        layout = LAYOUTS[game]
        self.unused |= loose | {
            at
            for at, column in self.columns.items()
            if column in cells and column not in layout.columns and not is_nothing(cells[column])
        }
        self._read_item(
            location, game, {column: text for column, text in cells.items() if column in layout.columns}
        )

    def _read_item(self, location: Location, game: str, typed: dict[str, str]) -> None:
        layout = LAYOUTS[game]
        cells, remarks = trim_cells(typed, layout)
        if not self.prices_have_decimal_commas and _THOUSANDS.fullmatch(
            price := cells.get("cost", "").strip()
        ):
            cells["cost"] = price.replace(",", "")
        values, faults = read_cells(cells, layout, self.mark)
        faults |= {column: str(text) for column, text in typed.items() if isinstance(text, Unreadable)}
        self.table.faults += [Fault(location, column, cause) for column, cause in faults.items()]
        if faults:
            return
        noted, passed_over = figures_in_notes(values.get("notes", ""), cells, layout)
        self.table.rows.append(Row(location, game, values | noted, remarks))
        if passed_over:
            texts = ", ".join(f"“{text[:60]}”" for text in passed_over[:5])
            self.table.notices.append(f"{location}, column notes: no figure is taken from {texts}.")

    def _holds_no_item(self, location: Location, row: list[str], cells: dict[str, str]) -> bool:
        """A repeated header, a rule, a comment, a total or a subheading such as Weapons."""
        if columns_in(row) == self.columns:
            return True
        filled = [text for cell in row if (text := tidy(cell))]
        if not filled or not any(map(squash, filled)):
            return True
        aside = not cells["kind"].strip() and (
            _NO_ITEM.match(filled[0]) or not any(map(tidy, cells.values()))
        )
        if (
            aside
            or filled[0].startswith("# ")
            or (len(filled) == 1 and self._is_subheading(location, filled[0]))
        ):
            self.table.notices.append(f"{location} is not an item, and is left out: “{filled[0][:60]}”.")
            return True
        return False

    def _is_subheading(self, location: Location, text: str) -> bool:
        return location.row == self.grid.next_title or (squash(text) in KINDS and squash(text) not in GUNS)

    def _game(self, location: Location, text: str) -> str | None:
        game = self.systems.get(squash(text)) if text.strip() else self.game
        if not game:
            cause = f"“{tidy(text)[:40]}” is not a game" if text.strip() else "This row names no game"
            self.table.faults.append(Fault(location, "game", f"{cause}. Use {' or '.join(LAYOUTS)}."))
        elif self.game and game != self.game:
            self.other_game += 1
            return None
        return game
