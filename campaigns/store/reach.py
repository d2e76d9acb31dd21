"""Which entries can still be rerolled, amended or corrected: those since play last moved on."""

from collections.abc import Callable
from functools import partial

from campaigns.engine.changes import created, fold, overlap, reverse
from campaigns.engine.commands import COMMANDS
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Stale
from campaigns.engine.events import Event
from campaigns.engine.games import GAMES
from campaigns.engine.ids import can_refer_to
from campaigns.engine.state import State
from campaigns.store.log import events_of
from campaigns.store.models import Campaign, Entry
from campaigns.store.records import OverlayStore, state_of
from campaigns.store.undo import NOT_THE_LATEST, changes_of, events_by_entry, stack
from campaigns.store.viewer import Viewer

MOST_PASSED_OVER = 12


def is_aside(entry: Entry) -> bool:
    return entry.command in COMMANDS and COMMANDS[entry.command].aside


def in_reach(campaign: Campaign, read: Callable[[Entry], list[Event]] = events_of) -> list[Entry]:
    """Newest first: the asides, preparations and newcomers since the latest action, and then that action."""
    entries = stack(campaign, 1)
    if _passed_over(campaign, entries, {entry.pk: read(entry) for entry in _doubtful(entries)}):
        entries = stack(campaign, MOST_PASSED_OVER + 1)
        entries = entries[: _passed_over(campaign, entries, events_by_entry(_doubtful(entries))) + 1]
    return entries


def in_reach_for(viewer: Viewer) -> list[Entry]:
    """The same, read once for all the pages of a revision."""
    return viewer.remember("in reach", lambda: in_reach(viewer.campaign, partial(events_for, viewer)))


def events_for(viewer: Viewer, entry: Entry) -> list[Event]:
    """An entry's events, read once for all the pages of a revision."""
    return viewer.remember(("events", entry.pk), partial(events_of, entry))


def reached(campaign: Campaign, number: int) -> Entry:
    return _down_to(campaign, number)[-1]


def to_run_again(campaign: Campaign, number: int) -> tuple[Entry, list[Entry]]:
    """An entry that is in reach, and the asides that must be taken back with it, newest first.

    One can stay unless it rests on what is taken back, as a Benny given after a Soak does.
    """
    *since, entry = _down_to(campaign, number)
    if not since:
        return entry, []
    logged = events_by_entry([entry, *since])
    going, asides = changes_of(logged[entry.pk]), []
    made = created(going)
    for later in reversed(since):
        changes = changes_of(logged[later.pk])
        names_made = any(made.intersection([*event.cast, *event.encounters]) for event in logged[later.pk])
        if changes and (names_made or overlap(going, changes)):
            if not is_aside(later):
                raise Stale("What the referee has done since rests on that action, so nothing was done.")
            going += changes
            asides.append(later)
    return entry, asides[::-1]


def state_before(campaign: Campaign, number: int) -> tuple[Entry, State]:
    """An entry that is in reach, and the game as it would be without it."""
    entry, asides = to_run_again(campaign, number)
    store, logged = OverlayStore(campaign), events_by_entry([*asides, entry])
    for each in (*asides, entry):
        store.apply(reverse(changes_of(logged[each.pk])))
    return entry, State(GAMES[campaign.game], store)


def _down_to(campaign: Campaign, number: int) -> list[Entry]:
    entries = [entry for entry in in_reach(campaign) if entry.number >= number]
    if not entries or entries[-1].number != number:
        raise Stale(NOT_THE_LATEST)
    return entries


def _doubtful(entries: list[Entry]) -> list[Entry]:
    """Those that only their events can show to be passed over."""
    return [entry for entry in entries if not is_aside(entry) and _may_prepare(entry)]


def _passed_over(campaign: Campaign, entries: list[Entry], logged: dict[int, list[Event]]) -> int:
    """How many of them, from the first, are asides, or only prepare an encounter or bring in a newcomer."""
    state = state_of(campaign)

    def prepares(entry: Entry) -> bool:
        events = logged.get(entry.pk, [])
        return bool(events) and all(
            event.secret and any(e.status == "prepared" for e in state.many(Encounter, event.encounters))
            for event in events
        )

    def newcomer(entry: Entry) -> bool:
        """A player made a hero. It is no aside, since one may be made again with a referee's rights."""
        changes = changes_of(logged.get(entry.pk, []))
        if len(made := created(changes)) != 1 or any(change["id"] not in made for change in changes):
            return False
        (record,) = fold(changes).values()
        return bool(record.get("provisional"))

    moved_on = (n for n, e in enumerate(entries) if not (is_aside(e) or prepares(e) or newcomer(e)))
    return next(moved_on, len(entries))


def _may_prepare(entry: Entry) -> bool:
    """Spares every page the reading of an attack's or a turn's events."""
    command = COMMANDS.get(entry.command)
    return command is not None and (not command.waits or can_refer_to(command, "fight"))
