"""Runs of one fight, made ready to show side by side."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

import msgspec

from campaigns.engine.chances import percent
from campaigns.engine.games import GAMES
from combat.models import Rehearsal
from combat.odds.charts import Bar, histogram
from combat.rehearsal.rules.stage import MOST_ROUNDS
from combat.rehearsal.rules.tactics import TACTICS
from combat.rehearsal.rules.tally import Fate, Tally
from combat.rehearsal.services import AS_IT_STANDS

MOST_BARS = 14
MOST_WIDE_BARS = 6  # Their labels take more room.


@dataclass
class Ending:
    label: str
    chance: str
    margin: str
    shift: str = ""  # From the fight as it stands, in points.


@dataclass
class Report:
    run: Rehearsal
    tally: Tally
    stale: bool
    endings: list[Ending] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)
    usual_rounds: int = 0
    most_rounds: int = 0
    columns: list[str] = field(default_factory=list)
    sides: dict[str, list[tuple[Fate, list[str]]]] = field(default_factory=dict)


def reports(runs: list[Rehearsal], entry: int) -> list[Report]:
    """`entry` is the campaign's latest. The fight as it stands comes first."""
    found = [
        Report(run, msgspec.convert(run.tally, Tally, str_keys=True), run.entry != entry) for run in runs
    ]
    found.sort(key=lambda report: report.run.title != AS_IT_STANDS)
    played = [report for report in found if report.tally.fights]
    if played:
        # One scale for all the histograms. The few fights that drag on share the last bar.
        longest = max(report.tally.rounds_within(Fraction(95, 100)) for report in played)
        shares = [_rounds(report.tally, longest) for report in played]
        tallest = max(max(share.values()) for share in shares)
        for report, share in zip(played, shares, strict=True):
            report.bars = histogram(share, tallest)
            _fill(report, next((other for other in played if _compares(report, other)), None))
    return found


def _compares(report: Report, base: Report) -> bool:
    changed = base.run.title == AS_IT_STANDS != report.run.title
    return changed and base.run.entry == report.run.entry


def _rounds(tally: Tally, longest: int) -> dict[str, Fraction]:
    width = 1 if longest < MOST_BARS else ceil(longest / MOST_WIDE_BARS)
    shares = {}
    for first in range(1, longest + 1, width):
        last = min(first + width - 1, MOST_ROUNDS)
        label = f"{first}–{last}" if last > first else str(last)
        shares[label] = tally.share(sum(tally.rounds.get(n, 0) for n in range(first, last + 1)))
    if last < MOST_ROUNDS:
        shares[f"{last + 1}+"] = 1 - sum(shares.values(), Fraction(0))
    return shares


def _fill(report: Report, base: Report | None) -> None:
    tally = report.tally
    # PostgreSQL does not keep the order of JSON keys, so the fighters give the order of the sides.
    for side in dict.fromkeys(fate.side for fate in tally.fates):
        report.endings.append(_ending(tally, f"{side} win", tally.wins[side]))
        if base and side in base.tally.wins:
            shift = tally.share(tally.wins[side]) - base.tally.share(base.tally.wins[side])
            report.endings[-1].shift = f"{'−' if shift < 0 else '+'}{percent(abs(shift)).removesuffix('%')}"
    draws = {"Nobody is left up": tally.nobody_left, f"Stalemate at {MOST_ROUNDS} rounds": tally.stalemates}
    report.endings += [_ending(tally, label, count) for label, count in draws.items() if count]
    report.usual_rounds, report.most_rounds = (tally.rounds_within(Fraction(n, 10)) for n in (5, 9))
    columns = {"Falls": "falls", "Dies": "dies"} | TACTICS.for_game(GAMES[report.run.campaign.game]).risks
    report.columns = list(columns)
    for fate in tally.fates:
        chances = [percent(tally.share(getattr(fate, name))) for name in columns.values()]
        report.sides.setdefault(fate.side, []).append((fate, chances))


def _ending(tally: Tally, label: str, count: int) -> Ending:
    return Ending(label, percent(tally.share(count)), percent(tally.margin(count)).removesuffix("%"))
