from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.store.models import Campaign
from voidscreen.live import access
from voidscreen.live.stream import RETRY, revision_event


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    Campaign.objects.exists()  # An outage raises, and becomes a 503.
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
def stream(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _one_event(access.admit_member(request, campaign_id))


@require_safe
def sheet_stream(request: HttpRequest, token: str) -> HttpResponse:
    return _one_event(access.admit_reader(token))


def _one_event(ticket: access.Ticket | None) -> HttpResponse:
    """The real server sends only refusals here. Under `runserver` the browser asks again and again."""
    if ticket is None:
        raise Http404
    return HttpResponse(RETRY + revision_event(ticket.revision), content_type="text/event-stream")
