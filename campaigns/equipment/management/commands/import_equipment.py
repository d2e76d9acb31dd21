from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.common.console import as_json, read_file
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.equipment.cells import BLANK, KINDS, squash
from campaigns.equipment.files.exports import record
from campaigns.equipment.files.grids import MOST_BYTES
from campaigns.equipment.files.headings import column_named
from campaigns.equipment.files.overrides import EVERY_ROW, LEFT_OUT, Overrides
from campaigns.equipment.files.plans import plan_import
from campaigns.equipment.files.readings import Reading
from campaigns.equipment.files.rows import Row
from campaigns.equipment.files.tables import Table, read_table
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.management.encodings import CHOICES, add_encoding_option, assumption
from campaigns.equipment.services import import_table

ADVICE = f"--column HEADING=COLUMN says what a column holds, or sends it to notes or to {LEFT_OUT}."


def _system(game: str) -> str:
    """The editions of a system share its tables."""
    return GAMES[game].system if game in GAMES else game


class Command(BaseCommand):
    help = "Import a CSV or XLSX file into the shared equipment tables: all of its rows, or none."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--game", type=_system, choices=LAYOUTS, help="needed unless the file has a game column"
        )
        parser.add_argument("--dry-run", action="store_true", help="print the rows as JSON, and save nothing")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="HEADING=COLUMN",
            help=f"what a column holds, by its heading or number: Peso=weight, 3=notes, Page={LEFT_OUT}",
        )
        parser.add_argument(
            "--kind",
            action="append",
            default=[],
            metavar="[ROW=]KIND",
            help=f"the kind of every row, or of one by name or number: armor, Buckler=shield, 7={LEFT_OUT}",
        )
        add_encoding_option(parser)

    def handle(self, *args: Any, file: Path, game: str | None, encoding: str | None, **options: Any) -> None:
        try:
            overrides = _overrides(options["column"], options["kind"])
            table = read_table(read_file(file, MOST_BYTES), game, encoding or "", overrides)
            if not table.faults:  # A table with a fault may not have been read far enough to use them.
                overrides.require_all_used()
            if table.source and table.source.encoding and not encoding:
                self._warn([assumption(table.source)])
            self._warn([*_columns(table), *table.notices])
            plan = (
                plan_import(table, {})
                if options["dry_run"] or table.faults
                else import_table(table, None, file=file.name)
            )
            if plan.faults:
                raise Refused("\n".join(["This file cannot be imported.", *map(str, plan.wrong), ADVICE]))
        except Refused as refusal:
            advice = {"game": " Use --game.", "encoding": f" {CHOICES}"}.get(refusal.field or "", "")
            raise CommandError(refusal.message + advice) from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}. Has `migrate` been run?") from None
        self._warn([f"Check: {doubt}" for doubt in plan.doubts])
        self.stdout.write(
            as_json(list(map(_understood, table.rows))) if options["dry_run"] else f"Imported: {plan.tally}."
        )

    def _warn(self, lines: list[str]) -> None:
        for line in lines:
            self.stderr.write(line, self.style.WARNING)


def _overrides(columns: list[str], kinds: list[str]) -> Overrides:
    meanings, chosen = {}, {}
    for option in columns:
        heading, _, column = option.rpartition("=")
        if not heading:
            raise Refused(f"“{option}” names no heading. Write it like --column Peso=weight.")
        meanings[heading] = column_named(column) or column
    for option in kinds:
        row, _, kind = option.rpartition("=")
        chosen[row or EVERY_ROW] = KINDS.get(squash(kind), kind)
    return Overrides(meanings, chosen)


def _columns(table: Table) -> list[str]:
    """Which column went where, for each table whose headings do not say so themselves."""

    def line(reading: Reading) -> str:
        where = (
            f" of table {reading.number} ({reading.location.mid_sentence})" if len(table.readings) > 1 else ""
        )
        return f"Columns{where}: {', '.join(f'{each.label} = {each.meaning}' for each in reading.columns)}."

    return [
        line(reading)
        for reading in table.readings
        if any(squash(each.heading) != squash(each.meaning) for each in reading.columns)
    ]


def _understood(row: Row) -> dict[str, Any]:
    gear = row.over()
    return record(row.game, gear) | {"doubts": [doubt.cause for doubt in row.doubts_over(BLANK, gear)]}
