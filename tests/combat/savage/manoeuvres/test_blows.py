"""Push, disarm and the finishing move."""

import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.rules.manoeuvres.finishing import Finish
from tests.combat.savage.manoeuvres.words import give, sums, told


@pytest.mark.parametrize(
    ("dice", "words"), [([4, 1, 4], "fails to push Bo"), ([5, 1, 4], "back 1″"), ([5, 1, 1], "back 2″")]
)
def test_a_push_moves_him_an_inch_or_two_with_a_raise(table, pair, dice, words):
    ana, bo = pair()
    assert words in told(table, table.do(Push(who=ana, target=bo), dice))


def test_a_run_up_adds_2_and_a_win_can_knock_him_prone(table, pair):
    ana, bo = pair()
    outcome = table.do(Push(who=ana, target=bo, result="prone", run_up=True), [3, 1, 4])
    assert (sums(table, outcome), table.effects(bo)) == ({"Run-up": 2}, ["Prone"])


def test_an_obstacle_deals_a_d6_for_each_inch(table, pair):
    ana, bo = pair()
    table.do(Push(who=ana, target=bo, result="obstacle"), [5, 1, 4, 4])
    assert not table[bo].shaken
    table.do(Push(who=ana, target=bo, result="obstacle"), [5, 1, 1, 2, 3])
    assert table[bo].shaken


def test_a_bash_deals_strength_and_the_shields_bonus(table, pair):
    ana, bo = pair(["Riot shield"])
    outcome = table.do(Push(who=ana, target=bo, result="bash"), [5, 1, 4, 3])
    assert (sums(table, outcome, 2), table[bo].shaken) == ({"Riot shield": 2}, True)
    with pytest.raises(Refused, match="no shield"):
        table.do(Push(who=bo, target=ana, result="bash"))


@pytest.mark.parametrize(("strength", "kept"), [(3, False), (4, True)])
def test_a_disarmed_foe_needs_strength_to_reach_the_damage(table, pair, strength, kept):
    ana, bo = pair(bo_gear=["Knife"])
    outcome = table.do(Disarm(who=ana, target=bo), [4, 1, 4, strength])
    assert sums(table, outcome)["Called shot"] == -2
    assert (bool(table[bo].weapon), len(table[bo].items)) == (kept, 1)


def test_a_missed_disarm_asks_for_nothing_more_and_the_fallen_drop_it_with_no_roll(table, pair):
    ana, bo = pair(bo_gear=["Knife"])
    table.do(Disarm(who=ana, target=bo), [3, 1])
    assert table[bo].weapon
    table.do(Disarm(who=ana, target=bo), [4, 1, 6, 5])
    assert (table[bo].state, table[bo].weapon) == ("down", None)


def test_claws_cannot_be_knocked_away(table, pair):
    ana, bo = pair(bo_gear=[Gear(name="Claws", kind="weapon", damage="Str+d4", special="natural")])
    with pytest.raises(Refused, match="holds no weapon"):
        table.do(Disarm(who=ana, target=bo))


def test_a_finishing_move_kills_only_the_helpless(table, pair):
    ana, bo = pair()
    player = table.player(ana)
    with pytest.raises(Refused, match="not helpless"):
        table.do(Finish(who=ana, target=bo), by=player)
    give(table, bo, "Asleep")
    table.do(Finish(who=ana, target=bo), by=player)
    assert (table[bo].state, table.fight.fighters[ana].actions) == ("dead", 1)


def test_a_finishing_move_does_nothing_to_the_invulnerable(table, pair):
    ana, bo = pair(bo={"special_abilities": ["Invulnerability"]})
    give(table, bo, "Asleep")
    table.do(Finish(who=ana, target=bo))
    assert table[bo].up


def test_a_player_cannot_finish_off_a_player_character(table):
    ana, cy = table.hero(), table.hero("Cy")
    table.begin({ana: "AS", cy: "KS"})
    give(table, cy, "Helpless")
    with pytest.raises(NotAllowed):
        table.do(Finish(who=ana, target=cy), by=table.player(ana))
