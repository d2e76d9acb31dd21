"""Cutting a sheet into its tables, where it has several with headings of their own."""

from collections.abc import Iterator
from dataclasses import replace

from campaigns.equipment.cells import KINDS, squash
from campaigns.equipment.files.grids import Grid
from campaigns.equipment.files.headings import columns_in, is_header


def parts_of(grid: Grid, header: int) -> Iterator[Grid]:
    """Each part begins with its headings. Of two rows of headings together, the lower one counts."""
    rows = {header: grid.rows[header]}
    columns = columns_in(grid.rows[header])
    for number, row in grid.rows.items():
        if number <= header:
            continue
        is_item = any(squash(row[at]) in KINDS for at in columns if columns[at] == "kind" and at < len(row))
        if not is_item and is_header(row) and (others := columns_in(row)) != columns:
            if len(rows) > 1:
                yield replace(grid, rows=rows, ends_mid_line=False, next_title=max(rows))
            rows, columns = {}, others
        rows[number] = row
    yield replace(grid, rows=rows)
