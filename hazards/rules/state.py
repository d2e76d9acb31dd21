"""The records that hazards keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.characters import Character, CharacterRecord, Place
from campaigns.engine.encounters import Encounter
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.engine.ids import CharacterId, EncounterId, RefersTo
from campaigns.engine.records import Count, Name, Record, Seconds
from campaigns.engine.state import State

Points = Annotated[int, Meta(ge=0)]
SceneId = Annotated[int, RefersTo("hazard.scene")]
FlareId = Annotated[int, RefersTo("hazard.flare")]
SourceId = Annotated[int, RefersTo("hazard.field", "hazard.flare")]
Grade = Literal["bad", "random", "favourable"]
Knowledge = Literal["nothing", "presence", "strength"]


@dataclass(kw_only=True)
class Scene(Encounter):
    kind = "hazard.scene"
    label = "Hazard scene"
    page = "hazard_scene"


@dataclass(kw_only=True)
class Field(Record):
    """It is archived when it is cleared. Who is inside is kept in each Exposure."""

    kind = "hazard.field"

    scene: SceneId
    points: Count
    known: Knowledge = "nothing"  # To the players.
    carrier: CharacterId | None = None

    @property
    def strength_secret(self) -> bool:
        return self.known != "strength" and not self.archived

    def next_dose(self, now: int) -> int:
        return now + ROUND


@dataclass(kw_only=True)
class Shelter:
    name: Name
    cover: str
    capacity: Count | None = None
    occupants: list[CharacterId] = field(default_factory=list)


@dataclass(kw_only=True)
class Flare(Encounter):
    """Prepared while it is secret, and running from its warning to its end."""

    kind = "hazard.flare"
    label = "Solar flare"
    page = "flare"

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


Source = Field | Flare


@dataclass(kw_only=True)
class Adventure(Record):
    """One that has had its one roll for a flare."""

    kind = "hazard.adventure"

    rolled_at: Seconds
    flare: FlareId | None = None


@dataclass(kw_only=True)
class Stay:
    """A character's time in one field, or in the open under one flare. It outlasts his leaving."""

    inside: bool = True
    next_dose: Seconds = 0  # 0 until it has dosed him.


@dataclass(kw_only=True)
class Pill:
    lands_at: Seconds
    removes: Count


@dataclass(kw_only=True)
class Exposure(CharacterRecord):
    """All that radiation keeps about one character."""

    kind = "hazard.exposure"

    points: Points = 0
    next_check: Seconds | None = None
    scenes: list[EncounterId] = field(default_factory=list)  # Those that gave him his present points.
    stays: dict[SourceId, Stay] = field(default_factory=dict)  # By field or flare.
    pill: Pill | None = None
    caked: bool = False  # He has used RadCake since a dose last added points.
    cared_for: bool = False
    mutation_modifier: int = 0

    @property
    def timed(self) -> bool:
        waiting = self.next_check is not None or self.pill is not None
        return waiting or any(stay.inside for stay in self.stays.values())

    def export_with_character(self) -> None:
        self.scenes, self.stays = [], {}

    def within(self, source: Source) -> bool:
        return source.id in self.stays and self.stays[source.id].inside


@dataclass(kw_only=True)
class Mutation(CharacterRecord):
    """A copy of its table row. It is archived when it is removed for good."""

    kind = "hazard.mutation"

    grade: Grade
    effect: str
    wording: str
    modifiers: dict[str, int] = field(default_factory=dict)
    appears_at: Seconds | None = None  # None once it has appeared.
    revealed: bool = False
    scenes: list[EncounterId] = field(default_factory=list)

    @property
    def timed(self) -> bool:
        return self.appears_at is not None

    def export_with_character(self) -> None:
        self.scenes = []


@dataclass(kw_only=True)
class Finding:
    """How one item fared in a search."""

    carrier: CharacterId
    item: int
    name: Name
    modifier: int
    total: int
    found: bool
    taken_from: Place | None = None  # Where he had it, while it is confiscated.


@dataclass(kw_only=True)
class Search(Record):
    kind = "hazard.search"

    searcher: CharacterId
    carriers: list[CharacterId]
    at: Seconds
    scene: EncounterId | None = None
    findings: list[Finding] = field(default_factory=list)
    revealed: bool = False
    seen: dict[CharacterId, str] = field(
        default_factory=dict
    )  # Those in sight when it was revealed, by name.


def exposures(state: State, characters: Sequence[Character]) -> list[Exposure]:
    """One for each. He who has never met radiation gets a blank one, which is not in the campaign."""
    shelves = [str(character.id) for character in characters]
    kept = {exposure.character: exposure for exposure in state.all(Exposure, *shelves)} if shelves else {}
    return [kept.get(character.id) or Exposure(character=character.id) for character in characters]


def exposed(state: State) -> Iterator[tuple[Character, Exposure]]:
    """Everyone for whom radiation has something due."""
    timed = state.all(Exposure, timed=True)
    state.load([exposure.character for exposure in timed])
    for exposure in timed:
        character = state.find(Character, exposure.character)
        if character and character.active:
            yield character, exposure


def latecomers(state: State, flare: Flare) -> list[Character]:
    """Those who have joined the party since a flare's warning, and whom nobody has placed.

    There are many ways to join, so they are found here rather than announced by each. They are in the open.
    """
    if not flare.party or flare.status != "running":
        return []
    return [character for character in state.living_party() if character.id not in flare.members]


def flares_awaiting(state: State, character: Character) -> list[Flare]:
    """Those to which he is a latecomer."""
    return [flare for flare in state.all(Flare, timed=True) if character in latecomers(state, flare)]


def inside(state: State, source: Source) -> list[Character]:
    """Who is in a field, or in the open under a flare, in the order of their creation."""
    found = [character for character, exposure in exposed(state) if exposure.within(source)]
    if isinstance(source, Flare):
        found += latecomers(state, source)
    return sorted(found, key=lambda character: character.id)
