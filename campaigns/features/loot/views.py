from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.features.loot.actions.trade import BuyForm
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view


@campaign_view()
@require_safe
def wares(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    """The part of the form for buying that follows what is typed."""
    form = BuyForm(viewer, {**request.GET.dict(), "who": id})
    return render(request, "campaigns/loot/_wares.html", {"form": form})
