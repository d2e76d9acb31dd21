"""The odds pages, and rehearsals."""

from tests.access.world import EVERYONE, MEMBERS, REFEREE, route

for name in ("odds_index", "parry_odds", "trait_odds"):
    route(name, EVERYONE, in_campaign=False)
route("odds", MEMBERS)

for fight in ("fight", "prepared"):
    for name in ("rehearsal", "rehearsal_progress"):
        route(name, REFEREE, lambda world, fight=fight: [getattr(world, fight)])
for name in ("cancel_rehearsal", "forget_rehearsal"):
    route(name, REFEREE, lambda world: [world.fight, 1], method="post")
