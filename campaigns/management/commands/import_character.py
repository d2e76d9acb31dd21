from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.characters.console import PLACES, first_referee, unasked
from campaigns.common.console import as_json, read_file
from campaigns.engine.characters import Character, Role
from campaigns.engine.errors import Refused
from campaigns.features.transfer.character_files import dry_run, foreign_file
from campaigns.features.transfer.files.schema import CHARACTER, MOST_BYTES
from campaigns.features.transfer.imports import import_character
from campaigns.store.choosing import find_campaign
from campaigns.store.viewer import Viewer


class Command(BaseCommand):
    help = "Read a character's file, ours or another program's, and print it or save it in a campaign."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        aim = parser.add_mutually_exclusive_group(required=True)
        aim.add_argument("--dry-run", action="store_true", help="print it as JSON, and save nothing")
        aim.add_argument("--campaign", help="save it to this campaign, by name or number")
        parser.add_argument(
            "--role", choices=PLACES, help="what to save it as; by default what the file says"
        )

    def handle(self, *args: Any, file: Path, campaign: str | None, role: Role | None, **options: Any) -> None:
        data = read_file(file, MOST_BYTES[CHARACTER])
        try:
            if campaign is None:
                self.stdout.write(as_json(dry_run(data)))
            else:
                self._save(data, first_referee(find_campaign(campaign)), role)
        except Refused as refusal:
            raise CommandError(f"{refusal.message} Nothing was imported.") from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was imported: {error}. Has `migrate` been run?") from None

    def _save(self, data: bytes, referee: Viewer, role: Role | None) -> None:
        if referee.campaign.archived:
            raise Refused(f"{referee.campaign} is archived.")
        with unasked():
            if foreign := foreign_file(data, referee.game):
                outcome = foreign.save(referee, role)
            else:
                outcome = import_character(referee, data, role, confirmed=False)
        for warning in outcome.warnings:
            self.stderr.write(warning, self.style.WARNING)
        character = outcome.added[0]
        assert isinstance(character, Character)
        self.stdout.write(f"{character.name} is {PLACES[character.role]} of {referee.campaign}.")
