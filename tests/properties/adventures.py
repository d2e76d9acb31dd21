"""Moves with the referee's tables, and the NPCs of a scene."""

from campaigns.features.adventures.rules import MeetNpc, PrepareNpc
from campaigns.features.random_tables.rules.tables import ArchiveTable, RandomTable, RollOnTable, WriteTable
from tests.properties.play import move

TEXTS = ["Calm\nStorm\nWreck", "2d6\n2-6 Foe\n7+ Friend", "11-36 Ice\n41-66 Ore", "01-95 Nothing\n96-00 Gold"]


@move(1)
def use_a_table(table):
    own = table.state.all(RandomTable)
    if not own or table.chance(0.3):
        edited = own[0].id if own and table.chance(0.5) else None
        return WriteTable(table=edited, name=table.pick(["Weather", "Finds"]), text=table.pick(TEXTS))
    if table.chance(0.15):
        return ArchiveTable(table=table.pick(own).id)
    return RollOnTable(table=table.pick(own).id, secret=table.chance(0.5), modifier=table.pick([0, 0, -20]))


@move(1)
def bring_on_an_npc(table):
    if table.chance(0.3):
        return PrepareNpc(name="Stranger", like=table.pick([None, table.anyone().id]))
    return MeetNpc(who=table.anyone().id)
