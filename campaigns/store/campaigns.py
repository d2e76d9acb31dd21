"""A campaign's own row and its seats: reading, locking and changing them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.store.models import Campaign, Membership, Seat
from campaigns.store.signals import revised


@compiled
def _campaign(campaign: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign)


def read_campaign(pk: int) -> Campaign:
    found: Campaign = _campaign(pk)[0]
    return found


@compiled
def _lock(campaign: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign)


def lock_campaign(pk: int) -> Campaign:
    """Until the end of the caller's transaction."""
    locked: Campaign = _lock(pk)[0]
    return locked


@contextmanager
def revising(campaign: Campaign) -> Iterator[Campaign]:
    """Lock a campaign for a change that its open pages should show, and raise its revision."""
    with transaction.atomic():
        locked = lock_campaign(campaign.pk)
        yield locked
        locked.revision += 1
        locked.save(update_fields=["revision", "last_id", "last_entry", "last_event"])
        transaction.on_commit(partial(revised.send, Campaign, campaign_id=campaign.pk))
    campaign.revision = locked.revision


def update_campaign(campaign: Campaign, **values: object) -> None:
    with revising(campaign):
        Campaign.objects.filter(pk=campaign.pk).update(**values)


def assign(campaign: Campaign, character: int, member: Membership | None) -> None:
    """Say who plays a character, or that nobody does."""
    with revising(campaign):
        seat = campaign.seats.filter(character=character)
        if seat.exclude(member=member).exists():  # Its last player may have kept the link.
            campaign.sheet_links.filter(character=character).delete()
        seat.delete()
        if member:
            Seat.objects.create(campaign=campaign, character=character, member=member)


def choose_dice(member: Membership, real: bool) -> None:
    with revising(member.campaign):
        member.real_dice = real
        member.save(update_fields=["real_dice"])
