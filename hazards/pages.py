"""The hazard pages: everything at a glance, a scene, a flare, and past searches."""

from collections.abc import Iterable

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json
from campaigns.people.access import campaign_view
from campaigns.people.viewer import Viewer
from campaigns.secrets import redact
from campaigns.secrets.cards import labels
from campaigns.web.frame import Tab, page
from hazards import selectors
from hazards.rules.state import Adventure, Flare, Mutation, Scene, exposed
from hazards.secrets import Outlook

Tab("Hazards", "hazards", 35)

CARDS_A_PAGE = 12
LATEST = 3


def _cards(request: HttpRequest, viewer: Viewer, characters: Iterable[Character]) -> Json:
    own = {c.id: c for c in characters if viewer.controls(c.id) and not c.archived}
    shown = Paginator(list(own.values()), CARDS_A_PAGE).get_page(request.GET.get("page"))
    return {"page": shown, "patients": selectors.patients(viewer, list(shown))}


@campaign_view()
@require_safe
def hazards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state = viewer.state
    affected = [character for character, _ in exposed(state)]
    if viewer.referee:
        affected += state.many(
            Character, [mutation.character for mutation in state.all(Mutation, timed=True)]
        )
    context = {
        "scenes": selectors.shown(state.all(Scene, "running", "prepared"), viewer),
        "fields": selectors.fields(viewer),
        "flares": selectors.flares(viewer),
        "adventures": selectors.shown(state.all(Adventure), viewer)[::-1][:LATEST],
        "searches": selectors.searches(viewer)[:LATEST],
        **_cards(request, viewer, state.party() + affected),
    }
    return page(request, viewer, "hazards/hazards.html", context)


@campaign_view()
@require_safe
def scene_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    scene = redact(viewer.state.get(Scene, id), viewer)
    if scene is None:
        raise Http404
    members = viewer.state.many(Character, scene.members)
    context = {
        "scene": scene,
        "members": labels(members, viewer),
        "fields": [field for field in selectors.fields(viewer) if field.scene == id],
        "searches": selectors.searches(viewer, id)[:LATEST],
        **_cards(request, viewer, members),
    }
    return page(request, viewer, "hazards/scene.html", context)


@campaign_view()
@require_safe
def flare_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    flare = viewer.state.get(Flare, id)
    shown = redact(Outlook(flare), viewer)
    if shown is None:
        raise Http404
    context = {
        "scene": flare,
        "flare": shown,
        **_cards(request, viewer, viewer.state.many(Character, flare.members)),
    }
    return page(request, viewer, "hazards/flare.html", context)


@campaign_view()
@require_safe
def search_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return page(request, viewer, "hazards/searches.html", {"page": selectors.searches(viewer).page(request)})
