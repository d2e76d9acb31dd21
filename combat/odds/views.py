"""The odds pages. They need no sign-in, and their addresses hold the whole question."""

from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.accounts.limits import rate_limit
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.menus import Tab
from combat.odds.forms import OddsForm

Tab("Odds", "odds", 150)


limited = rate_limit("odds", limit=240, minutes=1)


class OddsPage(NamedTuple):
    label: str
    route: str


ODDS_PAGES: Registry[OddsPage] = Registry("odds page")  # By system.
# By edition: what its system's page needs in its address to play by that edition's rules.
ODDS_QUERIES: Registry[str] = Registry("odds page's query")
ODDS_QUERIES.add("", "")


def show_odds(
    request: HttpRequest, template: str, form: OddsForm, work_out: Callable[..., Json]
) -> HttpResponse:
    context: Json = {"form": form, "odds_pages": ODDS_PAGES.values()}
    if form.is_valid():
        context |= form.cleaned_data | work_out(**form.cleaned_data)
    return render(request, template, context, status=HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return redirect(ODDS_PAGES.everything()[0].route)


@campaign_view()
@require_safe
def for_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    own = ODDS_PAGES.get(viewer.game.system)
    return redirect(reverse(own.route) + ODDS_QUERIES.for_game(viewer.game) if own else "odds_index")
