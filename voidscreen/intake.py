"""Keeps slow senders and crowds from filling the pool of threads that serves pages."""

import asyncio
from contextlib import nullcontext

from django.conf import settings

from voidscreen.database import embedded_file
from voidscreen.live.stream import App, Message, Receive, Send

UPLOADS_AT_ONCE = 2
SILENCE_SECONDS = 60.0


class Intake:
    """A form gets a thread only once it has all arrived, and large uploads and live updates take turns."""

    def __init__(self, pages: App) -> None:
        self.pages = pages
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)
        at_once = 1 if embedded_file() else 3  # Only a network leaves time to overlap.
        self._updates, self._crowd = asyncio.Semaphore(at_once), asyncio.Semaphore(at_once)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        size, update = int(headers.get(b"content-length", 0)), headers.get(b"x-live")
        if size > settings.MAX_FORM_BYTES:
            async with self._uploads:
                await self.pages(scope, lambda: _next_piece(receive), send)
        elif size == 0 and update:
            # A whole table asks at once. More threads would only contend, and keep actions waiting.
            # Whoever acted is waiting for the result, and goes ahead of those who are only watching.
            async with nullcontext() if update == b"own" else self._crowd, self._updates:
                await self.pages(scope, receive, send)
        elif size == 0:
            await self.pages(scope, receive, send)
        elif (body := await _whole_body(receive)) is not None:

            async def replay() -> Message:
                return {"type": "http.request", "body": body}

            await self.pages(scope, replay, send)
        else:
            await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
            await send({"type": "http.response.body"})


async def _next_piece(receive: Receive) -> Message:
    """a2wsgi would take a broken connection for the end of the body, and pass on half a form."""
    async with asyncio.timeout(SILENCE_SECONDS):
        message = await receive()
    if message["type"] == "http.disconnect":
        raise ConnectionResetError("The sender left before the request was complete.")
    return message


async def _whole_body(receive: Receive) -> bytes | None:
    body = bytearray()
    try:
        while True:
            message = await _next_piece(receive)
            body += message.get("body", b"")
            if not message.get("more_body"):
                return bytes(body)
    except OSError:
        return None
