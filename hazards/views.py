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
from hazards.rules.state import Adventure, Flare, Mutation, Scene, exposed
from hazards.secrets import Outlook
from hazards.selectors import Hazards

Tab("Hazards", "hazards", 35)

CARDS_A_PAGE = 12
LATEST = 3


def _cards(request: HttpRequest, lists: Hazards, characters: Iterable[Character]) -> Json:
    own = {c.id: c for c in characters if lists.viewer.controls(c.id) and not c.archived}
    shown = Paginator(list(own.values()), CARDS_A_PAGE).get_page(request.GET.get("page"))
    return {"page": shown, "patients": lists.patients(list(shown)), "broken": lists.broken}


@campaign_view()
@require_safe
def hazards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state, lists = viewer.state, Hazards(viewer)
    affected = [character for character, _ in exposed(state)]
    if viewer.referee:
        affected += state.many(
            Character, [mutation.character for mutation in state.all(Mutation, timed=True)]
        )
    context = {
        "scenes": lists.shown(state.all(Scene, "running", "prepared")),
        "fields": lists.fields(),
        "flares": lists.flares(),
        "adventures": lists.shown(state.all(Adventure)[::-1][:LATEST]),
        "searches": lists.searches()[:LATEST],
        **_cards(request, lists, state.party() + affected),
    }
    return page(request, viewer, "hazards/hazards.html", context)


@campaign_view()
@require_safe
def scene_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    scene = redact(viewer.state.get(Scene, id), viewer)
    if scene is None:
        raise Http404
    members, lists = viewer.state.many(Character, scene.members), Hazards(viewer)
    context = {
        "scene": scene,
        "members": labels(members, viewer),
        "fields": [field for field in lists.fields() if field.scene == id],
        "searches": lists.searches(id)[:LATEST],
        **_cards(request, lists, members),
    }
    return page(request, viewer, "hazards/scene.html", context)


@campaign_view()
@require_safe
def flare_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    flare, lists = redact(viewer.state.get(Flare, id), viewer), Hazards(viewer)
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
    return page(request, viewer, "hazards/searches.html", {"page": Hazards(viewer).searches().page(request)})
