"""What a new hero has to spend, and what things cost."""

import pytest

from campaigns.characters.rules.building.peoples import People
from campaigns.engine.careers import Outfit, Purchase
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, Hero, pilot

FOUR_POINTS = ["Heroic", "Loyal", "Stubborn"]


def test_a_blank_hero_has_everything_to_spend_and_no_fault(game):
    hero = Hero(game)
    assert hero.faults == []
    assert hero.unspent == [
        "5 attribute points are left to spend.",
        f"{15 if game == DELUXE else 12} skill points are left to spend.",
        "1 Edge is left to choose.",
    ]


def test_a_hero_needs_no_hindrance_to_be_legal(game):
    assert pilot(game).review.findings == []
    assert pilot(game).review.legal
    assert {budget.note for budget in pilot(game).review.budgets} == {""}


def test_five_d12s_are_explained_with_figures(game):
    assert Hero(game, "12 12 12 12 12").faults == ["Attributes cost 20 points, and there are 5."]


def test_eight_edges_are_explained_with_figures(game):
    edges = ["Ace", "Alertness", "Ambidextrous", "Attractive", "Brave", "Luck", "Linguist", "Rich"]
    assert pilot(game, edges=edges).faults == ["The sheet has 8 Edges, and 1 is paid for."]


@pytest.mark.parametrize(
    ("agility", "die", "cost"),
    [(4, "d4", 1), (4, "d6", 3), (4, "d12", 9), (8, "d6", 2), (8, "d8", 3), (8, "d10", 5), (12, "d12", 5)],
)
def test_a_skill_costs_one_a_step_up_to_its_attribute_and_two_above(game, agility, die, cost):
    assert Hero(game, f"{agility} 4 4 4 4", f"Fighting {die}").budget("Skills")[0] == cost


def test_only_the_adventure_edition_has_core_skills():
    assert Hero(SWADE, skills="Notice d4, Stealth d6").budget("Skills") == (2, 12)
    assert Hero(DELUXE, skills="Notice d4, Stealth d6").budget("Skills") == (4, 15)


def test_a_core_skill_that_he_lacks_is_owed_and_refunds_nothing():
    assert pilot(SWADE, lacks=["Persuasion"]).unspent == ["Persuasion d4 is free, and the sheet has none."]


def test_a_brute_buys_athletics_against_strength():
    assert Hero(SWADE, "4 4 4 8 6", "Athletics d8").budget("Skills")[0] == 4
    assert Hero(SWADE, "4 4 4 8 6", "Athletics d8", edges=["Brute"]).budget("Skills")[0] == 2


def test_a_skill_with_no_attribute_costs_one_a_step(game):
    assert Hero(game, skills="Zero-G d8").budget("Skills")[0] == 3


@pytest.mark.parametrize(
    ("skills", "cost"),
    [
        ("Language (Terran) d8", 0),
        ("Language (Terran) d10", 2),
        ("Language (Cant) d4", 1),
        ("Language (Terran) d8, Language (Cant) d6", 3),
        ("Language (Terran) d8, Language (Cant) d8", 5),
    ],
)
def test_his_own_language_is_free_at_d8(skills, cost):
    assert Hero(SWADE, skills=skills).budget("Skills")[0] == cost


def test_a_linguist_is_owed_half_his_smarts_die_of_languages_at_d6():
    def linguist(skills):
        return pilot(SWADE, skills=f"Language (Terran) d8, {skills}", edges=["Linguist"])

    two = "Language (A) d6, Language (B) d6"
    assert linguist("").unspent == ["3 Languages at d6 are free, and left to add."]
    assert linguist(f"{two}, Language (C) d4").unspent == ["Language (C) d6 is free, and the sheet has d4."]
    assert linguist(f"{two}, Language (C) d6").review.legal
    assert linguist(f"{two}, Language (C) d8, Language (D) d4").budget("Skills") == (15, 12)


def test_no_trait_starts_past_d12(game):
    hero = Hero(game, "12+1 4 4 4 4", "Fighting d12+2, Shooting d6+1")
    assert {
        "Agility is d12+1, and the most is d12.",
        "Fighting is d12+2, and the most is d12.",
        "Shooting is d6+1, and nothing pays for the +1.",
    } <= set(hero.faults)


@pytest.mark.parametrize(
    ("hindrances", "deluxe", "swade"),
    [
        (["Loyal"], 1, 1),
        (["Heroic"], 2, 2),
        (["Enemy"], 1, 1),
        (["Enemy (Major)"], 2, 2),
        (FOUR_POINTS, 4, 4),
        (["Heroic", "Curious"], 2, 4),
        (["Loyal", "Stubborn", "Cautious", "Big Mouth"], 2, 4),
        (["Heroic", "Curious", "Loyal", "Stubborn", "Cautious"], 4, 4),
    ],
)
def test_hindrances_earn_what_the_edition_counts_and_more_are_no_fault(hindrances, deluxe, swade):
    for game, points in ((DELUXE, deluxe), (SWADE, swade)):
        hero = pilot(game, hindrances=hindrances)
        assert (hero.budget("Hindrance points"), hero.faults) == ((0, points), [])
        assert not hero.review.legal


def test_an_attribute_step_over_visibly_takes_two_hindrance_points(game):
    hero = pilot(game, "8 6 6 6 6", hindrances=FOUR_POINTS)
    hindrances, attributes, *_ = hero.review.budgets
    assert (hindrances.left, hindrances.note) == (2, "2 on Attributes")
    assert (attributes.spent, attributes.allowed) == (6, 6)
    assert attributes.note == "1 extra, paid for with 2 Hindrance points"
    assert hero.unspent == ["2 Hindrance points are left, for an attribute step, an Edge, skills or funds."]


def test_hindrance_points_buy_an_edge_a_skill_point_and_funds(game):
    hero = pilot(
        game, skills="Repair d4", edges=["Ace", "Luck"], hindrances=FOUR_POINTS, outfit=Outfit(points=1)
    )
    assert hero.review.legal
    assert hero.review.budgets[0].note == "1 on Skills, 2 on Edges and 1 on funds"


def test_one_hindrance_point_is_not_half_an_attribute_step(game):
    hero = pilot(game, "8 6 6 6 6", hindrances=["Loyal"])
    assert (hero.faults, hero.unspent) == (["Attributes cost 6 points, and there are 5."], [])


def test_a_fault_counts_what_hindrances_have_added(game):
    hero = pilot(game, "8 6 6 6 8", hindrances=["Heroic"])
    assert hero.faults == ["Attributes cost 7 points, and there are 6 (1 from Hindrances)."]


def test_funds_cannot_take_hindrance_points_that_he_lacks(game):
    hero = pilot(game, hindrances=["Loyal"], outfit=Outfit(points=2))
    assert hero.faults == ["Extra funds take 2 Hindrance points, and there is 1."]


def test_dear_gear_is_said_once(game):
    hero = pilot(game, outfit=Outfit(funds=500, bought=[Purchase(name="Laser", cost=800)]))
    assert hero.faults == ["The gear costs 800, which is 300 more than the funds."]


@pytest.mark.parametrize(
    ("values", "points", "deluxe", "swade"),
    [
        ({}, 0, 500, 500),
        ({}, 1, 1000, 1500),
        ({"edges": ["Rich"]}, 0, 1500, 1500),
        ({"edges": ["Rich"]}, 2, 2500, 3500),
        ({"edges": ["Rich", "Filthy Rich"]}, 0, 2500, 2500),
        ({"hindrances": ["Poverty"]}, 0, 250, 250),
        ({"settings": {"starting_funds": 80}}, 1, 160, 240),
    ],
)
def test_starting_funds(values, points, deluxe, swade):
    for game, funds in ((DELUXE, deluxe), (SWADE, swade)):
        hero = Hero(game, **values)
        assert hero.rules.starting_funds(hero.state, hero.sheet, points) == funds


@pytest.mark.parametrize(
    ("game", "young", "attributes"),
    [(DELUXE, "Young", 3), (SWADE, "Young (Minor)", 4), (SWADE, "Young (Major)", 3)],
)
def test_the_young_have_fewer_points(game, young, attributes):
    hero = Hero(game, hindrances=[young])
    assert (hero.budget("Attributes"), hero.budget("Skills")) == ((0, attributes), (0, 10))


def test_the_elderly_have_five_points_for_smarts_skills_alone(game):
    hero = Hero(game, "6 8 4 4 4", "Repair d8, Fighting d6", hindrances=["Elderly"])
    assert (hero.budget("Smarts skills"), hero.budget("Skills")[0]) == ((3, 5), 2)
    assert "2 points are left for Smarts skills." in hero.unspent
    hero = Hero(game, "6 8 4 4 4", "Repair d10, Healing d6", hindrances=["Elderly"])
    assert (hero.budget("Smarts skills"), hero.budget("Skills")[0]) == ((5, 5), 2)


def test_the_blind_have_a_free_edge(game):
    assert Hero(game, hindrances=["Blind"]).budget("Edges") == (0, 2)


def test_what_another_ability_includes_costs_and_earns_nothing():
    assert pilot(DELUXE, edges=["Noble", "Rich"]).review.legal
    assert Hero(SWADE, hindrances=["Young (Major)", "Small"]).budget("Hindrance points") == (0, 2)


def test_an_improved_edge_and_its_plain_form_are_two_edges(game):
    assert Hero(game, "4 4 4 4 6", edges=["Attractive", "Very Attractive"]).budget("Edges")[0] == 2
    assert Hero(game, edges=["Rich", "Filthy Rich"]).budget("Edges")[0] == 2


def test_the_referee_sets_the_points(game):
    hero = Hero(game, settings={"attribute_points": 7, "skill_points": 20})
    assert (hero.budget("Attributes"), hero.budget("Skills")) == ((0, 7), (0, 20))


def test_a_mechanoid_has_no_free_edge(game):
    assert pilot(game, mechanoid=True).faults == ["The sheet has 1 Edge, and none are paid for."]
    assert pilot(game, mechanoid=True, edges=[]).review.legal


SAURIANS = [People("Saurian", "Infravision, Block, Outsider", "Vigor d6, Survival d4", free=1)]
BORN = {"special_abilities": ["Infravision"], "edges": ["Block", "Ace"], "hindrances": ["Outsider"]}


def test_a_peoples_gifts_cost_nothing_earn_nothing_and_need_nothing(game):
    hero = pilot(game, "8 6 6 4 8", "Survival d4", peoples=SAURIANS, **BORN)
    assert hero.review.findings == []
    assert hero.ladder("Vigor").rungs == ["d6", "d8", "d10", "d12", "d12+1"]
    assert hero.ladder("Survival").rungs == ["d4", "d6", "d8", "d10", "d12"]
    assert hero.step("edges").pickers[0].given == ["Block"]


def test_a_sheet_that_lacks_its_peoples_gifts_is_told(game):
    hero = pilot(game, "8 6 6 6 4", peoples=SAURIANS)
    assert hero.faults == ["The sheet lacks what this people (Saurian) has: Infravision, Block and Outsider."]
    assert hero.unspent == [
        "Vigor d6 is free, and the sheet has d4.",
        "Survival d4 is free, and the sheet has none.",
    ]


def test_a_hindrance_of_his_people_cannot_be_taken_again_for_points(game):
    twice = BORN | {"hindrances": ["Outsider", "Outsider (Minor)"]}
    hero = pilot(game, "8 6 6 4 8", "Survival d4", peoples=SAURIANS, **twice)
    assert hero.faults == ["Outsider (Minor) is listed twice, and counts once."]
    assert hero.budget("Hindrance points") == (0, 0)
