from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import msgspec
from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.events import TOPICS
from campaigns.features.history import downloads
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import labels
from campaigns.visibility.log import LogFilter, log_page, one_event
from campaigns.visibility.sightings import last_seen_as, others_seen_in
from campaigns.web.access import campaign_view
from campaigns.web.fields import Id, Number, Pick, Text, in_play
from campaigns.web.frame import page
from campaigns.web.menus import Tab

Tab("Log", "log", 60)


class LogFilterForm(forms.Form):
    words = Text(label="Search", required=False)
    character = Pick(required=False)
    topic = forms.ChoiceField(label="Kind", choices={"": "Every kind"} | TOPICS, required=False)
    night = Number(1, 9999, label="Game night", required=False)
    before = Id(required=False)


def _encounter(viewer: Viewer, id: int | None) -> Encounter | None:
    if id is not None and not redact(viewer.state.get(Encounter, id), viewer):
        raise Http404
    return viewer.state.find(Encounter, id)


def _cast(viewer: Viewer, encounter: Encounter | None, chosen: str) -> dict[int, str]:
    """Whom the log can be filtered by. Anyone else whom the viewer knows is there if he was asked for."""
    state = viewer.state
    if encounter:
        names = {each.id: each.name for each in labels(state.many(Character, encounter.members), viewer)}
    else:
        names = dict(in_play(viewer))
    if not viewer.referee and (scene := encounter or state.fight):
        names |= others_seen_in(viewer, scene.id, names)
    asked = state.find(Character, int(chosen)) if chosen.isdecimal() and len(chosen) < 15 else None
    if asked and asked.id not in names:
        known = viewer.controls(asked.id) or not asked.npc
        names |= {asked.id: asked.name} if known else last_seen_as(viewer, [asked.id])
    return names


_zone_names = cache(available_timezones)


def _zone(request: HttpRequest) -> tzinfo:
    """The one that the reader's browser names. If this server knows no such zone, the times say UTC."""
    name = request.GET.get("zone", "")
    return ZoneInfo(name) if name in _zone_names() else UTC


@campaign_view()
@require_safe
def log(request: HttpRequest, viewer: Viewer, id: int | None = None) -> HttpResponse:
    encounter = _encounter(viewer, id)
    form = LogFilterForm(request.GET)
    cast = _cast(viewer, encounter, request.GET.get("character", ""))
    form.fields["character"] = Pick(choices=[("", "Everyone"), *cast.items()], required=False)
    found = log_page(viewer, LogFilter(encounter=id, **form.cleaned_data)) if form.is_valid() else None
    return page(
        request, viewer, "campaigns/history/log.html", {"encounter": encounter, "form": form, "log": found}
    )


@campaign_view()
@require_safe
def rolls(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    line = one_event(viewer, number)
    if line is None:
        raise Http404
    return render(request, "campaigns/history/_rolls.html", {"line": line})


@campaign_view()
@require_safe
def download(request: HttpRequest, viewer: Viewer, kind: str, id: int | None = None) -> HttpResponse:
    encounter = _encounter(viewer, id)
    if kind == "md":
        markdown = "".join(downloads.as_markdown(viewer, encounter, _zone(request)))
        response = HttpResponse(markdown, "text/markdown; charset=utf-8")
    else:
        response = HttpResponse(msgspec.json.encode(downloads.as_json(viewer, encounter)), "application/json")
    name = slugify((encounter or viewer.campaign).name) or "voidscreen"
    response["Content-Disposition"] = content_disposition_header(True, f"{name}-log.{kind}") or ""
    return response


@campaign_view()
@require_safe
def recap(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    encounter = _encounter(viewer, id)
    assert encounter
    return HttpResponse(downloads.recap(viewer, encounter), "text/plain; charset=utf-8")
