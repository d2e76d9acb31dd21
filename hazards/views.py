"""The hazard pages: everything at a glance, a scene, a flare, and past searches."""

from collections.abc import Iterable

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import labels
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from hazards.core.rules.scenes import Scene
from hazards.core.selectors import Lists
from hazards.environment.selectors import plans
from hazards.flares.rules.state import Adventure, Flare
from hazards.flares.secrets import Outlook
from hazards.flares.selectors import coming_flares
from hazards.overview import affected, cases
from hazards.perils.rules.gravity import gravity_words
from hazards.perils.rules.tables import GRAVITY
from hazards.radiation.selectors import add_charts, shown_fields
from hazards.searches.selectors import searches

Tab("Hazards", "hazards", 35)

CARDS_A_PAGE = 12
LATEST = 3


def _cards(request: HttpRequest, lists: Lists, characters: Iterable[Character]) -> Json:
    shown = Paginator(cases(lists, characters), CARDS_A_PAGE).get_page(request.GET.get("page"))
    add_charts(lists, [case.patient for case in shown if case.patient])
    return {
        "page": shown,
        "endangered": [case for case in shown if case.danger],
        "others": [case for case in shown if not case.danger],
        "broken": lists.broken,
    }


@campaign_view()
@require_safe
def hazards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state, lists = viewer.state, Lists(viewer)
    context = {
        "gravity": gravity_words(state.setting(GRAVITY)),
        "scenes": lists.shown(state.all(Scene, "running", "prepared")),
        "fields": shown_fields(lists),
        "flares": coming_flares(lists),
        "adventures": lists.shown(state.all(Adventure)[::-1][:LATEST]),
        "searches": searches(viewer)[:LATEST],
        **_cards(request, lists, state.party() + affected(state)),
    }
    return page(request, viewer, "hazards/hazards.html", context)


@campaign_view()
@require_safe
def scene_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    scene = redact(viewer.state.get(Scene, id), viewer)
    if scene is None:
        raise Http404
    members, lists = viewer.state.many(Character, scene.members), Lists(viewer)
    context = {
        "scene": scene,
        "gravity": gravity_words(scene.gravity or viewer.state.setting(GRAVITY)),
        "plans": plans(viewer, scene),
        "members": labels(members, viewer),
        "fields": [field for field in shown_fields(lists) if field.scene == id],
        "searches": searches(viewer, id)[:LATEST],
        **_cards(request, lists, members),
    }
    return page(request, viewer, "hazards/scene.html", context)


@campaign_view()
@require_safe
def flare_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    flare, lists = redact(viewer.state.get(Flare, id), viewer), Lists(viewer)
    if flare is None:
        raise Http404
    context = {
        "scene": flare,
        "flare": lists.one(Outlook(flare), "The flare's time and shelters"),
        **_cards(request, lists, viewer.state.many(Character, flare.members)),
    }
    return page(request, viewer, "hazards/flare.html", context)


@campaign_view()
@require_safe
def search_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return page(request, viewer, "hazards/searches.html", {"page": searches(viewer).page(request)})
