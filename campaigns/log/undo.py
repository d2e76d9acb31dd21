"""Undo and redo: one stack for a campaign. Both only append to the log."""

import secrets

from django.db.models import QuerySet

from campaigns.engine.changes import Change, reverse
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import Event
from campaigns.engine.state import State
from campaigns.games.registry import GAMES
from campaigns.log.compiled import compiled
from campaigns.log.models import Entry, Standing
from campaigns.log.rules import AMENDED, REDONE, UNDONE
from campaigns.log.store import (
    DatabaseStore,
    append,
    apply_changes,
    drafts_of,
    events_of,
    revising,
    state_of,
    with_changes,
)
from campaigns.people.models import Campaign
from campaigns.people.viewer import Viewer

MOST_AT_ONCE = 500


@compiled
def _first(campaign: int, *, standing: Standing, order: str) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign_id=campaign, standing=standing).defer("faces").order_by(order)[:1]


def top(campaign: Campaign) -> Entry | None:
    return next(iter(_first(campaign.pk, standing=Standing.DONE, order="-number")), None)


def next_to_redo(campaign: Campaign) -> Entry | None:
    return next(iter(_first(campaign.pk, standing=Standing.UNDONE, order="number")), None)


def latest(campaign: Campaign, number: int | None) -> Entry:
    """The top of the stack, provided that it is the entry that the author was looking at."""
    entry = top(campaign)
    if entry is None:
        raise Stale("There is nothing to undo.")
    if number not in (None, entry.number):
        raise Stale("That is no longer the latest action, so nothing was done.")
    return entry


def undo(viewer: Viewer, number: int | None = None, back_to: int | None = None) -> list[Entry]:
    """Undo the latest command, or every one from the latest back to `back_to` inclusive."""
    _check(viewer)
    with revising(viewer.campaign) as campaign:
        refuse_while_a_roll_waits(campaign)
        entries = [latest(campaign, number)]
        if back_to is not None:
            stack = campaign.entries.filter(standing=Standing.DONE, number__gte=back_to)
            entries = list(stack.order_by("-number")[: MOST_AT_ONCE + 1])
            if len(entries) > MOST_AT_ONCE:
                raise Refused(f"That is more than {MOST_AT_ONCE} actions back. Go there in shorter steps.")
            if not entries or entries[-1].number != back_to:
                raise Stale("That action has already been undone.")
        for entry in entries:
            take_back(campaign, entry, viewer.author.name)
        return entries


def redo(viewer: Viewer, number: int | None = None) -> Entry:
    _check(viewer)
    with revising(viewer.campaign) as campaign:
        refuse_while_a_roll_waits(campaign)
        entry = next_to_redo(campaign)
        if entry is None:
            raise Stale("There is nothing to redo.")
        if number not in (None, entry.number):
            raise Stale("That is no longer the action to redo, so nothing was done.")
        _replay(campaign, entry, viewer.author.name, REDONE.kind, Standing.DONE)
        return entry


def take_back(campaign: Campaign, entry: Entry, author: str, *, amending: bool = False) -> None:
    _replay(campaign, entry, author, (AMENDED if amending else UNDONE).kind, Standing.UNDONE)


def state_before(campaign: Campaign, entry: Entry) -> State:
    """The game as it would be with the latest entry undone."""
    records = with_changes(campaign, reverse(_changes(events_of(entry))))
    return State(GAMES[campaign.game], DatabaseStore(campaign), filter(None, records.values()))


def refuse_while_a_roll_waits(campaign: Campaign) -> None:
    if any(draft.holds_play for draft in drafts_of(campaign)):
        raise Refused("Play is waiting for a roll of real dice. It must be typed, rolled or discarded first.")


def _check(viewer: Viewer) -> None:
    if not viewer.referee or viewer.read_only:
        raise NotAllowed("Only the referee of a campaign that is not archived can undo and redo.")


def _changes(events: list[Event]) -> list[Change]:
    return [change for event in events for change in event.changes]


def _replay(campaign: Campaign, entry: Entry, author: str, kind: str, standing: Standing) -> None:
    events = events_of(entry)
    changes = _changes(events) if standing == Standing.DONE else reverse(_changes(events))
    apply_changes(campaign, changes)
    entry.standing = standing
    entry.save(update_fields=["standing"])
    world = state_of(campaign).world
    event = Event(
        kind=kind,
        clock=world.clock,
        night=world.night,
        round=next((event.round for event in events if event.round), None),
        cast={id: billing for event in events for id, billing in event.cast.items()},
        encounters=sorted({id for event in events for id in event.encounters}),
        secret=True,
        facts={"title": entry.title, "entry": entry.number},
        changes=changes,
    )
    note = Entry(
        key=secrets.token_urlsafe(16), command=kind, title=entry.title, author=author, standing=Standing.FIXED
    )
    append(campaign, note, [event])
