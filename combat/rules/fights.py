"""A fight, and the seam between turn order and each game's way of fighting."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from msgspec import Meta

from campaigns.characters.rules.effects import end_effects
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Count, Name
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

PARTY = "Party"
FOES = "Foes"

Draw = Annotated[str, Meta(max_length=30)]


@dataclass(kw_only=True)
class Fighter:
    """A character's place in one fight. His health and gear stay on his sheet."""

    side: Name = FOES
    initiative: int | None = None
    surprised: bool = False
    hidden: bool | None = None  # How he will start a prepared fight. None leaves him as he then is.
    actions: Count = 0  # Taken since his turn began.
    target: CharacterId | None = None  # The last one, so that a repeat attack is one click.
    band: str = ""  # The range of his last shot.
    group: int | None = None  # Shared by copies who came in together, in a game where they act as one.
    done: bool = False  # His place in this round has passed.


@dataclass(kw_only=True)
class Fight(Encounter):
    """A game that has more to keep subclasses it, under a kind of its own."""

    kind = "fight"
    label = "Fight"
    page = "fight"
    fighter_type: ClassVar[type[Fighter]] = Fighter

    fighters: dict[CharacterId, Fighter] = field(default_factory=dict)
    turn: CharacterId | None = None
    turn_key: int = 0  # New for each turn, so that a stale form is known.
    # Removed in this round, once their place had passed.
    departed: list[CharacterId] = field(default_factory=list)
    opposed: bool = False  # Players have seen two sides in it, so it is no duel between friends.
    marker: CharacterId | None = None  # The last turn that players could see.
    names: list[str] = field(default_factory=list)  # Given to copies, so that none is given twice.
    sharing: list[CharacterId] = field(default_factory=list)  # The rest of the group whose turn it is.
    paused: list[list[CharacterId]] = field(default_factory=list)  # Interrupted turns, the latest last.

    def prepare_like(self, original: Self) -> None:
        """Take from a prepared fight whatever a copy of it keeps, other than its fighters."""
        self.names, self.gravity = list(original.names), original.gravity


F = TypeVar("F", bound=Fight)


@dataclass(kw_only=True)
class Opening:
    """What the referee supplies from the table as a fight or a round begins."""

    order: list[CharacterId] = field(default_factory=list)
    # What each fighter drew, as the game writes it.
    draws: dict[CharacterId, Draw] = field(default_factory=dict)


class FightRules(ABC, Generic[F]):
    """What differs between games in the order of play."""

    fight_type: type[F]

    @abstractmethod
    def open(self, play: Play, fight: F, opening: Opening) -> None:
        """Settle the order for round 1."""

    def enter(self, play: Play, fight: F, newcomers: list[Character]) -> None:
        """Find a place in the order for those who arrive mid-fight. They are at its end."""

    def ready(self, play: Play, character: Character) -> None:
        """A character joins a running fight, or leaves one."""

    def release(self, play: Play, character: Character) -> None:
        """End what he can recover from only in a fight, as he leaves it or it ends."""

    def alert(self, play: Play, fight: F, character: Character) -> None:
        """Give him his place in round 1, since he turns out not to be surprised."""

    def end_round(self, play: Play, fight: F) -> None:
        """Before the clock moves."""

    def begin_round(self, play: Play, fight: F, opening: Opening) -> None:
        """After the clock has moved, in each round but the first."""

    def before_turn(self, play: Play, fight: F, character: Character) -> None:
        """End whatever lasts until his turn."""
        if character.effects:
            end_effects(play, character, lambda effect: effect.ends == "turn")

    def begin_turn(self, play: Play, fight: F, character: Character) -> None:
        """After the effects that last until his turn have ended."""

    def end_turns(self, play: Play, fight: F) -> None:
        """As the turn is passed on."""

    def next_in_line(self, state: State, fight: F) -> list[Character]:
        """Those who act straight after the present turn, ahead of any other."""
        return []

    def step_in(self, play: Play, fight: F, team: list[Character]) -> None:
        """Those who were next in line have been given the turn."""

    def pass_over(self, play: Play, fight: F, character: Character) -> bool:
        """His place has come, and he is in no state to take a turn. Returns whether he now can."""
        return False

    def has_place(self, fight: F, id: int) -> bool:
        """Whether he is in this round's order at all."""
        return not fight.fighters[id].surprised

    def takes_turn(self, fight: F, character: Character) -> bool:
        return not fight.fighters[character.id].done and character.up and self.has_place(fight, character.id)

    def following(self, fight: F) -> list[int]:
        """Whose place in this round is still to come, in order: one turn each, however that is changed."""
        return [id for id in fight.members if not fight.fighters[id].done]

    def groups(self, character: Character) -> bool:
        """Whether copies of him who join together act as one."""
        return False

    def team(self, state: State, fight: F, character: Character) -> list[Character]:
        """He, and then whoever shares the turn that he is about to take."""
        return [character]

    def acting(self, fight: F) -> list[int]:
        """Whose turn it is."""
        return [] if fight.turn is None else [fight.turn, *fight.sharing]


FIGHT_RULES: Registry[FightRules[Any]] = Registry("order of play")


def rules_of(state: State) -> FightRules[Any]:
    return FIGHT_RULES.for_game(state.game)


def running_fight(state: State) -> Fight:
    fight = state.find(Fight, state.world.fight)
    if fight is None:
        raise Refused("No fight is running.")
    return fight


def passing_fight(state: State, ids: list[int]) -> Fight:
    """Stands in for a fight while a blow is struck outside one. It is never kept."""
    kind: type[Fight] = rules_of(state).fight_type
    return kind(members=ids, fighters={id: kind.fighter_type() for id in ids})
