"""The geometry of charts. Widths are in percent, so that a chart fits any screen with legible text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from campaigns.engine.chances import percent

TOP, HEIGHT = 12, 180  # Of a line chart's plot, in pixels.
CHARTED = 13  # Totals along a chart's axis.


@dataclass(frozen=True)
class Point:
    x: str
    y: str
    chance: str
    marked: bool


@dataclass(frozen=True)
class Series:
    name: str
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


@dataclass(frozen=True)
class LineChart:
    title: str
    axis: str
    ticks: list[tuple[int, str, bool]]  # Its value, its x, and whether it is the one that was asked about.
    grid: list[tuple[str, str]]
    series: list[Series]

    @property
    def rows(self) -> list[tuple[int, list[str]]]:
        """The same figures as a table."""
        return [(tick[0], [s.points[n].chance for s in self.series]) for n, tick in enumerate(self.ticks)]


def line_chart(
    title: str, axis: str, values: range, marked: int, chances: Mapping[str, Sequence[Fraction]]
) -> LineChart:
    def y(chance: Fraction) -> str:
        return f"{TOP + HEIGHT * float(1 - chance):.1f}"

    ticks = [
        (value, f"{100 * (n + 0.5) / len(values):.2f}%", value == marked) for n, value in enumerate(values)
    ]
    series = [
        Series(name, [Point(x, y(c), percent(c), here) for (_, x, here), c in zip(ticks, line, strict=True)])
        for name, line in chances.items()
    ]
    return LineChart(title, axis, ticks, [(f"{25 * n}%", y(Fraction(n, 4))) for n in range(5)], series)


@dataclass(frozen=True)
class Bar:
    label: str
    chance: str
    x: str
    middle: str
    width: str
    y: str
    height: str


def histogram(shares: Mapping[str, Fraction], tallest: Fraction, height: int = 80) -> list[Bar]:
    """Charts that stand side by side share `tallest`, and so a scale."""
    step, bars = 100 / len(shares), []
    for n, (label, share) in enumerate(shares.items()):
        tall = max(height * float(share / tallest), bool(share))
        x, middle, width = (f"{step * part:.2f}%" for part in (n + 0.08, n + 0.5, 0.84))
        bars.append(Bar(label, percent(share), x, middle, width, f"{height - tall:.1f}", f"{tall:.1f}"))
    return bars


def charted(first: int, asked: int) -> range:
    """The values along a chart's axis: from `first`, or as near to it as takes in what was asked."""
    first = max(1, min(first, asked), asked - CHARTED + 2)
    return range(first, first + CHARTED)
