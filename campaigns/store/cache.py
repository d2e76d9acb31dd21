"""After an action, everyone at the table reads the same things. They are read once for each revision.

What is kept here is unredacted and used by several threads, so a page must never change it.
"""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, TypeVar

from django.db import connection

from campaigns.engine.records import Record
from campaigns.store.models import Campaign
from campaigns.store.records import DatabaseStore

T = TypeVar("T")
MOST_CAMPAIGNS = 12


class RevisionCache:
    """What has been read of one campaign at one revision."""

    def __init__(self) -> None:
        self.records: dict[int, Record] = {}
        self._answers: dict[Hashable, Any] = {}

    def once(self, question: Hashable, read: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = read()
        answer: T = self._answers[question]
        return answer


def cache_for(campaign: Campaign) -> RevisionCache | None:
    """For a campaign whose row was just read. What is read after that is never older than its revision."""
    if connection.in_atomic_block:
        return None  # The revision might yet be rolled back, and its number used again.
    return _latest_of(campaign.pk)(campaign.created_at, campaign.revision)


@lru_cache(maxsize=MOST_CAMPAIGNS)
def _latest_of(campaign: int) -> Callable[[datetime, int], RevisionCache]:
    """Only one revision is kept, since a restored database gives out the earlier numbers again."""
    return lru_cache(maxsize=1)(lambda created_at, revision: RevisionCache())


class CachedStore(DatabaseStore):
    def __init__(self, campaign: Campaign, cache: RevisionCache) -> None:
        super().__init__(campaign)
        self.cache = cache

    def by_id(self, ids: list[int]) -> list[Record]:
        known = self.cache.records
        known |= {record.id: record for record in super().by_id([id for id in ids if id not in known])}
        return [known[id] for id in ids if id in known]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        return self.cache.once((family, shelves), partial(super().by_family, family, shelves))

    def timed(self) -> list[Record]:
        return self.cache.once("timed", super().timed)
