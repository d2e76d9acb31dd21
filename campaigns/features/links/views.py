from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from campaigns.features.journal.models import LONGEST_TITLE
from campaigns.features.links.targets import completions
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view


@campaign_view()
@require_safe
def link_names(request: HttpRequest, viewer: Viewer) -> JsonResponse:
    hits = completions(viewer, request.GET.get("words", "")[:LONGEST_TITLE])
    return JsonResponse({"names": [{"name": hit.name, "kind": hit.kind} for hit in hits]})
