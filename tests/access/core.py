"""Campaigns, characters, encounters and the log."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice, WriteNote
from campaigns.engine.gear import Gear
from campaigns.features.notes.services import write_note
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.access.world import EVERYONE, MEMBERS, PLAYERS_ACTIONS, REFEREE, SECRET, SIGNED_IN, furnish, route


@furnish(10)
def characters(world):
    world.hero = world.add("Vega", ["Knife", "Commlink"])
    world.friend = world.add("Rook", ["Club"])
    world.hero_player = world.player(world.hero, real_dice=False)
    world.friend_player = world.player(world.friend, real_dice=False)
    world.foe = world.add("Pirate chief", ["Knife", Gear(name=f"{SECRET} letter")], role="npc")
    world.lurker = world.add(
        f"{SECRET} lurker",
        [Gear(name=f"{SECRET} rifle", kind="weapon", damage="1d4")],
        role="npc",
        hidden=True,
    )
    world.library_npc = world.add(f"{SECRET} villain", role="library")
    world.do(AddEffect(targets=[world.foe], name=f"{SECRET} talent", modifiers={"all": 1}))
    world.do(AddEffect(targets=[world.lurker], name=f"{SECRET} condition", ends="time", seconds=10**6))
    write_note(world.campaign, world.hero, f"{SECRET} referee's note", secret=True)
    write_note(world.campaign, world.friend, f"{SECRET} another player's note", secret=False)


@furnish(90)
def fights(world):
    world.prepared = world.do(PrepareFight(name=f"{SECRET} ambush", party=True)).added[0].id
    world.do(Join(fight=world.prepared, values={"name": f"{SECRET} ambusher"}, count=2))
    world.fight = world.do(PrepareFight(name="Brawl", party=True)).added[0].id
    world.do(Join(fight=world.fight, characters=[world.foe]))
    world.do(Join(fight=world.fight, characters=[world.lurker], side=f"{SECRET} side"))
    write_note(world.campaign, world.fight, f"{SECRET} plan", secret=True)
    world.do(StartFight(fight=world.fight))
    world.do(DealDamage(targets=[world.lurker], damage="1", cause=f"{SECRET} trap"))
    world.do(WriteNote(text=f"{SECRET} logged note", secret=True))
    world.do(RollDice(dice="1d6", reason=SECRET, secret=True))
    world.secret_event = world.campaign.events.latest("number").number
    world.do(RollDice(dice="1d6"))
    world.open_event = world.campaign.events.latest("number").number


route("home", SIGNED_IN, in_campaign=False)
route("new_campaign", {"referee", "outsider", "administrator"}, in_campaign=False)
route("rules_index", EVERYONE, in_campaign=False)
route("rules", EVERYONE, lambda world: [world.campaign.system], in_campaign=False)

for name in ("campaign", "bar", "characters", "encounters", "log", "log_markdown", "log_json", "table", "tv"):
    route(name, MEMBERS)
route("settings", REFEREE)
route("archive_campaign", REFEREE, method="post")
route("restore_campaign", REFEREE, method="post")
route("view_as", REFEREE, lambda world: [world.hero_player.member.pk], method="post")
route("stop_viewing_as", MEMBERS, method="post")
route("act", MEMBERS, lambda world: ["roll_dice"])
route("act", REFEREE, lambda world: ["deal_damage"])
route("event_rolls", MEMBERS, lambda world: [world.open_event])
route("event_rolls", REFEREE, lambda world: [world.secret_event])
for name in ("sheet", "stat_block"):
    route(name, MEMBERS, lambda world: [world.hero])
    for other in ("friend", "foe", "lurker", "library_npc"):
        route(name, REFEREE, lambda world, other=other: [getattr(world, other)])
for name in ("fight", "encounter_log", "encounter_log_markdown", "encounter_log_json", "recap"):
    route(name, MEMBERS, lambda world: [world.fight])
    route(name, REFEREE, lambda world: [world.prepared])

PLAYERS_ACTIONS |= {
    *(
        "answer",
        "answer_with",
        "reroll",
        "type_roll",
        "app_rolls",
        "choose_dice",
        "roll_dice",
        "roll_trait",
        "quick_roll",
    ),
    *("new_character", "edit_sheet", "correct", "standing_answers", "notes"),
    *("add_item", "move_item", "off_hand", "drop_item", "edit_item", "light_rapier", "put_out_rapier"),
    *("attack", "next_turn"),
}
