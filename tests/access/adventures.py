"""Adventures and the referee's tables. Nothing of them reaches a player until it is shown."""

from campaigns.features.adventures.rules import PrepareNpc
from campaigns.features.adventures.services import attach, edit, write_adventure, write_scene
from campaigns.features.journal.services import write_entry
from campaigns.features.random_tables.rules.tables import ArchiveTable, RollOnTable, WriteTable
from hazards.core.rules.scenes import OpenScene
from tests.access.world import REFEREE, SECRET, furnish, route


@furnish(70)
def tables(world):
    written = WriteTable(name=f"{SECRET} rumours", text=f"{SECRET} rumour\n{SECRET} lie")
    world.random_table = world.do(written).added[0].id
    world.do(RollOnTable(table=world.random_table))
    old = world.do(WriteTable(name=f"{SECRET} old table", text="Yes\nNo")).added[0].id
    world.do(ArchiveTable(table=old))
    world.scene_npc = world.do(PrepareNpc(name=f"{SECRET} informer")).added[0].id
    world.scene_hazard = world.do(OpenScene(name=f"{SECRET} trapped hold", prepared=True)).added[0].id


@furnish(91)
def adventure(world):
    """Its scene holds the running fight, and links to what players can see."""
    links = "[[Vega]] [[Brawl]]"
    world.adventure = write_adventure(world.campaign, f"{SECRET} adventure", f"{SECRET} truth {links}")
    world.adventure_scene = write_scene(
        world.adventure, f"{SECRET} scene", f"{SECRET} words {links}", f"{SECRET} twist {links}"
    )
    handout = write_entry(world.referee, f"{SECRET} map", f"{SECRET} route", secret=True)
    held = [world.fight, world.prepared, world.scene_hazard, world.scene_npc, world.foe, world.random_table]
    attach(world.adventure_scene, held, [handout.pk])
    edit(world.campaign, write_scene(world.adventure, f"{SECRET} cut scene"), {"archived": True})
    edit(world.campaign, write_adventure(world.campaign, f"{SECRET} old adventure"), {"archived": True})


route("adventures", REFEREE)
route("adventure", REFEREE, lambda world: [world.adventure.pk])
route("adventure_scene", REFEREE, lambda world: [world.adventure_scene.pk])
route("random_tables", REFEREE)
route("random_table", REFEREE, lambda world: [world.random_table])
