"""What a sheet keeps of how it was built, and of what its Advances bought."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.abilities import Word
from campaigns.engine.records import Count, Name, Seconds

MOST_PURCHASES = 100
MOST_POINTS = 99
MOST_ADVANCES_KEPT = 999

Funds = Annotated[float, Meta(ge=0, le=1e12)]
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
class Advance:
    """One that has been spent."""

    kind: Word  # One of his game's ways to spend it.
    bought: Annotated[list[Name], Meta(max_length=8)] = field(default_factory=list)
    number: Annotated[int, Meta(ge=0, le=10**9)] = 0  # Its place among all that he has earned, from 1.
    night: Count = 0
    at: Seconds = 0
