"""Undo and redo: one stack for a campaign. Both only append to the log."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Count, QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.changes import Change, reverse
from campaigns.engine.decoding import read_event
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import REDONE, UNDONE, Event
from campaigns.engine.records import WORLD, Json
from campaigns.store.log import drafts_of
from campaigns.store.models import Campaign, Entry, Standing, StoredEvent
from campaigns.store.viewer import Viewer
from campaigns.store.writing import UnitOfWork, write

MOST_AT_ONCE = 500
NOT_THE_LATEST = "That is no longer the latest action, so nothing was done."


@compiled
def _first(campaign: int, *, standing: Standing, order: str, count: int = 1) -> QuerySet[Entry]:
    return (
        Entry.objects.filter(campaign_id=campaign, standing=standing).defer("faces").order_by(order)[:count]
    )


def stack(campaign: Campaign, count: int) -> list[Entry]:
    """The top few entries, newest first."""
    return _first(campaign.pk, standing=Standing.DONE, order="-number", count=count)


def top(campaign: Campaign) -> Entry | None:
    return next(iter(stack(campaign, 1)), None)


def next_to_redo(campaign: Campaign) -> Entry | None:
    return next(iter(_first(campaign.pk, standing=Standing.UNDONE, order="number")), None)


@compiled
def _count_undone(campaign: int) -> QuerySet[Any, Any]:
    undone = Entry.objects.filter(campaign_id=campaign, standing=Standing.UNDONE)
    return undone.values("campaign_id").annotate(count=Count("pk")).values_list("count")


def count_to_redo(campaign: Campaign) -> int:
    return sum(count for (count,) in _count_undone(campaign.pk))


def rewinding(campaign: Campaign) -> int:
    """How many actions wait to be redone, if that is more than a new action may drop unasked."""
    count = count_to_redo(campaign)
    return count if count > 1 else 0


def latest(campaign: Campaign, number: int | None) -> Entry:
    """The top of the stack, provided that it is the entry that the author was looking at."""
    entry = top(campaign)
    if entry is None:
        raise Stale("There is nothing to undo.")
    if number not in (None, entry.number):
        raise Stale(NOT_THE_LATEST)
    return entry


def undo(viewer: Viewer, number: int | None = None, back_to: int | None = None) -> list[Entry]:
    """Undo the latest command, or every one from the latest back to `back_to` inclusive."""
    _check(viewer)

    def work(unit: UnitOfWork) -> list[Entry]:
        refuse_while_a_roll_waits(unit.campaign)
        entries = [latest(unit.campaign, number)]
        if back_to is not None:
            done = unit.campaign.entries.filter(standing=Standing.DONE, number__gte=back_to)
            entries = list(done.defer("faces", "inputs").order_by("-number")[: MOST_AT_ONCE + 1])
            if len(entries) > MOST_AT_ONCE:
                raise Refused(f"That is more than {MOST_AT_ONCE} actions back. Go there in shorter steps.")
            if not entries or entries[-1].number != back_to:
                raise Stale("That action has already been undone.")
        replay(unit, entries, viewer.author.name, UNDONE.kind, Standing.UNDONE)
        return entries

    return write(viewer.campaign, work)


def redo(viewer: Viewer, number: int | None = None) -> Entry:
    _check(viewer)

    def work(unit: UnitOfWork) -> Entry:
        refuse_while_a_roll_waits(unit.campaign)
        entry = _next_to_redo(unit.campaign, number)
        # Rolls made since it was undone changed nothing. They stay in the log, but not above it on the stack.
        since = unit.campaign.entries.filter(standing=Standing.DONE, number__gt=entry.number)
        unit.mark(since, Standing.FIXED)
        replay(unit, [entry], viewer.author.name, REDONE.kind, Standing.DONE)
        return entry

    return write(viewer.campaign, work)


def play_on(viewer: Viewer, number: int | None = None) -> None:
    """Give up redoing what has been undone, so that players can act again."""
    _check(viewer)

    def work(unit: UnitOfWork) -> None:
        _next_to_redo(unit.campaign, number)
        end_redo(unit)

    write(viewer.campaign, work)


def end_redo(unit: UnitOfWork) -> None:
    unit.mark(unit.campaign.entries.filter(standing=Standing.UNDONE), Standing.DROPPED)


def replay(
    unit: UnitOfWork, entries: Sequence[Entry], author: str, kind: str, standing: Standing
) -> list[Event]:
    """Apply each entry's changes, or their reverse unless it is to stand, and log an event for each."""
    logged = events_by_entry(entries)
    unit.store.load({WORLD} | {change["id"] for rows in logged.values() for change in changes_of(rows)})
    events = []
    for entry in entries:
        changes = changes_of(logged[entry.pk])
        changes = changes if standing == Standing.DONE else reverse(changes)
        unit.store.apply(changes)
        events.append(_replay_event(kind, entry, logged[entry.pk], changes, unit.store.data[WORLD]))
        entry.standing = standing
    unit.mark(Entry.objects.filter(pk__in=[entry.pk for entry in entries]), standing)
    title = entries[-1].title
    note = Entry(
        key=secrets.token_urlsafe(16), command=kind, title=title, author=author, standing=Standing.FIXED
    )
    unit.append(note, events)
    return events


def refuse_while_a_roll_waits(campaign: Campaign) -> None:
    if any(draft.holds_play for draft in drafts_of(campaign)):
        raise Refused("Play is waiting for a roll of real dice. It must be typed, rolled or discarded first.")


def _check(viewer: Viewer) -> None:
    if not viewer.referee or viewer.read_only:
        raise NotAllowed("Only the referee of a campaign that is not archived can undo and redo.")


def _next_to_redo(campaign: Campaign, number: int | None) -> Entry:
    entry = next_to_redo(campaign)
    if entry is None:
        raise Stale("There is nothing to redo.")
    if number not in (None, entry.number):
        raise Stale("That is no longer the action to redo, so nothing was done.")
    return entry


def events_by_entry(entries: Sequence[Entry]) -> dict[int, list[Event]]:
    """Each entry's events, by its primary key. Their rolls can be many, and are left unread."""
    rows = StoredEvent.objects.filter(entry__in=[entry.pk for entry in entries]).order_by("number")
    logged = defaultdict(list)
    for entry, body, changes in rows.values_list("entry_id", "body", "changes"):
        logged[entry].append(read_event(body, [], changes))
    return logged


def changes_of(events: list[Event]) -> list[Change]:
    return [change for event in events for change in event.changes]


def _replay_event(kind: str, entry: Entry, events: list[Event], changes: list[Change], world: Json) -> Event:
    return Event(
        kind=kind,
        clock=world["clock"],
        night=world["night"],
        round=next((event.round for event in events if event.round), None),
        cast={id: snapshot for event in events for id, snapshot in event.cast.items()},
        encounters=sorted({id for event in events for id in event.encounters}),
        secret=True,
        facts={"title": entry.title, "entry": entry.number},
        changes=changes,
    )
