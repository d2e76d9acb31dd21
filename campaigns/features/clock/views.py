"""The clock's page, and its controls for other pages."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.clock import upcoming
from campaigns.engine.clock_moves import STOPPED
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND, span
from campaigns.engine.records import Json
from campaigns.store.models import Standing
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.log import one_event
from campaigns.web.access import campaign_view
from campaigns.web.frame import inline_form, page
from campaigns.web.listing import PAGE_SIZE
from campaigns.web.menus import Tab
from campaigns.web.panels import panel

Tab("Clock", "clock", 105)

STOP_SHOWN_FOR = 50  # Events.
NUDGES = {
    "1 round": ROUND,
    "1 min": MINUTE,
    "10 min": 10 * MINUTE,
    "1 h": HOUR,
    "6 h": 6 * HOUR,
    "1 day": DAY,
}


@dataclass(slots=True)
class DueRow:
    when: str
    left: str
    who: str
    what: str
    secret: bool


@panel("campaigns/clock/_controls.html", "clock_controls")
def controls(viewer: Viewer, subject: object) -> Json | None:
    if not viewer.referee or viewer.read_only:
        return None
    return {"nudges": NUDGES.items(), "now": viewer.state.now}


@panel("campaigns/clock/_stopped.html", "home", "table", "clock", "hazards", "aftermath", order=7)
def stopped(viewer: Viewer, subject: object) -> Json | None:
    """Why the clock stopped early, until it next moves or play has gone well past."""
    if not viewer.referee:
        return None
    stops = viewer.campaign.events.filter(
        number__gt=viewer.campaign.last_event - STOP_SHOWN_FOR,
        topic=STOPPED.topic,
        entry__standing=Standing.DONE,
        body__kind=STOPPED.kind,
        body__clock=viewer.state.now,
    )
    number = stops.order_by("-number").values_list("number", flat=True).first()
    line = one_event(viewer, number) if number else None
    return {"why": line.text} if line else None


@campaign_view()
@require_safe
def clock(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state = viewer.state
    rows = [
        DueRow(
            state.when(max(shown.at, state.now)),
            span(max(0, shown.at - state.now)),
            shown.who,
            shown.what,
            due.audience == "referee",
        )
        for due in upcoming(state)
        if (shown := redact(due, viewer))
    ]
    context = {
        "page": Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page")),
        "began": state.when(0),
        "elapsed": span(state.now),
        "form": inline_form(viewer, "move_clock"),
    }
    return page(request, viewer, "campaigns/clock/clock.html", context)
