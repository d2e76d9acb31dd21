"""A fight, and the seam between turn order and each game's way of fighting."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, Literal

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

Light = Literal["", "dim", "dark", "pitch dark"]


@dataclass(kw_only=True)
class Fighter:
    """A character's place in one fight. His health and gear stay on his sheet."""

    side: Name = FOES
    initiative: int | None = None
    surprised: bool = False
    hidden: bool | None = None  # How he will start a prepared fight. None leaves him as he then is.
    actions: Count = 0  # Taken since his turn began.
    target: CharacterId | None = None  # The last one, so that a repeat attack is one click.
    band: str = ""
    card: str = ""  # This round's, in a game that deals them.
    group: int | None = None  # Shared by copies who came in together, in a game where they act as one.
    done: bool = False  # His place in this round has passed.
    interrupted: int = 0  # The last turn that he tried to interrupt.


@dataclass(kw_only=True)
class Fight(Encounter):
    kind = "fight"
    label = "Fight"
    page = "fight"

    fighters: dict[CharacterId, Fighter] = field(default_factory=dict)
    turn: CharacterId | None = None
    turn_key: int = 0  # New for each turn, so that a stale form is known.
    departed: list[CharacterId] = field(
        default_factory=list
    )  # Removed in this round, once their place had passed.
    opposed: bool = False  # Players have seen two sides in it, so it is no duel between friends.
    marker: CharacterId | None = None  # The last turn that players could see.
    names: list[str] = field(default_factory=list)  # Given to copies, so that none is given twice.
    sharing: list[CharacterId] = field(default_factory=list)  # The rest of the group whose turn it is.
    paused: list[list[CharacterId]] = field(default_factory=list)  # Interrupted turns, the latest last.
    deck: list[str] = field(default_factory=list)  # In no order: each card is picked as it is dealt.
    reshuffle: bool = False  # Before the next deal.
    light: Light = ""  # What attacks start with, in a game that counts it.


@dataclass(kw_only=True)
class Opening:
    """What the referee supplies from the table as a fight or a round begins."""

    order: list[int] = field(default_factory=list)
    cards: dict[int, str] = field(default_factory=dict)  # From a real deck, by fighter.


class FightRules(ABC):
    """What differs between games in the order of play."""

    game: ClassVar[str]

    @abstractmethod
    def open(self, play: Play, fight: Fight, opening: Opening) -> None:
        """Settle the order for round 1."""

    @abstractmethod
    def enter(self, play: Play, fight: Fight, newcomers: list[Character]) -> None:
        """Find a place in the order for those who arrive mid-fight. They are at its end."""

    def ready(self, play: Play, character: Character) -> None:  # noqa: B027
        """A character joins a running fight, or leaves one."""

    def release(self, play: Play, character: Character) -> None:  # noqa: B027
        """End what he can recover from only in a fight, as he leaves it or it ends."""

    def alert(self, play: Play, fight: Fight, character: Character) -> None:  # noqa: B027
        """Give him his place in round 1, since he turns out not to be surprised."""

    def end_round(self, play: Play, fight: Fight) -> None:  # noqa: B027
        """Before the clock moves."""

    def begin_round(self, play: Play, fight: Fight, opening: Opening) -> None:  # noqa: B027
        """After the clock has moved, in each round but the first."""

    @abstractmethod
    def begin_turn(self, play: Play, fight: Fight, character: Character) -> None:
        """After the effects that last until his turn have ended."""

    def has_place(self, fighter: Fighter) -> bool:
        """Whether he is in this round's order at all."""
        return not fighter.surprised

    def takes_turn(self, fight: Fight, character: Character) -> bool:
        fighter = fight.fighters[character.id]
        return not fighter.done and character.up and self.has_place(fighter)

    def following(self, fight: Fight) -> list[int]:
        """Whose place in this round is still to come, in order: one turn each, however that is changed."""
        return [id for id in fight.members if not fight.fighters[id].done]

    def groups(self, character: Character) -> bool:
        """Whether copies of him who join together act as one."""
        return False

    def team(self, state: State, fight: Fight, character: Character) -> list[Character]:
        """He, and then whoever shares the turn that he is about to take."""
        return [character]

    def acting(self, fight: Fight) -> list[int]:
        """Whose turn it is."""
        return [] if fight.turn is None else [fight.turn, *fight.sharing]


FIGHT_RULES: Registry[FightRules] = Registry("order of play")


def rules_of(state: State) -> FightRules:
    return FIGHT_RULES[state.game.key]


def running_fight(state: State) -> Fight:
    fight = state.find(Fight, state.world.fight)
    if fight is None:
        raise Refused("No fight is running.")
    return fight


def passing_fight(ids: list[int]) -> Fight:
    """Stands in for a fight while a blow is struck outside one. It is never kept."""
    return Fight(members=ids, fighters={id: Fighter() for id in ids})
