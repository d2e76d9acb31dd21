import msgspec
from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.characters.rules.building.creation import creation_rules
from campaigns.engine.characters import LONGEST_DESCRIPTION, Character
from campaigns.engine.records import Json
from campaigns.features.builder import services, shop
from campaigns.features.builder.models import CharacterDraft
from campaigns.features.builder.pages import BuilderPage
from campaigns.features.builder.selectors import (
    Unreadable,
    blank_draft,
    left_unfinished,
    open_draft,
    read_plan,
    why_closed,
)
from campaigns.features.builder.taps import read_taps
from campaigns.pictures.encoding import MOST_BYTES
from campaigns.pictures.fields import LIMITS, Pictures
from campaigns.pictures.selectors import portrait_of, shown_picture
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.links import link

LONGEST_SEARCH = 80


def _subject(viewer: Viewer, id: int | None) -> Character | None:
    if creation_rules(viewer.state) is None or not (id is None or viewer.controls(id)):
        raise Http404
    return None if id is None else viewer.state.get(Character, id)


def _address(viewer: Viewer, character: Character | None) -> str:
    return link(viewer, "rebuild", character.id) if character else link(viewer, "build")


def _context(viewer: Viewer, character: Character | None, draft: CharacterDraft | None) -> Json:
    own = shown_picture(viewer, draft.picture) if draft and draft.picture else None
    return {
        "character": character,
        "draft": draft,
        "picture": own or (portrait_of(viewer, character.id) if character else None),
        "discard_url": f"{_address(viewer, character)}discard/",
        "picture_limits": LIMITS,
        "most_bytes": MOST_BYTES,
        "longest_description": LONGEST_DESCRIPTION,
        "kinds": shop.KINDS,
    }


@campaign_view()
@require_http_methods(["GET", "HEAD", "POST"])
def build(request: HttpRequest, viewer: Viewer, id: int | None = None) -> HttpResponse:
    if id is None and creation_rules(viewer.state) is None:
        return redirect(link(viewer, "act", "new_character"))
    character = _subject(viewer, id)
    closed = why_closed(viewer, character)
    if request.method == "POST":
        if closed:
            return HttpResponseClientRedirect(_address(viewer, character))
        return _save(request, viewer, character)
    draft = None if closed else open_draft(viewer, id) or blank_draft(viewer, character)
    context = _context(viewer, character, draft)
    try:
        plan = read_plan(viewer, draft) if draft else None
    except Unreadable:
        plan = None
    if draft is None or plan is None:
        context |= {"why": closed, "unfinished": character and left_unfinished(viewer, character)}
        return page(request, viewer, "campaigns/builder/closed.html", context, live=False)
    context["notes"] = shop.bring_up_to_date(viewer, plan)
    context["builder"] = BuilderPage(viewer, plan, request.GET.get("step", draft.step))
    return page(request, viewer, "campaigns/builder/builder.html", context | {"whole": True}, live=False)


def _save(request: HttpRequest, viewer: Viewer, character: Character | None) -> HttpResponse:
    """Answers with the figures and the step in sight, or with where to go."""
    try:
        taps = read_taps(request.POST.get("taps", "[]"))
    except msgspec.DecodeError as error:
        message = f"Those taps could not be read, so nothing was saved: {error}."
        return HttpResponseBadRequest(message, content_type="text/plain; charset=utf-8")
    try:
        pictures, refusals = Pictures(1).clean(request.FILES.getlist("portrait")), []
    except forms.ValidationError as error:
        pictures, refusals = [], error.messages
    try:
        saved = services.save_taps(viewer, character, taps, next(iter(pictures), None))
    except Unreadable:
        return HttpResponseClientRedirect(_address(viewer, character))
    except services.Over as over:
        messages.info(request, f"That draft had already been {'finished' if over.hero else 'discarded'}.")
        made = over.hero and viewer.controls(over.hero) and viewer.state.find(Character, over.hero)
        onward = link(viewer, "sheet", over.hero) if made else _address(viewer, character)
        return HttpResponseClientRedirect(onward)
    notices = [*refusals, *saved.notices]
    if saved.hero:
        for notice in notices:
            messages.warning(request, notice)
        return HttpResponseClientRedirect(link(viewer, "sheet", saved.hero))
    step, search, kind = (request.POST.get(name, "")[:LONGEST_SEARCH] for name in ("step", "search", "kind"))
    context = _context(viewer, character, saved.draft) | {"viewer": viewer, "notices": notices}
    context["answer"] = saved.answer
    context["builder"] = BuilderPage(viewer, saved.plan, saved.turn_to or step, search, kind)
    return render(request, "campaigns/builder/reply.html", context)


@campaign_view()
@require_POST
def discard(request: HttpRequest, viewer: Viewer, id: int | None = None) -> HttpResponse:
    character, afresh, number = _subject(viewer, id), "afresh" in request.POST, request.POST.get("draft", "")
    if afresh and (closed := why_closed(viewer, character)):
        raise PermissionDenied(closed)
    if number.isascii() and number.isdigit() and len(number) < 20:
        services.discard(viewer, character, int(number), afresh=afresh)
    if afresh:
        return redirect(_address(viewer, character))
    return redirect(link(viewer, "sheet", character.id) if character else link(viewer, "characters"))
