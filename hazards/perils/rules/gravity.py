"""A campaign's gravity, and that of a fight or a hazard scene."""

from dataclasses import dataclass
from fractions import Fraction

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter, Gravity
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import EncounterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from hazards.core.rules.scenes import Scene
from hazards.perils.rules.tables import GRAVITY, GRAVITY_TABLE, share_of
from hazards.perils.rules.victims import scenes_of

GRAVITY_SET = EventType(
    "gravity.set", "hazard", "{place} has {gravity}.", rule="perils#gravity", tone="quiet"
)


def gravity_words(gravity: Gravity) -> str:
    return "no gravity" if gravity == "none" else f"{gravity} gravity"


def pull(state: State, gravity: Gravity) -> Fraction:
    return next(share_of(row) for row in state.table(GRAVITY_TABLE) if row.gravity == gravity)


def gravity_on(state: State, character: Character, scene: int | None = None) -> Gravity:
    """That of the scene named, or else of his fight or his newest scene. Failing those, the campaign's."""
    if scene is not None:
        places: list[Encounter] = [state.get(Scene, scene)]
    else:
        fights = [state.fight] if state.fight and state.in_fight(character) else []
        places = [*fights, *reversed(scenes_of(state, character))]
    return next((place.gravity for place in places if place.gravity), state.setting(GRAVITY))


@dataclass(kw_only=True)
class SetGravity(Command):
    code = "set_gravity"
    label = "Gravity"
    waits = False

    encounter: EncounterId
    gravity: Gravity | None = None  # None is the campaign's.

    def run(self, play: Play) -> None:
        place = play.get(Encounter, self.encounter)
        if place.status == "ended":
            raise Stale(f"{place.name} has ended.")
        if place.gravity != self.gravity:
            place.gravity = self.gravity
            words = gravity_words(self.gravity) if self.gravity else "the usual gravity again"
            play.log(GRAVITY_SET, within=[place], place=place.name, gravity=words)
