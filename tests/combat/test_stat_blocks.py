"""The stat block and the actions of whoever acts or is chosen, and the library's preview."""

import json
import re
from html import unescape

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.sheets import EditCharacter, Hide
from campaigns.engine.characters import Character
from campaigns.store import undo
from combat.board import board_of, coming_turns
from tests.access.crawler import Page, read
from tests.access.test_markup import MARKUP, faults
from tests.combat.savage.brawl import Brawl
from tests.duel import duellists, prepare
from tests.forms import HTMX, choosing, opened


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def panel(table, chosen=None, by=None, more=""):
    url = choosing(table, chosen) if chosen else table.url("table")
    found = re.search(r'<section id="fighter".*?</section>', table.client(by).get(url + more).text, re.S)
    return found[0] if found else ""


def slugs(html):
    return re.findall(r"/do/(\w+)/", html)


def sections(html):
    found = re.findall(r"<summary>(\w+)</summary>(.*?)</details>", html, re.S)
    return {heading: slugs(inside) for heading, inside in found}


@pytest.fixture
def table(db):
    """It is the worm's turn."""
    table = Brawl()
    table.ana = table.hero("Ana", ["Heavy pistol"], skills={"Shooting": "d8"})
    table.worm = table.npc(
        "Worm",
        ["Knife"],
        vigor="d6",
        smarts="d4",
        animal_smarts=True,
        base_pace=8,
        skills={"Fighting": "d10"},
        special_abilities=["Armor +4", "Hardy", "Burrow: It comes up from below."],
    )
    table.begin({table.worm: "AS", table.ana: "2S"})
    return table


def test_a_monsters_turn_shows_what_it_takes_to_run_it(table):
    shown = words(panel(table))
    assert "Worm Extra Pace 8 Parry 7 Toughness 9 (4)" in shown
    assert "Smarts d4 (A)" in shown
    assert "Fighting d10 Knife Str+d4 · in hand" in shown
    assert "Armor +4 +4 Armor all over" in shown
    assert "It comes up from below." in shown
    assert "Human" not in shown


def test_the_figures_are_those_of_the_moment(table):
    table.do(AddEffect(targets=[table.ana], name="Prone"))
    table.do(EditCharacter(who=table.ana, values={"wounds": 2}))
    assert "Pace 4 Parry 0 Toughness 5 Wounds" in words(panel(table, table.ana))


def test_each_trait_has_a_button_that_rolls_it(table):
    posts = [json.loads(given["hx-vals"]) for _, given in Page(panel(table)).elements if "hx-vals" in given]
    assert [each["trait"] for each in posts] == [
        "Agility",
        "Smarts",
        "Spirit",
        "Strength",
        "Vigor",
        "Fighting",
    ]
    assert table.post("quick_roll", **posts[-1]).status_code == 204
    assert "Worm: Fighting" in words(table.page("table"))


def test_a_weapon_opens_its_attack_for_whoever_may_make_one(table):
    pistol = table[table.ana].in_hand.id
    assert f"/do/attack/?who={table.ana}&amp;weapon={pistol}" in panel(table, table.ana)
    assert "attack" not in slugs(panel(table, by=table.player(table.ana)))


def test_a_nomad_has_his_skills_his_pools_and_his_weapons(nomad):
    _, rook = duellists(nomad)
    shown = words(panel(nomad, rook))
    assert "Stamina 14/14 Parry Dice Combat 2 Knowledge 0" in shown
    assert "Sword 3d6 · in hand Shield +1 Parry Die · in hand Unarmed 1d6" in shown


def test_a_player_gets_only_his_own_whomever_he_asks_for(table):
    player, cy = table.player(table.ana), table.hero("Cy")
    for asked in (None, table.worm, cy, 999_999, "x", "9" * 5000):
        assert words(panel(table, asked, player)).startswith("Ana Wild Card Pace 6")
    assert panel(table, table.worm, table.player()) == ""


def test_a_choice_lapses_with_its_turn(table):
    turn = f"&turn={table.fight.turn_key}"
    assert words(panel(table, table.ana, more=turn)).startswith("Ana")
    table.next()
    assert words(panel(table, table.worm, more=turn)).startswith("Ana")


def test_the_usual_actions_come_first_and_the_rest_under_headings(table):
    html = panel(table, table.ana)
    assert slugs(html.partition("<details")[0]) == ["attack", "deal_damage", "add_effect"]
    grouped = sections(html)
    assert {"trick", "defend", "hold"} <= set(grouped["Actions"])
    assert "grapple" in grouped["Manoeuvres"]
    assert grouped["Bennies"] == ["give_benny", "spend_benny"]
    assert {"redraw", "move_fighter", "leave_fight"} <= set(grouped["Order"])
    assert "correct" in grouped["Sheet"]


def test_a_player_has_no_heading_with_nothing_under_it(table):
    grouped = sections(panel(table, table.ana, table.player(table.ana)))
    assert all(grouped.values())
    assert "Order" not in grouped


def test_shaken_is_offered_or_its_end_but_never_both(table):
    def offered():
        return re.findall(r"\+ Shaken|End Shaken", panel(table, table.worm))

    assert offered() == ["+ Shaken"]
    table.post("add_effect", name="Shaken", targets=table.worm)
    assert offered() == ["End Shaken"]
    table.post("end_shaken", who=table.worm)
    assert offered() == ["+ Shaken"]


def test_numbered_targets_stand_in_a_box_with_their_name(db):
    table = Brawl()
    ana, boss = table.hero(), table.npc("Guard")
    table.prepare(ana, boss)
    thugs, (rat,) = table.extras(3), table.extras(1, "Rat 7")
    table.start({ana: "AS", thugs[0]: "KS", rat: "9S", boss: "2S"})
    table.do(AddEffect(targets=[thugs[1]], name="Shaken"))
    (box,) = re.findall(r'<span class="chip-run">(.*?)</label></span>', table.page("table"))
    assert words(re.sub("<i .*?</i>", "", box)) == "Thug 1 2 (Shaken) 3"
    labels = [words(label) for _, label in table.form("attack", who=ana).fields["target"].choices]
    assert labels == ["Thug 1", "Thug 2 (Shaken)", "Thug 3", "Rat 7", "Guard"]


def test_a_head_shot_is_a_tick_which_an_amendment_keeps(db):
    table = Brawl(real_dice=False)
    ana = table.hero("Ana", ["Heavy pistol"])
    table.begin({ana: "AS", table.npc(): "2S"})
    form = opened(table.client(), table.url("act", "attack"), who=ana)
    assert "A shot is called at one place." in form.send(head="on", called_shot="leg").text
    assert form.send(called_shot="", aim="on").status_code == 204
    amended = opened(table.client(), table.url("act", "attack"), amends=undo.top(table.campaign).number)
    assert amended.send().status_code == 204
    situation = undo.top(table.campaign).inputs["situation"]
    assert (situation["called_shot"], situation["aim"]) == ("head", True)


def test_a_phones_order_begins_with_the_turn_and_leaves_out_the_hidden_and_the_fallen(db):
    table = Brawl()
    ana, bo, cy, di = table.hero(), table.npc(), table.npc("Cy"), table.npc("Di")
    table.prepare(ana, bo, cy, di)
    thugs = table.extras(3)
    table.start({bo: "AS", ana: "KS", cy: "QS", di: "9S", thugs[0]: "2S"})
    table.do(Hide(targets=[cy], hidden=True))
    for fallen in (di, thugs[2]):
        table.do(EditCharacter(who=fallen, values={"state": "down"}))
    table.next()
    player = table.player(ana)
    turns = coming_turns(board_of(table.fight, player), player)
    assert [(turn.name, turn.marked, turn.passed) for turn in turns] == [
        ("Ana", True, False),
        ("Thug × 2", False, False),
        ("Bo", False, True),
    ]


def test_the_library_previews_only_its_own_and_nothing_there_rolls(table):
    npc = table.add("Stalker", ["Knife"], role="library", base_pace=9)

    def preview(id):
        return table.client().get(table.url("library_preview"), {"template": id}, headers=HTMX)

    assert "Stalker Extra Pace 9" in words(preview(npc).text)
    assert slugs(preview(npc).text) == []
    assert [preview(id).status_code for id in (table.worm, table.fight_id, "x", 10**30)] == [404] * 4


def test_markup_stays_text_in_a_box_of_targets_a_stat_block_and_the_preview(db):
    table, name = Brawl(), MARKUP
    sheet = {"skills": {name: "d6"}, "special_abilities": [f"{name}: {name}"], "race": name}
    ana, npc = table.hero(**sheet), table.add(name, role="library", **sheet)
    table.prepare(ana)
    table.start({ana: "AS", table.extras(2, name)[0]: "2S"})
    for url in (choosing(table, ana), f"{table.url('library_preview')}?template={npc}"):
        fetched = read(url, table.client().get(url))
        assert "&lt;xss&gt;" in fetched.text
        assert list(faults(fetched)) == []


def test_an_empty_library_says_what_to_do(nomad):
    nomad.campaign.records.filter(family=Character.family, shelf="library").update(archived=True)
    html = nomad.client().get(nomad.url("act", "add_from_library"), {"encounter": prepare(nomad)}).text
    assert "The library is empty." in html


@pytest.mark.parametrize(
    ("race", "kind"),
    [("Android", "Android · Mechanoid"), ("Mechanoid", "Mechanoid"), ("", "Mechanoid")],
)
def test_a_mechanoid_keeps_the_name_of_his_people(table, race, kind):
    table.do(EditCharacter(who=table.ana, values={"race": race, "mechanoid": True}))
    assert f">Wild Card · {kind}<" in panel(table, table.ana)
