"""A forecast's tallies, made ready to show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, prod, sqrt

from campaigns.engine.gametime import span
from campaigns.engine.trials import margin_of_error
from campaigns.engine.wording import listed
from hazards.forecasts.charts import Chart, Spread, points_chart, states_chart
from hazards.forecasts.rules.choices import MOVES
from hazards.forecasts.rules.radiation import irradiated
from hazards.forecasts.rules.runs import Count, Forecast, Tally, Track
from hazards.radiation.rules.mutations import MUTATIONS


@dataclass(frozen=True)
class Chance:
    value: float
    error: float = 0

    def __str__(self) -> str:
        whole = round(100 * self.value)
        if 0 < self.value < 1 and whole in (0, 100):
            return ">99%" if whole else "<1%"
        return f"{whole}%"

    @property
    def margin(self) -> int:
        return ceil(100 * self.error)


@dataclass
class Figures:
    """How one character is at one time. For several, it is one of them picked at random."""

    up: Chance
    down: Chance
    dead: Chance
    mutated: Chance
    points: Spread | None  # These three are of the runs in which he is alive.
    wounds: float | None
    fatigue: float | None


@dataclass
class Column:
    title: str
    too_long: bool
    end: Figures | None = None  # None until each character has had a run.
    all_live: Chance | None = None
    shift: str = ""  # In the chance that all live, from the first choice.
    best: bool = False
    people: list[tuple[int, str, Figures]] = field(default_factory=list)
    times: list[tuple[str, Figures]] = field(default_factory=list)
    rows_of_people: list[tuple[int, str, list[str]]] = field(default_factory=list)
    rows_of_times: list[tuple[str, list[str]]] = field(default_factory=list)
    states: Chart | None = None
    points: Chart | None = None


def _chance(tallies: Sequence[Tally], counts: Sequence[int], with_error: bool) -> Chance:
    """The mean over characters, whose dice are independent."""
    pairs = list(zip(counts, tallies, strict=True))
    errors = [float(margin_of_error(n, tally.runs)) for n, tally in pairs if with_error and not tally.certain]
    value = sum(count / tally.runs for count, tally in pairs) / len(pairs)
    return Chance(value, sqrt(sum(error**2 for error in errors)) / len(pairs))


def _spread(weights: dict[int, float]) -> Spread:
    total, found, so_far = sum(weights.values()), [], 0.0
    wanted = [0.1, 0.5, 0.9]
    for points in sorted(weights):
        so_far += weights[points]
        while wanted and so_far >= wanted[0] * total:
            found.append(points)
            del wanted[0]
    return Spread(*found)


def figures(tallies: Sequence[Tally], at: int) -> Figures:
    """Only those at the end, `at` −1, are shown with their errors."""
    counts: list[Count] = [tally.counts[at] for tally in tallies]
    weights: dict[int, float] = {}
    wounds = fatigue = 0.0
    for count, tally in zip(counts, tallies, strict=True):
        wounds, fatigue = wounds + count.wounds / tally.runs, fatigue + count.fatigue / tally.runs
        for points, runs in count.points.items():
            weights[points] = weights.get(points, 0) + runs / tally.runs
    alive = sum(weights.values())
    return Figures(
        up=_chance(
            tallies, [t.runs - c.down - c.dead for t, c in zip(tallies, counts, strict=True)], at == -1
        ),
        down=_chance(tallies, [count.down for count in counts], at == -1),
        dead=_chance(tallies, [count.dead for count in counts], at == -1),
        mutated=_chance(tallies, [count.mutated for count in counts], at == -1),
        points=_spread(weights) if alive else None,
        wounds=wounds / alive if alive else None,
        fatigue=fatigue / alive if alive else None,
    )


def _all_live(deaths: Sequence[Chance]) -> Chance:
    """Each one's error counts as far as the others may all live."""
    highest = [min(1, 1 - dead.value + dead.error) for dead in deaths]
    errors = [dead.error * prod(highest[:n] + highest[n + 1 :]) for n, dead in enumerate(deaths)]
    value = prod(1 - dead.value for dead in deaths)
    return Chance(value, min(max(value, 1 - value), sqrt(sum(error**2 for error in errors))))


class Report:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast, situations = forecast, forecast.situations
        self.party = len(situations) > 1
        self.radiation = any(map(irradiated, situations))
        self.mutations = self.radiation and situations[0].state.setting(MUTATIONS)
        self.span = span(forecast.seconds)
        state = situations[0].state
        self.ends = state.when(state.now + forecast.seconds)
        self.columns = [
            self._column(choice.title(situations, forecast.seconds), tracks)
            for choice, tracks in zip(forecast.choices, forecast.columns, strict=True)
        ]
        self._compare([column for column in self.columns if column.end])
        runs = [t.tally.runs for t in forecast.tracks if not (t.tally.certain or t.tally.too_long)]
        self.runs = min(runs, default=None)
        self.progress = int(100 * min(map(forecast.progress, forecast.tracks)))

    def _column(self, title: str, tracks: list[Track]) -> Column:
        tallies = [track.tally for track in tracks]
        column = Column(title, any(tally.too_long for tally in tallies))
        if column.too_long or not all(tally.runs for tally in tallies):
            return column
        times = self.forecast.times
        column.times = [(span(time) if time else "Now", figures(tallies, n)) for n, time in enumerate(times)]
        column.end = figures(tallies, -1)
        for track in tracks:
            character = track.situation.character
            column.people.append((character.id, character.name, figures([track.tally], -1)))
        column.all_live = _all_live([his.dead for _, _, his in column.people])
        column.rows_of_people = [(id, name, self._cells(his)) for id, name, his in column.people]
        column.rows_of_times = [(when, self._cells(each)) for when, each in column.times]
        shares = [(each.up.value, each.dead.value, each.mutated.value) for _, each in column.times]
        column.states = states_chart(times, shares)
        return column

    def _compare(self, columns: list[Column]) -> None:
        spreads = [[each.points for _, each in column.times] for column in columns]
        highest = max((spread.high for column in spreads for spread in column if spread), default=0)
        lives = [column.all_live for column in columns if column.all_live]
        for column, spread, live in zip(columns, spreads, lives, strict=True):
            if highest:
                column.points = points_chart(self.forecast.times, spread, highest)  # On one scale.
            if shift := round(100 * live.value) - round(100 * lives[0].value):
                column.shift = f"{'+' if shift > 0 else '−'}{abs(shift)}"
            others = [other for other in lives if other is not live]
            column.best = bool(others) and all(
                live.value - other.value > sqrt(live.error**2 + other.error**2) for other in others
            )

    def _cells(self, figures: Figures) -> list[str]:
        """A row of a table."""
        chances = [figures.up, figures.down, figures.dead, *([figures.mutated] if self.mutations else [])]
        last = (
            "–" if figures.points is None else figures.points if self.radiation else f"{figures.fatigue:.1f}"
        )
        return [*map(str, chances), str(last)]

    @property
    def guesses(self) -> str:
        words = [each for situation in self.forecast.situations for each in situation.guessed.values()]
        return listed(list(dict.fromkeys(words))) if words else ""

    @property
    def assumptions(self) -> list[str]:
        found = [line for situation in self.forecast.situations for line in situation.assumptions]
        for track in self.forecast.tracks:
            found += [MOVES[move].assumption(track.situation) for move, _ in track.steps]
        if any(track.situation.helped_in(move) for track in self.forecast.tracks for move, _ in track.steps):
            found.append("A companion helps as he is now, whatever would befall him meanwhile.")
        return list(dict.fromkeys(filter(None, found)))
