from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.people.models import Campaign
from campaigns.transfer.exports import write_campaign


class Command(BaseCommand):
    help = "Write a whole campaign, secrets included, to a new file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", help="its name, or the number in its address")
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, campaign: str, file: Path, **options: Any) -> None:
        chosen = _find(campaign)
        try:
            with file.open("xb") as output:
                try:
                    write_campaign(chosen, output)
                    output.flush()
                except BaseException:
                    file.unlink()
                    raise
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Exported {chosen.name} to {file}")


def _find(wanted: str) -> Campaign:
    campaigns = list(Campaign.objects.filter(revision__gt=0).order_by("pk"))
    found = [each for each in campaigns if str(each.pk) == wanted]
    found = found or [each for each in campaigns if each.name.casefold() == wanted.casefold()]
    if len(found) != 1:
        fault = "Several campaigns are" if found else "No campaign is"
        choices = ", ".join(f"{each.pk} ({each.name})" for each in found or campaigns)
        advice = f"Give one of these numbers: {choices}." if choices else "This server has none."
        raise CommandError(f"{fault} called “{wanted}”. {advice}")
    return found[0]
