"""What a review says of names, requirements, and whatever no points can buy."""

import pytest

from campaigns.characters.rules.building.creation import review_of
from campaigns.engine.characters import Effect
from campaigns.engine.games import GAMES
from campaigns.games.savage.rules.stray_skills import stray_skills
from tests.campaigns.abilities.rows import own_row
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, Hero, pilot
from tests.table import Table

PSION = {"edges": ["Arcane Background (Psionics)"]}


def cautions(hero):
    return hero.state.game.cautions(hero.sheet)


def test_an_edge_says_what_it_needs(game):
    assert pilot(game, edges=["Block"]).faults == ["Block needs Seasoned and Fighting d8."]


def test_a_higher_starting_rank_buys_no_seasoned_edge_at_creation(game):
    hero = pilot(game, edges=["Dodge"], settings={"starting_rank": "Seasoned"})
    hero.rules.start(hero.state, hero.sheet)
    assert hero.faults == ["Dodge needs Seasoned, and was taken at creation."]


def test_an_injury_does_not_change_what_he_cost_or_qualifies_for(game):
    hero = pilot(game)
    hero.sheet.effects[9] = Effect(id=9, name="Battered", modifiers={"agility_die": -1})
    assert str(hero.sheet.die("Agility")) == "d6"
    assert hero.review.legal


def test_the_same_name_twice_is_a_fault_and_counts_once(game):
    assert pilot(game, edges=["Ace", "ace"]).faults == ["ace is listed twice, and counts once."]
    hero = pilot(game, hindrances=["Bad Eyes (Minor)", "Bad Eyes (Major)"])
    assert hero.faults == ["Bad Eyes (Major) is listed twice, and counts once."]


def test_two_that_exclude_each_other_are_one_fault():
    assert pilot(SWADE, edges=["Luck"], hindrances=["Bad Luck"]).faults == [
        "Luck cannot be had with Bad Luck."
    ]


def test_a_grade_that_a_hindrance_does_not_have_earns_no_more(game):
    hero = pilot(game, hindrances=["Loyal (Major)"])
    assert hero.faults == ["Loyal (Major) counts as Minor: it has no other grade."]
    assert hero.budget("Hindrance points") == (0, 1)


def test_an_edge_that_chooses_something_has_to_say_what():
    assert pilot(SWADE, edges=["Trademark Weapon (Laser)"]).review.legal
    assert pilot(SWADE, edges=["Trademark Weapon"]).faults == [
        "Trademark Weapon does not say what it is for. Add that in brackets."
    ]


def test_hundreds_of_strange_names_make_a_short_review(game):
    faults = pilot(game, edges=[f"Gift number {n}" for n in range(500)] + ["Ace"] * 300).faults
    assert (len(faults), faults[-1]) == (22, "More names are in doubt: 481 of them.")


def test_two_quirks_are_two_hindrances(game):
    hero = pilot(game, hindrances=["Quirk (hums)", "Quirk (spits)"])
    assert (hero.faults, hero.budget("Hindrance points")) == ([], (0, 2))


def test_an_edge_that_is_taken_twice_costs_twice(game):
    hero = Hero(game, edges=[*PSION["edges"], "Power Points ×2"])
    assert hero.budget("Edges") == (3, 1)
    assert "Power Points ×2 needs a new Rank, to take it again." in hero.faults


def test_a_name_with_no_row_is_guessed_at_and_still_counted(game):
    assert pilot(game, edges=["Alertnes"]).unspent == []
    assert pilot(game, edges=["Alertnes"]).faults == [
        "“Alertnes” is no Edge in the tables: did you mean Alertness? It counts as one Edge."
    ]
    assert pilot(game, edges=["Void Born: raised with no gravity"]).faults == [
        "“Void Born” is no Edge in the tables. It counts as one Edge."
    ]


def test_a_hindrance_with_no_row_earns_only_what_it_says(game):
    silent, major = pilot(game, hindrances=["Space Sick"]), pilot(game, hindrances=["Space Sick (Major)"])
    assert silent.faults == [
        "“Space Sick” is no Hindrance in the tables. It earns nothing until it says (Minor) or (Major)."
    ]
    assert (silent.budget("Hindrance points"), major.budget("Hindrance points")) == ((0, 0), (0, 2))


def test_a_guess_never_names_a_row_that_players_are_not_offered(db):
    table = Table(SWADE)
    own_row(table, "Void Touched", offered=False)
    own_row(table, "Star Crossed", offered=True)
    who = table.add("Ana", wild_card=True, edges=["Void Tuched", "Star Crosed"])
    said = " ".join(each.text for each in review_of(table.state, table[who]).findings)
    assert "did you mean Star Crossed?" in said
    assert "Void Touched" not in said


def test_an_edge_among_the_special_abilities_is_charged_as_an_edge(game):
    assert pilot(game, edges=[], special_abilities=["Ace"]).review.legal


def test_a_special_ability_is_not_for_sale(game):
    hero = pilot(game, special_abilities=["Hardy", "Gills: he breathes water"])
    assert hero.faults == ["Nothing pays for the Special Abilities Hardy and Gills."]


def test_adjustments_that_nothing_explains_are_listed(game):
    hero = pilot(game, toughness_adjustment=2, base_pace=8, bennies_a_night=4, power_points=5)
    assert hero.faults == [
        "Nothing accounts for Toughness +2, Pace +2, Bennies +1 and Power Points +5 on the sheet."
    ]


def test_a_figure_that_repeats_the_rules_passes(game):
    assert pilot(game, edges=["Luck"], bennies_a_night=4).review.legal


def test_an_extra_is_a_fault_in_the_words_of_its_caution(game):
    hero = pilot(game, wild_card=False)
    assert hero.faults == cautions(hero) != []


def test_an_arcane_background_allows_so_many_powers(game):
    assert pilot(game, **PSION, powers=["Bolt"]).unspent == ["2 powers are left to choose."]
    assert pilot(game, **PSION, powers=["Bolt", "Burst", "Fear"]).review.legal
    hero = pilot(game, **PSION, powers=["Bolt", "Burst", "Fear", "Stun"])
    assert (hero.faults, cautions(hero)) == (["The sheet lists 4 powers, and its Edges allow 3."], [])


def test_a_power_with_no_background_is_said_once(game):
    assert pilot(game, powers=["Bolt"]).faults == ["The sheet lists 1 power, and its Edges allow none."]


def test_a_novice_cannot_know_a_seasoned_power(game):
    assert pilot(game, **PSION, powers=["Bolt", "Burst", "Blast"]).faults == ["Blast needs Seasoned."]


@pytest.mark.parametrize(
    ("game", "skill", "said"),
    [
        (DELUXE, "Stelth d8", "“Stelth d8”: did you mean Stealth? Stealth is rolled unskilled."),
        (SWADE, "Stelth d8", "“Stelth d8”: did you mean Stealth? Stealth is rolled at d4."),
        (SWADE, "Pilot d6", "“Pilot d6”: did you mean Piloting? Piloting is rolled unskilled."),
        (
            DELUXE,
            "Knowlege (Law) d6",
            "“Knowlege (Law) d6”: did you mean Knowledge (Law)? Knowledge (Law) is rolled unskilled.",
        ),
        (
            DELUXE,
            "Hacking d6",
            "“Hacking d6” is a skill of the other edition. No rule of this one calls for it.",
        ),
        (
            SWADE,
            "Tracking d6",
            "“Tracking d6” is a skill of the other edition. No rule of this one calls for it.",
        ),
        (SWADE, "Vigor d8", "“Vigor d8” is among the skills, where it does nothing: Vigor is an attribute."),
    ],
)
def test_a_stray_skill_is_a_fault_and_a_mistyped_one_a_caution_on_any_sheet(game, skill, said):
    assert Hero(game, skills=skill).faults == [said]
    assert cautions(Hero(game, skills=skill, role="npc")) == ([] if "other edition" in said else [said])


@pytest.mark.parametrize(
    "skill",
    [
        "Zero-G",
        "Astrogation",
        "Gunnery",
        "Engineering",
        "Dealing",
        "Sailing",
        "Boarding",
        "Hiding",
        "Trading",
    ],
)
def test_a_skill_of_the_tables_own_passes(game, skill):
    hero = Hero(game, skills=f"{skill} d6")
    assert (hero.faults, cautions(hero)) == ([], [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Tuant", "Taunt"), ("Drive", "Driving"), ("shoot", "Shooting"), ("Intimidate", "Intimidation")],
)
def test_swapped_letters_and_short_forms_are_slips(game, typed, meant):
    assert f"did you mean {meant}?" in cautions(Hero(game, skills=f"{typed} d6"))[0]


def test_a_super_powers_skill_is_no_slip():
    hero = Hero(DELUXE, skills="Smite d6", edges=["Arcane Background (Super Powers)"], powers=["Smite"])
    assert (hero.faults, cautions(hero)) == ([], [])


def test_no_starter_npc_has_a_stray_skill(game):
    sheets = [GAMES[game].character_type(**starter.values) for starter in GAMES[game].starters]
    assert sheets
    assert [text for sheet in sheets for text in stray_skills(sheet)] == []
