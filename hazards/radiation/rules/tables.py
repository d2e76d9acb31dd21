"""The settings and house tables of radiation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.engine.errors import Refused
from campaigns.engine.options import Column, HouseTable, Setting, check_spans, look_up
from campaigns.engine.state import State

MOST_POINTS = 9999
MOST_LEVELS = 20

DosePoints = Annotated[int, Meta(ge=1, le=MOST_POINTS)]

HIDE_POINTS = Setting(
    "hide_radiation_points",
    "Hide radiation points from the players",
    False,
    help="Otherwise they are hidden only while a source's strength is secret. "
    "Players still see what a check has done to them.",
    group="Hazards",
    order=10,
)


@dataclass(frozen=True)
class Strength:
    name: str
    die: str
    points: int


@dataclass(frozen=True)
class SicknessRow:
    low: int | None
    high: int | None
    levels: int


def _check_strengths(rows: Sequence[Strength]) -> None:
    if not rows:
        raise Refused("The table needs at least one row.")
    for n, row in enumerate(rows, 1):
        if not 1 <= len(row.name.strip()) <= 40:
            raise Refused(f"Row {n} needs a name, of 40 letters at most.")
        if not 1 <= row.points <= MOST_POINTS:
            raise Refused(f"Row {n} must give from 1 to {MOST_POINTS:,} points.")
        for m, earlier in enumerate(rows[: n - 1], 1):
            if earlier.name.casefold() == row.name.casefold() or earlier.points == row.points:
                raise Refused(f"Rows {m} and {n} overlap. Give each its own name and its own points.")


def _check_sickness(rows: Sequence[SicknessRow]) -> None:
    check_spans(rows, lowest=0)
    for n, row in enumerate(rows, 1):
        if not 0 <= row.levels <= MOST_LEVELS:
            raise Refused(f"Row {n} must give from 0 to {MOST_LEVELS} levels.")


STRENGTHS = HouseTable(
    "field_strengths",
    "Field strengths",
    [
        Column("name", "Field", width=5),
        Column("die", "Die", optional=True, width=3),
        Column("points", "Points a dose", number=True, width=3),
    ],
    [
        Strength("Faint", "d4", 2),
        Strength("Moderate", "d6", 3),
        Strength("Strong", "d8", 4),
        Strength("Severe", "d10", 5),
        Strength("Extreme", "d12", 6),
        Strength("Cooker", "", 8),
    ],
    _check_strengths,
    help="Strong and Cooker are the source's; the rest are house defaults. "
    "A field that already exists keeps its points.",
)
SICKNESS = HouseTable(
    "radiation_sickness",
    "Radiation sickness",
    [
        Column("low", "From points", number=True, optional=True, width=3),
        Column("high", "To points", number=True, optional=True, width=3),
        Column("levels", "Levels", number=True, width=3),
    ],
    [*(SicknessRow(10 * n, 10 * n + 9, n) for n in range(5)), SicknessRow(50, None, 5)],
    _check_sickness,
    help="The source fixes only that 10 points give 1 level. Levels are Fatigue up to 2, and then wounds.",
)


def points_words(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def strength_words(state: State, points: int) -> str:
    """“Strong (4 points)”, or only the points where no row has them."""
    amount = points_words(points)
    name = next((row.name for row in state.table(STRENGTHS) if row.points == points), "")
    return f"{name} ({amount})" if name else amount


def flare_points(state: State) -> int:
    """A Cooker's, or the strongest field's if the table no longer has one."""
    return max(state.table(STRENGTHS), key=lambda row: ("cooker" in row.name.casefold(), row.points)).points


def levels_for(state: State, points: int) -> int:
    return look_up(state.table(SICKNESS), points).levels
