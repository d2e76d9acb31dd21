from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.features.encounters.selectors import encounters
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.listing import FindForm
from campaigns.web.menus import Tab

Tab("Encounters", "encounters", 30)


@campaign_view()
@require_safe
def encounter_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shelves = {"ended": "Ended"}
    if viewer.referee:
        shelves = {"prepared": "Prepared", **shelves, "archived": "Archived"}
    shelf = request.GET["shelf"] if request.GET.get("shelf") in shelves else next(iter(shelves))
    form, archived = FindForm(request.GET), shelf == "archived"
    listing = encounters(viewer, "prepared" if archived else shelf, archived=archived, words=form.wanted)
    context = {
        "running": encounters(viewer, "running")[:50],
        "shelves": shelves,
        "shelf": shelf,
        "form": form,
        "page": listing.page(request),
    }
    return page(request, viewer, "campaigns/encounters/list.html", context)
