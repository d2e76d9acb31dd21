from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.records import Json
from campaigns.features.journal.selectors import entries, find_entry, has_dismissed, on_screens
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from campaigns.web.panels import panel

Tab("Journal", "journal", 50)

PAGE_SIZE = 10
ON_HOME = 4
SHELVES = {"handouts": Q(shown_at__isnull=False), "secret": Q(secret=True), "deleted": Q()}


@campaign_view()
@require_safe
def journal(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shelf = request.GET.get("shelf", "")
    found = entries(viewer, archived=shelf == "deleted").filter(SHELVES.get(shelf, Q()))
    rows = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": rows,
        "entries": [redact(row, viewer) for row in rows],
        "shelf": shelf if shelf in SHELVES else "",
    }
    return page(request, viewer, "campaigns/journal/journal.html", context)


@campaign_view()
@require_safe
def entry(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    return page(request, viewer, "campaigns/journal/entry.html", {"entry": find_entry(viewer, pk)})


@panel("campaigns/journal/_home.html", "home", order=60)
def latest_entries(viewer: Viewer, subject: None) -> Json:
    return {"entries": [redact(row, viewer) for row in entries(viewer)[:ON_HOME]]}


@panel("campaigns/journal/_on_screens.html", "under_bar")
def handout_on_screens(viewer: Viewer, subject: None) -> Json | None:
    """A referee gets a line about it, and everyone else the thing itself."""
    row = on_screens(viewer)
    if row is None or (not viewer.referee and has_dismissed(viewer, row)):
        return None
    shown = redact(row, viewer)
    return {"entry": shown, "showing": row.showing} if shown else None
