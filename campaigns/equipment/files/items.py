"""Reading one item's cells into a row."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.engine.errors import Refused
from campaigns.engine.gear import BANDS
from campaigns.equipment.cells import KINDS, is_nothing, read_cells, squash, tidy
from campaigns.equipment.files.findings import Finding, Location
from campaigns.equipment.files.grids import Unreadable
from campaigns.equipment.files.headings import is_exact
from campaigns.equipment.files.kinds import guess_kind, kind_named
from campaigns.equipment.files.ranges import gun_in, is_description, is_melee, reach_of
from campaigns.equipment.files.remarks import figure_in, figures_in_notes, uses_in_notes, with_remarks
from campaigns.equipment.files.rows import Row
from campaigns.equipment.files.units import conversion, without_weight
from campaigns.equipment.layouts import LAYOUTS, Layout
from campaigns.equipment.numbers import Figure, read_number

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


@dataclass(slots=True)
class Line:
    """An item as typed."""

    location: Location
    game: str
    cells: dict[str, str]  # By column.
    under: tuple[str, ...] = ()  # The subheading and the titles above it, nearest first.
    kind: str = ""  # The one that the user chose.
    remarks: tuple[str, ...] = ()


@dataclass
class ItemReader:
    """For one table, whose headings and way of writing numbers it knows."""

    headings: Mapping[str, str]  # By column.
    mark: str
    prices_have_decimal_commas: bool
    faults: list[Finding]
    notices: list[Finding]
    conversions: Counter[str] = field(default_factory=Counter)

    def read(self, line: Line) -> Row | None:
        """None if it has a fault."""
        layout, typed = LAYOUTS[line.game], dict(line.cells)
        if "notes" in typed and is_nothing(typed["notes"]) and not is_exact(self.headings["notes"]):
            typed["notes"] = ""  # Only an export's own notes can be just a dash.
        cells = {column: figure_in(column, text, layout) for column, text in typed.items()}
        category = self._take_category(cells, line)
        described = _take_described_range(cells, typed, layout)
        values, faults = read_cells(self._in_own_units(cells, typed, layout), layout, self.mark)
        faults |= {column: str(text) for column, text in typed.items() if isinstance(text, Unreadable)}
        self.faults += [Finding(line.location, column, cause) for column, cause in faults.items()]
        if faults:
            return None

        cut = {column: text for column, text in cells.items() if text != typed[column]}
        cut |= {"range": ""} if described else {}
        noted, passed_over = figures_in_notes(values.get("notes", ""), cells, layout)
        values |= noted | ({"kind": line.kind} if line.kind else {})
        under = (category, *line.under)
        listed_as = next(filter(None, map(kind_named, (described, *under))), "")
        guess = guess_kind(values, set(cut), listed_as, set(typed))
        kind = values.get("kind", guess.kind)

        remarks = tuple(
            f"{layout.name_of(column)} {tidy(typed[column])}" for column in typed if column in cut
        )
        row = Row(line.location, line.game, values, guess, remarks + line.remarks)
        row.doubts = [Finding(line.location, column, _cut_to(typed[column], cut[column])) for column in cut]
        uses, doubtful = uses_in_notes(
            with_remarks(values.get("notes", ""), row.remarks), kind, cells, layout
        )
        row.values |= uses
        if passed_over := passed_over + doubtful:
            texts = ", ".join(f"“{text[:60]}”" for text in passed_over[:5])
            self.notices.append(Finding(line.location, "notes", f"no figure is taken from {texts}."))
        if not is_melee(category):
            row.reach = reach_of(described, self.headings["range"], row.name) if described else None
            row.gun = bool(row.reach) or _is_gun(values, typed.get("range", ""), described, under)
        if row.reach:  # Its empty bands would clear what stands in for them.
            row.values = {column: value for column, value in row.values.items() if column not in BANDS}
        return row

    def _take_category(self, cells: dict[str, str], line: Line) -> str:
        """Leave a kind in the cells only where it is one, or where its heading says that it must be."""
        category = tidy(cells.get("kind", ""))[:200]
        binding = squash(category) in KINDS or (not is_nothing(category) and is_exact(self.headings["kind"]))
        if line.kind or not binding:
            cells.pop("kind", None)
        return category

    def _in_own_units(
        self, cells: Mapping[str, str], typed: Mapping[str, str], layout: Layout
    ) -> dict[str, str]:
        converted = dict(cells)
        if not self.prices_have_decimal_commas and _THOUSANDS.fullmatch(
            price := cells.get("cost", "").strip()
        ):
            converted["cost"] = price.replace(",", "")
        for column in ("encumbrance", "cost", "air"):
            if not cells.get(column):
                continue
            money = column == "cost"
            if unit := conversion(
                column, cells[column] if money else typed[column], self.headings[column], layout
            ):
                factor, notice = unit
                text = converted[column] if money else without_weight(converted[column])
                try:
                    number = read_number(text, self.mark, money=money)
                except Refused:
                    # Without its unit, an ambiguous 1,500 g is refused as ambiguous.
                    converted[column] = text
                    continue
                converted[column] = (
                    Figure(f"{round(number * factor, 6).normalize():f}") if abs(number) < 10**12 else text
                )
                self.conversions[notice] += bool(number)
        return converted


def _take_described_range(cells: dict[str, str], typed: Mapping[str, str], layout: Layout) -> str:
    """Take out a range that the game cannot hold as written, so that an item keeps the one it has."""
    if not (text := tidy(typed.get("range", ""))):
        if "range" not in layout.columns:
            cells.pop("range", None)
        return ""
    values, faults = read_cells({"range": cells["range"]}, layout)
    if "range" in layout.columns and cells["range"] and not (faults and is_description(text)):
        return ""
    says_nothing = cells.pop("range") == typed["range"] and not faults and not values["range"]
    return "" if says_nothing else text[:200]


def _is_gun(values: Mapping[str, Any], range_cell: str, described: str, under: tuple[str, ...]) -> bool:
    if is_melee(range_cell):
        return bool(gun_in(values["name"]))
    in_words = bool(described) and not re.search("[0-9]", described)
    fires = values.get("shots") or values.get("rate_of_fire", 1) > 1
    return bool(in_words or fires or gun_in(values["name"], *under))


def _cut_to(text: str, figure: str) -> str:
    quoted = f"“{tidy(text)[:40]}”"
    return (
        f"{quoted} is read as “{figure}”, and goes to the notes."
        if figure
        else f"{quoted} sets no figure, and goes to the notes."
    )
