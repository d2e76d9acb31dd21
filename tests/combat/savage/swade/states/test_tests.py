"""Tests, and the Edges that bear on them."""

import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.swade.rules.powers.terms import RESISTING_POWERS
from campaigns.store import services
from combat.savage.rules.attack import Attack
from combat.savage.rules.light import SetLight
from combat.savage.swade.rules.tests import MakeTest
from tests.combat.savage.swade.states.words import cards, duel, give, terms

WIT = {"skills": {"Taunt": "d12", "Fighting": "d12", "Intimidation": "d12", "Shooting": "d12"}}


def wit(*edges):
    return WIT | {"edges": list(edges)}


def taunt(who, target, **more):
    return MakeTest(who=who, target=target, **{"skill": "Taunt"} | more)


@pytest.mark.parametrize("effect", ["Distracted", "Vulnerable"])
def test_a_win_gives_the_state_that_the_tester_picked(table, effect):
    ana, bo = duel(table, WIT)
    table.do(taunt(ana, bo, effect=effect), [7, 1, 4])
    assert (table.effects(bo), table[bo].shaken) == ([effect], False)
    assert table.fight.fighters[ana].actions == 1


@pytest.mark.parametrize("dice", [[4, 1, 4], [3, 1, 1]])
def test_a_tie_does_nothing_nor_does_a_higher_total_under_four(table, dice):
    ana, bo = duel(table, WIT)
    table.do(taunt(ana, bo), dice)
    assert table.effects(bo) == []


def test_a_raise_shakes_too_and_never_wounds(table):
    ana, bo = duel(table, WIT)
    for _ in range(2):
        table.do(taunt(ana, bo), [8, 1, 4])
    assert (table.effects(bo), table[bo].shaken, table[bo].wounds) == (["Distracted"], True, 0)


@pytest.mark.parametrize(
    ("raised", "states"), [("Prone", ["Distracted", "Prone"]), ("other", ["Distracted"])]
)
def test_the_referee_can_give_a_raise_another_effect(table, raised, states):
    ana, bo = duel(table, WIT)
    with pytest.raises(NotAllowed, match="Only the referee"):
        table.do(taunt(ana, bo, raised=raised), by=table.player(ana))
    table.do(taunt(ana, bo, raised=raised), [8, 1, 4])
    assert (table.effects(bo), table[bo].shaken) == (states, False)


@pytest.mark.parametrize(
    ("skill", "attribute"),
    [
        ("Taunt", "Smarts"),
        ("Intimidation", "Spirit"),
        ("Fighting", "Agility"),
        ("Athletics", "Agility"),
        ("Vigor", "Vigor"),
        ("Juggling", "Smarts"),
    ],
)
def test_the_target_resists_with_the_attribute_that_the_skill_rests_on(table, skill, attribute):
    ana, bo = duel(table, {"skills": {"Juggling": "d6"}})
    _, theirs = table.rolls(table.do(taunt(ana, bo, skill=skill), [2, 2, 2]))
    assert theirs.request.purpose == attribute


def test_a_brute_resists_athletics_with_strength(table):
    ana, bo = duel(table, bo={"edges": ["Brute"]})
    _, theirs = table.rolls(table.do(taunt(ana, bo, skill="Athletics"), [2, 2, 2]))
    assert theirs.request.purpose == "Strength"


def test_the_setting_can_keep_tests_to_skills(table):
    ana, bo = duel(table)
    table.set(trick_attributes="classic")
    with pytest.raises(Refused, match="takes a skill"):
        table.do(taunt(ana, bo, skill="Strength"))


def test_range_cover_light_a_repeat_and_vulnerable_all_count(table):
    ana, bo = duel(table, WIT)
    give(table, bo, "Vulnerable")
    shot = taunt(ana, bo, skill="Shooting", range="medium", cover="medium", light="dim", repeated=True)
    ours, _ = table.rolls(table.do(shot, [2, 2, 2]))
    assert terms(ours) == {"Range": -2, "Cover": -4, "Light": -2, "Repeated": -2, "Vulnerable": 2}


@pytest.mark.parametrize(("skill", "penalty"), [("Shooting", -4), ("Taunt", 0)])
def test_the_fights_light_hinders_the_hand_and_not_the_tongue(table, skill, penalty):
    ana, bo = duel(table, WIT)
    table.do(SetLight(fight=table.fight_id, light="dark"))
    assert table.rolls(table.do(taunt(ana, bo, skill=skill), [2, 2, 2]))[0].request.bonus == penalty


@pytest.mark.parametrize(("skill", "states"), [("Intimidation", []), ("Taunt", ["Distracted"])])
def test_the_fearless_can_be_taunted_but_not_intimidated(table, skill, states):
    ana, bo = duel(table, WIT, {"special_abilities": ["Fearless"]})
    outcome = table.do(taunt(ana, bo, skill=skill), [7, 1, 4])
    assert table.effects(bo) == states
    assert "Fearless" not in str(table.lines(outcome, table.player(ana)))


def test_the_referee_needs_no_fight_for_it(table):
    ana, bo = table.hero(**WIT), table.npc()
    table.do(taunt(ana, bo), [7, 1, 4])
    assert table.effects(bo) == ["Distracted"]


@pytest.mark.parametrize(
    ("sheet", "skill", "added"),
    [
        ({"edges": ["Strong Willed"]}, "Taunt", 2),
        ({"edges": ["Strong Willed"]}, "Intimidation", 2),
        ({"edges": ["Strong Willed"]}, "Fighting", 0),
        ({"hindrances": ["Thin Skinned (Major)"]}, "Taunt", -4),
        ({"hindrances": ["Thin Skinned (Major)"]}, "Intimidation", 0),
        ({"hindrances": ["Timid"]}, "Intimidation", -2),
        ({"hindrances": ["Slow (Major)"]}, "Athletics", -2),
    ],
)
def test_the_targets_own_rules_bear_on_his_resistance(table, sheet, skill, added):
    ana, bo = duel(table, WIT, sheet)
    assert table.rolls(table.do(taunt(ana, bo, skill=skill), [2, 2, 2]))[1].request.bonus == added


@pytest.mark.parametrize(
    ("edge", "skill", "free"),
    [("Killer Instinct", "Fighting", 1), ("Humiliate", "Taunt", 1), ("Humiliate", "Fighting", 0)],
)
def test_an_edge_gives_the_tester_a_free_reroll(table, edge, skill, free):
    ana, bo = duel(table, wit(edge), {"edges": ["Killer Instinct"]})
    ours, theirs = table.rolls(table.do(taunt(ana, bo, skill=skill), [2, 2, 2]))
    assert (ours.request.free_rerolls, theirs.request.free_rerolls) == (free, 0)


def test_a_feint_meets_smarts_and_takes_the_edge(table):
    ana, bo = duel(table, wit("Feint"))
    feint = table.do(taunt(ana, bo, skill="Fighting", feint=True), [2, 2, 2])
    assert table.rolls(feint)[1].request.purpose == "Smarts"
    with pytest.raises(Refused, match="cannot Test with Fighting against Smarts"):
        table.do(taunt(bo, ana, skill="Fighting", feint=True))


@pytest.mark.parametrize(
    ("skill", "resisted", "states"), [("Taunt", 7, ["Distracted"]), ("Taunt", 6, []), ("Fighting", 7, [])]
)
def test_a_retort_takes_a_raise_against_taunt_or_intimidation(table, skill, resisted, states):
    ana, bo = duel(table, WIT, {"edges": ["Retort"], "smarts": "d8", "agility": "d8"})
    table.do(taunt(ana, bo, skill=skill), [3, 1, resisted])
    assert table.effects(ana) == states


@pytest.fixture
def crowd(table):
    ana = table.hero("Ana", **wit("Bolster", "Provoke", "Rabble-Rouser"))
    ids = ana, table.hero("Cy", parry_adjustment=20), table.npc("Bo"), table.npc("Di")
    table.begin(cards(*ids))
    return ids


def test_bolster_ends_one_state_of_one_ally_on_a_win(table, crowd):
    ana, cy, bo, _ = crowd
    for who, state in ((ana, "Vulnerable"), (cy, "Distracted"), (cy, "Vulnerable")):
        give(table, who, state)
    _, second = table[cy].effects
    table.do(taunt(ana, bo, bolster=second), [2, 2, 2])
    assert table.effects(cy) == ["Distracted", "Vulnerable"]
    table.do(taunt(ana, bo, bolster=second), [7, 1, 4])
    assert (table.effects(ana), table.effects(cy)) == (["Vulnerable"], ["Distracted"])


def test_the_provoked_have_minus_two_against_anyone_else_until_a_joker(table, crowd):
    ana, cy, bo, di = crowd
    table.do(taunt(ana, bo, effect="Vulnerable", raised="other"), [8, 1, 4])
    assert terms(table.rolls(table.do(Attack(who=bo, target=cy), [2]))[0])["Provoked"] == -2
    assert "Provoked" not in terms(table.rolls(table.do(taunt(bo, ana), [2, 2, 2]))[0])
    assert trait_roll(table[bo], "Notice").bonus == 0
    for _ in range(3):
        table.next()
    assert "Provoked" in table.effects(bo)
    table.next({ana: "2S", cy: "Joker", bo: "3S", di: "4S"})
    assert table.effects(bo) == []


def test_provoking_takes_a_raise_with_taunt_and_works_once_a_turn(table, crowd):
    ana, _, bo, di = crowd
    table.do(taunt(ana, di), [7, 1, 4])
    table.do(taunt(ana, di, skill="Fighting"), [9, 1, 4])
    table.do(taunt(ana, bo), [8, 1, 4])
    table.do(taunt(ana, di), [9, 1, 4])
    assert ["Provoked" in table.effects(each) for each in (bo, di)] == [True, False]


def test_a_rabble_rouser_rolls_once_and_each_foe_resists_apart(table, crowd):
    ana, _, bo, di = crowd
    give(table, di, "Vulnerable")
    outcome = table.do(taunt(ana, bo, others=[di]), [5, 1, 5, 5])
    assert [roll.total for roll in table.rolls(outcome)] == [5, 5, 7, 5]
    assert (table.effects(bo), table.effects(di)) == ([], ["Vulnerable", "Distracted"])
    again = table.do(taunt(ana, bo, others=[di]), [2, 2, 2, 2])
    assert "Ana had already taken a limited action this turn." in again.warnings


def test_testing_a_crowd_takes_the_edge_and_its_skills(table, crowd):
    ana, cy, bo, di = crowd
    with pytest.raises(Refused, match="only one foe"):
        table.do(taunt(cy, bo, others=[di]))
    with pytest.raises(Refused, match="Taunt or Intimidation"):
        table.do(taunt(ana, bo, others=[di], skill="Fighting"))


def test_menacing_streetwise_and_iron_will_add_two_where_they_apply(table):
    ana = table[table.hero(edges=["Menacing", "Streetwise", "Iron Will"], skills={"Intimidation": "d6"})]
    ticks = [ana.tick_id(each) for each in ana.rules_on(None) if each.rule.tick]
    traits = ("Intimidation", "Persuasion", "Common Knowledge", "Notice")
    assert [trait_roll(ana, trait).bonus for trait in traits] == [2, 0, 0, 0]
    assert [trait_roll(ana, trait, ticks=ticks).bonus for trait in traits] == [4, 2, 2, 0]
    assert trait_roll(ana, "Spirit", also=[RESISTING_POWERS]).bonus == 2


def test_a_benny_rerolls_a_rabble_rousers_one_roll_against_them_all(table):
    ana, bo, di = table.hero("Ana", **wit("Rabble-Rouser", "Elan")), table.npc("Bo"), table.npc("Di")
    table.begin(cards(ana, bo, di))
    first = table.do(taunt(ana, bo, others=[di]), [2, 2, 5, 5])
    name = table.rolls(first)[0].request.name
    again = table.finish(services.reroll(table.referee, first.entry.number, name), [4, 1])
    assert [roll.total for roll in table.rolls(again)] == [6, 5, 6, 5]
    assert [table.effects(each) for each in (bo, di)] == [["Distracted"]] * 2
