"""What a sheet and the list of characters say that differs between games."""

from typing import Any, Generic, TypeVar

from campaigns.engine.characters import Character, Item
from campaigns.engine.registry import Registry

C = TypeVar("C", bound=Character)


class SheetWording(Generic[C]):
    """A game's words for its characters. As it stands, it adds none."""

    def concept(self, character: C) -> list[str]:
        """Who he is, in a few words. It guesses nothing, and a hero's is for the whole party to read."""
        return []

    def figures(self, character: C) -> list[tuple[str, str]]:
        """Those that follow from his build, which the builder keeps in sight."""
        return []

    def unarmed_damage(self, character: C) -> str:
        return ""

    def weapon_trait(self, weapon: Item | None) -> str:
        """What he rolls to use it. None is bare hands."""
        return ""

    def preparation(self, character: C, weapon: Item) -> tuple[str, str] | None:
        """The slug and the label of an action that it needs before he can strike with it."""
        return None


SHEET_WORDING: Registry[SheetWording[Any]] = Registry("sheet wording")
SHEET_WORDING.add("", SheetWording())
