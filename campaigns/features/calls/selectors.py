"""The call that the table is looking at. It is read from the log, so undo and rerolls need nothing more."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from itertools import takewhile
from typing import Any
from zlib import crc32

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.characters.rules.calls import CALLED, PASSED
from campaigns.common.queries import compiled
from campaigns.engine.commands import COMMANDS
from campaigns.engine.events import Event
from campaigns.features.calls.models import DismissedCall
from campaigns.store.log import events_so_far
from campaigns.store.models import Entry, Role, Standing, StoredEvent
from campaigns.store.reach import events_for
from campaigns.store.real_dice import drafts_for, wanted
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.lines import Line, ShownRoll
from campaigns.visibility.log import RECENT, LogFilter, Logged, read_log
from campaigns.web.rolls import minus

# A call is old news after this many events, or this long at the table, even if play has not moved on.
FRESH_EVENTS = 200
FRESH_FOR = timedelta(minutes=15)


@dataclass
class Result:
    name: str
    passed: bool
    outcome: str
    roll: ShownRoll

    @property
    def total(self) -> str:
        return minus(self.roll.total)


@dataclass
class ShownCall:
    id: int  # The same while it waits for dice and once it is in the log. A reroll gives it another.
    entry: int  # Its own or, while it waits, the one before it.
    heading: Line
    results: list[Result] = field(default_factory=list)  # The best first.
    to_roll: list[str] = field(default_factory=list)

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)


def current_call(viewer: Viewer) -> ShownCall | None:
    """The latest call, until play moves on or it is dismissed."""
    call = latest_call(viewer)
    return None if call is None or _dismissed(viewer, call) or _moved_on(viewer, call) else call


def latest_call(viewer: Viewer) -> ShownCall | None:
    """Tonight's latest that the viewer may know of. One that waits for dice is as new as its last result."""
    calls = filter(None, [*_waiting(viewer), _finished(viewer)])
    return max(calls, key=lambda call: call.entry, default=None)


def _waiting(viewer: Viewer) -> list[ShownCall | None]:
    return [
        _shown(viewer, draft.key, draft.after, events_so_far(draft), {each.who for each in wanted(draft)})
        for draft in reversed(drafts_for(viewer))
    ]


@compiled
def _latest(campaign: int, since: int, night: int, **tests: object) -> QuerySet[Any, Any]:
    calls = StoredEvent.objects.filter(
        topic=CALLED.topic, body__kind=CALLED.kind, entry__standing=Standing.DONE, **tests
    )
    fresh = calls.filter(campaign_id=campaign, number__gt=since, night=night)
    return fresh.order_by("-number").values_list("entry_id", "entry__number", "entry__key", "entry__at")[:1]


def _finished(viewer: Viewer) -> ShownCall | None:
    campaign, tests = viewer.campaign, {} if viewer.referee else {"secret": False}
    since = campaign.last_event - FRESH_EVENTS
    read = partial(_latest, campaign.pk, since, viewer.state.world.night, **tests)
    for pk, number, key, at in viewer.once(("call", viewer.referee), read):
        if timezone.now() - at < FRESH_FOR:
            events = events_for(viewer, Entry(pk=pk))
            return _shown(viewer, key, number, events, set())
    return None


def _shown(
    viewer: Viewer, key: str, entry: int, events: list[Event], rolling: set[int | None]
) -> ShownCall | None:
    call, called = None, dict[int, str]()
    for event in events:
        line = redact(event, viewer) if event.tallied else None
        if line and line.kind == CALLED.kind:
            call = ShownCall(crc32(key.encode()), entry, line, call.results if call else [])
            called = {id: event.cast[id].name for id in line.characters}
        elif line and call and line.rolls and event.actor in called:
            name, passed = called.pop(event.actor), line.kind == PASSED.kind
            call.results.append(Result(name, passed, line.facts["outcome"], line.rolls[0]))
    if call:
        call.results.sort(key=lambda result: (not result.passed, -result.roll.total))
        call.to_roll = [name for id, name in called.items() if id in rolling]
    return call


def _dismissed(viewer: Viewer, call: ShownCall) -> bool:
    counts = Q(member__role=Role.REFEREE) | Q(member=viewer.member)
    return DismissedCall.objects.filter(counts, member__campaign=viewer.campaign, call=call.id).exists()


def _moved_on(viewer: Viewer, call: ShownCall) -> bool:
    """By what the viewer may know, so that a secret action does not show as the list's going."""
    since = takewhile(lambda logged: logged.entry > call.entry, read_log(viewer, LogFilter(), RECENT))
    return any(map(_moves_play_on, since))


def _moves_play_on(logged: Logged) -> bool:
    """An answer, such as a Soak of the call's own damage, does not."""
    command = COMMANDS.get(logged.command)
    takes_a_turn = command is not None and command.waits and not (command.aside or command.answers)
    return takes_a_turn and logged.standing == Standing.DONE
