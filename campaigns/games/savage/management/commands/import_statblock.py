from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.common.console import as_json, read_file
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.equipment.files.encodings import decode
from campaigns.equipment.files.exports import record
from campaigns.equipment.management.encodings import CHOICES, add_encoding_option, assumption
from campaigns.equipment.selectors import catalogue
from campaigns.games.savage.rules.blocks import cautions, import_of
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.games.savage.statblocks.reader import MOST_CHARACTERS, read_statblock
from campaigns.store.choosing import all_campaigns, called
from campaigns.store.models import Role
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer

# No encoding takes more than four bytes a character, or for its mark.
MOST_BYTES = 4 * (MOST_CHARACTERS + 1)


class Command(BaseCommand):
    help = "Read a Savage Worlds stat block from a text file, and print it or save it as a library NPC."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        aim = parser.add_mutually_exclusive_group(required=True)
        aim.add_argument("--dry-run", action="store_true", help="print it as JSON, and save nothing")
        aim.add_argument("--campaign", help="save it to this campaign's NPC library, by name or number")
        parser.add_argument("--rank", choices=("wild-card", "extra"), help="needed if the text does not say")
        add_encoding_option(parser)

    def handle(
        self,
        *args: Any,
        file: Path,
        campaign: str | None,
        rank: str | None,
        encoding: str | None,
        **options: Any,
    ) -> None:
        data = read_file(file, MOST_BYTES)
        if len(data) > MOST_BYTES:
            raise CommandError(
                f"{file} is too long for one stat block: {MOST_CHARACTERS:,} characters at most."
            )
        try:
            text = decode(data, encoding or "")
            if text.encoding and not encoding:
                self.stderr.write(assumption(text), self.style.WARNING)
            if campaign is None:
                self.stdout.write(as_json(_understood(_read(text.content, {}, rank))))
            else:
                self._save(text.content, _referee_of(campaign), rank)
        except Refused as refusal:
            advice = f" {CHOICES}" if refusal.field == "encoding" else ""
            raise CommandError(refusal.message + advice) from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}. Has `migrate` been run?") from None

    def _save(self, text: str, referee: Viewer, rank: str | None) -> None:
        rows = catalogue(referee.campaign)
        block = _read(text, rows, rank)
        if block.wild_card is None:
            raise Refused(
                "The text does not say if this is a Wild Card. Use --rank wild-card or --rank extra."
            )
        try:
            perform(referee, import_of(block, rows), confirmed=False)
        except Unconfirmed as question:
            raise Refused(f"{question.message} First redo them, or choose “Play on from here”.") from None
        for unread in block.unread:
            self.stderr.write(f"Not understood, and not saved: {unread}", self.style.WARNING)
        for caution in cautions(block, rows):
            self.stderr.write(caution, self.style.WARNING)
        self.stdout.write(f"{block.name} is in the NPC library of {referee.campaign}.")


def _read(text: str, rows: Catalogue, rank: str | None) -> StatBlock:
    block = read_statblock(text, rows)
    block.wild_card = rank == "wild-card" if rank else block.wild_card
    return block


def _referee_of(wanted: str) -> Viewer:
    """The log needs an author, so the NPC is saved as the campaign's first referee."""
    campaigns = [c for c in all_campaigns() if c.system == "savage" and not c.archived]
    found = called(wanted, campaigns)
    if len(found) != 1:
        known = ", ".join(f"{c.pk} ({c.name})" for c in found or campaigns) or "none"
        raise Refused(f"“{wanted}” does not name one Savage Worlds campaign. Give a number from: {known}.")
    return Viewer.of(found[0].memberships.filter(role=Role.REFEREE).earliest("pk"))


def _understood(block: StatBlock) -> dict[str, Any]:
    return vars(block) | {
        "attributes": {name.lower(): str(die) for name, die in block.attributes.items() if die},
        "skills": {name.lower(): str(die) for name, die in block.skills.items()},
        "gear": [record("savage", item.gear) | {"quantity": item.quantity} for item in block.gear],
    }
