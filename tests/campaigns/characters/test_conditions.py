import json

import pytest

from campaigns.characters.rules.effects import LINGERS, AddEffect
from campaigns.engine.starter_abilities import add, turn_on
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules import conditions
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.traits import trait_roll
from combat.rules.lifecycle import EndFight
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Defend, Hold
from combat.savage.rules.situation import Situation
from tests.access.crawler import Page
from tests.campaigns.abilities.rows import own_row
from tests.combat.savage.brawl import Brawl
from tests.duel import duellists
from tests.forms import HTMX, choosing


@pytest.fixture
def table(db):
    return Brawl()


@pytest.fixture
def pair(table):
    """Ana, whose turn it is, and Bo."""
    ana, bo = table.hero(gear=["SMG"], skills={"Fighting": "d8", "Shooting": "d8"}), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    return ana, bo


def give(table, name, *targets):
    return table.do(AddEffect(targets=list(targets), name=name, ends="usual"))


def buttons(table, url, viewer=None):
    """What each condition's button posts, by its name."""
    page = Page(table.client(viewer).get(url, headers=HTMX).text)
    posts = [json.loads(given["hx-vals"]) for _, given in page.elements if "hx-vals" in given]
    return {values["name"]: values for values in posts if "name" in values}


def test_one_tap_in_a_fighters_menu_gives_a_condition_that_ends_with_the_fight(table, pair):
    ana, _ = pair
    menu = choosing(table, ana)
    assert table.post("add_effect", **buttons(table, menu)["Prone"]).status_code == 204
    assert table.effects(ana) == ["Prone"]
    assert "Prone" not in buttons(table, menu)
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(ana) == []


def test_a_fighters_menu_leaves_to_the_dialog_those_that_abilities_give(table, pair):
    assert "Raging" not in buttons(table, choosing(table, pair[0]))
    assert "Raging" in buttons(table, table.url("act", "add_effect"))


def test_a_player_is_not_offered_the_list(table, pair):
    assert buttons(table, choosing(table, pair[0]), table.player(pair[0])) == {}


def test_one_tap_in_the_dialog_gives_it_to_all_who_are_ticked(table, pair):
    shaken = buttons(table, table.url("act", "add_effect"))["Shaken"]
    assert "Choose at least one" in table.post("add_effect", **shaken).text
    table.post("add_effect", targets=pair, **shaken)
    assert [(table[id].shaken, table.effects(id)) for id in pair] == [(True, [])] * 2


def test_shaken_from_the_list_ends_a_hold_never_wounds_and_is_rolled_against(table, pair):
    ana, bo = pair
    table.do(Hold(who=ana))
    give(table, "Shaken", ana)
    give(table, "Shaken", ana)
    assert (table.effects(ana), table[ana].wounds) == ([], 0)
    table.next({ana: "AH", bo: "3C"}, [4, 1])
    assert not table[ana].shaken


def test_a_typed_name_gets_its_rows_rules_unless_it_has_modifiers_of_its_own(table):
    ana, bo = table.hero(), table.npc()
    table.do(AddEffect(targets=[ana], name=" prone"))
    table.do(AddEffect(targets=[bo], name="Prone", modifiers={"parry": -1}))
    table.do(AddEffect(targets=[bo], name="Muddy"))
    assert (table.effects(ana), table[ana].parry) == (["Prone"], 0)
    assert (table.effects(bo), table[bo].parry) == (["Prone", "Muddy"], 1)


def test_a_condition_never_stacks_with_itself(table, pair):
    ana, _ = pair
    give(table, "Prone", ana, ana)
    give(table, "Prone", ana)
    assert (table.effects(ana), table[ana].parry) == (["Prone"], 4)


@pytest.mark.parametrize(
    ("name", "parry", "pace", "rolls", "switches"),
    [
        ("Prone", 4, 6, {"Fighting": -2}, {"cover"}),
        ("Held", 6, 6, {"action": -4}, {"cannot_move"}),
        ("Entangled", 6, 4, {"Fighting": -2, "Climbing": -2}, set()),
        ("Held fast", 6, 6, {"Fighting": -2, "Climbing": -2}, {"cannot_move"}),
        ("Helpless", 6, 6, {}, {"cannot_act", "cannot_move"}),
        ("Asleep", 6, 6, {}, {"cannot_act", "cannot_move"}),
        ("Reeling", 6, 6, {}, {"no_recovery"}),
        ("Fatigue", 6, 6, {"Fighting": -1, "Climbing": -1, "Agility": -1, "action": -1}, set()),
    ],
)
def test_each_starter_condition_has_its_figures(table, name, parry, pace, rolls, switches):
    id = table.hero(skills={"Fighting": "d8", "Climbing": "d6"})
    give(table, name, id)
    ana = table[id]
    found = {trait: trait_roll(ana, trait).bonus for trait in ("Fighting", "Climbing", "Agility")}
    found["action"] = trait_roll(ana, "Smarts", also=[ACTION]).bonus
    known = (conditions.IN_COVER, conditions.CANNOT_ACT, conditions.CANNOT_MOVE, conditions.NO_RECOVERY)
    assert (ana.parry, ana.pace) == (parry, pace)
    assert {roll: bonus for roll, bonus in found.items() if bonus} == rolls
    assert {key for key in known if ana.switch(key)} == switches


@pytest.mark.parametrize(("cover", "bonus"), [("", -2), ("heavy", -4)])
def test_the_prone_are_shot_at_minus_two_unless_their_cover_is_better(table, pair, cover, bonus):
    ana, bo = pair
    give(table, "Prone", bo)
    shot = table.do(Attack(who=ana, target=bo, situation=Situation(cover=cover)), [2, 2])
    assert table.rolls(shot)[0].request.bonus == bonus


def test_the_helpless_get_a_warning_if_they_act(table, pair):
    give(table, "Helpless", pair[0])
    assert table.do(Defend(who=pair[0])).warnings == ["Ana acted while Helpless."]


def test_the_reeling_make_no_roll_to_recover(table, pair):
    _, bo = pair
    give(table, "Shaken", bo)
    give(table, "Reeling", bo)
    assert table.rolls(table.next()) == []
    assert table[bo].shaken


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_a_third_level_of_fatigue_puts_him_down(request, game):
    table = request.getfixturevalue(game)
    vega = table.add("Vega")
    seen = [(table[vega].fatigue, table[vega].state) for _ in range(3) if give(table, "Fatigue", vega)]
    assert seen == [(1, "up"), (2, "up"), (2, "down")]


def test_nomad_lists_the_referees_conditions_and_one_can_outlast_the_fight(nomad):
    own_row(nomad, "Dazed", add(-1, "all"), kind="condition")
    own_row(nomad, "Burned", add(-3, "stamina"), turn_on(LINGERS), kind="condition")
    vega, _ = duellists(nomad)
    listed = buttons(nomad, choosing(nomad, vega))
    assert list(listed) == ["Burned", "Dazed", "Fatigue"]
    for name in ("Burned", "Dazed"):
        nomad.post("add_effect", **listed[name])
    assert nomad.state.game.roll_request(nomad.state, nomad[vega], "Combat").bonus == 1
    nomad.do(EndFight(fight=nomad.state.fight.id))
    assert ([e.name for e in nomad[vega].effects.values()], nomad[vega].stamina) == (["Burned"], 11)


def test_stamina_that_a_condition_lent_goes_when_its_time_is_up(nomad):
    own_row(nomad, "Stim", add(5, "stamina"), kind="condition")
    vega = nomad.add("Vega")
    nomad.do(AddEffect(targets=[vega], name="Stim", ends="time", seconds=3600))
    nomad.post("rest", targets=vega)
    assert nomad[vega].stamina == 19
    nomad.do(MoveClock(seconds=3600))
    assert nomad[vega].stamina == 14
