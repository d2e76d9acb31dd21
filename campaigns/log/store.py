"""The one writer of game data: records, and the log that accounts for them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.engine.changes import Change, fold
from campaigns.engine.decoding import read_event
from campaigns.engine.events import EVENT_TYPES, Event
from campaigns.engine.games import GAMES
from campaigns.engine.records import Json, Record, decode, encode, to_json
from campaigns.engine.state import State
from campaigns.engine.wording import search_words
from campaigns.log.compiled import compiled
from campaigns.log.damage import read_record
from campaigns.log.models import Draft, Entry, Mention, StoredEvent, StoredRecord
from campaigns.people.models import Campaign
from campaigns.people.signals import revised

_AT_ONCE = 500
_LISTED = ("family", "shelf", "name", "archived", "timed")


@compiled
def _records(campaign: int, *ids: int, **tests: object) -> QuerySet[Any, Any]:
    rows = StoredRecord.objects.filter(campaign_id=campaign, **tests)
    return (rows.filter(number__in=ids) if ids else rows).values_list("number", Cast("data", TextField()))


class DatabaseStore:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign.pk

    def by_id(self, ids: list[int]) -> list[Record]:
        return [r for at in range(0, len(ids), _AT_ONCE) for r in self._read(*ids[at : at + _AT_ONCE])]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        return self._read(family=family, archived=False, **({"shelf__in": shelves} if shelves else {}))

    def timed(self) -> list[Record]:
        return self._read(timed=True, archived=False)

    def everything(self) -> list[Record]:
        return sorted(self._read(), key=attrgetter("id"))

    def _read(self, *ids: int, **tests: object) -> list[Record]:
        records = (read_record(self.campaign, *row) for row in _records(self.campaign, *ids, **tests))
        return [record for record in records if record]


class OverlayStore(DatabaseStore):
    """The stored records, as they would be after changes that have not been saved."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.touched: set[int] = set()
        self.data: dict[int, Json] = {}  # Of those touched, less any that would not exist.

    def load(self, ids: set[int]) -> None:
        """Fetch in one go the records that are about to be changed."""
        new = ids - self.touched
        self.put(super().by_id(list(new)))
        self.touched |= new

    def apply(self, changes: list[Change]) -> None:
        self.load({change["id"] for change in changes})
        fold(changes, self.data)

    def put(self, records: Iterable[Record]) -> None:
        for record in records:
            self.data[record.id] = encode(record)
            self.touched.add(record.id)

    def by_id(self, ids: list[int]) -> list[Record]:
        stored = super().by_id([id for id in ids if id not in self.touched])
        return stored + [decode(self.data[id]) for id in ids if id in self.data]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        records = self._over(super().by_family(family, shelves))
        return [r for r in records if r.family == family and (not shelves or r.shelf in shelves)]

    def timed(self) -> list[Record]:
        return [record for record in self._over(super().timed()) if record.timed]

    def _over(self, stored: list[Record]) -> list[Record]:
        records = [r for r in stored if r.id not in self.touched] + [decode(d) for d in self.data.values()]
        return [record for record in records if not record.archived]


def state_of(campaign: Campaign) -> State:
    return State(GAMES[campaign.game], DatabaseStore(campaign))


@compiled
def _campaign(campaign: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign)


def read_campaign(pk: int) -> Campaign:
    found: Campaign = _campaign(pk)[0]
    return found


@compiled
def _lock(campaign: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update().filter(pk=campaign)


@contextmanager
def revising(campaign: Campaign) -> Iterator[Campaign]:
    """Lock a campaign for a change that its open pages should show, and raise its revision."""
    with transaction.atomic():
        (locked,) = _lock(campaign.pk)
        yield locked
        locked.revision += 1
        locked.save(update_fields=["revision", "last_id", "last_entry", "last_event"])
        transaction.on_commit(partial(revised.send, Campaign, campaign_id=campaign.pk))
    campaign.revision = locked.revision


def record_row(campaign: Campaign, record: Record) -> StoredRecord:
    listed = {column: getattr(record, column) for column in _LISTED}
    return StoredRecord(campaign_id=campaign.pk, number=record.id, data=encode(record), **listed)


def save_rows(rows: list[StoredRecord]) -> None:
    StoredRecord.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["campaign", "number"], update_fields=["data", *_LISTED]
    )


def save_records(campaign: Campaign, records: Iterable[Record]) -> None:
    save_rows([record_row(campaign, record) for record in records])


def event_row(entry: Entry, event: Event) -> StoredEvent:
    """It has no number until it is saved."""
    body = to_json(event)
    return StoredEvent(
        campaign_id=entry.campaign_id,
        entry=entry,
        topic=EVENT_TYPES[event.kind].topic,
        night=event.night,
        secret=event.secret,
        rolls=body.pop("rolls"),
        changes=body.pop("changes"),
        body=body,
        roll_count=len(event.rolls),
        words=search_words(event),
    )


def save_event_rows(campaign: Campaign, rows: list[tuple[StoredEvent, Event]]) -> None:
    """Add events, whose entries have been saved, to the end of a locked campaign's log."""
    for row, _ in rows:
        row.number = campaign.last_event = campaign.last_event + 1
    StoredEvent.objects.bulk_create([row for row, _ in rows], batch_size=500)
    mentions = [
        Mention(campaign_id=campaign.pk, record=id, event_id=row.pk)
        for row, event in rows
        for id in {*event.encounters, *event.cast}
    ]
    Mention.objects.bulk_create(mentions, batch_size=2000)


def append_events(campaign: Campaign, events: list[tuple[Entry, Event]]) -> None:
    save_event_rows(campaign, [(event_row(entry, event), event) for entry, event in events])


@compiled
def _events_of(entry: int) -> QuerySet[Any, Any]:
    return (
        StoredEvent.objects.filter(entry_id=entry).order_by("number").values_list("body", "rolls", "changes")
    )


def events_of(entry: Entry) -> list[Event]:
    return [read_event(*row) for row in _events_of(entry.pk)]


@compiled
def _drafts(campaign: int) -> QuerySet[Draft]:
    return Draft.objects.filter(campaign_id=campaign).order_by("pk")


def drafts_of(campaign: Campaign) -> list[Draft]:
    return _drafts(campaign.pk)
