"""Distracted and Vulnerable: what they do, and when they end."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.errors import Refused
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.conditions import openings
from campaigns.games.savage.rules.traits import RollOpposed
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Leave
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Hold, Interrupt
from combat.savage.rules.situation import Situation
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.states.words import bonus, cards, duel, give, terms

either = pytest.mark.parametrize("state", ["Distracted", "Vulnerable"])


@either
def test_given_before_his_turn_it_ends_with_that_turn(table, state):
    ana, bo = duel(table)
    give(table, bo, state)
    table.next()
    assert table.effects(bo) == [state]
    table.next(cards(ana, bo))
    assert table.effects(bo) == []


@either
def test_given_in_his_own_turn_it_lasts_through_the_following_one(table, state):
    ana, bo = duel(table)
    give(table, ana, state)
    table.next()
    table.next(cards(ana, bo))
    assert (table.acting, table.effects(ana)) == ([ana], [state])
    table.next()
    assert table.effects(ana) == []


def test_given_again_it_starts_afresh_and_does_not_stack(table):
    ana, bo = duel(table)
    give(table, bo, "Distracted")
    table.next()
    give(table, bo, "Distracted")
    assert (table.effects(bo), bonus(table, bo, "Spirit")) == (["Distracted"], -2)
    table.next(cards(bo, ana))
    assert table.effects(bo) == ["Distracted"]
    table.next()
    assert table.effects(bo) == []


def test_it_never_cuts_short_one_that_the_referee_gave_for_longer(table):
    ana, bo = duel(table)
    give(table, bo, "Distracted", "fight")
    give(table, bo, "Distracted")
    table.next()
    table.next(cards(ana, bo))
    assert table.effects(bo) == ["Distracted"]


def test_going_on_hold_does_not_wait_it_out(table):
    ana, bo = table.hero("Ana"), table.hero("Bo")
    give(table, ana, "Distracted")
    table.begin(cards(ana, bo))
    table.do(Hold(who=ana))
    table.next({bo: "2S"})
    table.do(Interrupt(who=ana))
    assert table.effects(ana) == ["Distracted"]
    table.next()
    assert table.effects(ana) == []


def test_given_on_hold_it_outlasts_the_turn_that_he_is_holding(table):
    ana, bo = table.hero("Ana"), table.hero("Bo")
    table.begin(cards(ana, bo))
    table.do(Hold(who=ana))
    give(table, ana, "Distracted")
    table.do(Interrupt(who=ana))
    table.next()
    table.next(cards(ana, bo))
    assert table.effects(ana) == ["Distracted"]
    table.next()
    assert table.effects(ana) == []


def test_an_interruption_does_not_end_the_turn_that_it_breaks_into(table):
    ana, bo = table.hero("Ana"), table.hero("Bo")
    table.begin(cards(ana, bo))
    give(table, bo, "Vulnerable")
    table.do(Hold(who=ana))
    table.do(Interrupt(who=ana))
    table.next()
    assert (table.acting, table.effects(bo)) == ([bo], ["Vulnerable"])


def test_each_of_a_group_loses_it_as_their_shared_turn_ends(table):
    ana = table.hero()
    table.prepare(ana)
    thugs = table.extras(2)
    table.start({ana: "KS", thugs[0]: "2S"})
    table.do(AddEffect(targets=thugs, name="Distracted", ends="usual"))
    table.next()
    assert [table.effects(each) for each in thugs] == [["Distracted"]] * 2
    table.next({ana: "KS", thugs[0]: "2S"})
    assert [table.effects(each) for each in thugs] == [[], []]


def test_it_ends_when_he_leaves_the_fight_and_when_the_fight_does(table):
    ana, bo = duel(table)
    give(table, ana, "Vulnerable")
    give(table, bo, "Distracted")
    table.do(Leave(fight=table.fight_id, who=bo))
    assert (table.effects(ana), table.effects(bo)) == (["Vulnerable"], [])
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(ana) == []


def test_outside_a_fight_it_lasts_a_round(table):
    ana = table.hero()
    give(table, ana, "Distracted")
    table.do(MoveClock(seconds=5))
    assert table.effects(ana) == ["Distracted"]
    table.do(MoveClock(seconds=1))
    assert table.effects(ana) == []


def test_undo_brings_it_back_with_its_timer(table):
    ana, bo = duel(table)
    give(table, bo, "Distracted")
    table.next()
    table.next(cards(ana, bo))
    table.undo()
    assert table.effects(bo) == ["Distracted"]
    table.next(cards(ana, bo))
    assert (table.effects(bo), table.folded()) == ([], table.snapshot())


@pytest.mark.parametrize("way", ["one tap", "typed"])
def test_the_referees_menu_gives_it_its_usual_end(table, way):
    ana, bo = duel(table)
    if way == "typed":
        table.send("add_effect", targets=[bo], name="distracted")
    else:
        table.post("add_effect", targets=bo, name="Distracted")
    assert table.effects(bo) == ["Distracted"]
    table.next()
    table.next(cards(ana, bo))
    assert table.effects(bo) == []


def test_deluxe_has_nothing_that_ends_with_a_turn(db):
    table = Brawl()
    with pytest.raises(Refused, match="nothing ends as a turn does"):
        give(table, table.hero(), "Prone", "next turn")


def test_states_that_imply_one_another_count_once(table):
    _, bo = duel(table)
    for state in ("Distracted", "Vulnerable", "Bound", "Stunned"):
        give(table, bo, state)
    assert bonus(table, bo, "Spirit") == -2
    assert [each.value for each in openings(table[bo])] == [2]


def test_vulnerable_is_plus_two_on_an_opposed_roll_against_him(table):
    ana, bo = duel(table)
    give(table, bo, "Vulnerable")
    rolled = table.do(RollOpposed(who=ana, trait="Strength", target=bo, resisted_by="Strength"), [3, 2, 3])
    assert [terms(roll) for roll in table.rolls(rolled)] == [{"Vulnerable": 2}, {}]


@pytest.mark.parametrize(("drop", "added"), [(False, 2), (True, 4)])
def test_an_attack_on_the_vulnerable_has_only_the_larger_of_that_and_the_drop(table, drop, added):
    ana, bo = duel(table, {"skills": {"Fighting": "d6"}}, {"parry_adjustment": 20})
    give(table, bo, "Vulnerable")
    (roll,) = table.rolls(table.do(Attack(who=ana, target=bo, situation=Situation(drop=drop)), [3, 2]))
    assert roll.request.bonus == added
