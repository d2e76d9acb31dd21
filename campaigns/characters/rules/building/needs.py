"""What each game adds to requirements and pickers: its Ranks, its traits and its own kinds of row."""

from typing import Any, Generic, NamedTuple, TypeVar

from campaigns.engine.abilities import Ability, Held
from campaigns.engine.characters import Character
from campaigns.engine.registry import Registry

C = TypeVar("C", bound=Character)


class Lack(NamedTuple):
    words: str
    steps: int = 1  # Roughly, the Advances that would make it good.


class NeedRules(Generic[C]):
    """A game's requirements other than abilities: by default none. Every sheet here is a lasting one."""

    def short_by(self, sheet: C, need: str, held: Held) -> int | None:
        """How far he is from a requirement, or None if that must be the name of an ability."""
        return None

    def also_lacks(self, sheet: C, held: Held) -> list[Lack]:
        """What its row does not list. `sheet` has it, once for each time that he would have taken it."""
        return []

    def entries(self, sheet: C, row: Ability) -> list[str]:
        """The ways in which a sheet can list it."""
        return [row.name]

    def subjects(self, sheet: C, row: Ability) -> list[str]:
        """What to offer for a row that chooses something, and does not say from what."""
        return []


NEED_RULES: Registry[NeedRules[Any]] = Registry("rules of requirement")
NEED_RULES.add("", NeedRules())
