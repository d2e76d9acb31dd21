"""The figure of each starter Hindrance, and of the Edges that change Bennies and rolls."""

import pytest

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier, Pool
from campaigns.engine.gathering import ANY_PENALTY
from campaigns.engine.starter_abilities import cancel
from campaigns.games.savage.rules.attack_terms import OFF_HAND
from campaigns.games.savage.rules.fear import FEAR_CHECKS
from campaigns.games.savage.rules.sheet import WOUNDS
from campaigns.games.savage.rules.strikes import damage_roll
from campaigns.games.savage.rules.terms import ATTACK, MUSCLE
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.swade.rules.contest_terms import RESIST_TEST, RESISTING, SUPPORT
from campaigns.games.savage.swade.rules.harm_terms import AGAINST_FATIGUE
from tests.campaigns.games.savage.swade.bearers import bearer, bonus

ALWAYS = {
    "Clueless": {"Common Knowledge": -1, "Notice": -1},
    "Clumsy": {"Athletics": -2, "Stealth": -2},
    "Elderly": {"Agility": -1, "Strength": -1, "Vigor": -1},
    "Mean": {"Persuasion": -1},
    "Mild Mannered": {"Intimidation": -2},
    "Slow (Major)": {"Athletics": -2},
    "Tongue-Tied": {"Intimidation": -1, "Performance": -1, "Persuasion": -1, "Taunt": -1},
    "Ugly": {"Persuasion": -1},
    "Ugly (Major)": {"Persuasion": -2},
    "Bloodthirsty": {},
    "Habit (Major)": {},
}
TRAITS = {"Fighting", "Spirit", *(trait for changes in ALWAYS.values() for trait in changes)}


@pytest.mark.parametrize("name", ALWAYS)
def test_a_hindrance_touches_its_own_traits_and_no_others(name):
    changes = {trait: bonus(bearer(name), trait) - bonus(bearer(), trait) for trait in TRAITS}
    assert {trait: change for trait, change in changes.items() if change} == ALWAYS[name]


@pytest.mark.parametrize(
    ("name", "trait", "figure"),
    [
        ("All Thumbs", "Smarts", -2),
        ("Anemic", "Vigor", -2),
        ("Bad Eyes", "Notice", -1),
        ("Bad Eyes (Major)", "Notice", -2),
        ("Blind", "Notice", -6),
        ("Can't Swim", "Athletics", -2),
        ("Hard of Hearing", "Notice", -4),
        ("One Arm", "Athletics", -4),
        ("One Eye", "Notice", -2),
        ("Outsider (Major)", "Persuasion", -2),
        ("Phobia (Minor, rats)", "Fighting", -1),
        ("Phobia (Major, rats)", "Fighting", -2),
    ],
)
def test_a_hindrance_that_only_the_table_can_judge_is_a_tick(name, trait, figure):
    assert (bonus(bearer(name), trait), bonus(bearer(name), trait, ticked=True)) == (0, figure)


@pytest.mark.parametrize(
    ("name", "skill", "figure"),
    [
        ("Thin Skinned", "Taunt", -2),
        ("Thin Skinned (Major)", "Taunt", -4),
        ("Timid", "Intimidation", -2),
        ("Slow (Major)", "Athletics", -2),
    ],
)
def test_a_hindrance_weakens_him_against_one_kind_of_test(name, skill, figure):
    met = {by: bonus(bearer(name), "Spirit", also=[RESIST_TEST], tags=[tag]) for by, tag in RESISTING.items()}
    assert met == dict.fromkeys(RESISTING, 0) | {skill: figure}


def test_a_hindrance_applies_by_itself_where_the_app_knows_the_roll():
    assert bonus(bearer("Yellow"), "Spirit", also=[FEAR_CHECKS]) == -2
    assert bonus(bearer("Anemic"), "Vigor", tags=[AGAINST_FATIGUE]) == -2
    assert bonus(bearer("Blind"), "Fighting", also=[ATTACK]) == -6


def test_only_the_deeply_suspicious_are_hard_to_support():
    minor, major = (bearer(f"Suspicious ({grade})") for grade in ("Minor", "Major"))
    assert [[m.value for m in each.modifiers(SUPPORT, whose="against")] for each in (minor, major)] == [
        [],
        [-2],
    ]


def test_the_elderly_do_less_damage_only_where_strength_is_in_it():
    old = bearer("Elderly")
    assert [damage_roll(old, old, Pool((6, 6)), tags=tags).bonus for tags in ([MUSCLE], [])] == [-1, 0]


@pytest.mark.parametrize(
    ("names", "bennies"),
    [(["Bad Luck"], 2), (["Luck"], 4), (["Luck", "Great Luck"], 5), (["Young"], 4), (["Young (Major)"], 5)],
)
def test_luck_and_youth_change_a_nights_bennies(names, bennies):
    assert bearer(*names).full_bennies == bennies


def test_a_soldier_rerolls_vigor_against_a_hazard_for_nothing():
    kinds = ([HARDSHIPS], [AILMENTS], ["radiation"], [])
    assert [trait_roll(bearer("Soldier"), "Vigor", also=also).free_rerolls for also in kinds] == [1, 1, 1, 0]


def test_the_ambidextrous_have_no_off_hand():
    assert bonus(bearer("Ambidextrous"), "Fighting", extra=[Modifier(OFF_HAND, -2)]) == 0


@pytest.mark.parametrize(("wounds", "fatigue", "left"), [(0, 0, 0), (1, 0, 0), (2, 1, 0), (3, 2, -2)])
def test_a_rule_for_any_penalty_takes_what_the_others_leave(wounds, fatigue, left):
    calm = Effect(id=5, name="Calm", rules=[cancel(ANY_PENALTY, 2), cancel(WOUNDS, 1)])
    assert bonus(bearer(wounds=wounds, fatigue=fatigue, effects={5: calm}), "Fighting") == left
