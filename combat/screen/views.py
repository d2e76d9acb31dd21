"""The shared screen: play as a spectator sees it, for a TV, with no way from it to anything else."""

from http import HTTPStatus

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.accounts.phones import phone_link
from campaigns.engine.records import Json
from campaigns.features.sharing.selectors import screen_link_of
from campaigns.store.cache import cache_for
from campaigns.store.models import ScreenLink
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import cards
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from combat.rules.fights import Fight
from combat.views import fight_context

Tab("Shared screen", "tv", 140)

# Someone may be signed in on the screen's browser. Their waiting notices and unsent text are not for it.
NOBODY: Json = {"user": AnonymousUser(), "messages": ()}


@campaign_view()
@require_safe
def tv(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A referee gets the screen's link. A player, who could not revoke one, gets the screen itself."""
    if not viewer.referee:
        return _screen(request, viewer.spectator())
    link = screen_link_of(viewer.campaign)
    context = {"link": link, "phone": link and phone_link(request, link.get_absolute_url())}
    return page(request, viewer, "combat/screen_link.html", context)


@require_safe
def shared_screen(request: HttpRequest, token: str) -> HttpResponse:
    link = ScreenLink.objects.filter(token=token).select_related("campaign").first()
    if link is None:
        # The usual refusal has a menu, which would lead into any account that is signed in here.
        return render(request, "combat/screen_stopped.html", NOBODY, status=HTTPStatus.NOT_FOUND)
    response = _screen(request, Viewer(link.campaign, cache=cache_for(link.campaign), token=token))
    response["X-Robots-Tag"] = "noindex, nofollow"
    return response


def _screen(request: HttpRequest, spectator: Viewer) -> HttpResponse:
    if isinstance(fight := spectator.state.fight, Fight):
        context = fight_context(spectator, fight)
    else:
        context = {"party": cards(spectator.state.party(), spectator)}
    return page(request, spectator, "combat/tv.html", context | NOBODY)
