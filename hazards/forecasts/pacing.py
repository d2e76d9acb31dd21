"""When a forecast may work: in short slices, one at a time, while its process has nothing else to do.

A slice is part of a request from the open page, so the work stops when nobody is watching.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from typing import Any

from django.core.signals import request_finished, request_started
from django.dispatch import receiver

from hazards.forecasts.rules.runs import Forecast

FIRST_SECONDS = 0.15  # With the page itself, whoever else is waiting.
SLICE_SECONDS = 0.5
MOST_MADE_UP = 1.5  # Each slice ends with a page to render, so a busy process should have few.
PATIENCE_SECONDS = 1.0  # A place in the queue is kept this long without being asked for again.
NAP_SECONDS = 0.01  # Long enough for an action's answer to go out, and the page that follows it to come in.
# However busy the process, a slice has the second of these after it has waited for the first.
LONGEST_WAIT, LEAST_WORK = 0.25, 0.005

_serving: set[int] = set()  # The threads that have a request in hand, other than for a forecast's slice.


@receiver(request_started)
def _started(**arguments: Any) -> None:
    _serving.add(threading.get_ident())


@receiver(request_finished)
def _finished(**arguments: Any) -> None:
    _serving.discard(threading.get_ident())


class Queue:
    """Campaigns take turns, and so do the members of each."""

    def __init__(self) -> None:
        self.lock, self.taken = threading.Lock(), False
        self.asked: dict[int, dict[int, float]] = {}  # When each member last asked, the next in turn first.

    @contextmanager
    def turn(self, campaign: int, member: int) -> Iterator[bool]:
        """Whether it is his turn. Nobody waits here, so forecasts hold one of a process's threads at most."""
        with self.lock:
            self._forget(monotonic() - PATIENCE_SECONDS)
            self.asked.setdefault(campaign, {})[member] = monotonic()
            first, members = next(iter(self.asked.items()))
            his = not self.taken and (first, next(iter(members))) == (campaign, member)
            if his:
                self.taken = True
                del members[member]
        try:
            yield his
        finally:
            if his:
                with self.lock:
                    self.taken = False
                    self.asked[campaign] = self.asked.pop(campaign, {})

    def _forget(self, before: float) -> None:
        self.asked = {
            campaign: waiting
            for campaign, members in self.asked.items()
            if (waiting := {member: at for member, at in members.items() if at > before})
        }


QUEUE = Queue()


class _TimeUp(Exception):
    pass


def work(forecast: Forecast, seconds: float, *, patient: bool = False) -> None:
    """A patient slice makes up for some of the time that it gives way, and is not over until a run is."""

    def played() -> int:
        return sum(track.tally.runs + track.tally.too_long for track in forecast.tracks)

    deadline, undisturbed_until, before = monotonic() + seconds, 0.0, played()
    latest = deadline + MOST_MADE_UP * patient

    def pause() -> None:
        nonlocal deadline, undisturbed_until
        now = monotonic()
        if now > deadline and not (patient and played() == before):
            raise _TimeUp
        if _serving and now > undisturbed_until:
            wait = LONGEST_WAIT if patient and now < latest else NAP_SECONDS  # Then it hurries to its end.
            while _serving and monotonic() < now + wait:
                sleep(NAP_SECONDS)
            deadline = min(latest, deadline + monotonic() - now)
            undisturbed_until = monotonic() + LEAST_WORK if _serving else 0

    own = _serving & {threading.get_ident()}
    _serving.difference_update(own)
    try:
        with suppress(_TimeUp):
            forecast.run(pause)
    finally:
        _serving.update(own)
