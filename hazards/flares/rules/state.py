"""The records that solar flares keep."""

from dataclasses import dataclass, field
from typing import Annotated

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.gametime import HOUR
from campaigns.engine.ids import CharacterId, Id, RefersTo
from campaigns.engine.records import Count, Name, Record, Seconds
from campaigns.engine.state import State
from hazards.radiation.rules.points import doses_before
from hazards.radiation.rules.state import Exposure, Knowledge, Source

FlareId = Annotated[Id, RefersTo("hazard.flare")]


@dataclass(kw_only=True)
class Shelter:
    name: Name
    cover: str
    capacity: Count | None = None
    occupants: list[CharacterId] = field(default_factory=list)


@dataclass(kw_only=True)
class Flare(Encounter, Source):
    """Prepared while it is secret, and running from its warning to its end."""

    kind = "hazard.flare"
    label = "Solar flare"
    page = "flare"
    every = HOUR
    dose_order = 1

    starts_at: Seconds
    warning: Seconds
    hours: Count
    points: Count
    party: bool = False  # It concerns every player character, even one who arrives after the warning.
    burning: bool = False
    known: Knowledge = "presence"
    shelters: dict[int, Shelter] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.shelters = dict(sorted(self.shelters.items()))

    @property
    def timed(self) -> bool:
        return self.status != "ended"

    @property
    def ends_at(self) -> int:
        return self.starts_at + self.hours * HOUR

    @property
    def strength_secret(self) -> bool:
        return self.known != "strength" and self.status != "ended"

    def next_dose(self, now: int) -> int:
        return now + HOUR - (now - self.starts_at) % HOUR

    @property
    def encounter(self) -> int:
        return self.id

    @property
    def place(self) -> str:
        return "the open"

    def dose_from(self, at: int) -> int | None:
        return max(at, self.starts_at) if at < self.ends_at else None

    def lasts_until(self, at: int) -> int:
        return min(at, self.ends_at)

    def latecomers(self, state: State) -> list[Character]:
        """Those who have joined the party since its warning, and whom nobody has placed.

        There are many ways to join, so they are found here rather than announced by each.
        """
        if not self.party or self.status != "running":
            return []
        return [character for character in state.living_party() if character.id not in self.members]

    def caution(self, state: State, exposure: Exposure, until: int) -> str:
        if state.now < self.starts_at <= until:
            return "In the open when the solar flare begins"
        if doses_before(state, exposure, self, until + 1) > 1:
            return "Still in the open, for a dose every hour"
        return ""


@dataclass(kw_only=True)
class Adventure(Record):
    """One that has had its one roll for a flare."""

    kind = "hazard.adventure"

    rolled_at: Seconds
    flare: FlareId | None = None
