from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.features.random_tables.rules.tables import RandomTable
from campaigns.features.random_tables.selectors import rows_with_chances, table_names
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page


@campaign_view(referee=True)
@require_safe
def table_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "tables": viewer.state.many(RandomTable, dict(table_names(viewer))),
        "deleted": table_names(viewer, archived=True),
    }
    return page(request, viewer, "campaigns/random_tables/list.html", context)


@campaign_view(referee=True)
@require_safe
def table_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    table = viewer.state.get(RandomTable, id)
    context = {"table": table, "rows": rows_with_chances(table)}
    return page(request, viewer, "campaigns/random_tables/table.html", context)
