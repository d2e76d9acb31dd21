import pytest

from campaigns.store.campaigns import choose_dice
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Join
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.tricks import Trick
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.attack import Attack
from combat.savage.rules.casting import Cast
from tests.combat.savage.manoeuvres.words import sums, told

BONUS = "Upper hand on Bo"


def taunt(table, ana, bo, dice=(5, 1, 2)):
    return table.do(WillTest(who=ana, target=bo, skill="Taunt"), dice)


@pytest.mark.parametrize(("skill", "resisted_by"), [("Taunt", "Smarts"), ("Intimidation", "Spirit")])
@pytest.mark.parametrize(("die", "won", "shaken"), [(3, False, False), (6, True, False), (7, True, True)])
def test_a_win_gives_the_upper_hand_and_a_raise_shakes(table, pair, skill, resisted_by, die, won, shaken):
    ana, bo = pair()
    outcome = table.do(WillTest(who=ana, target=bo, skill=skill), [die, 1, 3])
    assert [roll.request.purpose for roll in table.rolls(outcome)] == [skill, resisted_by]
    assert (table.effects(ana), table[bo].shaken) == ([BONUS] * won, shaken)
    assert table.fight.fighters[ana].actions == 1


def test_a_second_shaken_from_a_taunt_is_no_wound(table, pair):
    ana, bo = pair(bo={"shaken": True})
    taunt(table, ana, bo, [7, 1, 1])
    assert (table[bo].shaken, table[bo].wounds) == (True, 0)


@pytest.mark.parametrize(
    ("action", "dice"),
    [
        (lambda ana, bo: Attack(who=ana, target=bo), [1, 1]),
        (lambda ana, bo: Push(who=ana, target=bo), [1, 1, 5]),
        (lambda ana, bo: Trick(who=ana, target=bo, attribute="Agility", description="Dust"), [1, 1, 5]),
        (lambda ana, bo: WillTest(who=ana, target=bo, skill="Taunt"), [1, 1, 5]),
    ],
)
def test_the_next_action_against_him_has_the_bonus_and_uses_it_up(table, pair, action, dice):
    ana, bo = pair()
    taunt(table, ana, bo)
    assert sums(table, table.do(action(ana, bo), dice))[BONUS] == 2
    assert BONUS not in sums(table, table.do(action(ana, bo), dice))


@pytest.mark.parametrize("power", ["Bolt", "Entangle"])
def test_a_power_at_him_has_the_bonus_and_uses_it_up(table, pair, power):
    ana, bo = pair(ana={"edges": ["Arcane Background (Magic)"], "powers": [power]})
    taunt(table, ana, bo)
    choose_dice(table.member, False)
    assert sums(table, table.do(Cast(who=ana, power=power, targets=[bo])))[BONUS] == 2
    assert BONUS not in table.effects(ana)


def test_the_bonus_waits_through_an_attack_on_another_and_lapses_with_the_fight(table, pair):
    ana, bo = pair()
    table.do(Join(fight=table.fight_id, characters=[cy := table.npc("Cy")]))
    taunt(table, ana, bo)
    assert BONUS not in sums(table, table.do(Attack(who=ana, target=cy), [1, 1]))
    assert table.effects(ana) == [BONUS]
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(ana) == []


def test_the_bonus_reads_as_a_rule_on_the_sheet(table, pair):
    ana, bo = pair()
    taunt(table, ana, bo)
    assert "+2 to actions against one foe" in table.page("sheet", ana)


def test_the_bonus_does_not_name_a_hidden_target(table, pair):
    ana, bo = pair(bo={"hidden": True})
    taunt(table, ana, bo)
    assert table.effects(ana) == ["Upper hand"]


def test_strong_willed_adds_2_to_making_a_test_and_to_resisting_one(table, pair):
    ana, bo = pair(ana={"edges": ["Strong Willed"]}, bo={"edges": ["strong willed"]})
    for skill in ("Taunt", "Intimidation"):
        outcome = table.do(WillTest(who=ana, target=bo, skill=skill), [2, 1, 5])
        assert sums(table, outcome, 0) == sums(table, outcome, 1) == {"Strong Willed": 2}


def test_the_fearless_can_be_taunted_but_not_intimidated_and_players_are_not_told_why(table, pair):
    ana, bo = pair(bo={"special_abilities": ["Fearless"]})
    player = table.player(ana)
    outcome = table.do(WillTest(who=ana, target=bo, skill="Intimidation"), [7, 1, 1])
    assert (table.effects(ana), table[bo].shaken) == ([], False)
    assert "Fearless" in told(table, outcome)
    assert "unmoved" in told(table, outcome, player)
    assert "Fearless" not in told(table, outcome, player)
    taunt(table, ana, bo)
    assert table.effects(ana) == [BONUS]
