"""The log as rows: saving events, and reading back an entry's events and the waiting drafts."""

from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.decoding import read_event
from campaigns.engine.events import EVENT_TYPES, Event
from campaigns.engine.records import Json, to_json
from campaigns.engine.wording import search_words
from campaigns.store.models import Campaign, Draft, Entry, Mention, StoredEvent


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


def events_so_far(draft: Draft) -> list[Event]:
    return [read_event(told, told.get("rolls", ())) for told in draft.so_far]


def in_batches(rows: QuerySet[Any, Any], size: int = 500) -> Iterator[list[Json]]:
    """One campaign's `values`, in the order of their `number`. No cursor stays open between batches."""
    last = -1
    while batch := list(rows.filter(number__gt=last).order_by("number")[:size]):
        last = batch[-1]["number"]
        yield batch
