"""One character's situation, apart from the campaign, and the moves that can be tried in it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from campaigns.engine.characters import Character
from campaigns.engine.games import Game
from campaigns.engine.gametime import DAY, span
from campaigns.engine.play import Play
from campaigns.engine.records import Record, World
from campaigns.engine.state import State

LONGEST = 30 * DAY


@dataclass
class Situation:
    """All that a forecast is played from. Its records are its own, and hold no secret from its reader.

    What falls due for one character changes nothing for another, so each has a situation to himself.
    """

    game: Game[Any]
    world: World
    character: Character
    referee: bool  # Whether it is a referee who reads it.
    records: list[Record] = field(default_factory=list)  # Besides those two.
    dangers: list[str] = field(default_factory=list)  # What lies ahead of him, in a few words each.
    horizon: int = 0  # Seconds in which they are likely to run their course.
    guessed: dict[str, str] = field(default_factory=dict)  # The fields of `Guesses` that it uses, in words.
    assumptions: list[str] = field(default_factory=list)

    @cached_property
    def state(self) -> State:
        """To be read only once the situation is complete."""
        return State(self.game, records=[self.world, self.character, *self.records])

    def face(self, danger: str, horizon: int) -> None:
        self.dangers.append(danger)
        self.horizon = max(self.horizon, horizon)


class Move:
    """Something that can be done for a character, through the game's own commands."""

    key: ClassVar[str]  # Part of a forecast's address.
    name: ClassVar[str]

    def fits(self, situation: Situation) -> bool:
        raise NotImplementedError

    def delays(self, situation: Situation) -> list[int]:
        """The times from now at which it is worth offering."""
        return [0]

    def title(self, situation: Situation, delay: int) -> str:
        return f"{self.name} in {span(delay)}" if delay else f"{self.name} now"

    def assumption(self, situation: Situation) -> str:
        return ""

    def make(self, play: Play, character: Character, situation: Situation) -> int | None:
        """Returns the seconds after which it is to be made again, if it is."""
        raise NotImplementedError
