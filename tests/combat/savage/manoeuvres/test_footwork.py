import pytest

from campaigns.engine.errors import Refused
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Defend, Hold, extra_actions_due
from combat.savage.rules.manoeuvres.footwork import Run, StandUp
from tests.combat.savage.manoeuvres.words import give, sums, told


def test_running_costs_2_on_actions_once_and_until_his_next_turn(table, pair):
    ana, bo = pair()
    assert "Up to 12″" in told(table, table.do(Run(who=ana), [6]))
    assert extra_actions_due(table.state, table[ana]) == 0
    outcome = table.do(Attack(who=ana, target=bo), [1, 1])
    assert (sums(table, outcome), outcome.warnings) == ({"Running": -2}, [])
    with pytest.raises(Refused, match="already run"):
        table.do(Run(who=ana))
    table.next()
    table.next({ana: "AS", bo: "KS"})
    assert table.effects(ana) == []


def test_steady_hands_lessens_the_running_penalty(table, pair):
    ana, bo = pair(ana={"edges": ["Steady Hands"]})
    table.do(Run(who=ana), [1])
    assert sum(sums(table, table.do(Attack(who=ana, target=bo), [1, 1])).values()) == -1


@pytest.mark.parametrize(
    ("sheet", "sides"),
    [({"edges": ["Fleet-Footed"]}, 10), ({"edges": ["Fleet-Footed"], "hindrances": ["Lame"]}, 4)],
)
def test_an_ability_changes_the_running_die(table, pair, sheet, sides):
    ana, _ = pair(ana=sheet)
    assert table.rolls(table.do(Run(who=ana), [sides]))[0].request.pool.sides == (sides,)


def test_running_after_acting_warns_and_a_runner_has_nothing_to_hold(table, pair):
    ana, bo = pair()
    table.do(Run(who=ana), [1])
    with pytest.raises(Refused, match="nothing to Hold"):
        table.do(Hold(who=ana), by=table.player(ana))
    table.next()
    table.do(Attack(who=bo, target=ana), [1])
    assert "ran after acting" in table.do(Run(who=bo), [1]).warnings[0]


def test_standing_up_ends_prone_and_is_no_action(table, pair):
    ana, _ = pair()
    give(table, ana, "Prone")
    table.do(StandUp(who=ana), by=table.player(ana))
    assert (table.effects(ana), table[ana].parry, extra_actions_due(table.state, table[ana])) == ([], 6, 0)
    with pytest.raises(Refused, match="not Prone"):
        table.do(StandUp(who=ana))


@pytest.mark.parametrize(("dice", "parry"), [([7, 1], 9), ([2, 1], 6)])
def test_full_defense_replaces_parry_only_if_higher_until_his_next_turn(table, pair, dice, parry):
    ana, bo = pair()
    table.do(FullDefense(who=ana), dice)
    with pytest.raises(Refused, match="already Defending"):
        table.do(Defend(who=ana))
    table.next()
    assert table[ana].parry == parry
    table.next({ana: "AS", bo: "KS"})
    assert table[ana].parry == 6


def test_players_learn_neither_an_npcs_full_defense_nor_his_pace(table, pair):
    ana, bo = pair(bo={"base_pace": 77})
    player = table.player(ana)
    (line,) = table.lines(table.do(FullDefense(who=bo), [3]), player)
    assert (line.text, line.detail, line.rolls, table[bo].parry) == ("Bo is on Full Defense.", "", [], 3)
    assert "77" not in told(table, table.do(Run(who=bo), [3]), player)
