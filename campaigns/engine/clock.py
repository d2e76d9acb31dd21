"""The campaign's one clock. Whatever has things that fall due registers a Timer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from campaigns.engine.play import Play
from campaigns.engine.state import State

MOST_ROLLS = 10_000
TIMERS: list["Timer"] = []


class Order(IntEnum):
    """What comes first within one moment."""

    EFFECTS = 1
    BLEEDING = 2
    SICKNESS = 3
    PILLS = 4
    MUTATIONS = 5
    DOSES = 6
    OTHER = 7


@dataclass(frozen=True)
class Due:
    at: int
    what: str
    who: int | None = None
    ref: int = 0  # The timer's own handle on it; also the order among one character's dues.
    audience: Literal["all", "owner", "referee"] = "all"


@dataclass(frozen=True)
class Timer:
    """`resolve` must leave the thing no longer due at that moment."""

    order: Order
    dues: Callable[[State], Iterable[Due]]
    resolve: Callable[[Play, Due], None]
    # What the referee should confirm before he moves the clock to a moment, if anything.
    caution: Callable[[State, int], str] = lambda state, until: ""

    def __post_init__(self) -> None:
        TIMERS.append(self)
        TIMERS.sort(key=lambda timer: timer.order)


def upcoming(state: State) -> list[Due]:
    return sorted((due for timer in TIMERS for due in timer.dues(state)), key=lambda due: due.at)


def advance(play: Play, until: int, *, may_stop: bool = False) -> list[str]:
    """Move the clock, resolving what falls due on the way. Returns the reasons if it stopped early."""
    world = play.world
    play.stops.clear()
    for timer in TIMERS if may_stop else ():
        if question := timer.caution(play, until):
            play.confirm(question)
    while True:
        moment = min((due.at for timer in TIMERS for due in timer.dues(play)), default=None)
        if moment is None or moment > until:
            world.clock = until
            return []
        world.clock = max(world.clock, moment)
        _resolve_moment(play, world.clock)
        if may_stop and world.clock < until:
            if play.roll_count >= MOST_ROLLS:
                play.stops.append(f"one move makes {MOST_ROLLS:,} rolls at most")
            if play.stops:
                return play.stops


def _resolve_moment(play: Play, now: int) -> None:
    for timer in TIMERS:
        # Asked afresh each time, since one result can end or begin another.
        while ready := [due for due in timer.dues(play) if due.at <= now]:
            timer.resolve(play, min(ready, key=lambda due: (due.who or 0, due.ref)))
