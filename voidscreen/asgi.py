"""Streams run on the event loop, and every other request in a small pool of threads."""

from typing import cast

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler

from voidscreen.intake import Intake
from voidscreen.live.lookout import Lookout
from voidscreen.live.stream import App, Streams

THREADS = 6


def build_application() -> Streams:
    pages = WSGIMiddleware(WSGIHandler(), workers=THREADS)  # type: ignore[arg-type]
    return Streams(Intake(cast(App, pages)), Lookout())
