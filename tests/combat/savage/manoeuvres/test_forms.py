import re

import pytest

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.store.campaigns import choose_dice
from combat.savage.deluxe.rules.grapples import Grapple
from combat.savage.rules.attack import Attack
from tests.combat.savage.manoeuvres.words import give
from tests.forms import HTMX, choosing, opened

GUN = Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48", shots=30, rate_of_fire=3)
ROLLED = {
    "test_of_will": ("Knife", "Works"),
    "grapple": ("Knife", "Holds"),
    "push": ("Knife", "Wins"),
    "disarm": ("Knife", "Hit"),
    "full_defense": ("Knife", "Better than Parry 6"),
    "area_attack": ("Grenade", "On target"),
    "suppress": (GUN, "On target"),
}


def offered(table, viewer=None):
    page = table.client(viewer).get(table.url("table"), follow=True).text
    return set(re.findall(r"/do/(\w+)/", page))


@pytest.mark.parametrize("slug", ROLLED)
def test_a_form_shows_odds_and_a_player_sends_it_as_it_opens_on_his_own_turn_only(table, pair, slug):
    weapon, odds = ROLLED[slug]
    ana, _ = pair([weapon], bo_gear=["Club"])
    choose_dice(table.member, False)
    player, before = table.player(ana, real_dice=False), table.snapshot()
    assert odds in table.form(slug, who=ana).preview()[-1]
    assert slug in offered(table, player)
    assert table.send(slug, player, {"who": ana}).status_code == 204
    assert table.fight.fighters[ana].actions == 1
    table.undo()
    assert table.snapshot() == before
    table.next()
    assert table.send(slug, player.at(table.state), {"who": ana}).status_code == 403


@pytest.mark.parametrize("slug", ["test_of_will", "grapple", "push", "disarm"])
def test_a_player_gets_no_odds_against_an_npcs_figures(table, pair, slug):
    ana, _ = pair(["Knife"], bo_gear=["Club"])
    assert not re.search(r"%|Parry \d", " ".join(table.form(slug, table.player(ana), who=ana).preview()))


@pytest.mark.parametrize("slug", sorted(ROLLED.keys() - {"full_defense"}))
def test_the_penalty_for_an_earlier_action_is_filled_in(table, pair, slug):
    ana, bo = pair([ROLLED[slug][0]], bo_gear=["Club"])
    table.do(Attack(who=ana, target=bo, skill="Fighting"), [1, 1])
    table.send(slug, given={"who": ana})
    assert {"label": "Extra actions", "value": -2} in table.campaign.drafts.get().wanted[0]["modifiers"]


def test_the_odds_of_intimidating_the_fearless_are_nil(table, pair):
    ana, bo = pair(bo={"special_abilities": ["Fearless"]})
    values = {"preview": "", "who": ana, "target": bo, "skill": "Intimidation", "key": "a" * 8}
    assert "Works 0.0%" in table.client().get(table.url("act", "test_of_will"), values, headers=HTMX).text


def test_escape_release_and_stand_up_show_only_where_they_apply(table, pair):
    ana, bo = pair()
    special = {"escape", "crush", "release", "stand_up", "finish", "suppress", "area_attack"}
    assert not offered(table) & special
    give(table, ana, "Prone")
    table.do(Grapple(who=ana, target=bo), [5, 1])
    assert offered(table) & special == {"stand_up", "crush", "release"}
    table.next()
    assert offered(table) & special == {"escape"}
    assert "/do/release/" in table.client().get(choosing(table, ana)).text


def test_with_a_grenade_in_hand_the_turn_offers_the_area_attack(table, pair):
    pair(["Grenade"])
    page = table.client().get(table.url("table"), follow=True).text
    assert re.search(r'<form id="area_attack-turn.*?data-key="a"\s*>Attack with Grenade', page, re.DOTALL)


def test_an_area_attack_is_amended_to_take_in_someone_else_with_the_same_dice(table, pair):
    ana, bo = pair(["Microgrenade"])
    table.send("area_attack", given={"who": ana}, evadable=False)
    draft = table.campaign.drafts.get()
    for faces in ("4 1", "2 3"):
        draft.refresh_from_db()
        table.post("type_roll", draft=draft.key, name=draft.wanted[0]["name"], faces=faces)
    assert table[bo].shaken
    entry = table.campaign.entries.latest("number").number
    form = opened(table.client(), table.url("act", "area_attack"), amends=entry)
    assert form.send(cover="heavy").status_code == 204
    assert (table[bo].shaken, table[ana].items) == (False, {})


def test_typed_area_damage_that_is_no_dice_is_refused_beside_its_field(table, pair):
    _, bo = pair()
    response = table.send("area_damage", targets=[bo], damage="3d")
    assert "how many sides" in response.text.partition('id="area_damage-dialog-damage_error"')[2]
    assert table.send("area_damage", targets=[bo], damage="9", evadable=False).status_code == 204
    assert table[bo].state == "down"


def test_a_target_is_named_in_full_when_the_first_of_his_group_is_left_out(table):
    table.prepare(ana := table.hero(gear=["Knife"]))
    first, second = table.extras(2)
    table.do(AddItem(who=second, gear=GUN, listed=False, place="hand"))
    table.start({ana: "AS", first: "KS"})
    ((id, label),) = table.form("disarm", who=ana).fields["target"].choices
    assert (id, label) == (second, "Thug 2")
