"""The Settings page, and archiving the campaign from it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns.engine.options import HOUSE_TABLES, Column
from campaigns.features.settings.fields import time_words
from campaigns.store.campaigns import update_campaign
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import inline_form, page
from campaigns.web.menus import Tab

Tab("Settings", "settings", 130, referee=True)

MOST_BESIDE = 6  # A table with more columns goes under the settings, at the page's full width.


@campaign_view(referee=True)
@require_safe
def settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state = viewer.state
    tables = [
        {
            "table": table,
            "wide": len(table.columns) > MOST_BESIDE,
            "edited": table.key in state.world.tables,
            "rows": [[_cell(row, column) for column in table.columns] for row in state.table(table)],
        }
        for table in HOUSE_TABLES.of(viewer.game).values()
    ]
    context = {"form": inline_form(viewer, "settings"), "tables": tables}
    return page(request, viewer, "campaigns/settings/settings.html", context)


def _cell(row: object, column: Column) -> object:
    value = getattr(row, column.name)
    if column.time:
        return time_words(value, column)
    return "…" if value is None else column.choices.get(value, value)


@campaign_view(referee=True, when_read_only=True)
@require_POST
def archive(request: HttpRequest, viewer: Viewer, archived: bool) -> HttpResponse:
    update_campaign(viewer.campaign, archived=archived)
    return redirect("home" if archived else viewer.campaign)
