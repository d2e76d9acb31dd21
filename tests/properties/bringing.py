"""A character who was built elsewhere joins."""

from campaigns.games.savage.rules.blocks import BLOCK_RULES
from campaigns.games.savage.rules.bringing import BringCharacter
from campaigns.games.savage.rules.fitting import fitted_block
from campaigns.games.savage.rules.pasting import import_of
from campaigns.games.savage.statblocks.savaged_us.schema import read_export
from tests.campaigns.games.savage.savaged_us.exports import zoe
from tests.properties.play import move


@move(1, "savage")
def bring_character(table):
    game, rows = table.state.game, table.state.ability_table()
    block = fitted_block(read_export(zoe(swade=table.chance(0.5))), {}, game, rows)
    received = BLOCK_RULES.for_game(game).receive(block, rows)
    return import_of(received, game, {}, table.pick(["pc", "library"]), BringCharacter)
