"""Exporting and importing campaigns and characters."""

from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, route

PLAYERS_ACTIONS |= {"bring_character"}

route("import_campaign", {"referee", "outsider", "administrator"}, in_campaign=False)
route("export_campaign", REFEREE)
route("import_character", MEMBERS)
route("import_character", MEMBERS, method="post")
route("export_character", MEMBERS, lambda world: [world.hero])
for other in ("friend", "foe", "lurker", "library_npc"):
    route("export_character", REFEREE, lambda world, other=other: [getattr(world, other)])
