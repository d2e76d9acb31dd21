"""What falls, fire and poison share: whom they befall, whose log tells of it, and their damage."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from campaigns.characters.rules.resistance import immunity
from campaigns.characters.rules.sight import within_reach
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import Expression
from campaigns.engine.gathering import naming
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from hazards.core.rules.people import living
from hazards.core.rules.scenes import Scene, SceneId, gather, open_scene

SPARED = EventType(
    "peril.spared",
    "harm",
    "{actor} is not harmed by the {peril}.",
    aside="{ability}.",
    rule="perils#resisting",
)


def scenes_of(state: State, character: Character) -> list[Scene]:
    """The running hazard scenes that he is in, oldest first."""
    return [scene for scene in state.all(Scene, "running") if character.id in scene.members]


@contextmanager
def where_he_is(play: Play, character: Character, scene: int | None = None) -> Iterator[None]:
    """Put what is told meanwhile in the log of the scene that is named, or else of those that he is in."""
    with play.logged_in(scenes_of(play, character) if scene is None else [play.get(Scene, scene)]):
        yield


def helped(play: Play, id: int) -> Character:
    other = within_reach(play, id, "target")
    if other.state == "dead":
        raise Refused(f"{other.name} is dead.", "target")
    return other


@dataclass(kw_only=True)
class Peril(Command):
    """It befalls one or several, in the order of their creation."""

    targets: list[CharacterId]
    scene: SceneId | None = None

    def run(self, play: Play) -> None:
        victims = living(play, self.targets)
        if self.scene is not None:
            gather(play, open_scene(play, self.scene), victims)
        for victim in victims:
            with where_he_is(play, victim, self.scene):
                self.befall(play, victim)

    def befall(self, play: Play, victim: Character) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Cause:
    """Something that does damage."""

    name: str
    words: str  # Whatever an ability may call it in brackets, as in Immunity (flames).
    piercing: int = 0

    def spares(self, play: Play, victim: Character) -> bool:
        if ability := immunity(play.game, victim, self.words):
            play.log(SPARED, victim, peril=self.name, ability=ability)
        return bool(ability)

    def roll(self, play: Play, victim: Character, damage: Expression) -> tuple[list[Roll], int]:
        """Any roll that the damage needs, and what it comes to with his weakness or resistance."""
        own = victim.modifiers("damage", tags=[naming(self.words)], whose="against")
        pool = Pool(damage.sides, aces=play.game.dice.aces)
        added = [*modifiers(("", damage.bonus)), *own]
        request = RollRequest(f"{self.name.title()} damage", pool, modifiers=added, note=victim.name)
        rolls = [play.roll(request)] if damage.sides else []
        return rolls, max(0, rolls[0].total if rolls else request.bonus)

    def hurt(self, play: Play, victim: Character, damage: int) -> None:
        play.game.hurt(play, victim, damage, self.piercing, self.words)
