from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """A request as views get it, once django-htmx's middleware has seen it. For type checking only."""

    htmx: HtmxDetails
