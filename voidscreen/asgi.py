"""Streams run on the event loop, and every other request in a small pool of threads."""

from functools import partial
from typing import cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.contrib.auth import get_user
from django.core.handlers.wsgi import WSGIHandler
from django.db import Error
from django.http import HttpRequest, parse_cookie

from campaigns.accounts.sessions import SessionStore
from voidscreen.intake import Intake
from voidscreen.live.poller import RevisionPoller
from voidscreen.live.stream import App, Message, Streams, cookie_header
from voidscreen.turns import THREADS


def build_application() -> Streams:
    pages = WSGIMiddleware(WSGIHandler(), workers=THREADS)  # type: ignore[arg-type]
    poller = RevisionPoller()
    return Streams(Intake(cast(App, pages), partial(_signed_in, poller)), poller)


async def _signed_in(poller: RevisionPoller, scope: Message) -> bool:
    request = HttpRequest()
    request.session = SessionStore(parse_cookie(cookie_header(scope)).get(settings.SESSION_COOKIE_NAME))
    try:
        return (await poller.query(get_user, request)).is_authenticated
    except Error:
        return False  # The view meets the same trouble, and explains it.
