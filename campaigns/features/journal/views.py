from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.records import Json
from campaigns.features.journal.selectors import entries, find_entry
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from campaigns.web.panels import panel

Tab("Journal", "journal", 45)

PAGE_SIZE = 10
ON_HOME = 4


@campaign_view()
@require_safe
def journal(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    deleted = request.GET.get("shelf") == "deleted"
    rows = Paginator(entries(viewer, archived=deleted), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": rows, "entries": [redact(row, viewer) for row in rows], "deleted": deleted}
    return page(request, viewer, "campaigns/journal/journal.html", context)


@campaign_view()
@require_safe
def entry(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    return page(request, viewer, "campaigns/journal/entry.html", {"entry": find_entry(viewer, pk)})


@panel("campaigns/journal/_home.html", "home", order=60)
def latest_entries(viewer: Viewer, subject: None) -> Json:
    return {"entries": [redact(row, viewer) for row in entries(viewer)[:ON_HOME]]}
