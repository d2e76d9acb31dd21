"""Finding the campaign that a command line names."""

from django.core.management.base import CommandError

from campaigns.store.models import Campaign
from campaigns.store.upgrades.database import require_up_to_date


def all_campaigns() -> list[Campaign]:
    require_up_to_date()
    return list(Campaign.objects.filter(revision__gt=0).order_by("pk"))


def called(wanted: str, campaigns: list[Campaign]) -> list[Campaign]:
    """By the number in its address, or else by name."""
    found = [each for each in campaigns if str(each.pk) == wanted]
    return found or [each for each in campaigns if each.name.casefold() == wanted.casefold()]


def find_campaign(wanted: str) -> Campaign:
    campaigns = all_campaigns()
    found = called(wanted, campaigns)
    if len(found) != 1:
        fault = "Several campaigns are" if found else "No campaign is"
        choices = ", ".join(f"{each.pk} ({each.name})" for each in found or campaigns)
        advice = f"Give one of these numbers: {choices}." if choices else "This server has none."
        raise CommandError(f"{fault} called “{wanted}”. {advice}")
    return found[0]
