"""Stunned, and Prone."""

import pytest

from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.conditions import openings
from combat.rules.lifecycle import EndFight
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Hold
from combat.savage.rules.manoeuvres.footwork import StandUp
from combat.savage.rules.situation import Situation, ganging_up
from tests.combat.savage.swade.states.words import bonus, cards, duel, give, terms


@pytest.fixture
def stunned(table):
    ana, bo = duel(table, bo={"vigor": "d12"})
    give(table, bo, "Stunned")
    return ana, bo


def test_the_stunned_fall_prone_and_are_distracted_and_vulnerable(table, stunned):
    _, bo = stunned
    assert table.effects(bo) == ["Stunned", "Prone", "Distracted"]
    assert (bonus(table, bo, "Vigor"), len(openings(table[bo]))) == (-2, 1)


def test_the_first_roll_is_at_minus_two_and_later_ones_are_not(table, stunned):
    ana, bo = stunned
    (first,) = table.rolls(table.next(dice=[5]))
    assert (first.total, table.effects(bo)) == (3, ["Stunned", "Prone", "Distracted"])
    (second,) = table.rolls(table.next(cards(bo, ana), [3]))
    assert (second.total, table.effects(bo)) == (3, ["Stunned", "Prone"])


def test_a_success_leaves_him_vulnerable_through_his_following_turn_and_prone(table, stunned):
    ana, bo = stunned
    table.next(dice=[6])
    assert table.effects(bo) == ["Prone", "Distracted", "Vulnerable"]
    table.next(cards(bo, ana))
    assert table.effects(bo) == ["Prone", "Vulnerable"]
    table.next()
    assert table.effects(bo) == ["Prone"]


def test_with_a_raise_he_is_vulnerable_only_for_this_turn(table, stunned):
    ana, bo = stunned
    table.next(dice=[10])
    table.do(StandUp(who=bo))
    assert table.effects(bo) == ["Distracted", "Vulnerable"]
    table.next(cards(ana, bo))
    assert table.effects(bo) == []


def test_he_rolls_for_stunned_before_shaken(table, stunned):
    give(table, stunned[1], "Shaken")
    purposes = [roll.request.purpose for roll in table.rolls(table.next(dice=[2, 2]))]
    assert purposes == ["Recovery from Stunned", "Recovery from Shaken"]


def test_combat_reflexes_helps_against_both(table):
    _, bo = duel(table, bo={"edges": ["Combat Reflexes"]})
    give(table, bo, "Stunned")
    give(table, bo, "Shaken")
    assert [terms(roll)["Combat Reflexes"] for roll in table.rolls(table.next(dice=[2, 2]))] == [2, 2]


def test_a_leaders_command_helps_an_extra_to_come_round(table):
    ana, bo = table.npc("Ana", wild_card=True, edges=["Command"]), table.npc("Bo")
    table.begin(cards(ana, bo))
    give(table, bo, "Stunned")
    (roll,) = table.rolls(table.next(dice=[5]))
    assert (roll.total, "Stunned" in table.effects(bo)) == (4, False)


def test_being_stunned_ends_a_hold(table):
    ana, _ = duel(table)
    table.do(Hold(who=ana))
    give(table, ana, "Stunned")
    assert "On Hold" not in table.effects(ana)


def test_the_stunned_give_no_gang_up(table):
    ana, cy, bo = table.hero("Ana"), table.hero("Cy"), table.npc(parry_adjustment=20)
    table.begin(cards(ana, cy, bo))
    table.do(Attack(who=ana, target=bo), [2, 2])
    assert ganging_up(table.state, table.fight, table[cy], bo) == 1
    give(table, ana, "Stunned")
    assert ganging_up(table.state, table.fight, table[cy], bo) == 0


def test_it_all_ends_with_the_fight(table, stunned):
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(stunned[1]) == []


def test_outside_a_fight_it_passes_in_a_round(table):
    ana = table.hero()
    give(table, ana, "Stunned")
    table.do(MoveClock(seconds=5))
    assert "Stunned" in table.effects(ana)
    table.do(MoveClock(seconds=1))
    assert table.effects(ana) == []


def test_someone_stunned_as_a_fight_begins_has_to_roll(table):
    ana, bo = table.hero(), table.npc()
    give(table, bo, "Stunned")
    table.begin(cards(ana, bo))
    table.next(dice=[2])
    table.next(cards(ana, bo))
    assert table.effects(bo) == ["Stunned", "Prone"]


def test_the_prone_have_less_parry_and_fighting_until_they_stand(table):
    ana, _ = duel(table, {"skills": {"Fighting": "d8"}})
    table.post("drop_prone", table.player(ana), who=ana)
    assert (table[ana].parry, bonus(table, ana, "Fighting")) == (4, -2)
    table.do(StandUp(who=ana))
    assert (table[ana].parry, table.fight.fighters[ana].actions) == (6, 0)


@pytest.mark.parametrize(("cover", "penalty"), [("", -4), ("light", -4), ("heavy", -6)])
def test_a_shot_at_the_prone_is_at_minus_four_which_is_not_added_to_cover(table, cover, penalty):
    ana, bo = duel(table, {"gear": ["Light pistol"], "skills": {"Shooting": "d6"}})
    give(table, bo, "Prone")
    (roll,) = table.rolls(table.do(Attack(who=ana, target=bo, situation=Situation(cover=cover)), [3, 2]))
    assert roll.request.bonus == penalty
