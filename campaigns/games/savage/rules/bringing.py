"""Saving a character who was built elsewhere."""

from dataclasses import dataclass, replace
from typing import Any

from campaigns.characters.rules.bringing import permit_bringing
from campaigns.characters.rules.building.rights import mark_provisional
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.dice import signed
from campaigns.engine.games import Game
from campaigns.engine.play import Author, Play
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.games.savage.rules.blocks import BLOCK_RULES, Received, edition_of
from campaigns.games.savage.rules.fitting import by_the_rules
from campaigns.games.savage.rules.pasting import ImportNpc
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import StatBlock

_DEFENCES = ("parry", "toughness", "armor")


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


def received_export(block: StatBlock, game: Game[Any], table: AbilityTable) -> Received:
    """As `game` takes it. An export says what is worn and held, so that counts by the new edition's rules."""
    received = BLOCK_RULES.for_game(game).receive(block, table)
    if received.converted_from:
        own, new = edition_of(block), received.block
        before, after = _from_gear(block, own, starter_table(own)), _from_gear(new, game, table)
        for figure in _DEFENCES:
            if (stated := getattr(new, figure)) is not None and (by := after[figure] - before[figure]):
                setattr(new, figure, max(0, stated + by))
                received.remarks.tell(f"The same gear gives {signed(by)} {figure.title()} in this edition.")
    return received


def _from_gear(block: StatBlock, game: Game[Any], table: AbilityTable) -> dict[str, int]:
    sheet = by_the_rules(block, game, table)
    return {name: getattr(sheet, name) - getattr(replace(sheet, items={}), name) for name in _DEFENCES}
