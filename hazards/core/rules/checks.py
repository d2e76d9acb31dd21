"""Periodic checks: whatever a hazard has someone roll again and again as the clock moves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.dice import RollRequest
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.wording import listed


@dataclass(frozen=True)
class Check:
    """One roll against a hazard, and what is to come of it."""

    request: RollRequest | None  # None where it allows no roll.
    settle: Callable[..., None]  # It is given the roll, if there is one.
    rolls_on: bool = False  # Settling it may roll more dice, which come before anyone's next check.


@dataclass(frozen=True)
class Periodic:
    """Making one puts a kind of check on the clock.

    Someone who is protected should have no due, so that time costs nothing while nobody rolls.
    """

    name: str
    order: Order
    dues: Callable[[State], Iterable[Due]]
    # Does whatever comes before the roll, and sets the next check. None if it no longer comes.
    begin: Callable[[Play, Due], Check | None]
    caution: Callable[[State, int], str] = lambda state, until: ""
    independent: bool = False  # No result changes the same character's next roll.

    def __post_init__(self) -> None:
        Timer(self.name, self.order, self.dues, self._run_one, self.caution, together=self.run)

    def run(self, play: Play, dues: list[Due]) -> None:
        """In order. Rolls that cannot bear on each other are made together, for people with real dice."""
        waiting: list[Check] = []
        last = None
        for due in dues:
            if waiting and not self.independent and last == due.who:
                make_checks(play, waiting)
                waiting = []
            if check := self.begin(play, due):
                waiting.append(check)
                last = due.who
                if check.rolls_on:
                    make_checks(play, waiting)
                    waiting = []
        make_checks(play, waiting)

    def _run_one(self, play: Play, due: Due) -> None:
        self.run(play, [due])


def make_checks(play: Play, checks: list[Check]) -> None:
    requests = [check.request for check in checks if check.request]
    rolls = iter(play.roll_all(requests) if requests else ())
    for check in checks:
        if check.request:
            check.settle(next(rolls))
        else:
            check.settle()


def next_time(state: State, planned: int, every: int) -> int:
    """When a check next comes. Those that went by, while he was protected or out of play, are not made up."""
    began = state.now if state.moving_from is None else state.moving_from
    soonest = max(state.now, began + 1)
    return planned if planned >= soonest else soonest + (planned - soonest) % every


def few(names: list[str]) -> str:
    """For a caution, which has to stay short."""
    return listed(names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} others"])
