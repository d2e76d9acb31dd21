"""What a new campaign's referee should do first."""

from dataclasses import dataclass

from campaigns.engine.encounters import Encounter
from campaigns.store.models import Role
from campaigns.store.viewer import Viewer


@dataclass(frozen=True)
class FirstSteps:
    """Each is true once it has been done."""

    party: bool
    players: bool
    prepared: bool  # An encounter or an adventure.


def first_steps(viewer: Viewer) -> FirstSteps | None:
    """None once there is a party with something prepared for it, or with a night behind it."""
    if not viewer.referee or viewer.read_only:
        return None
    campaign, party = viewer.campaign, bool(viewer.state.party())
    prepared = campaign.records.filter(family=Encounter.family).exists() or campaign.adventures.exists()
    if party and (prepared or viewer.state.world.night > 1):
        return None
    return FirstSteps(party, campaign.memberships.filter(role=Role.PLAYER).exists(), prepared)
