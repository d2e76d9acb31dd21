"""What a sheet keeps of how it was built, and of what its Advances bought."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.abilities import Held, Kind, Names, Word
from campaigns.engine.records import Count, Name, Seconds

MOST_PURCHASES = 100
MOST_POINTS = 99
MOST_ADVANCES_KEPT = 999
MOST_OWED = 10

Funds = Annotated[float, Meta(ge=0, le=1e12)]
Entry = Annotated[str, Meta(max_length=5000)]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]


@dataclass(kw_only=True)
class Purchase:
    name: Name
    quantity: Count = 1
    cost: Funds = 0.0  # Of each.


@dataclass(kw_only=True)
class Outfit:
    """His starting funds, and what they bought."""

    funds: Funds = 0.0
    points: Points = 0  # Those of his build that he turned into funds.
    bought: Annotated[list[Purchase], Meta(max_length=MOST_PURCHASES)] = field(default_factory=list)
    owed: Funds = 0.0  # What he could not pay. It comes out of any refund.
    own_money: bool = False  # He was not made in the builder, so his funds are the money that he had.

    @property
    def cost(self) -> float:
        return round(sum(each.cost * each.quantity for each in self.bought), 2)


@dataclass(kw_only=True)
class Alteration:
    """One thing that an Advance changed. "" is not having it."""

    of: Kind | Literal["trait", "figure"]  # A kind is one of his lists, and a figure a number on his sheet.
    name: Name = ""  # Of a trait or a figure.
    before: Entry = ""
    after: Entry = ""
    place: Count = 0  # Where the entry that went was in its list.
    held: Held | None = None  # Its copy of its row, which the table may no longer have.


@dataclass(kw_only=True)
class Advance:
    """One that has been spent."""

    kind: Word  # One of his game's ways to spend it.
    bought: Names = field(default_factory=list)  # As the sheet tells of it: “Fighting d6 → d8”.
    chosen: Names = field(default_factory=list)  # As it was asked for: “Fighting”.
    changes: Annotated[list[Alteration], Meta(max_length=16)] = field(default_factory=list)
    number: Annotated[int, Meta(ge=1, le=10**9)] = 1  # Its place among all that he has earned.
    count: Annotated[int, Meta(ge=1, le=2)] = 1  # Where it took two, `number` is the second's.
    owed: Annotated[int, Meta(ge=0, le=MOST_OWED)] = 0  # What it gives and he has yet to choose: powers.
    ruled: bool = False  # The referee allowed it against the rules, or applied it by hand.
    converted: bool = False  # It was spent in another edition, and is only a record.
    night: Count = 0
    at: Seconds | None = None  # None if it was spent in another campaign, or by the original of a copy.

    def as_record(self) -> "Advance":
        """What is kept of it in another edition."""
        return replace(self, chosen=[], changes=[], owed=0, converted=True)
