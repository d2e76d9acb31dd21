"""The seam between the pages that spend an Advance and a game's rules for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from campaigns.characters.rules.building.steps import Choice
from campaigns.engine.abilities import Held, Kind
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.careers import Alteration
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.state import State

C = TypeVar("C", bound=Character)


@dataclass(frozen=True)
class Option:
    name: str  # What a command calls it.
    change: str = ""  # Such as “d6 → d8”.
    closed: str = ""  # Why he cannot have it.


@dataclass(frozen=True)
class Way:
    """One way to spend an Advance. It has either options, or abilities to choose from."""

    kind: str  # Part of the stored format.
    label: str
    advice: str = ""
    options: Sequence[Option] = ()
    picks: int = 1  # How many of its options he takes.
    choices: Sequence[Choice] | None = None
    sought: str = ""  # What those are called, such as “Edges”.
    typed: str = ""  # An example, where an option that is not listed can be typed.
    closed: str = ""  # Why he can have none of it.


@dataclass
class Improvement:
    """What one choice would do."""

    changes: list[Alteration]
    bought: list[str]
    faults: list[str] = field(default_factory=list)  # The rules that it breaks, in a sentence each.
    count: int = 1  # The Advances that it takes.
    owed: int = 0


def multiplied(held: Held) -> bool:
    """Whether a number in its name makes it count for more than its row does, as in Power Points ×3."""
    return held.number != held.row.number and any(rule.by_number for rule in held.row.rules)


def in_hand(had: int, growth: int, back: bool) -> int:
    """What is left of a store, such as Bennies, whose full size has grown or shrunk. It can be below 0.

    An Advance adds its gain at once, and taking it back takes just that. Any loss waits for the next refill.
    """
    return had + (min(0, growth) if back else max(0, growth))


class AdvancementRules(ABC, Generic[C]):
    """A game's ways to spend an Advance.

    `number` is an Advance's place among all that he has earned. `table` has the rows open to the asker.
    """

    kinds: Sequence[str]  # Those of its ways.
    granted: bool = False  # The referee grants Advances beside experience, which earns none.
    owed_kind: Kind | None = None  # What an Advance can leave him to choose.

    @abstractmethod
    def earned(self, sheet: C) -> int: ...

    def rank(self, number: int) -> str:
        return ""

    def wind_back(self, sheet: C, number: int) -> None:
        """Give a copy of a sheet the Rank that he had with this many."""

    def follow(self, play: Play, sheet: C, before: C, back: bool) -> list[str]:
        """Bring what he has in hand into step with one that is spent or, if `back`, taken back.

        Returns what he has had the good of and cannot give back, in a sentence each.
        """
        return []

    @abstractmethod
    def ways(self, state: State, sheet: C, number: int, table: AbilityTable) -> list[Way]: ...

    @abstractmethod
    def improvement(
        self, state: State, sheet: C, number: int, table: AbilityTable, kind: str, chosen: list[str]
    ) -> Improvement:
        """What a choice would change, and the rules that it breaks. Refuses what nobody could allow."""

    @abstractmethod
    def value(self, sheet: C, change: Alteration) -> str:
        """What the trait or the figure that it names is now."""

    @abstractmethod
    def set_value(self, sheet: C, change: Alteration, value: str) -> None: ...

    @abstractmethod
    def entries(self, sheet: C, kind: Kind) -> list[str]:
        """His own list of this kind, to be changed in place."""

    @abstractmethod
    def could_buy(self, change: Alteration) -> bool:
        """Whether an Advance could have made this change, which comes from a file."""
