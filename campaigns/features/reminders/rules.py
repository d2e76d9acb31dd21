"""The referee's own entries on the clock."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.bounds import Duration
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.clock_moves import open_scenes
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import LONGEST_SPAN, ROUND, span
from campaigns.engine.ids import Id, RefersTo
from campaigns.engine.play import Play
from campaigns.engine.records import Name, Record, Seconds
from campaigns.engine.state import State

ReminderId = Annotated[Id, RefersTo("reminder")]
Interval = Annotated[
    int, Meta(ge=ROUND, le=LONGEST_SPAN, description="A reminder repeats every round at the most often.")
]

RULE = "campaign#reminders"
SET = EventType("reminder.set", "clock", "Reminder set for {at:time}{repeats}: {name}.", rule=RULE)
RANG = EventType("reminder.rang", "clock", "Reminder: {name}.", rule=RULE, tone="heading")
NOTED = EventType("reminder.noted", "clock", "Dealt with: {name}.", audience="referee", tone="quiet")
NOTED_SOME = EventType(
    "reminder.noted_some",
    "clock",
    "Dealt with: {name}, for {done} of the {rings} times that it fell due.",
    audience="referee",
    tone="quiet",
)
CANCELLED = EventType("reminder.cancelled", "clock", "Reminder cancelled: {name}.")


@dataclass(kw_only=True)
class Reminder(Record):
    kind = "reminder"

    at: Seconds | None = None  # None once a single reminder has rung.
    every: Seconds | None = None
    secret: bool = False
    rang_at: Seconds | None = None  # The oldest ring that the referee has not dealt with.
    rang_again: list[Seconds] = field(default_factory=list)

    @property
    def rings(self) -> list[int]:
        """Those that wait to be dealt with, oldest first."""
        return [] if self.rang_at is None else [self.rang_at, *self.rang_again]

    def keep_rings(self, rings: list[int]) -> None:
        """It is over once nothing waits and nothing is to come."""
        self.rang_at, self.rang_again = rings[0] if rings else None, rings[1:]
        self.archived = self.at is None and not rings

    @property
    def timed(self) -> bool:
        """One that has rung counts too, so that a page gets them all with the clock's own query."""
        return not self.archived


def reminders(state: State) -> list[Reminder]:
    return state.all(Reminder, timed=True)


def standing_reminder(state: State, id: int | None) -> Reminder:
    reminder = state.get(Reminder, id)
    if reminder.archived:
        raise Stale("That reminder is over, or was cancelled.")
    return reminder


@dataclass(kw_only=True)
class SetReminder(Command):
    """A new one, or in place of the one named."""

    code = "set_reminder"
    label = "Set a reminder"
    waits = False

    name: Name
    seconds: Duration | None = None  # From now; or else `at`, by the clock.
    at: Annotated[int, Meta(ge=-(10**12), le=10**12)] | None = None
    every: Interval | None = None
    secret: bool = False
    reminder: ReminderId | None = None

    def title(self, state: State) -> str:
        return f"Set the reminder {self.name}"

    def run(self, play: Play) -> None:
        wait = self.seconds or self.every
        at = self.at if self.at is not None else play.now + wait if wait else None
        if at is None:
            raise Refused("Say when it falls due.", "seconds")
        if not play.now < at <= play.now + LONGEST_SPAN:
            raise Refused(f"Choose a time after {play.when(play.now)}, and within 100 years.", "day")
        reminder = play.add(Reminder()) if self.reminder is None else standing_reminder(play, self.reminder)
        reminder.name, reminder.at, reminder.every, reminder.secret = self.name, at, self.every, self.secret
        repeats = f", and every {span(self.every)} after" if self.every else ""
        play.log(SET, touching=[reminder], secret=self.secret, name=self.name, at=at, repeats=repeats)


@dataclass(kw_only=True)
class NoteReminder(Command):
    """Takes a reminder's rings off the page. One that repeats goes on."""

    code = "note_reminder"
    label = "Deal with a reminder"
    waits = False

    reminder: ReminderId
    through: Id | None = None  # The time of the last ring to take off. None is the oldest alone.

    def run(self, play: Play) -> None:
        reminder = standing_reminder(play, self.reminder)
        rings = reminder.rings
        done = rings[:1] if self.through is None else [at for at in rings if at <= self.through]
        if not done:
            raise Stale("That reminder has already been dealt with.")
        reminder.keep_rings(rings[len(done) :])
        event_type = NOTED if len(rings) == 1 else NOTED_SOME
        play.log(event_type, touching=[reminder], name=reminder.name, done=len(done), rings=len(rings))


@dataclass(kw_only=True)
class CancelReminder(Command):
    """It rings no more. A ring that nobody has dealt with stays."""

    code = "cancel_reminder"
    label = "Cancel a reminder"
    waits = False

    reminder: ReminderId

    def run(self, play: Play) -> None:
        reminder = standing_reminder(play, self.reminder)
        if reminder.at is None:
            raise Stale("That reminder will not ring again. Mark it done instead.")
        reminder.at = None
        reminder.keep_rings(reminder.rings)
        play.log(CANCELLED, touching=[reminder], secret=reminder.secret, name=reminder.name)


def _dues(state: State) -> Iterator[Due]:
    for reminder in reminders(state):
        if reminder.at is not None:
            yield Due(reminder.at, reminder.name, None, reminder.id, "referee" if reminder.secret else "all")


def _ring(play: Play, due: Due) -> None:
    reminder = play.get(Reminder, due.ref)
    reminder.at = play.now + reminder.every if reminder.every else None
    reminder.keep_rings([*reminder.rings, play.now])
    scenes = open_scenes(play)
    play.log(RANG, touching=[reminder], within=scenes, secret=reminder.secret, name=reminder.name)
    # Stops and warnings go to whoever moved the clock, and a player who ends a round moves it.
    if play.author.referee or not reminder.secret:
        play.stops.append(f"“{reminder.name}” fell due")
        if play.fight:
            play.warn(f"Reminder: {reminder.name}.")


Timer("reminders", Order.OTHER, _dues, _ring, personal=False)
