from django.db.models import QuerySet
from django.utils import timezone

from campaigns.engine.characters import Character
from campaigns.engine.errors import Missing
from campaigns.features.members.models import Invitation
from campaigns.store.models import Campaign, Membership
from campaigns.store.records import state_of
from campaigns.store.viewer import Viewer
from campaigns.web.links import link


def find_member(campaign: Campaign, pk: int | None) -> Membership:
    member = campaign.memberships.select_related("user").filter(pk=pk or 0).first()
    if member is None:
        raise Missing("That person is no longer in the campaign.")
    return member


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now(), campaign__archived=False)


def unexpired_invitations(campaign: Campaign) -> QuerySet[Invitation]:
    """In an archived campaign they let nobody in, but would again if it were restored."""
    return campaign.invitations.filter(expires_at__gt=timezone.now())


def unplayed(campaign: Campaign) -> list[Character]:
    """The living player characters whom nobody plays."""
    taken = set(campaign.seats.values_list("character", flat=True))
    return [hero for hero in state_of(campaign).living_party() if hero.id not in taken]


def on_offer(invitation: Invitation) -> list[Character]:
    return [hero for hero in unplayed(invitation.campaign) if hero.id in invitation.characters]


def played_by(viewer: Viewer) -> list[Character]:
    """The viewer's own characters, the living first."""
    found = (viewer.state.find(Character, id) for id in sorted(viewer.characters))
    return sorted((c for c in found if c and not c.archived), key=lambda c: c.state == "dead")


def landing(viewer: Viewer) -> str:
    """Where someone who has just come in wants to be."""
    own = played_by(viewer)
    return link(viewer, "sheet", own[0].id) if own else link(viewer, "campaign")
