"""Saving a character who was built elsewhere."""

from dataclasses import dataclass

from campaigns.characters.rules.bringing import permit_bringing
from campaigns.characters.rules.building.rights import mark_provisional
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.pasting import ImportNpc
from campaigns.games.savage.rules.sheet import Savage


@dataclass(kw_only=True)
class BringCharacter(ImportNpc):
    """A player may give it, for a hero of his own."""

    code = "savage.bring_character"
    label = "Import a character"

    def permit(self, state: State, player: Author) -> None:
        permit_bringing(state, player, self, self.values.get("role"), self.values.keys())

    def title(self, state: State) -> str:
        return f"Import {self.values.get('name', '')}"

    def leaves_armor_off(self, npc: Savage) -> bool:
        return False  # An export says what is worn.

    def complete(self, play: Play, npc: Savage) -> None:
        mark_provisional(play, npc)
