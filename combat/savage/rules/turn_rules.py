"""What differs between editions in how a turn's actions are counted, put off and given up."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.fights import SavageFight


class Contest(NamedTuple):
    """An attempt to interrupt."""

    rolls: list[Roll]
    won: bool
    tied: bool


class TurnRules(ABC):
    interrupts_with: ClassVar[str]
    defence: ClassVar[int]  # What Defend adds to Parry.
    defended: ClassVar[EventType]

    @abstractmethod
    def extra_actions(self, state: State, fight: SavageFight, character: Savage) -> int:
        """Those whose penalty his next action has."""

    @abstractmethod
    def actions_left(self, state: State, fight: SavageFight, id: int) -> int:
        """Of those that he can be expected to take."""

    @abstractmethod
    def allow(self, play: Play, fight: SavageFight, character: Savage, actions: int | None) -> int:
        """He takes an action with the penalty for so many, if any. Returns how many his turn holds."""

    @abstractmethod
    def move(self, fight: SavageFight, character: Savage) -> None:
        """He runs, or gets up."""

    @abstractmethod
    def give_up_actions(self, fight: SavageFight, character: Savage) -> None:
        """He is about to Hold or Defend."""

    @abstractmethod
    def leave_hold(self, play: Play, fight: SavageFight, character: Savage) -> None:
        """He takes the turn that he has been Holding."""

    @abstractmethod
    def contest(self, play: Play, requests: list[RollRequest]) -> Contest:
        """Make the holder's roll and his rival's."""

    @abstractmethod
    def lose(
        self, play: Play, fight: SavageFight, team: list[Savage], rival: Savage, rolls: list[Roll]
    ) -> None:
        """The first of the team, who rolled for them all, has failed to interrupt."""

    def is_in_line(self, fight: SavageFight, id: int) -> bool:
        """Whether he has failed to interrupt, and will be given the turn without asking again."""
        return False


TURN_RULES: Registry[TurnRules] = Registry("way of taking a turn")
