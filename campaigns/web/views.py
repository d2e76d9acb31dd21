"""The route that serves every action."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget, trigger_client_event

from campaigns.common.http import HtmxRequest
from campaigns.engine.errors import Missing, NotAllowed, NotYet, Refused, Stale, Unconfirmed
from campaigns.store.records import state_of
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.log import latest_news
from campaigns.web.access import campaign_view, require_writable
from campaigns.web.forms import ACTIONS, ActionForm
from campaigns.web.frame import page
from campaigns.web.rolls import roll_text

REFUSED = 422


@campaign_view(when_read_only=True)
@require_http_methods(["GET", "HEAD", "POST"])
def act(request: HtmxRequest, viewer: Viewer, slug: str) -> HttpResponse:
    action = ACTIONS.of(viewer.game).get(slug)
    if action is None:
        raise Http404
    if not (viewer.referee or action.players):
        raise PermissionDenied("Only the referee can do that.")
    posted = request.method == "POST"
    if posted and (viewer.pretending or not action.when_archived):
        require_writable(viewer)
    try:
        form = action(
            viewer, request.POST if posted else request.GET, bound=posted or "preview" in request.GET
        )
    except Missing:
        raise
    except Refused as refusal:
        return _say_no(request, viewer, refusal)
    if not posted:
        if form.is_bound:
            return render(request, "campaigns/web/_preview.html", {"form": form})
        return _show(request, form)
    form.files = request.FILES
    try:
        if form.is_valid():
            return _done(request, form, form.perform())
    except Unconfirmed as question:
        form.asking = question.message
    except Refused as refusal:
        # On a form that stays on the page, a message about the moment would outlast its cause.
        passing = isinstance(refusal, Stale | NotYet) and not refusal.field
        if _from_a_button(request) or (passing and form.inline):
            return _say_no(request, viewer, refusal)
        form.refused(_explained(refusal, viewer))
        return _show(request, form, 403 if isinstance(refusal, NotAllowed) else REFUSED)
    return _show(request, form, REFUSED)


@campaign_view()
@require_safe
def bar(request: HtmxRequest, viewer: Viewer) -> HttpResponse:
    """The live part of a page whose main part must not be refreshed."""
    return page(request, viewer, "campaigns/web/bar_only.html", live=False)


def _from_a_button(request: HtmxRequest) -> bool:
    return bool(request.htmx) and "form" not in request.POST


def _explained(refusal: Refused, viewer: Viewer) -> Refused:
    """A stale tab is told what it missed."""
    if isinstance(refusal, Stale) and not refusal.field and (news := latest_news(viewer)):
        refusal.message += f" Latest: {news}"
    return refusal


def _show(request: HtmxRequest, form: ActionForm, status: int = 200) -> HttpResponse:
    if not request.htmx:
        return page(
            request, form.viewer, "campaigns/web/action.html", {"form": form}, live=False, status=status
        )
    response = render(request, "campaigns/web/_form.html", {"form": form}, status=status)
    return reswap(retarget(response, "#dialog-body"), "innerHTML") if _from_a_button(request) else response


def _say_no(request: HtmxRequest, viewer: Viewer, refusal: Refused) -> HttpResponse:
    """There is no form to put the message on, so the page shows it as a notice."""
    message, status = _explained(refusal, viewer).message, 403 if isinstance(refusal, NotAllowed) else REFUSED
    if request.htmx:
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)
    return page(request, viewer, "campaigns/web/action.html", {"message": message}, live=False, status=status)


def _results(request: HtmxRequest, form: ActionForm, outcome: Outcome) -> list[str]:
    """What was just rolled, for a page whose log is out of sight. A player's frame shows his own."""
    if not outcome.entry or not form.viewer.referee or "X-Results" not in request.headers:
        return []
    viewer = form.viewer.at(state_of(form.viewer.campaign))
    lines = [line for event in outcome.events[-4:] if event.rolls and (line := redact(event, viewer))]
    return [f"{line.text} {' '.join(map(roll_text, line.rolls[:2]))}"[:300] for line in lines]


def _done(request: HtmxRequest, form: ActionForm, outcome: Outcome) -> HttpResponse:
    notices = (
        ["That had already been done, so it was not done again."] if outcome.repeated else outcome.warnings
    )
    destination = None if outcome.repeated or outcome.draft else form.success_url(outcome)
    if destination or not request.htmx:
        for notice in notices:
            messages.warning(request, notice)
        if destination and request.htmx:
            return HttpResponseClientRedirect(destination)
        return redirect(destination or form.viewer.campaign)
    done = {
        "revision": form.viewer.campaign.revision,
        "notices": notices,
        "results": _results(request, form, outcome),
    }
    return trigger_client_event(HttpResponse(status=204), "done", done)
