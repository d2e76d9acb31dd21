from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.store.checks import faults_in
from campaigns.store.choosing import all_campaigns, find_campaign

MOST_LISTED = 20


class Command(BaseCommand):
    help = (
        "Say whether a campaign's log folds to its records, and whether they are valid. It changes nothing."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "campaign", nargs="?", help="its name, or the number in its address; by default all"
        )

    def handle(self, *args: Any, campaign: str | None, **options: Any) -> None:
        chosen = all_campaigns() if campaign is None else [find_campaign(campaign)]
        if not chosen:
            self.stdout.write("This server has no campaigns.")
        damaged = []
        for each in chosen:
            if faults := faults_in(each):
                damaged.append(str(each.pk))
                self.stdout.write(f"{each.pk} ({each.name}) is damaged:")
                for fault in faults[:MOST_LISTED]:
                    self.stdout.write(f"  {fault}")
                if len(faults) > MOST_LISTED:
                    self.stdout.write(f"  And {len(faults) - MOST_LISTED:,} more.")
            else:
                self.stdout.write(
                    f"{each.pk} ({each.name}) is sound: its log folds to its records, which are valid."
                )
        if damaged:
            raise CommandError(f"Damaged: campaign {', '.join(damaged)}. Nothing was changed.")
