from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.common.console import as_json, read_file
from campaigns.engine.errors import Refused
from campaigns.equipment.files.exports import record
from campaigns.equipment.files.grids import MOST_BYTES
from campaigns.equipment.files.plans import plan_import
from campaigns.equipment.files.tables import Table, read_table
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.management.encodings import CHOICES, add_encoding_option, assumption
from campaigns.equipment.services import import_table


class Command(BaseCommand):
    help = "Import a CSV or XLSX file into the shared equipment tables: all of its rows, or none."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--game", choices=LAYOUTS, help="needed unless the file has a game column")
        parser.add_argument("--dry-run", action="store_true", help="print the rows as JSON, and save nothing")
        add_encoding_option(parser)

    def handle(
        self, *args: Any, file: Path, game: str | None, dry_run: bool, encoding: str | None, **options: Any
    ) -> None:
        try:
            table = read_table(read_file(file, MOST_BYTES), game, encoding or "")
            if table.source and table.source.encoding and not encoding:
                self.stderr.write(assumption(table.source), self.style.WARNING)
            for notice in table.notices:
                self.stderr.write(notice, self.style.WARNING)
            self.stdout.write(
                _understood(table)
                if dry_run
                else f"Imported: {import_table(table, None, file=file.name).tally}."
            )
        except Refused as refusal:
            advice = {"game": " Use --game.", "encoding": f" {CHOICES}"}.get(refusal.field or "", "")
            raise CommandError(refusal.message + advice) from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}. Has `migrate` been run?") from None


def _understood(table: Table) -> str:
    if faults := plan_import(table, {}).faults:
        raise Refused("\n".join(["This file cannot be imported.", *map(str, faults)]))
    return as_json([record(row.game, row.over()) for row in table.rows])
