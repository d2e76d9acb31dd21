"""The house table of hazards that someone can be exposed to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, HOUR, LONGEST_SPAN, MINUTE, ROUND
from campaigns.engine.options import Column, HouseTable, cell
from campaigns.engine.state import State
from campaigns.engine.text import fold

LONGEST_NAME = 40
MOST_ROWS = 50
Time = Annotated[int, Meta(ge=0, le=LONGEST_SPAN)]
Protection = Literal["pressure", "air", "suit", "nothing"]


@dataclass(frozen=True)
class HazardRow:
    name: str
    first: Time | None  # None is when his breath is gone.
    every: Time
    check: Literal["roll", "fails"]
    harm: Literal["fatigue", "wound"]
    dead_after: Time | None  # Once it has left him spent. None is never.
    recovery: Time | None  # For each level, once he is out of it. None waits for the referee.
    protection: Protection
    mechanoids: Literal["spared", "harmed"]

    @property
    def key(self) -> str:
        return fold(self.name)

    @property
    def uses_air(self) -> bool:
        return self.protection in ("pressure", "air")


NO_AIR = HazardRow("No air", None, ROUND, "fails", "fatigue", MINUTE, 5 * MINUTE, "air", "spared")


def check_row(row: HazardRow, n: int = 0) -> None:
    if not 1 <= len(row.name.strip()) <= LONGEST_NAME:
        raise Refused(f"Give the hazard a name, of {LONGEST_NAME} letters at most.", cell(n, "name"))
    if row.every < ROUND:
        raise Refused("Checks are at least 1 round apart.", cell(n, "every"))
    for column in ("dead_after", "recovery"):
        if row.harm == "wound" and getattr(row, column) is not None:
            raise Refused("This is only for a hazard that gives Fatigue. Write “never”.", cell(n, column))
        if getattr(row, column) == 0:
            raise Refused("Give a time of 1 second or more, or “never”.", cell(n, column))


def _check(rows: Sequence[HazardRow]) -> None:
    if not rows:
        raise Refused("The table needs at least one row.")
    if len(rows) > MOST_ROWS:
        raise Refused(f"The table holds {MOST_ROWS} rows at most.")
    seen: set[str] = set()
    for n, row in enumerate(rows):
        check_row(row, n)
        if row.key in seen:
            raise Refused(
                f"An earlier row is called {row.name} too. Give each its own name.", cell(n, "name")
            )
        seen.add(row.key)


HAZARD_ROWS = HouseTable(
    "environment",
    "Air, cold and other hazards",
    [
        Column("name", "Hazard", width=3),
        Column("first", "First check", time=True, optional=True, blank="breath", width=3),
        Column("every", "Then every", time=True, width=3),
        Column("check", "Check", choices={"roll": "a roll", "fails": "fails, with no roll"}, width=3),
        Column("harm", "A failure gives", choices={"fatigue": "1 Fatigue", "wound": "1 wound"}),
        Column("dead_after", "Spent: dead after", time=True, optional=True, blank="never"),
        Column("recovery", "A level goes after", time=True, optional=True, blank="never"),
        Column(
            "protection",
            "Protects fully",
            choices={
                "nothing": "nothing",
                "air": "an air supply",
                "suit": "a sealed suit",
                "pressure": "a sealed suit, not holed",
            },
            width=4,
        ),
        Column("mechanoids", "A Mechanoid is", choices={"harmed": "harmed", "spared": "spared"}),
    ],
    [
        HazardRow("Vacuum", 0, ROUND, "roll", "wound", None, None, "pressure", "spared"),
        NO_AIR,
        HazardRow("Thin air", HOUR, HOUR, "roll", "fatigue", None, 10 * MINUTE, "air", "spared"),
        HazardRow(
            "Toxic air or smoke", MINUTE, MINUTE, "roll", "fatigue", 10 * MINUTE, 10 * MINUTE, "air", "spared"
        ),
        HazardRow("Cold", 4 * HOUR, 4 * HOUR, "roll", "fatigue", 12 * HOUR, 30 * MINUTE, "suit", "harmed"),
        HazardRow("Heat", 4 * HOUR, 4 * HOUR, "roll", "fatigue", 12 * HOUR, HOUR, "suit", "harmed"),
        HazardRow("Thirst", DAY, 6 * HOUR, "roll", "fatigue", 7 * HOUR, HOUR, "nothing", "spared"),
        HazardRow("Hunger", DAY, 12 * HOUR, "roll", "fatigue", 10 * HOUR, HOUR, "nothing", "spared"),
        HazardRow("No sleep", DAY, 12 * HOUR, "roll", "fatigue", None, 4 * HOUR, "nothing", "spared"),
    ],
    _check,
    help="Write times like 1 round, 10 min or 4 h. A first check can also come “at once”, or when his "
    "“breath” is gone. Whoever is already exposed keeps the row as it was, until you expose him again.",
    order=40,
)


def find_row(state: State, name: str) -> tuple[int, HazardRow]:
    """With its place in the table."""
    for place, row in enumerate(state.table(HAZARD_ROWS)):
        if row.key == fold(name):
            return place, row
    raise Refused(f"The table has no hazard called {name}.", "hazard")


def suffocation(state: State) -> tuple[int, HazardRow]:
    """The row for someone whose air is gone: No air, or whatever the table has in its stead."""
    rows = list(enumerate(state.table(HAZARD_ROWS)))
    named = [(place, row) for place, row in rows if row.key == NO_AIR.key]
    alike = [(place, row) for place, row in rows if row.first is None and row.protection == "air"]
    return [*named, *alike, (1, NO_AIR)][0]
