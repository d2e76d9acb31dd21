import gc
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.db import connection

from combat.rehearsal.worker import rehearse


class Command(BaseCommand):
    help = "Play out a queued rehearsal. The server runs this itself."
    requires_system_checks: list[str] = []  # They would delay the first figures.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int)

    def handle(self, *arguments: Any, id: int, **options: Any) -> None:
        if connection.vendor == "sqlite":
            # Progress is not worth holding the write lock while the disk syncs.
            connection.cursor().execute("PRAGMA synchronous=NORMAL")
        gc.freeze()  # What has loaded stays for good, so collections need not look at it.
        rehearse(id)
