"""The one writer of game data: records, and the log that accounts for them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.engine.changes import Change, fold
from campaigns.engine.events import TELLINGS, Event
from campaigns.engine.records import Json, Record, decode, decode_text, encode, to_json
from campaigns.engine.state import State
from campaigns.games.registry import GAMES
from campaigns.log.compiled import compiled
from campaigns.log.models import Draft, Entry, Mention, StoredEvent, StoredRecord
from campaigns.log.wording import full_text
from campaigns.people.models import Campaign
from campaigns.people.signals import revised

_AT_ONCE = 500
_LISTED = ("family", "shelf", "name", "archived", "timed")


@compiled
def _records(campaign: int, *ids: int, **tests: object) -> QuerySet[Any, Any]:
    rows = StoredRecord.objects.filter(campaign_id=campaign, **tests)
    return (rows.filter(number__in=ids) if ids else rows).values_list(Cast("data", TextField()))


class DatabaseStore:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign.pk

    def by_id(self, ids: list[int]) -> list[Record]:
        return [r for at in range(0, len(ids), _AT_ONCE) for r in self._read(*ids[at : at + _AT_ONCE])]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        return self._read(family=family, archived=False, **({"shelf__in": shelves} if shelves else {}))

    def timed(self) -> list[Record]:
        return self._read(timed=True, archived=False)

    def _read(self, *ids: int, **tests: object) -> list[Record]:
        return [decode_text(text) for (text,) in _records(self.campaign, *ids, **tests)]


def state_of(campaign: Campaign) -> State:
    return State(GAMES[campaign.game], DatabaseStore(campaign))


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


def save_records(campaign: Campaign, records: Iterable[Record]) -> None:
    rows = [
        StoredRecord(
            campaign_id=campaign.pk,
            number=record.id,
            data=encode(record),
            **{column: getattr(record, column) for column in _LISTED},
        )
        for record in records
    ]
    StoredRecord.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["campaign", "number"], update_fields=["data", *_LISTED]
    )


def with_changes(campaign: Campaign, changes: list[Change]) -> dict[int, Record | None]:
    """The records that the changes touch, as they would then be. None is one that would not exist."""
    ids = list({change["id"] for change in changes})
    folded = fold(changes, {record.id: encode(record) for record in DatabaseStore(campaign).by_id(ids)})
    return {id: decode(folded[id]) if id in folded else None for id in ids}


def apply_changes(campaign: Campaign, changes: list[Change]) -> None:
    records = with_changes(campaign, changes)
    save_records(campaign, filter(None, records.values()))
    if gone := [id for id, record in records.items() if record is None]:
        campaign.records.filter(number__in=gone).delete()


def append(campaign: Campaign, entry: Entry, events: list[Event]) -> Entry:
    """Add an entry to a locked campaign's log."""
    campaign.last_entry += 1
    entry.campaign, entry.number = campaign, campaign.last_entry
    entry.save()
    append_events(campaign, [(entry, event) for event in events])
    return entry


def append_events(campaign: Campaign, events: list[tuple[Entry, Event]]) -> None:
    rows = []
    for entry, event in events:
        campaign.last_event += 1
        body = to_json(event)
        rows.append(
            StoredEvent(
                campaign_id=campaign.pk,
                entry_id=entry.pk,
                number=campaign.last_event,
                topic=TELLINGS[event.kind].topic,
                night=event.night,
                secret=event.secret,
                rolls=body.pop("rolls"),
                changes=body.pop("changes"),
                body=body,
                roll_count=len(event.rolls),
                words=full_text(event).casefold(),
            )
        )
    StoredEvent.objects.bulk_create(rows, batch_size=500)
    mentions = [
        Mention(campaign_id=campaign.pk, record=id, event_id=row.pk)
        for row, (_, event) in zip(rows, events, strict=True)
        for id in {*event.encounters, *event.cast}
    ]
    Mention.objects.bulk_create(mentions, batch_size=2000)


def read_event(body: Json, rolls: Iterable[Json] = (), changes: Iterable[Change] = ()) -> Event:
    event = msgspec.convert({**body, "rolls": rolls}, Event, str_keys=True)
    event.changes = list(changes)
    return event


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
