"""Moving the clock as the referee does, and saying why a move stopped early."""

from campaigns.engine.clock import advance
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND, YEAR, span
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
