import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.features.transfer.exports import write_campaign
from campaigns.store.choosing import find_campaign
from campaigns.store.models import Campaign


class Command(BaseCommand):
    help = "Write a whole campaign, secrets included, to a new file that only you can read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", help="its name, or the number in its address")
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, campaign: str, file: Path, **options: Any) -> None:
        chosen = find_campaign(campaign)
        if os.path.lexists(file):
            raise CommandError(f"Cannot write {file}: File exists. Give a name that is not in use.")
        try:
            _write_privately(chosen, file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Exported {chosen.name} to {file}")


def _write_privately(campaign: Campaign, file: Path) -> None:
    """Only its owner can ever read the file, and it gets its name only once it is whole."""
    descriptor, draft = mkstemp(prefix="voidscreen-", suffix=".part", dir=file.parent)
    try:
        with os.fdopen(descriptor, "wb") as output:
            write_campaign(campaign, output)
            output.flush()
            os.fsync(descriptor)
        file.touch(mode=0o600, exist_ok=False)  # Someone may have taken the name meanwhile.
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)
