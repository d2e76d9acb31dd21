from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control
from django.views.decorators.http import require_safe

from campaigns.pictures.encoding import SIDES
from campaigns.pictures.selectors import may_see
from campaigns.store.viewer import Viewer
from campaigns.web.access import campaign_view


@campaign_view()
@require_safe
def picture(request: HttpRequest, viewer: Viewer, digest: str, size: str) -> HttpResponse:
    return serve(request, viewer, digest, size)


def serve(request: HttpRequest, viewer: Viewer, digest: str, size: str) -> HttpResponse:
    """A browser may keep a picture, but asks each time whether it may still show it."""
    found = viewer.campaign.pictures.filter(digest=digest).first()
    if size not in SIDES or found is None or not may_see(viewer, found):
        raise Http404
    etag = f'"{digest}-{size}"'
    response = get_conditional_response(request, etag)
    if response is None:
        data = found.renditions.filter(size=size).values_list("data", flat=True).first()
        if data is None:  # It was deleted just now.
            raise Http404
        response = HttpResponse(bytes(data), "image/webp")
    response["ETag"] = etag
    response["Cross-Origin-Resource-Policy"] = "same-origin"
    patch_cache_control(response, private=True, no_cache=True)
    return response
