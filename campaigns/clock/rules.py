"""The referee's hand on the clock."""

from dataclasses import dataclass

from campaigns.encounters.rules.state import Encounter
from campaigns.engine.clock import advance, upcoming
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import Telling
from campaigns.engine.gametime import LONGEST_SPAN, ROUND, YEAR, span
from campaigns.engine.play import Play
from campaigns.engine.state import State

LAST_YEAR = 10_000
RULE = "hazards#the-clock"

MOVED = Telling("clock.moved", "clock", "The clock moves on {seconds:span}, to {to:time}.", rule=RULE)
STOPPED = Telling(
    "clock.stopped",
    "clock",
    "The clock stopped {left:span} early: {reasons}.",
    rule=RULE,
    audience="referee",
    tone="bad",
)
START_SET = Telling("clock.start", "clock", "The clock is set: it is now {now:time}.", rule=RULE)


def move_clock(play: Play, until: int) -> None:
    """Move the clock as the referee does, and tell of it."""
    if until > LAST_YEAR * YEAR:
        raise Refused(f"The clock runs for {LAST_YEAR:,} years at most.", "seconds")
    began, asking = play.now, ""
    if play.fight and until - began > ROUND:
        asking = f"{play.fight.name} is running, and its rounds move the clock by themselves."
    stops = advance(play, until, may_stop=True, asking=asking)
    scenes = [scene for scene in play.all(Encounter, "running") if scene.public]
    play.tell(MOVED, within=scenes, seconds=play.now - began, to=play.now)
    if stops:
        play.tell(STOPPED, within=scenes, left=until - play.now, reasons=stops)
        play.warn(
            f"The clock stopped at {play.when(play.now)}, with {span(until - play.now)} to go: "
            f"{'; '.join(stops)}."
        )
    elif play.stops:
        play.warn(f"At {play.when(play.now)}: {'; '.join(dict.fromkeys(play.stops))}.")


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
        move_clock(play, play.now + self.seconds)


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
        move_clock(play, max(play.now, dues[0].at))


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
        play.tell(START_SET, now=play.now)
