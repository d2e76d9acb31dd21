"""Whom the referee is told that real dice are waiting for."""

from campaigns.characters.rules.rolls import RollDice
from campaigns.store import services
from campaigns.visibility import redact
from tests.table import Table


def test_a_free_roll_waits_for_whoever_asked_for_it(db):
    table = Table("savage")
    player = table.player(table.add("Vega"))
    his, mine = (services.perform(viewer, RollDice(dice="2d6")).draft for viewer in (player, table.referee))
    assert redact(his, table.referee).waiting_for == [player.author.name]
    assert redact(mine, table.referee).waiting_for == ["the referee"]
