from django.db import transaction

from campaigns.accounts.models import User
from campaigns.equipment.selectors import catalogue
from campaigns.log.services import perform
from campaigns.log.store import revising
from campaigns.people.models import Campaign, Membership, Role, Seat
from campaigns.people.rules import StartCampaign
from campaigns.people.viewer import Viewer


@transaction.atomic
def create_campaign(referee: User, name: str, game: str) -> Viewer:
    campaign = Campaign.objects.create(name=name, game=game)
    viewer = Viewer.of(Membership.objects.create(campaign=campaign, user=referee, role=Role.REFEREE))
    wanted = [name for starter in viewer.game.starters for name in starter.gear]
    perform(viewer, StartCampaign(gear=catalogue(campaign, wanted)))
    return viewer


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
