"""The referee's hand on the clock."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.engine.clock import upcoming
from campaigns.engine.clock_moves import LAST_YEAR, RULE, move_clock, report_stop
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import LONGEST_SPAN, YEAR, span
from campaigns.engine.ids import Id
from campaigns.engine.play import Play
from campaigns.engine.state import State

_ONE_WAY = "The clock moves forward, by 100 years at most. Undo takes it back."
Forward = Annotated[int, Meta(ge=0, le=LONGEST_SPAN, description=_ONE_WAY)]

START_SET = EventType("clock.start", "clock", "The clock is set: it is now {now:time}.", rule=RULE)


@dataclass(kw_only=True)
class MoveClock(Command):
    code = "move_clock"
    label = "Move the clock"

    seconds: Forward

    def title(self, state: State) -> str:
        return f"Move the clock {span(self.seconds)}"

    def run(self, play: Play) -> None:
        until = play.now + self.seconds
        report_stop(play, until, move_clock(play, until))


@dataclass(kw_only=True)
class MoveToNextDue(Command):
    code = "move_to_next_due"
    label = "Move the clock to the next thing due"

    seen: Id | None = None  # The clock that the referee was looking at.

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

    start: Annotated[
        int, Meta(ge=0, le=LAST_YEAR * YEAR, description="The campaign starts on day 1 or later.")
    ]

    def run(self, play: Play) -> None:
        if self.start == play.world.start:
            raise Refused("The campaign already starts then.")
        play.world.start = self.start
        play.log(START_SET, now=play.now)
