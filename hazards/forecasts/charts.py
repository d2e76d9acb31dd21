"""The shapes of a forecast's charts, on a square of 100 that the page stretches."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from campaigns.engine.gametime import DAY, WEEK, span
from hazards.forecasts.rules.runs import STEPS

MOST_MARKS = 4
ROOM_FOR_A_NAME = 0.13


class Spread(NamedTuple):
    """A tenth of the runs lie below it, and a tenth above."""

    low: int
    middle: int
    high: int

    def __str__(self) -> str:
        return str(self.middle) if self.low == self.high else f"{self.middle} ({self.low}–{self.high})"


@dataclass
class Chart:
    shapes: dict[str, str]  # The corners of each, by name.
    levels: list[tuple[str, str]]  # Each is a distance from the top, and its label.
    marks: list[tuple[str, str]]  # The same, from the left.
    names: list[tuple[str, str, str]] = field(default_factory=list)  # Written on the shapes, at x and y.


def _line(times: Sequence[int], heights: Sequence[float | None]) -> list[str]:
    pairs = zip(times, heights, strict=True)
    return [f"{100 * time / times[-1]:.1f},{100 - 100 * y:.1f}" for time, y in pairs if y is not None]


def _band(times: Sequence[int], lower: Sequence[float | None], upper: Sequence[float | None]) -> str:
    return " ".join(_line(times, upper) + _line(times, lower)[::-1])


def _marks(times: Sequence[int]) -> list[tuple[str, str]]:
    """At round times, and none so near the end that it would run into that one."""
    end = times[-1]
    step = next(step for step in (*STEPS, 2 * DAY, WEEK, 10 * DAY) if step * MOST_MARKS >= end)
    marked = [*(time for time in range(0, end, step) if time <= 0.76 * end), end]
    return [(f"{time / end:.1%}", span(time) if time else "now") for time in marked]


def states_chart(times: Sequence[int], shares: Sequence[tuple[float, float, float]]) -> Chart:
    """From the chances of being up, dead and mutated. The living are at the bottom."""
    up, alive = [each[0] for each in shares], [1 - each[1] for each in shares]
    bands = {"up": ([0.0] * len(times), up), "down": (up, alive), "dead": (alive, [1.0] * len(times))}
    names = [each for name, band in bands.items() for each in _named(name, times, *band)]
    shapes = {name: _band(times, *band) for name, band in bands.items()} | {
        "up_edge": " ".join(_line(times, up)),
        "alive_edge": " ".join(_line(times, alive)),
        "mutated": " ".join(_line(times, [each[2] for each in shares]))
        if any(each[2] for each in shares)
        else "",
    }
    return Chart(shapes, [("0%", "100%"), ("50%", "50%"), ("100%", "0")], _marks(times), names)


def _named(
    name: str, times: Sequence[int], lower: Sequence[float], upper: Sequence[float]
) -> list[tuple[str, str, str]]:
    """Where the band is thickest, if its name fits there."""
    inner = [n for n, time in enumerate(times) if 0.1 <= time / times[-1] <= 0.9]
    rooms = {n: (max(lower[n - 1 : n + 2]), min(upper[n - 1 : n + 2])) for n in inner}
    at = max(rooms, key=lambda n: rooms[n][1] - rooms[n][0], default=None)
    if at is None or rooms[at][1] - rooms[at][0] < ROOM_FOR_A_NAME:
        return []
    return [(name, f"{times[at] / times[-1]:.1%}", f"{1 - sum(rooms[at]) / 2:.1%}")]


def points_chart(times: Sequence[int], spreads: Sequence[Spread | None], highest: int) -> Chart:
    top = 10 * ceil(highest / 10)
    low, middle, high = ([spread[n] / top if spread else None for spread in spreads] for n in range(3))
    shapes = {"spread": _band(times, low, high), "middle": " ".join(_line(times, middle))}
    return Chart(shapes, [("0%", str(top)), ("50%", str(top // 2)), ("100%", "0")], _marks(times))
