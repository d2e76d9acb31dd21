from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.common.http import HtmxRequest
from campaigns.features.approvals.selectors import shown_build
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet
from campaigns.web.access import campaign_view
from campaigns.web.frame import page


@campaign_view()
@require_safe
def build_review(request: HtmxRequest, viewer: Viewer, id: int) -> HttpResponse:
    """An accepted hero is judged only when someone asks."""
    _, character = own_sheet(viewer, id)
    if (build := shown_build(viewer, character)) is None:
        raise Http404
    if request.htmx:
        return render(request, "campaigns/approvals/_review.html", {"build": build})
    return page(request, viewer, "campaigns/approvals/review.html", {"build": build}, live=False)
