from dataclasses import dataclass, field
from typing import ClassVar, Literal

from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Count, Record

Gravity = Literal["none", "lunar", "low", "standard", "high"]


@dataclass(kw_only=True)
class Encounter(Record):
    """A fight or a hazard scene: a stretch of play with its own log."""

    family = "encounter"
    label: ClassVar[str]
    page: ClassVar[str]  # The name of the route that shows it.

    status: Literal["prepared", "running", "ended"] = "prepared"
    secret: bool = False
    members: list[CharacterId] = field(default_factory=list)  # In a fight, in their order of play.
    round: Count = 0
    gravity: Gravity | None = None  # None is the campaign's.

    @property
    def shelf(self) -> str:
        return self.status

    @property
    def public(self) -> bool:
        return self.status != "prepared" and not self.secret
