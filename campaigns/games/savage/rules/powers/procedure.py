"""What differs between the editions in the upkeep of powers. How one is cast is in its `Spell`."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from campaigns.engine.dice import RollRequest
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Casting, Savage


class Recharge(NamedTuple):
    at: int
    points: int


class PowerRules(ABC):
    needs_rest: bool  # Whether spending a point begins the wait for more afresh.

    @abstractmethod
    def recharge(self, state: State, caster: Savage) -> Recharge | None:
        """When points next come back to someone who has spent some, if they are on their way."""

    @abstractmethod
    def upkeep(self, state: State, caster: Savage, casting: Casting) -> int:
        """What its next period costs."""

    @abstractmethod
    def concentration(self, caster: Savage, casting: Casting, damage: int) -> RollRequest:
        """His roll to keep his powers, of which this is the latest."""


POWER_RULES: Registry[PowerRules] = Registry("edition's rules for powers")
