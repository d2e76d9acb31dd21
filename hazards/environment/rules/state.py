"""The records that the environment keeps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.characters import Character, CharacterRecord
from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Count, Record, Seconds
from campaigns.engine.state import State
from hazards.core.rules.scenes import SceneId
from hazards.environment.rules.table import HazardRow

Severity = Annotated[int, Meta(ge=-20, le=20)]
MOST_STAYS = 50


@dataclass(kw_only=True)
class Stay:
    """One character's time in one hazard."""

    row: HazardRow  # A copy, so that editing the table changes no game.
    place: Count = 0  # Its row's, which orders his checks.
    severity: Severity = 0
    scene: SceneId | None = None
    next_check: Seconds = 0  # It falls behind while he is protected: see `next_time`.
    dies_at: Seconds | None = None  # If he is still spent then.
    supplied: bool = False  # He has air, so he is not yet holding his breath.
    for_want_of_air: bool = False  # It came of his suit's running dry, and ends by itself.


@dataclass(kw_only=True)
class Surroundings(CharacterRecord):
    """All that one character is exposed to."""

    kind = "hazard.surroundings"

    stays: Annotated[list[Stay], Meta(max_length=MOST_STAYS + 1)] = field(default_factory=list)
    warning_due: bool = False  # His air has just fallen to a mark, and the clock has yet to say so.

    @property
    def timed(self) -> bool:
        return bool(self.stays)

    def export_with_character(self) -> None:
        for stay in self.stays:
            stay.scene = None

    def stay_in(self, key: str) -> Stay | None:
        return next((stay for stay in self.stays if stay.row.key == key), None)


@dataclass(kw_only=True)
class Plan(Record):
    """An exposure that waits for its hazard scene to begin. It is archived when it has."""

    kind = "hazard.planned_exposure"

    scene: SceneId
    row: HazardRow
    place: Count = 0
    severity: Severity = 0
    targets: list[CharacterId] = field(default_factory=list)  # With none, those in the scene or the party.

    @property
    def shelf(self) -> str:
        return str(self.scene)


def surroundings_of(state: State, character: Character) -> Surroundings:
    """He who has never been exposed gets a blank one, which is not in the campaign."""
    return next(iter(state.all(Surroundings, str(character.id))), None) or Surroundings(
        character=character.id
    )


def exposed(state: State) -> Iterator[tuple[Character, Surroundings]]:
    """Everyone who is exposed to anything, protected or not."""
    timed = state.all(Surroundings, timed=True)
    if timed:
        state.load([each.character for each in timed])
    for each in timed:
        character = state.find(Character, each.character)
        if character and character.active:
            yield character, each


def forget_the_departed(state: State) -> None:
    """Nothing says when a fight's NPCs are put away, so this is when the clock stops loading theirs."""
    for each in state.all(Surroundings, timed=True):
        character = state.find(Character, each.character)
        if character and character.archived and character.role == "copy":
            each.stays = []
