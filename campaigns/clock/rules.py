"""The referee's hand on the clock."""

from dataclasses import dataclass

from campaigns.encounters.rules.state import Encounter
from campaigns.engine.clock import advance, upcoming
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import LONGEST_SPAN, ROUND, YEAR, span
from campaigns.engine.play import Play
from campaigns.engine.state import State

LAST_YEAR = 10_000
RULE = "hazards#the-clock"

MOVED = EventType("clock.moved", "clock", "The clock moves on {seconds:span}, to {to:time}.", rule=RULE)
STOPPED = EventType(
    "clock.stopped",
    "clock",
    "The clock stopped {left:span} early: {reasons}.",
    rule=RULE,
    audience="referee",
    tone="bad",
)
START_SET = EventType("clock.start", "clock", "The clock is set: it is now {now:time}.", rule=RULE)


def open_scenes(state: State) -> list[Encounter]:
    return [scene for scene in state.all(Encounter, "running") if scene.public]


def move_clock(play: Play, until: int) -> list[str]:
    """Move the clock as the referee does. Returns the reasons to stop, for `report_stop`."""
    if until > LAST_YEAR * YEAR:
        raise Refused(f"The clock runs for {LAST_YEAR:,} years at most.", "seconds")
    began, asking = play.now, ""
    if play.fight and until - began > ROUND:
        asking = f"{play.fight.name} is running, and its rounds move the clock by themselves."
    stops = advance(play, until, may_stop=True, asking=asking)
    play.log(MOVED, within=open_scenes(play), seconds=play.now - began, to=play.now)
    return stops or list(dict.fromkeys(play.stops))


def report_stop(play: Play, until: int, reasons: list[str]) -> None:
    """Say why a move stopped. Call it last: a page shows only the latest lines and notices."""
    if not reasons:
        return
    when, why = play.when(play.now), "; ".join(reasons)
    if play.now == until:
        play.warn(f"At {when}: {why}.")
        return
    play.log(STOPPED, within=open_scenes(play), left=until - play.now, reasons=reasons)
    play.warn(f"The clock stopped at {when}, with {span(until - play.now)} to go: {why}.")


@dataclass(kw_only=True)
class MoveClock(Command):
    code = "move_clock"
    label = "Move the clock"

    seconds: int

    def title(self, state: State) -> str:
        return f"Move the clock {span(max(0, self.seconds))}"

    def run(self, play: Play) -> None:
        if not 0 <= self.seconds <= LONGEST_SPAN:
            raise Refused("The clock moves forward, by 100 years at most. Undo takes it back.", "seconds")
        until = play.now + self.seconds
        report_stop(play, until, move_clock(play, until))


@dataclass(kw_only=True)
class MoveToNextDue(Command):
    code = "move_to_next_due"
    label = "Move the clock to the next thing due"

    seen: int | None = None  # The clock that the referee was looking at.

    def run(self, play: Play) -> None:
        if self.seen not in (None, play.now):
            raise Stale(f"The clock has moved meanwhile, to {play.when(play.now)}, so nothing was done.")
        dues = upcoming(play)
        if not dues:
            raise Refused("Nothing is due. Move the clock by a span instead.")
        until = max(play.now, dues[0].at)
        report_stop(play, until, move_clock(play, until))


@dataclass(kw_only=True)
class SetStart(Command):
    """Changes only how times are written: nothing falls due."""

    code = "set_clock_start"
    label = "Set the clock's start"
    waits = False

    start: int

    def run(self, play: Play) -> None:
        if not 0 <= self.start <= LAST_YEAR * YEAR:
            raise Refused("The campaign starts on day 1 or later.", "day")
        if self.start == play.world.start:
            raise Refused("The campaign already starts then.")
        play.world.start = self.start
        play.log(START_SET, now=play.now)
