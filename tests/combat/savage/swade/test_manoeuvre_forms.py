import re

import pytest

from campaigns.engine.games import GAMES
from campaigns.store.campaigns import choose_dice
from campaigns.web.forms import ACTIONS
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.manoeuvres.test_forms import GUN, offered
from tests.combat.savage.manoeuvres.words import give

SKILLS = dict.fromkeys(["Fighting", "Shooting", "Athletics"], "d8")
ROLLED = {
    "push": ("Knife", "Wins"),
    "disarm": ("Knife", "Hit"),
    "smash": ("Knife", "Breaks 25.0%"),
    "area_attack": ("Grenade", "On target"),
    "suppress": (GUN, "Distracts"),
    "breathe": ("Knife", "On target"),
    "stomp": ("Knife", "On target"),
}


def begin(table, weapon, *abilities):
    ana = table.hero(gear=[weapon], skills=SKILLS, special_abilities=list(abilities))
    bo = table.npc(gear=["Club"], skills={"Fighting": "d10"}, strength="d12")
    table.begin({ana: "AS", bo: "KS"})
    choose_dice(table.member, False)
    return ana, bo


def inputs(table):
    return table.campaign.entries.latest("number").inputs


@pytest.mark.parametrize("slug", ROLLED)
def test_a_form_shows_odds_and_a_player_sends_it_as_it_opens_on_his_own_turn_only(table, slug):
    weapon, odds = ROLLED[slug]
    ana, _ = begin(table, weapon, "Breath", *["Gargantuan"] * (slug == "stomp"))
    player, before = table.player(ana, real_dice=False), table.snapshot()
    assert odds in table.form(slug, who=ana).preview()[-1]
    assert slug in offered(table, player)
    assert table.send(slug, player, {"who": ana}).status_code == 204
    assert table.fight.fighters[ana].actions == 1
    sent, entry = inputs(table), table.campaign.entries.latest("number").number
    assert table.send(slug, given={"amends": entry}, amends=entry, modifier=1).status_code == 204
    assert inputs(table) != sent
    table.undo()
    assert table.snapshot() == before
    table.next()
    assert table.send(slug, player.at(table.state), {"who": ana}).status_code == 403


@pytest.mark.parametrize("slug", ["push", "disarm"])
def test_a_player_reads_nothing_of_an_npcs_figures(table, slug):
    ana, _ = begin(table, "Knife")
    shown = " ".join(table.form(slug, table.player(ana), who=ana).preview())
    assert shown
    assert not re.search(r"Parry \d|d12", shown)


def test_an_obstacle_on_the_form_covers_all_unless_some_are_ticked(table):
    ana, bo = begin(table, "Grenade")
    table.send("area_attack", given={"who": ana}, obstacle="brick")
    assert (inputs(table)["covered"], inputs(table)["situation"]["obstacle"]) == ([bo], "brick")


def test_a_thrown_grenade_is_not_offered_extreme_range(table):
    ana, _ = begin(table, "Grenade")
    assert list(dict(table.form("area_attack", who=ana).fields["range"].choices)) == [
        "short",
        "medium",
        "long",
    ]


def test_the_referee_sets_off_a_trap_behind_an_obstacle(table):
    _, bo = begin(table, "Knife")
    assert table.send("area_damage", targets=[bo], obstacle="stone").status_code == 204
    assert (inputs(table)["covered"], inputs(table)["obstacle"]) == ([bo], "stone")


def test_deluxes_form_prices_cover_as_armor_and_has_no_obstacle(db):
    table = Brawl()
    ana = table.hero(gear=["Grenade"])
    fields = table.form("area_attack", who=ana).fields
    assert (dict(fields["cover"].choices)["medium"], "obstacle" in fields) == ("Medium: +2 Armor", False)


def test_suppressive_fire_starts_at_the_highest_rate_that_is_loaded(table):
    ana, _ = begin(table, GUN)
    assert table.form("suppress", who=ana).initial["rate"] == 3
    table.send("suppress", given={"who": ana}, rate=2)
    assert table.form("suppress", who=ana).initial["rate"] == 2


def test_something_else_to_break_needs_a_hardness(table):
    ana, bo = begin(table, "Knife")
    assert "Give its Hardness" in table.send("smash", given={"who": ana}, thing="").text
    give(table, bo, "Entangled")
    table.send("smash", given={"who": ana}, thing="", hardness=1, frees=bo)
    assert (inputs(table)["what"], table.effects(bo)) == ("bonds", [])


@pytest.mark.parametrize("slug", ["smash", "breathe"])
def test_the_referee_needs_no_fight_for_a_door_or_a_breath(table, slug):
    ana, bo = table.hero(special_abilities=["Breath"]), table.npc()
    choose_dice(table.member, False)
    assert ACTIONS.of(GAMES["swade"])[slug].offer(table.referee, table[ana])
    assert table.send(slug, given={"who": ana}, targets=[bo]).status_code == 204


def test_deluxe_has_no_stomp_and_no_form_for_breaking_things():
    assert {"stomp", "smash"}.isdisjoint(ACTIONS.of(GAMES["savage"]))
