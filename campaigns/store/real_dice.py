"""Which rolls are typed from real dice, and who may type them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.dice import RollRequest
from campaigns.engine.options import Setting
from campaigns.engine.state import State
from campaigns.store.log import drafts_of
from campaigns.store.models import Campaign, Draft, Membership, Role
from campaigns.store.viewer import Viewer


def drafts_for(viewer: Viewer) -> list[Draft]:
    """Unredacted, and read once for all the parts of a page."""
    return viewer.remember("drafts", lambda: drafts_of(viewer.campaign))


def wanted(draft: Draft) -> list[RollRequest]:
    return msgspec.convert(draft.wanted, list[RollRequest])


def may_roll(viewer: Viewer, draft: Draft, request: RollRequest) -> bool:
    if viewer.referee or viewer.member is None:
        return viewer.referee
    return not request.secret and (
        request.who in viewer.characters if request.who else draft.member_id == viewer.member.pk
    )


@compiled
def _choices(campaign: int) -> QuerySet[Any, Any]:
    members = Membership.objects.filter(campaign_id=campaign).order_by("pk")
    return members.values_list("pk", "role", "seats__character", "real_dice")


@dataclass
class DiceChoices:
    """A roll is real if the person who makes it has chosen real dice."""

    campaign: Campaign
    member: Membership | None
    state: State

    @cached_property
    def real(self) -> list[tuple[int, str, int | None, bool]]:
        return _choices(self.campaign.pk)

    def is_real(self, request: RollRequest) -> bool:
        author = self.member.pk if self.member else None
        owners = [row for row in self.real if (row[2] == request.who if request.who else row[0] == author)]
        referees = sorted(
            (row for row in self.real if row[1] == Role.REFEREE), key=lambda row: row[0] != author
        )
        for _, role, _, real_dice in referees if request.secret or not owners else owners:
            return real_dice and (role == Role.REFEREE or self.state.setting(REAL_DICE))
        return False


REAL_DICE = Setting(
    "players_real_dice",
    "Players may roll real dice",
    True,
    help="Otherwise the app rolls for them, whatever they have chosen.",
    group="Players",
    order=20,
)
