from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns.accounts.models import User
from campaigns.common.console import read_file
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.features.transfer.checks import CheckedCampaign, check_file
from campaigns.features.transfer.files.schema import CAMPAIGN, MOST_BYTES
from campaigns.features.transfer.imports import import_campaign


class Command(BaseCommand):
    help = "Make a new campaign from an exported file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--referee", metavar="NAME", help="its referee's account; by default the only one"
        )
        parser.add_argument("--dry-run", action="store_true", help="check the file, and save nothing")
        parser.add_argument("--any-size", action="store_true", help="lift the limits on size and on rows")

    def handle(
        self, *args: Any, file: Path, referee: str | None, dry_run: bool, any_size: bool, **options: Any
    ) -> None:
        data = read_file(file, None if any_size else MOST_BYTES[CAMPAIGN])
        try:
            if dry_run:
                self.stdout.write(_summary(check_file(data, any_size=any_size)))
                return
            user = _referee(referee)
            campaign = import_campaign(data, user, any_size=any_size)
        except Refused as refusal:
            raise CommandError(f"{refusal.message} Nothing was imported.") from None
        except DatabaseError as error:
            advice = "If this server is new, start voidscreen once and make its first account."
            raise CommandError(f"Nothing was imported: {error}. {advice}") from None
        self.stdout.write(f"Imported {campaign.name} for {user.username}, at {campaign.get_absolute_url()}")


def _summary(checked: CheckedCampaign) -> str:
    file = checked.file
    return (
        f"{file.name} ({GAMES[file.game].title}) can be imported. Records: {len(file.records):,}. "
        f"Equipment rows: {len(file.equipment):,}. Events: {checked.history.event_count:,}."
    )


def _referee(name: str | None) -> User:
    referees = list(User.objects.filter(is_referee=True, is_active=True).order_by("username"))
    if not referees:
        raise Refused(
            "This server has no referee's account yet. Start voidscreen, open the set-up link that it "
            "prints, then run this again."
        )
    chosen = [user for user in referees if name is None or user.username.casefold() == name.casefold()]
    if len(chosen) != 1:
        fault = "This server has several referees" if name is None else f"No referee is called “{name}”"
        raise Refused(f"{fault}. Give --referee one of: {', '.join(user.username for user in referees)}.")
    return chosen[0]
