"""The house tables of gravity, falls, fire and poison."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Protocol, TypeVar

from campaigns.characters.rules.rolls import read_damage
from campaigns.engine.encounters import Gravity
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import MOST_BONUS, MOST_DICE
from campaigns.engine.gametime import LONGEST_SPAN
from campaigns.engine.options import Column, HouseTable, Setting, cell
from campaigns.engine.power_formulas import lasting
from campaigns.engine.state import State
from campaigns.engine.text import fold

LONGEST_NAME = 40
MOST_WOUNDS = 9
MOST_METRES = 100_000
MOST_GRAVITIES = 100

GRAVITIES: dict[Gravity, str] = {
    "none": "None",
    "lunar": "Lunar",
    "low": "Low",
    "standard": "Standard",
    "high": "High",
}
GRAVITY: Setting[Gravity] = Setting(
    "gravity",
    "Gravity",
    "standard",
    GRAVITIES,
    help="It scales falls. A fight or a hazard scene can have its own.",
    group="Hazards",
    order=5,
)

Result = Literal["tired", "fatigue", "down", "paralysed", "dead"]
RESULTS: dict[Result, str] = {
    "tired": "1 Fatigue (never spent) for",
    "fatigue": "1 Fatigue for",
    "down": "down for",
    "paralysed": "cannot act for",
    "dead": "dead in",
}


@dataclass(frozen=True)
class GravityRow:
    gravity: Gravity
    share: str


@dataclass(frozen=True)
class FallRow:
    name: str
    metres: int
    damage: str
    most: int


@dataclass(frozen=True)
class FireRow:
    name: str
    damage: str


@dataclass(frozen=True)
class PoisonRow:
    name: str
    family: Literal["poison", "disease"]
    wounds: int
    result: Result
    time: str

    @property
    def title(self) -> str:
        """“Mild poison”, but not “Disease disease”."""
        return self.name if self.family in fold(self.name) else f"{self.name} {self.family}"


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
T = TypeVar("T")


def share_of(row: GravityRow) -> Fraction:
    written = re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3}|/[1-9][0-9]{0,2})?", row.share.strip())
    if not written or Fraction(written[0]) > MOST_GRAVITIES:
        raise Refused(f"Write it like 1/6, 0.38 or 2, and no more than {MOST_GRAVITIES}.")
    return Fraction(written[0])


def _check_cells(rows: Sequence[T], **checks: Callable[[T], object]) -> None:
    """Each check is for the column of its name, beside which its refusal shows."""
    if not rows:
        raise Refused("The table needs at least one row.")
    for n, row in enumerate(rows):
        for column, check in checks.items():
            try:
                check(row)
            except Refused as refusal:
                raise Refused(refusal.message, cell(n, column)) from None


def _check_named(rows: Sequence[N], **checks: Callable[[N], object]) -> None:
    seen = set()

    def check_name(row: N) -> None:
        if not 1 <= len(row.name.strip()) <= LONGEST_NAME:
            raise Refused(f"It needs a name, of {LONGEST_NAME} letters at most.")
        if fold(row.name) in seen:
            raise Refused(f"An earlier row is already called {row.name}.")
        seen.add(fold(row.name))

    _check_cells(rows, name=check_name, **checks)


def _within(number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise Refused(f"Enter a whole number from {low} to {high:,}.")


def _check_gravities(rows: Sequence[GravityRow]) -> None:
    _check_cells(rows, share=share_of)
    if sorted(row.gravity for row in rows) != sorted(GRAVITIES):
        raise Refused("The table needs exactly one row for each of the five gravities.")


def _check_falls(rows: Sequence[FallRow]) -> None:
    def check_most(row: FallRow) -> None:
        damage = read_damage(row.damage)
        most = min(MOST_DICE // max(1, len(damage.sides)), MOST_BONUS // max(1, abs(damage.bonus)))
        _within(row.most, 1, most)

    _check_named(
        rows,
        damage=lambda row: read_damage(row.damage),
        metres=lambda row: _within(row.metres, 1, MOST_METRES),
        most=check_most,
    )


def _check_fires(rows: Sequence[FireRow]) -> None:
    _check_named(rows, damage=lambda row: read_damage(row.damage))


def _check_poisons(rows: Sequence[PoisonRow]) -> None:
    def check_time(row: PoisonRow) -> None:
        seconds, dice = lasting(row.time)
        if dice and seconds * sum(dice.sides) > LONGEST_SPAN:
            raise Refused("It can last 100 years at most.")

    _check_named(rows, wounds=lambda row: _within(row.wounds, 0, MOST_WOUNDS), time=check_time)


GRAVITY_TABLE = HouseTable(
    "gravities",
    "Gravities",
    [
        Column("gravity", "Gravity", choices={**GRAVITIES}, width=6),  # type: ignore[dict-item]
        Column("share", "Times standard", width=6),
    ],
    [
        GravityRow("none", "0"),
        GravityRow("lunar", "1/6"),
        GravityRow("low", "1/2"),
        GravityRow("standard", "1"),
        GravityRow("high", "2"),
    ],
    _check_gravities,
    help="A fall's height is multiplied by this.",
    order=70,
)
FALLS = HouseTable(
    "falls",
    "Falls",
    [
        Column("name", "Onto", width=4),
        Column("damage", "Damage", width=3),
        Column("metres", "For each full (metres)", number=True, width=3),
        Column("most", "Times at most", number=True),
    ],
    [FallRow("Hard ground", 3, "1d6+1", 10)],
    _check_falls,
    help="The first row is the usual one. Armor does not count.",
    order=71,
)
FIRES = HouseTable(
    "fires",
    "Fires",
    [Column("name", "Kind", width=6), Column("damage", "Damage each round", width=6)],
    [FireRow("Ordinary fire", "2d6")],
    _check_fires,
    help="The first row is the usual one. Armor counts.",
    order=72,
)
POISONS = HouseTable(
    "poisons",
    "Poisons and diseases",
    [
        Column("name", "Kind"),
        Column("family", "It is a", choices={"poison": "poison", "disease": "disease"}),
        Column("wounds", "Wounds", number=True),
        Column("result", "And then", choices={**RESULTS}, width=4),  # type: ignore[dict-item]
        Column("time", "Time"),
    ],
    [
        PoisonRow("Mild", "poison", 0, "tired", "24 hours"),
        PoisonRow("Knockout", "poison", 0, "down", "2d6 hours"),
        PoisonRow("Paralysing", "poison", 0, "paralysed", "2d6 rounds"),
        PoisonRow("Lethal", "poison", 1, "dead", "2d6 minutes"),
        PoisonRow("Disease", "disease", 0, "fatigue", "2d6 days"),
    ],
    _check_poisons,
    help="What a failed roll does. A creature names its kind in brackets: Poison (Knockout, −2).",
    order=73,
)


def row_named(state: State, table: HouseTable[N], name: str) -> N:
    """With no name, the first."""
    for row in state.table(table):
        if not name or fold(row.name) == fold(name):
            return row
    raise Refused(f"The {table.title} table has no row called “{name}”.", "kind")
