from django.db import transaction

from campaigns.accounts.models import User
from campaigns.equipment.selectors import catalogue
from campaigns.features.home.rules import StartCampaign
from campaigns.store.models import Campaign, Membership, Role
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer


@transaction.atomic
def create_campaign(referee: User, name: str, game: str) -> Viewer:
    campaign = Campaign.objects.create(name=name, game=game)
    viewer = Viewer.of(Membership.objects.create(campaign=campaign, user=referee, role=Role.REFEREE))
    wanted = [name for starter in viewer.game.starters for name in starter.gear]
    perform(viewer, StartCampaign(gear=catalogue(campaign, wanted)))
    return viewer
