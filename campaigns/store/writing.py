"""Writing to a campaign's log. The work is done first, and the lock is taken only to save it.

SQLite has one lock for all campaigns, so a long clock move that held it would stop every other table.
"""

from collections.abc import Callable
from time import thread_time
from typing import Any, TypeVar

import msgspec
from django.db.models import QuerySet

from campaigns.engine.errors import Refused
from campaigns.engine.events import Event
from campaigns.engine.records import decode
from campaigns.store.campaigns import read_campaign, revising
from campaigns.store.log import event_row, save_event_rows
from campaigns.store.models import Campaign, Entry, Standing
from campaigns.store.records import OverlayStore, record_row, save_rows

T = TypeVar("T")

# Work that takes no longer may hold the lock. This is processor time, since waiting for the lock, for a
# distant database or for other threads makes no command a long one.
BRIEF_SECONDS = 0.2
MOST_TRIES = 3


class UnitOfWork:
    """Records, log entries and other rows that will be saved together, or not at all."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.clear()

    def clear(self) -> None:
        self.store = OverlayStore(self.campaign)
        self.last_id = self.campaign.last_id
        self._entries: list[tuple[Entry, list[Event]]] = []
        self._saves: list[Callable[[], Any]] = []

    def append(self, entry: Entry, events: list[Event]) -> None:
        self._entries.append((entry, events))
        entry.campaign, entry.number = self.campaign, self.campaign.last_entry + len(self._entries)

    def mark(self, entries: QuerySet[Entry], standing: Standing) -> None:
        self.on_save(lambda: entries.update(standing=standing))

    def on_save(self, save: Callable[[], Any]) -> None:
        """Run something under the lock, before the new entries are saved."""
        self._saves.append(save)

    def prepare(self) -> None:
        """Make the rows, which takes longer than saving them."""
        try:
            self._records = [record_row(self.campaign, decode(data)) for data in self.store.data.values()]
        except msgspec.ValidationError as error:
            raise Refused(f"That would take a value past its limit: {error}.") from None
        self._events = [(event_row(entry, e), e) for entry, events in self._entries for e in events]

    def save(self, locked: Campaign) -> None:
        for save in self._saves:
            save()
        save_rows(self._records)
        if gone := self.store.touched - self.store.data.keys():
            locked.records.filter(number__in=gone).delete()
        for entry, _ in self._entries:
            entry.save()
        save_event_rows(locked, self._events)
        locked.last_entry += len(self._entries)
        locked.last_id = self.last_id


class _Overtaken(Exception):
    """Someone else changed the campaign while the work was being done."""


def write(campaign: Campaign, work: Callable[[UnitOfWork], T]) -> T:
    """Do some work on a campaign and save it. The work may be done again, so it must only read."""
    for _ in range(MOST_TRIES):
        began = thread_time()
        try:
            return _before_locking(campaign, work)
        except _Overtaken:
            if thread_time() - began < BRIEF_SECONDS:
                return _while_locked(campaign, work)
    raise Refused("Others kept acting while that was being worked out, so nothing was done. Try it again.")


def _before_locking(campaign: Campaign, work: Callable[[UnitOfWork], T]) -> T:
    unit = UnitOfWork(read_campaign(campaign.pk))
    try:
        result = work(unit)
        unit.prepare()
    except Exception:
        # It may have read some rows from before another's change, and some from after.
        if read_campaign(campaign.pk).revision != unit.campaign.revision:
            raise _Overtaken from None
        raise
    with revising(campaign) as locked:
        if locked.revision != unit.campaign.revision:
            raise _Overtaken
        unit.save(locked)
    return result


def _while_locked(campaign: Campaign, work: Callable[[UnitOfWork], T]) -> T:
    with revising(campaign) as locked:
        unit = UnitOfWork(locked)
        result = work(unit)
        unit.prepare()
        unit.save(locked)
    return result
