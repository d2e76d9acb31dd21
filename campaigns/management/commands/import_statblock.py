from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.engine.errors import Refused
from campaigns.equipment.management.files import as_json, read_file
from campaigns.equipment.rules.encodings import decode
from campaigns.equipment.rules.exports import record
from campaigns.statblocks.rules.block import StatBlock
from campaigns.statblocks.rules.reader import MOST_CHARACTERS, read_statblock

# No encoding takes more than four bytes a character, or for its mark.
MOST_BYTES = 4 * (MOST_CHARACTERS + 1)


class Command(BaseCommand):
    help = "Read a Savage Worlds stat block from a text file."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--dry-run", action="store_true", required=True, help="print it as JSON, and save nothing"
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        data = read_file(file, MOST_BYTES)
        if len(data) > MOST_BYTES:
            raise CommandError(
                f"{file} is too long for one stat block: {MOST_CHARACTERS:,} characters at most."
            )
        try:
            block = read_statblock(decode(data))
        except Refused as refusal:
            raise CommandError(refusal.message) from None
        self.stdout.write(as_json(_understood(block)))


def _understood(block: StatBlock) -> dict[str, Any]:
    return vars(block) | {
        "attributes": {name.lower(): str(die) for name, die in block.attributes.items() if die},
        "skills": {name.lower(): str(die) for name, die in block.skills.items()},
        "gear": [record("savage", item.gear) | {"quantity": item.quantity} for item in block.gear],
    }
