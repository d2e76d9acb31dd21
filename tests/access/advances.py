"""The hero has Advances. What his friend's and a hidden NPC's bought is not his to know."""

from campaigns.characters.rules.advances.counting import BY_HAND, next_number
from campaigns.characters.rules.advances.spending import SpendAdvance
from campaigns.features.advancement.rules import Award, awardable
from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(60)
def advances(world):
    field = awardable(world.state.game)[-1].field
    earners = {world.hero: "A title", world.friend: SECRET, world.foe: SECRET, world.lurker: SECRET}
    world.do(Award(targets=list(earners), **{field: 10 if field == "experience" else 2}))
    for who, note in earners.items():
        number = next_number(world.state, world[who])
        world.do(SpendAdvance(who=who, number=number, way=BY_HAND, chosen=[note]))


route("advance", MEMBERS, lambda world: [world.hero])
for other in ("friend", "foe", "lurker", "library_npc"):
    route("advance", REFEREE, lambda world, other=other: [getattr(world, other)])

PLAYERS_ACTIONS |= {"spend_advance", "choose_for_advance", "take_back_advance"}
