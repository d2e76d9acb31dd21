from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.features.adventures.contents import ENCOUNTER_KINDS, contents_of
from campaigns.features.adventures.selectors import (
    adventures,
    find_adventure,
    find_scene,
    in_hand,
    outline_of,
)
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab

Tab("Adventures", "adventures", 25, referee=True)


@campaign_view(referee=True)
@require_safe
def adventure_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"outlines": in_hand(viewer), "deleted": adventures(viewer).filter(archived=True).only("title")}
    return page(request, viewer, "campaigns/adventures/list.html", context)


@campaign_view(referee=True)
@require_safe
def adventure_page(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    adventure = find_adventure(viewer, pk)
    scenes = list(adventure.scenes.filter(archived=False).defer("read_aloud", "notes"))
    ids = [None, *(scene.pk for scene in scenes), None, None]
    rows = [
        # A scene moves by naming the one that it is to stand before.
        {"scene": scene, "contents": contents, "up": ids[n], "down": ids[n + 3]}
        for n, (scene, contents) in enumerate(zip(scenes, contents_of(viewer, scenes), strict=True))
    ]
    context = {
        "adventure": adventure,
        "outline": outline_of(viewer, pk),
        "rows": rows,
        "deleted": adventure.scenes.filter(archived=True).defer("read_aloud", "notes"),
    }
    return page(request, viewer, "campaigns/adventures/adventure.html", context)


@campaign_view(referee=True)
@require_safe
def scene_page(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    scene = find_scene(viewer, pk)
    outline = outline_of(viewer, scene.adventure_id)
    number = next((each.number for each in outline.scenes if each.pk == pk), 0)
    context = {
        "scene": scene,
        "number": number,
        "outline": outline,
        "following": outline.after(number),
        "contents": contents_of(viewer, [scene])[0],
        "kinds": ENCOUNTER_KINDS.values(),
    }
    return page(request, viewer, "campaigns/adventures/scene.html", context)
