"""Calls, awards, counters, loot, reminders, downtime and search."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import Award
from campaigns.features.calls.rules import CallForRoll
from campaigns.features.counters.rules import SetCounter
from campaigns.features.loot.rules.moves import STASH, Hand, Haul, Loot
from campaigns.features.reminders.rules import SetReminder
from tests.access.world import MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, furnish, route


@furnish(60)
def between_fights(world):
    world.do(Award(targets=[world.hero, world.friend], **{world.referee.game.progress.field: 2}, money=50.0))
    world.do(Award(targets=[world.foe, world.lurker], money=9.0, reason=f"{SECRET} bribe"))
    world.do(SetCounter(who=world.hero, name="Air", maximum=6))
    world.do(SetCounter(who=world.foe, name=f"{SECRET} charges", maximum=3))
    world.do(SetReminder(name="Ship payment", seconds=10**7))
    world.do(SetReminder(name=f"{SECRET} patrol", seconds=10**6, every=10**6, secret=True))
    world.do(AddItem(who=world.lurker, gear=Gear(name="Dropped key")))
    world.do(Loot(hauls=[Haul(body=world.lurker, items=[max(world[world.lurker].items)])]))
    world.do(Hand(source=world.lurker, to=world.hero, money=1.0))
    world.do(Hand(source=world.hero, to=STASH, money=5.0))


@furnish(95)
def calls(world):
    everyone, trait = [world.hero, world.friend, world.foe, world.lurker], world.referee.game.search_skill
    world.do(CallForRoll(targets=everyone, trait=trait))
    world.do(CallForRoll(targets=everyone, trait=trait, modifier=-2, modifier_label=SECRET, secret=True))


route("find", MEMBERS)
for name in ("career", "wares"):
    route(name, MEMBERS, lambda world: [world.hero])
    for other in ("friend", "foe", "lurker", "library_npc"):
        route(name, REFEREE, lambda world, other=other: [getattr(world, other)])

PLAYERS_ACTIONS |= {
    *("add_counter", "edit_counter", "count", "remove_counter", "use_shot", "reload"),
    *("hand_item", "hand_money", "buy"),
}
