from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails


def refusal(request: HttpRequest, status: int, title: str, reason: str) -> HttpResponse:
    """Say why a request failed: as a page, or for htmx as plain text that the open page shows."""
    if HtmxDetails(request):  # It may have been refused before the middleware that sets request.htmx.
        return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
    # A broken request or database may not be able to say who is asking, so those pages do without.
    asker = request if 400 < status < 500 else None
    page = render_to_string("refusal.html", {"status": status, "title": title, "reason": reason}, asker)
    return HttpResponse(page, status=status)
