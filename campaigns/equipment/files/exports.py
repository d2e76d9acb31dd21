"""Equipment rows as CSV or XLSX, written so that no cell runs as a formula and all of it imports back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaigns.engine.gear import Gear
from campaigns.equipment.files.grids import FORMULA
from campaigns.equipment.layouts import FLAGS, LAYOUTS
from campaigns.equipment.numbers import plain

Rows = Iterable[tuple[str, Gear]]
_WIDTHS = {"name": 28, "age": 18, "special": 18, "notes": 70}


def record(game: str, gear: Gear) -> dict[str, Any]:
    """The columns of the row's game, and the game itself."""
    values = {column: getattr(gear, column) for column in LAYOUTS[game].columns}
    return {column: plain(v) if isinstance(v, float) else v for column, v in values.items()} | {"game": game}


def _headings(games: Sequence[str]) -> list[str]:
    columns = dict.fromkeys(column for game in games for column in LAYOUTS[game].columns if column != "notes")
    return [*columns, "game", "notes"]


def _lines(rows: Rows, games: Sequence[str]) -> Iterator[list[Any]]:
    headings = _headings(games)
    pounds = all(LAYOUTS[game].pounds for game in games)
    yield ["weight (lb)" if pounds and column == "encumbrance" else column for column in headings]
    for game, gear in rows:
        values = record(game, gear) | {flag: "yes" if getattr(gear, flag) else None for flag in FLAGS}
        yield [values.get(column) for column in headings]


def write_csv(rows: Rows, games: Sequence[str]) -> bytes:
    out = io.StringIO()
    # Quoting all text keeps a spreadsheet that splits on semicolons from finding a formula inside it.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in line]
        for line in _lines(rows, games)
    )
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return out.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Rows, games: Sequence[str]) -> bytes:
    # Imported here because it is slow to load, and most runs never write a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Equipment")
    sheet.freeze_panes = "B2"
    for at, column in enumerate(_headings(games), 1):
        sheet.column_dimensions[get_column_letter(at)].width = _WIDTHS.get(column, 13)

    def text_cell(text: str) -> Any:
        cell = WriteOnlyCell(sheet, re.sub(r"_(?=x(000D|005F)_)", "_x005F_", text))
        # The text format keeps it text when it is edited too, so 3/6/12 does not become a date.
        cell.data_type, cell.number_format = "s", "@" if len(text) < 256 else "General"
        if FORMULA.match(text):
            cell.quotePrefix = True
        return cell

    for line in _lines(rows, games):
        sheet.append(
            [(text_cell(cell) if cell else None) if isinstance(cell, str) else cell for cell in line]
        )
    book.save(out := io.BytesIO())
    return out.getvalue()


FORMATS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
