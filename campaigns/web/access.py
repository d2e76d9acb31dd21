"""The one access check. To anyone outside a campaign, nothing in it exists."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import patch_cache_control
from django_htmx.http import HttpResponseClientRefresh

from campaigns.accounts.services import ONLY_CAMPAIGN
from campaigns.common.http import HtmxRequest
from campaigns.common.queries import compiled
from campaigns.engine.errors import Missing
from campaigns.store.cache import cache_for
from campaigns.store.campaigns import read_campaign
from campaigns.store.models import Membership, Role
from campaigns.store.viewer import Viewer
from campaigns.web.removal import removal_notice

View = Callable[..., HttpResponseBase]
LARGEST_ID = 2**53


def viewing_as_key(campaign: int) -> str:
    return f"viewing_as_{campaign}"


@compiled
def _membership(campaign: int, user: int) -> QuerySet[Membership]:
    return Membership.objects.filter(campaign_id=campaign, user_id=user)


def viewer_for(request: HttpRequest, campaign: int) -> Viewer | None:
    if campaign > LARGEST_ID or request.session.get(ONLY_CAMPAIGN, campaign) != campaign:
        return None
    member = next(iter(_membership(campaign, request.user.pk or 0)), None)
    if member is None:
        return None
    member.user, member.campaign = request.user, read_campaign(campaign)
    other = request.session.get(viewing_as_key(campaign)) if member.role == Role.REFEREE else None
    if other and (player := member.campaign.memberships.filter(pk=other, role=Role.PLAYER).first()):
        return Viewer(member.campaign, player, pretending=True)
    return Viewer.of(member)


def _turn_away(request: HtmxRequest, campaign: int) -> HttpResponseBase:
    if campaign <= LARGEST_ID and (notice := removal_notice(request, campaign)):
        patch_cache_control(notice, private=True, no_store=True)
        return notice
    if request.user.is_authenticated:
        raise Http404
    return HttpResponseClientRefresh() if request.htmx else redirect_to_login(request.get_full_path())


def require_writable(viewer: Viewer) -> None:
    if viewer.read_only:
        why = "You are viewing as a player." if viewer.pretending else "This campaign is archived."
        raise PermissionDenied(f"{why} Nothing can be changed.")


def campaign_view(*, referee: bool = False, when_read_only: bool = False) -> Callable[[View], View]:
    """For a route under c/<campaign>/. The view takes (request, viewer, …).

    An archived campaign, or a referee viewing as a player, can POST only where `when_read_only` says so.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HtmxRequest, campaign: int, **arguments: Any) -> HttpResponseBase:
            viewer = viewer_for(request, campaign) if request.user.is_authenticated else None
            if viewer is None:
                return _turn_away(request, campaign)
            if request.method in ("GET", "HEAD"):
                viewer.cache = cache_for(viewer.campaign)
            if any(isinstance(value, int) and value > LARGEST_ID for value in arguments.values()):
                raise Http404
            if referee and not viewer.referee:
                raise PermissionDenied("That is for the campaign's referees.")
            if request.method not in ("GET", "HEAD") and not when_read_only:
                require_writable(viewer)
            try:
                response = view(request, viewer, **arguments)
            except Missing:
                raise Http404 from None
            if "ETag" not in response:  # One with a tag has said how it may be kept.
                patch_cache_control(response, private=True, no_store=True)
            return response

        return checked

    return decorate
