"""The records that radiation keeps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from campaigns.engine.characters import Character, CharacterRecord
from campaigns.engine.gametime import MINUTE, ROUND
from campaigns.engine.ids import CharacterId, EncounterId, Id, RefersTo
from campaigns.engine.records import Count, Record, Seconds
from campaigns.engine.state import State
from hazards.core.rules.scenes import SceneId

Points = Annotated[int, Meta(ge=0)]
SourceId = Annotated[Id, RefersTo("hazard.field", "hazard.flare")]
FieldId = Annotated[Id, RefersTo("hazard.field")]
MutationId = Annotated[Id, RefersTo("hazard.mutation")]
Grade = Literal["bad", "random", "favourable"]
Knowledge = Literal["nothing", "presence", "strength"]

LONG_IN_A_FIELD = MINUTE


class Source(Record):
    """Whatever doses those who stay exposed to it, such as a field or a flare."""

    every: ClassVar[int]  # Seconds from one dose to the next.
    dose_order: ClassVar[int]  # Among doses that fall due together.
    points: int
    known: Knowledge

    @property
    def strength_secret(self) -> bool:
        raise NotImplementedError

    @property
    def encounter(self) -> int:
        """The one in whose log its doses go."""
        raise NotImplementedError

    @property
    def place(self) -> str:
        """What someone who is exposed to it is in."""
        return self.name

    def next_dose(self, now: int) -> int:
        return now + self.every

    def dose_from(self, at: int) -> int | None:
        """When a dose that could come at this time does come, if ever."""
        return at

    def lasts_until(self, at: int) -> int:
        """That time, or its own end if that is sooner."""
        return at

    def latecomers(self, state: State) -> list[Character]:
        """Who is exposed to it, though no record of theirs says so yet."""
        return []

    def caution(self, state: State, exposure: "Exposure", until: int) -> str:
        """What to say, above the names of those exposed, before the clock moves on so far."""
        return ""


@dataclass(kw_only=True)
class Field(Source):
    """It is archived when it is cleared. Who is inside is kept in each Exposure."""

    kind = "hazard.field"
    every = ROUND
    dose_order = 0

    scene: SceneId
    points: Count
    known: Knowledge = "nothing"  # To the players.
    carrier: CharacterId | None = None

    @property
    def strength_secret(self) -> bool:
        return self.known != "strength" and not self.archived

    @property
    def encounter(self) -> int:
        return self.scene

    def caution(self, state: State, exposure: "Exposure", until: int) -> str:
        if until - state.now <= LONG_IN_A_FIELD:
            return ""
        return f"Still inside a radiation field, for {(until - state.now) // ROUND:,} more doses"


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


def timed_sources(state: State) -> list[Source]:
    return [source for kind in Source.__subclasses__() for source in state.all(kind, timed=True)]


def sources_awaiting(state: State, character: Character) -> list[Source]:
    """Those to which he is a latecomer."""
    return [source for source in timed_sources(state) if character in source.latecomers(state)]


def inside(state: State, source: Source) -> list[Character]:
    """Who is in a field, or in the open under a flare, in the order of their creation."""
    found = [character for character, exposure in exposed(state) if exposure.within(source)]
    return sorted(found + source.latecomers(state), key=lambda character: character.id)
