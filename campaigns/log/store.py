"""The one writer of game data: records, and the log that accounts for them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
from django.db import transaction

from campaigns.engine.changes import Change, fold
from campaigns.engine.events import TELLINGS, Event
from campaigns.engine.records import Json, Record, decode, encode, to_json
from campaigns.engine.state import State
from campaigns.games.registry import GAMES
from campaigns.log.models import Entry, Mention, StoredEvent, StoredRecord
from campaigns.log.wording import full_text
from campaigns.people.models import Campaign
from campaigns.people.signals import revised

_LISTED = ("family", "shelf", "name", "archived", "timed")


class DatabaseStore:
    def __init__(self, campaign: Campaign) -> None:
        self.rows = StoredRecord.objects.filter(campaign_id=campaign.pk).values_list("data", flat=True)

    def by_id(self, ids: list[int]) -> list[Record]:
        return [decode(data) for data in self.rows.filter(number__in=ids)]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        rows = self.rows.filter(family=family, archived=False)
        return [decode(data) for data in (rows.filter(shelf__in=shelves) if shelves else rows)]

    def timed(self) -> list[Record]:
        return [decode(data) for data in self.rows.filter(timed=True, archived=False)]


def state_of(campaign: Campaign) -> State:
    return State(GAMES[campaign.game], DatabaseStore(campaign))


@contextmanager
def revising(campaign: Campaign) -> Iterator[Campaign]:
    """Lock a campaign for a change that its open pages should show, and raise its revision."""
    with transaction.atomic():
        locked = Campaign.objects.select_for_update().get(pk=campaign.pk)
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


def events_of(entry: Entry) -> list[Event]:
    rows = entry.events.order_by("number").values_list("body", "rolls", "changes")
    return [read_event(*row) for row in rows]
