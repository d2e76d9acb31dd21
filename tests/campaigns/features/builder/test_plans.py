"""What taps do to a plan, and the hero whom Finish makes of it."""

from copy import deepcopy

import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.starter_abilities import add
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.making import sheet_of
from tests.campaigns.abilities.rows import own_row
from tests.campaigns.features.builder.plans import Building, gear_faults, setting, things, ware
from tests.forms import opened


def test_a_tap_that_is_sent_twice_counts_once(swade):
    building = Building(swade)
    taps = [
        lambda: building.people("Mechanoid"),
        lambda: building.trait("Agility", "d8"),
        lambda: building.entry("edge", "Luck"),
        lambda: building.entry("edge", "Power Points", times=2),
        lambda: building.buy("Grenade", quantity=3),
        lambda: building.points(1),
        lambda: building.entry("edge", "Luck", times=0),
        lambda: building.buy("Grenade", quantity=0),
    ]
    for tap in taps:
        before = deepcopy(building.plan)
        once = deepcopy(tap().plan)
        assert before != once == tap().plan
    assert building.sheet.edges == ["Power Points", "Power Points"]


def test_a_new_archetype_takes_the_place_of_the_old(nomad):
    building = Building(nomad).entry("archetype", "Soldier", single=True)
    building.entry("archetype", "Space Monk", single=True).entry("archetype", "Soldier", 0, single=True)
    assert (building.sheet.archetype, building.sheet.space_monk) == ("Space Monk", True)


@pytest.mark.parametrize(
    ("tap", "cause"),
    [
        (lambda b: b.trait("Agility", "d7"), "d7"),
        (lambda b: b.trait(" ", "d6"), "Name the trait"),
        (lambda b: b.trait("x" * 81, "d6"), "80 characters"),
        (lambda b: b.entry("talent", "Nimble"), "no such list"),
        (lambda b: b.entry("edge", ""), "Name the Edge"),
        (lambda b: b.entry("edge", "x" * 81), "80 characters"),
        (lambda b: b.entry("edge", "Luck", times=10**9), "0 to 100 times"),
        (lambda b: b.people("Gnome"), "no people called “Gnome”"),
        (lambda b: b.points(100), "0 to 99"),
        (lambda b: b.buy("Knife", quantity=-1), "0 to 9,999"),
        (lambda b: b.buy("Moon"), "“Moon” is not in the equipment tables"),
        (lambda b: changes.set_name(b.plan, "x" * 81), "80 characters"),
        (lambda b: changes.set_description(b.plan, "x" * 50_001), "50,000 characters"),
    ],
)
def test_what_no_sheet_could_hold_is_refused_and_the_plan_is_kept(swade, tap, cause):
    building = Building(swade)
    before = deepcopy(building.plan)
    with pytest.raises(Refused, match=cause):
        tap(building)
    assert building.plan == before


def test_a_list_takes_a_hundred_entries(swade):
    with pytest.raises(Refused, match="100 edges at most"):
        Building(swade).entry("edge", "Luck", times=100).entry("edge", "Brave")


def test_nomad_has_no_points_to_turn_into_funds(nomad):
    with pytest.raises(Refused, match="no points can be turned"):
        Building(nomad).points(1)


def test_a_players_hero_is_his_provisional_and_ready_to_fight(swade):
    player = swade.player()
    building = Building(swade, player).trait("Vigor", "d8").trait("Shooting", "d8").entry("edge", "Luck")
    who = building.buy("Knife", "Light pistol", "Work coveralls", "Grenade", "Flashlight").finish()
    hero = swade[who]
    assert things(hero) == [
        ("Flashlight", 1, "carried"),
        ("Grenade", 1, "carried"),
        ("Knife", 1, "carried"),
        ("Light pistol", 1, "hand"),
        ("Work coveralls", 1, "worn"),
    ]
    assert (hero.money, hero.outfit.cost, hero.toughness, hero.bennies) == (150, 350, 7, 4)
    assert (hero.wild_card, hero.provisional, building.viewer.characters) == (True, True, {who})
    swade.undo()
    assert swade.state.party() == []


def test_the_referees_hero_needs_no_acceptance_and_starts_at_the_campaigns_rank(savage):
    setting(savage, starting_rank="Seasoned")
    hero = savage[Building(savage).finish()]
    assert (hero.provisional, hero.rank, hero.advances_left) == (False, "Seasoned", 4)


def test_a_nomad_starts_whole_and_his_concept_is_on_his_sheet(nomad):
    building = Building(nomad).trait("Physical", "2").trait("Combat", "3").buy("Cutlass", "Shield")
    changes.set_description(building.plan, " A <b>debt</b> collector. ")
    who = building.finish()
    assert (nomad[who].stamina, nomad[who].parry_dice) == (20, 4)
    assert "A &lt;b&gt;debt&lt;/b&gt; collector." in nomad.client().get(nomad.url("sheet", who)).text
    opened(nomad.client(), nomad.url("act", "edit_sheet"), who=who).send(description="Retired.")
    assert nomad[who].description == "Retired."


@pytest.mark.parametrize(("skill", "held"), [("Fighting", "Pry bar"), ("Shooting", "Holdout pistol")])
def test_he_holds_the_weapon_that_he_has_the_skill_for(swade, skill, held):
    building = Building(swade).trait("Strength", "d6").trait(skill, "d8")
    assert building.buy("Grenade", "Pry bar", "Holdout pistol").sheet.in_hand.name == held


@pytest.mark.parametrize(("archetype", "held"), [("Soldier", "Knife"), ("Space Monk", "Hot blade")])
def test_only_a_space_monk_holds_a_laser_rapier_rather_than_a_knife(nomad, archetype, held):
    ware(nomad, "Hot blade", "weapon", damage="5d6", cost=1, special="laser_rapier")
    building = Building(nomad).entry("archetype", archetype).buy("Hot blade", "Knife")
    assert building.sheet.in_hand.name == held


def test_he_wears_no_armor_that_adds_nothing(savage):
    sheet = Building(savage).buy("Armored vest", "Helmet", "Security armor", "Space suit").sheet
    assert [name for name, _, place in things(sheet) if place == "carried"] == ["Armored vest"]


def test_a_cart_dearer_than_his_funds_leaves_no_money_and_is_explained(savage):
    who = Building(savage, savage.player()).buy("Katana").finish()
    assert (savage[who].money, savage[who].in_hand.name) == (0, "Katana")
    assert gear_faults(savage, who) == ["The gear costs 900, which is 400 more than the funds."]


def test_points_and_edges_add_to_his_funds(swade):
    assert Building(swade).points(1).sheet.money == 1500
    assert Building(swade).entry("edge", "Rich").sheet.money == 1500


def test_a_hero_needs_a_name_only_at_the_finish(nomad):
    building = Building(nomad, name=" ")
    assert building.sheet.stamina == 14
    with pytest.raises(Refused, match="needs a name"):
        building.finish()


@pytest.mark.parametrize(
    "values", [{"money": 10**6}, {"role": "npc"}, {"provisional": False}, {"advances": 9}]
)
def test_a_plan_sets_only_what_the_builder_builds(swade, values):
    for viewer, refusal in ((swade.player(), NotAllowed), (swade.referee, Refused)):
        building = Building(swade, viewer)
        building.plan.values |= values
        with pytest.raises(refusal):
            building.finish()
    assert swade.state.party() == []


def test_an_edge_that_is_not_offered_does_nothing_for_a_player(swade):
    own_row(swade, "Ironhide", add(3, "toughness"), offered=False)
    plans = [Building(swade, viewer).entry("edge", "Ironhide") for viewer in (swade.player(), swade.referee)]
    assert [each.sheet.toughness for each in plans] == [4, 7]
    assert [swade[each.finish()].toughness for each in plans] == [4, 7]


def test_showing_a_sheet_costs_no_query_and_changes_nothing(swade, django_assert_num_queries):
    who = Building(swade).buy("Knife").finish()
    plan, state = Building(swade, who=who).trait("Vigor", "d8").buy("Club").plan, swade.state
    kept = deepcopy(plan)
    sheet_of(state, plan, True)
    with django_assert_num_queries(0):
        assert sheet_of(state, plan, True).vigor == "d8"
    assert (state.party(), plan) == ([swade[who]], kept)
