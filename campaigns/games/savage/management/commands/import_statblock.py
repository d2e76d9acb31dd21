from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.characters.console import PLACES, first_referee, unasked
from campaigns.common.console import as_json, read_file
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Role
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from campaigns.equipment.files.encodings import decode
from campaigns.equipment.management.encodings import CHOICES, add_encoding_option, assumption
from campaigns.equipment.selectors import catalogue
from campaigns.games.savage.reports import reservations, understood
from campaigns.games.savage.rules.blocks import BLOCK_RULES
from campaigns.games.savage.rules.pasting import import_of, together
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.games.savage.statblocks.reader import MOST_CHARACTERS, read_statblocks
from campaigns.store.choosing import all_campaigns, called
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer

# No encoding takes more than four bytes a character, or for its mark.
MOST_BYTES = 4 * (MOST_CHARACTERS + 1)


class Command(BaseCommand):
    help = "Read Savage Worlds stat blocks from a text file, and print them or save them as characters."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        aim = parser.add_mutually_exclusive_group(required=True)
        aim.add_argument("--dry-run", action="store_true", help="print it as JSON, and save nothing")
        aim.add_argument("--campaign", help="save it to this campaign, by name or number")
        parser.add_argument("--role", choices=PLACES, default="library", help="what to save it as")
        parser.add_argument("--rank", choices=("wild-card", "extra"), help="needed if the text does not say")
        add_encoding_option(parser)

    def handle(
        self,
        *args: Any,
        file: Path,
        campaign: str | None,
        rank: str | None,
        role: Role,
        encoding: str | None,
        **options: Any,
    ) -> None:
        data = read_file(file, MOST_BYTES)
        if len(data) > MOST_BYTES:
            raise CommandError(f"{file} is too long for one paste: {MOST_CHARACTERS:,} characters at most.")
        try:
            text = decode(data, encoding or "")
            if text.encoding and not encoding:
                self.stderr.write(assumption(text), self.style.WARNING)
            if campaign is None:
                first, *more = map(understood, _read(text.content, {}, _either_table(), rank))
                self.stdout.write(as_json(first | {"more": more}))
            else:
                self._save(text.content, _referee_of(campaign), rank, role)
        except Refused as refusal:
            advice = f" {CHOICES}" if refusal.field == "encoding" else ""
            raise CommandError(refusal.message + advice) from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was saved: {error}. Has `migrate` been run?") from None

    def _save(self, text: str, referee: Viewer, rank: str | None, role: Role) -> None:
        rows, table = catalogue(referee.campaign), referee.state.ability_table()
        game = referee.game
        received = [BLOCK_RULES.for_game(game).receive(b, table) for b in _read(text, rows, table, rank)]
        blocks = [each.block for each in received]
        for number, block in enumerate(blocks, 1):
            if not block.name:
                raise Refused(f"Stat block {number} has no name. Put one on a line above it.")
            if block.wild_card is None and role == "pc":
                block.wild_card = True
            elif block.wild_card is None:
                raise Refused(
                    f"The text does not say if {block.name} is a Wild Card. "
                    "Use --rank wild-card or --rank extra."
                )
        commands = [import_of(each, game, rows, role) for each in received]
        with unasked():
            outcome = perform(referee, together(commands), confirmed=False)
        for block in blocks:
            warnings = [f"Not understood, and not saved: {unread}" for unread in block.unread]
            for warning in warnings + reservations(block, rows, game, table):
                self.stderr.write(f"{block.name}: {warning}" if blocks[1:] else warning, self.style.WARNING)
            self.stdout.write(f"{block.name} is {PLACES[role]} of {referee.campaign}.")
        for warning in dict.fromkeys([*(each.notice for each in commands if each.notice), *outcome.warnings]):
            self.stderr.write(warning, self.style.WARNING)


def _read(text: str, rows: Catalogue, table: AbilityTable, rank: str | None) -> list[StatBlock]:
    """Among several blocks, `rank` is only for those that do not say."""
    blocks = read_statblocks(text, rows, table)
    for block in blocks:
        if rank and (block.wild_card is None or len(blocks) == 1):
            block.wild_card = rank == "wild-card"
    return blocks


def _referee_of(wanted: str) -> Viewer:
    campaigns = [c for c in all_campaigns() if c.system == "savage" and not c.archived]
    found = called(wanted, campaigns)
    if len(found) != 1:
        known = ", ".join(f"{c.pk} ({c.name})" for c in found or campaigns) or "none"
        raise Refused(f"“{wanted}” does not name one Savage Worlds campaign. Give a number from: {known}.")
    return first_referee(found[0])


def _either_table() -> AbilityTable:
    editions = [game for game in GAMES.values() if game.system == "savage"]
    return AbilityTable(row for game in reversed(editions) for row in starter_table(game).rows.values())
