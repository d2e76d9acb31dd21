"""The attack's forms, posted by the referee and by a player."""

import pytest

from campaigns.engine.games import GAMES
from campaigns.engine.terms import PENALTIES, targets_of
from campaigns.store.log import events_of
from campaigns.store.viewer import Viewer
from campaigns.web.forms import ACTIONS
from combat.rules.roster import Join
from combat.savage.swade.rules.turns import Declare
from tests.campaigns.games.savage.swade.test_pasted_editions import newest, paste
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.attacks.sums import SKILLED, WALL, attack, fighter

ROLLED = ("savage.hit", "savage.missed", "savage.fumbled")
OWN = {"part_scale", "obstacle", "speed", "desperate", "makeshift", "charge", "scope", "bipod", "engaged"}


@pytest.fixture
def table(db):
    return Brawl(real_dice=False, game="swade")


@pytest.fixture
def pair(table):
    ana, bo = fighter(table, "SMG"), table.npc(**WALL)
    table.begin({ana: "KS", bo: "3S"})
    return ana, bo


def last(table):
    return table.campaign.entries.order_by("pk").last()


def sum_of(table):
    roll = next(roll for event in events_of(last(table)) for roll in event.rolls)
    return roll.request.purpose, {each.label: each.value for each in roll.request.modifiers}


def test_each_edition_offers_its_own_choices(table, pair):
    deluxe = Brawl()
    deluxe.npc()
    ours, theirs = table.form("attack", who=pair[0]), deluxe.form("attack", who=deluxe.hero(gear=["SMG"]))
    assert ours.fields.keys() - theirs.fields.keys() == {*OWN, "bystanders"}
    assert theirs.fields.keys() - ours.fields.keys() == {"braced"}
    assert dict(ours.fields["cover"].choices)["medium"] == "Medium −4"
    assert [name for name, _ in ours.fields["way"].choices] == ["", "three_rounds"]
    assert "take_aim" not in ACTIONS.of(GAMES["savage"])


def test_an_ability_can_name_only_its_own_editions_terms():
    ours, theirs = GAMES["swade"], GAMES["savage"]
    assert {"automatic fire", "frenzy", "second weapon"} <= PENALTIES.of(theirs).keys() - PENALTIES.of(ours)
    assert "recoil" in PENALTIES.of(ours).keys() - PENALTIES.of(theirs)
    assert ("stomps" in targets_of(ours), "dodges" in targets_of(theirs)) == (False, False)


def test_the_form_as_it_opens_makes_a_plain_attack(table, pair):
    assert table.send("attack", given={"who": pair[0]}).status_code == 204
    assert sum_of(table) == ("Shooting", {})


def test_the_referee_can_post_every_circumstance_of_a_shot(table, pair):
    ana, bo = pair
    values = {"range": "extreme", "aim": True, "scope": True, "cover": "light", "obstacle": "glass"}
    values |= {"speed": "60 mph", "part_scale": "small", "die2": 0, "bipod": True, "bystanders": [bo]}
    assert table.send("attack", given={"who": ana}, **values).status_code == 204
    assert sum_of(table)[1] == {"Range": -8, "Scope": 2, "Cover": -2, "Speed": -1, "Called shot": -2}


def test_a_player_aims_from_his_phone_and_next_turn_his_form_starts_on_that_target(table):
    ana, bo, cy = fighter(table, "SMG"), table.npc(**WALL), table.npc("Cy", **WALL)
    table.begin({ana: "KS", bo: "3S", cy: "2S"})
    player = table.player(ana, real_dice=False)
    assert table.form("attack", player, who=ana).fields["range"].choices[-1][0] == "long"
    assert table.send("take_aim", player, {"who": ana}, target=cy).status_code == 204
    table.next(), table.next(), table.next({ana: "KH", bo: "3H", cy: "2H"})
    player = Viewer.of(player.member)
    form = table.form("attack", player, who=ana)
    assert (form.initial["target"], form.fields["range"].choices[-1][0]) == (cy, "extreme")
    assert form.preview() == [
        "Shooting d8 and the Wild Die +2 Aim, against 4",
        "Hit 97.9% · Raise 47.9%, as far as you know",
    ]
    assert table.send("attack", player, {"who": ana}).status_code == 204
    assert sum_of(table) == ("Shooting", {"Aim": 2})


def test_a_player_is_offered_no_bystanders(table, pair):
    ana, bo = pair
    player = table.player(ana, real_dice=False)
    assert (
        "Innocent Bystanders" not in table.client(player).get(table.url("act", "attack"), {"who": ana}).text
    )
    table.send("attack", player, {"who": ana}, bystanders=[bo])
    assert last(table).inputs["situation"]["bystanders"] == []


def test_a_refusal_shows_beside_its_field(table, pair):
    assert "Extreme range needs Aim" in table.send("attack", given={"who": pair[0]}, range="extreme").text


def test_something_snatched_up_can_be_thrown_and_the_attack_amended(table, pair):
    table.send("attack", given={"who": pair[0]}, makeshift="medium thrown")
    assert sum_of(table) == ("Athletics", {"Improvised weapon": -2})
    number = last(table).number
    assert table.form("attack", amends=number).initial["makeshift"] == "medium thrown"


def test_an_attack_that_was_desperate_is_amended_as_one(table, pair):
    table.do(attack(*pair, skill="Fighting", desperate=4))
    assert table.form("attack", amends=last(table).number)["desperate"].value() == 4


def test_a_group_that_declared_two_actions_attacks_twice_at_minus_two(table):
    ana = fighter(table, **WALL)
    table.prepare(ana)
    thugs = table.extras(2, skills=SKILLED)
    table.start({ana: "2S", thugs[0]: "KS"})
    table.do(Declare(who=thugs[0], actions=2, group=True))
    for _ in "12":
        assert "2 actions is at −2" in table.form("group_attack").intro
        assert table.send("group_attack", light="dim").status_code == 204
        assert sum_of(table)[1] == {"Gang up": 1, "Light": -2, "Extra actions": -2}


def test_a_groups_second_action_has_no_frenzy_and_its_shots_can_have_bystanders(table):
    ana = fighter(table, **WALL)
    table.prepare(ana)
    thugs = table.extras(2, skills=SKILLED, edges=["Frenzy"])
    table.start({ana: "2S", thugs[0]: "KS"})
    table.do(Declare(who=thugs[0], actions=2, group=True))
    attacks = []
    for _ in "12":
        table.send("group_attack", bystanders=[thugs[0]])
        attacks.append(sum(event.kind.startswith(ROLLED) for event in events_of(last(table))))
    assert (attacks, last(table).inputs["situation"]["bystanders"]) == ([4, 2], [thugs[0]])


def test_the_light_is_set_at_this_editions_figures(table, pair):
    form = table.form("set_light", encounter=table.fight_id)
    assert dict(form.fields["light"].choices)["dark"] == "Dark −4"


def test_a_pasted_hero_throws_a_grenade_with_his_athletics(table):
    block = """Red (Wild Card)
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6
Skills: Athletics d6, Fighting d8, Shooting d10
Pace: 6; Parry: 6; Toughness: 5
Gear: Mk II grenade (Range 4/8/16, Damage 3d6, MBT)
"""
    paste(table, block)
    template, bo = newest(table).id, table.npc(**WALL)
    table.prepare(bo)
    (red,) = table.do(Join(fight=table.fight_id, template=template, side="Party")).added
    table.start({red.id: "KS", bo: "3S"})
    table.send("area_attack", given={"who": red.id}, targets=[bo])
    roll = next(roll for event in events_of(last(table)) for roll in event.rolls)
    assert (roll.request.purpose, roll.request.pool.sides, roll.request.bonus) == ("Athletics", (6, 6), 0)
    assert not table[red.id].items
