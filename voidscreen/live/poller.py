"""One task that watches revisions for every stream of this process."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from django.db import connection

from campaigns.store.signals import revised
from voidscreen import database
from voidscreen.live import access

logger = logging.getLogger(__name__)
T = TypeVar("T")

POLL_SECONDS = 0.15  # How soon a change made by another process is seen.
HEAD_START_SECONDS = 0.004  # Whoever acted gets his reply, and asks for his page, before the watchers do.
AUDIT_SECONDS = 1.0  # How soon a sign-out, or any loss of access that raises no revision, is seen.


class Watcher:
    """One open stream. `news` is set when there is something to send or it is time to stop."""

    def __init__(self, ticket: access.Ticket) -> None:
        self.ticket = ticket
        self.revision = ticket.revision
        self.gone = False
        self.finished = False
        self.news = asyncio.Event()

    def finish(self) -> None:
        self.finished = True
        self.news.set()


class RevisionPoller:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="poller")
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._closed = False
        revised.connect(self._on_revised)

    async def query(self, query: Callable[..., T], *args: Any) -> T:
        """Run a query on the one thread, and so the one connection, that all streams share."""

        def run() -> T:
            try:
                database.require_file()
                return query(*args)
            except Exception:
                connection.close()  # The next query starts afresh.
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    def add(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        if self._closed:
            watcher.finish()
        elif self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_watch())

    def close(self) -> None:
        """End every stream, so that the server can stop. Browsers reconnect when it is back."""
        self._closed = True
        for watcher in self.watchers:
            watcher.finish()

    def _on_revised(self, **signal: Any) -> None:
        if self._task and not self._task.done():
            loop = self._task.get_loop()
            loop.call_soon_threadsafe(loop.call_later, HEAD_START_SECONDS, self._wake.set)

    async def _keep_watch(self) -> None:
        audited, failing = time.monotonic(), False
        while self.watchers:
            self._wake.clear()
            if audit := time.monotonic() - audited >= AUDIT_SECONDS:
                audited = time.monotonic()
            try:
                await self._look(audit=audit)
                failing = False
            except Exception as error:
                if not failing:
                    logger.error("Live updates are paused: %s", error, exc_info=not database.outage(error))
                failing = True
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), AUDIT_SECONDS if failing else POLL_SECONDS)

    async def _look(self, *, audit: bool) -> None:
        watchers = list(self.watchers)
        latest = await self.query(access.revisions, {watcher.ticket.campaign_id for watcher in watchers})
        due = [w for w in watchers if audit or latest.get(w.ticket.campaign_id) != w.revision]
        if not due:
            return
        good = await self.query(access.still_good, [watcher.ticket for watcher in due])
        for watcher in due:
            if watcher.ticket not in good:
                watcher.gone = True
                watcher.finish()
            elif watcher.revision != latest[watcher.ticket.campaign_id]:
                watcher.revision = latest[watcher.ticket.campaign_id]
                watcher.news.set()
