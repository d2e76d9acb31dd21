"""What the command line says of a stat block."""

from collections.abc import Collection
from typing import Any

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.games import Game
from campaigns.engine.records import Json
from campaigns.engine.starter_abilities import starter_table
from campaigns.equipment.files.exports import record
from campaigns.equipment.starter import starter_rows
from campaigns.games.savage.rules.blocks import edition_of
from campaigns.games.savage.rules.doubts import review
from campaigns.games.savage.statblocks.block import StatBlock

_IF_STATED = ("advances", "lacks", "edition")  # A dry run prints these only if the block has them.


def understood(block: StatBlock, game: Game[Any] | None = None, known: Collection[str] = ()) -> Json:
    """A dry run needs no database, so it knows only starter rows: by default, of the edition that fits.

    `known` is other gear that needs no doubt.
    """
    game = game or edition_of(block)
    listed = {row.name.casefold() for row in starter_rows("savage")} | set(known)
    doubts, names = review(block, listed, game, starter_table(game))
    return {name: value for name, value in vars(block).items() if value or name not in _IF_STATED} | {
        "doubts": [vars(doubt) for doubt in doubts],
        "not_automated": names,
        "attributes": {name.lower(): str(die) for name, die in block.attributes.items() if die},
        "skills": {name.lower(): str(die) for name, die in block.skills.items()},
        "gear": [record("savage", item.gear) | {"quantity": item.quantity} for item in block.gear],
    }


def reservations(
    block: StatBlock, listed: Collection[str], game: Game[Any], table: AbilityTable
) -> list[str]:
    """What a preview would have marked, for one that was saved without."""
    doubts, names = review(block, listed, game, table)
    unautomated = [f"Saved, but not automated: {', '.join(names)}."] if names else []
    return [f"Doubtful: {doubt.text}" for doubt in doubts] + unautomated
