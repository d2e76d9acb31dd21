"""Rate limits. The counts live in the database, so that every process shares them."""

import math
from collections.abc import Callable, Collection
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils import timezone

from campaigns.accounts.models import Tally, fold
from campaigns.accounts.refusals import refusal

View = Callable[..., HttpResponse]


def client_address(request: HttpRequest) -> str:
    """Who is asking. The server has already put in the address that a trusted proxy forwarded."""
    address: str = request.META.get("REMOTE_ADDR", "")
    try:
        long_address = IPv6Address(address)
    except ValueError:
        return address[:45]
    # One IPv6 household has a whole /64 to choose from.
    return str(long_address.ipv4_mapped or IPv6Network((int(long_address), 64), strict=False)[0])


def rate_limit(
    name: str, *, limit: int, minutes: int, methods: Collection[str] = ("GET", "HEAD", "POST")
) -> Callable[[View], View]:
    """Allow each address `limit` requests in `minutes` to the views that share `name`.

    A whole table shares an address, so leave room for all of it. A request that the view itself answers
    with 429 is not counted: a player who keeps trying a locked name uses up nobody else's share.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if request.method not in methods:
                return view(request, *args, **kwargs)
            tally = _count(f"{name} {client_address(request)}", limit, timedelta(minutes=minutes))
            if tally.count > limit:
                return _too_many(request, tally.ends_at - timezone.now())
            response = view(request, *args, **kwargs)
            if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                Tally.objects.filter(key=tally.key, ends_at=tally.ends_at).update(count=F("count") - 1)
            return response

        return limited

    return decorate


@transaction.atomic
def _count(key: str, limit: int, window: timedelta) -> Tally:
    now = timezone.now()
    Tally.objects.filter(ends_at__lte=now).delete()
    tally, _ = Tally.objects.select_for_update().get_or_create(key=key, defaults={"ends_at": now + window})
    tally.count += 1
    if tally.count <= limit:  # A flood costs no writes.
        tally.save(update_fields=["count"])
    return tally


def _too_many(request: HttpRequest, wait: timedelta) -> HttpResponse:
    seconds = max(1, math.ceil(wait.total_seconds()))
    minutes = math.ceil(seconds / 60)
    reason = (
        f"Too many requests have come from your network. Try again in {minutes} minute{pluralize(minutes)}."
    )
    response = refusal(request, HTTPStatus.TOO_MANY_REQUESTS, "Too many requests", reason)
    response["Retry-After"] = seconds
    return response


def lockout_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that django-axes counts failures against, so that a change of case earns no fresh tries."""
    return fold((credentials or {}).get("username") or "")[:255]


def lockout_response(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    """The sign-in form explains a lockout itself, and keeps what was typed."""
    return response
