"""The server-sent events endpoint, as an ASGI app in front of the rest."""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.db import Error

from voidscreen.live import access
from voidscreen.live.poller import RevisionPoller, Watcher

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

PATH = re.compile(r"/(?:c/(?P<campaign>\d{1,18})|s/(?P<token>[\w-]+))/stream/", re.ASCII)
PING_SECONDS = 10.0
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx would hold events back.
]
RETRY = b"retry: 1000\n"
# A browser drops an event that has no data.
PING = b"event: ping\ndata: ping\n\n"
GONE = b"event: gone\ndata: gone\n\n"


def revision_event(revision: int) -> bytes:
    return b"data: %d\n\n" % revision


def cookie_header(scope: Message) -> str:
    return b"; ".join(value for name, value in scope["headers"] if name == b"cookie").decode("latin-1")


async def disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


class Streams:
    """Serves the streams that it admits. Everything else, refusals included, goes to `pages`."""

    def __init__(self, pages: App, poller: RevisionPoller) -> None:
        self.pages = pages
        self.poller = poller

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        route = PATH.fullmatch(scope["path"]) if scope.get("method") == "GET" else None
        ticket = await self._admit(route, scope) if route else None
        if ticket is None:
            return await self.pages(scope, receive, send)
        watcher = Watcher(ticket)
        self.poller.add(watcher)
        leaving = asyncio.create_task(_finish_on_disconnect(watcher, receive))
        try:
            await _relay(watcher, send)
        finally:
            leaving.cancel()
            self.poller.watchers.discard(watcher)

    async def _admit(self, route: re.Match[str], scope: Message) -> access.Ticket | None:
        try:
            if route["token"]:
                return await self.poller.query(access.admit_reader, route["token"])
            return await self.poller.query(access.admit_cookie, cookie_header(scope), int(route["campaign"]))
        except Error:
            return None  # The ordinary view meets the same trouble, and explains it.


async def _finish_on_disconnect(watcher: Watcher, receive: Receive) -> None:
    await disconnection(receive)
    watcher.finish()


async def _relay(watcher: Watcher, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    event = RETRY + revision_event(watcher.revision)
    while not watcher.finished:
        await send({"type": "http.response.body", "body": event, "more_body": True})
        try:
            async with asyncio.timeout(PING_SECONDS):
                await watcher.news.wait()
        except TimeoutError:
            event = PING
        else:
            watcher.news.clear()
            event = revision_event(watcher.revision)
    await send({"type": "http.response.body", "body": GONE if watcher.gone else b""})
