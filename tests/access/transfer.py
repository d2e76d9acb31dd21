"""Exporting and importing campaigns and characters."""

from tests.access.world import MEMBERS, REFEREE, route

route("import_campaign", {"referee", "outsider", "administrator"}, in_campaign=False)
route("export_campaign", REFEREE)
route("import_character", REFEREE)
route("import_character", REFEREE, method="post")
route("export_character", MEMBERS, lambda world: [world.hero])
for other in ("friend", "foe", "lurker", "library_npc"):
    route("export_character", REFEREE, lambda world, other=other: [getattr(world, other)])
