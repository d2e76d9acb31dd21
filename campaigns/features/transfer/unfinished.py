"""A campaign that is being imported has no revision and no member, so that nobody can see it."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.store.models import Campaign

ROWS_AT_ONCE = 200
ABANDONED_AFTER = timedelta(days=1)


def unfinished() -> QuerySet[Campaign]:
    return Campaign.objects.filter(revision=0, memberships=None)


def discard_abandoned() -> None:
    """Delete what imports that were killed have left."""
    for campaign in unfinished().filter(created_at__lt=timezone.now() - ABANDONED_AFTER):
        discard(campaign)


def discard(campaign: Campaign) -> None:
    """Delete a campaign a little at a time, so that other tables can write meanwhile."""
    c = campaign
    for rows in (c.events, c.entries, c.records, c.equipment, c.notes, c.journal):
        while some := list(rows.order_by().values_list("pk", flat=True)[:ROWS_AT_ONCE]):
            rows.model._default_manager.filter(pk__in=some).only("pk").delete()
    for picture in campaign.pictures.all():
        picture.delete()
    campaign.delete()
