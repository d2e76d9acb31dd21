"""Grappling, and being Entangled or Bound."""

import pytest

from campaigns.characters.rules.effects import EndEffect
from campaigns.engine.errors import Refused, Stale
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, openings
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Leave
from combat.savage.rules.attack import Attack
from combat.savage.rules.manoeuvres.grips import Release
from combat.savage.swade.rules.grapples import Crush, Escape, Grapple
from tests.combat.savage.swade.states.words import bonus, cards, duel, give, terms

ATHLETE = {"skills": {"Athletics": "d12"}}
HOLD, BIND, SLIP = [5, 1, 3], [7, 1, 3], [3, 1, 3]


@pytest.fixture
def pair(table):
    return duel(table, ATHLETE, ATHLETE)


def test_a_win_entangles_which_leaves_him_rooted_and_vulnerable(table, pair):
    ana, bo = pair
    table.do(Grapple(who=ana, target=bo), HOLD)
    assert (table.effects(bo), bonus(table, bo, "Spirit")) == (["Entangled"], 0)
    assert table[bo].switch(CANNOT_MOVE)
    assert (len(openings(table[bo])), openings(table[ana])) == (1, [])


def test_a_loss_holds_nobody(table, pair):
    table.do(Grapple(who=pair[0], target=pair[1]), SLIP)
    assert [table.effects(each) for each in pair] == [[], []]


@pytest.mark.parametrize("rolls", [[BIND], [HOLD, [2, 1, 3]]])
def test_a_raise_or_a_second_win_binds_and_the_holder_is_vulnerable(table, pair, rolls):
    ana, bo = pair
    for dice in rolls:
        table.do(Grapple(who=ana, target=bo), dice)
    assert (table.effects(ana), table.effects(bo), bonus(table, bo, "Spirit")) == (
        ["Grappling, Vulnerable"],
        ["Bound"],
        -2,
    )
    assert [len(openings(table[each])) for each in pair] == [1, 1]


def test_a_hold_lasts_from_turn_to_turn(table, pair):
    table.do(Grapple(who=pair[0], target=pair[1]), BIND)
    table.next()
    table.next(cards(*pair))
    table.next()
    assert [len(openings(table[each])) for each in pair] == [1, 1]


@pytest.mark.parametrize(("ours", "theirs", "gap"), [("Size 4", "Size 0", -2), ("Size 2", "Size 4", -2)])
def test_the_gap_in_scale_counts_against_the_grappler_either_way(table, ours, theirs, gap):
    ana, bo = duel(table, {"special_abilities": [ours]}, {"special_abilities": [theirs]})
    assert terms(table.rolls(table.do(Grapple(who=ana, target=bo), SLIP))[0]) == {"Scale": gap}


def test_nobody_grapples_a_foe_three_sizes_larger(table):
    ana, bo = duel(table, bo={"special_abilities": ["Size 3"]})
    with pytest.raises(Refused, match="too large"):
        table.do(Grapple(who=ana, target=bo))


@pytest.mark.parametrize(("edges", "added"), [([], 1), (["Block", "Improved Block"], 0)])
def test_gang_up_counts_less_what_the_target_blocks(table, edges, added):
    ana, cy, bo = table.hero("Ana"), table.hero("Cy"), table.npc(edges=edges, parry_adjustment=20)
    table.begin(cards(cy, ana, bo))
    table.do(Attack(who=cy, target=bo), [2, 2])
    assert table.rolls(table.do(Grapple(who=ana, target=bo), [2, 2, 3]))[0].request.bonus == added


def test_an_acrobat_rerolls_freely_on_either_side_of_a_grapple(table):
    ana, bo = duel(table, {"edges": ["Acrobat"]}, {"edges": ["Acrobat"]})
    rolls = table.rolls(table.do(Grapple(who=ana, target=bo), SLIP))
    assert [roll.request.free_rerolls for roll in rolls] == [1, 1]


def test_nothing_gets_a_grip_on_the_ethereal(table):
    ana, bo = duel(table, ATHLETE, {"special_abilities": ["Ethereal"]})
    table.do(Grapple(who=ana, target=bo), HOLD)
    assert table.effects(bo) == []


@pytest.mark.parametrize(("abilities", "added", "first"), [([], 0, []), (["Tentacles"], 2, ["Entangled"])])
def test_only_tentacles_hold_two_at_once_and_they_add_two(table, abilities, added, first):
    ana, bo, di = table.hero(special_abilities=abilities, **ATHLETE), table.npc("Bo"), table.npc("Di")
    table.begin(cards(ana, bo, di))
    for foe in (bo, di):
        ours, _ = table.rolls(table.do(Grapple(who=ana, target=foe, gang_up=0), [4, 1, 3]))
    assert (ours.request.bonus, table.effects(bo), table.effects(di)) == (added, first, ["Entangled"])


def test_a_crush_deals_strength_with_no_other_roll(table, pair):
    ana, bo = pair
    with pytest.raises(Stale, match="does not have hold"):
        table.do(Crush(who=ana, target=bo))
    table.do(Grapple(who=ana, target=bo), HOLD)
    table.do(Crush(who=ana, target=bo), [5])
    assert table[bo].shaken


@pytest.mark.parametrize(
    ("held", "dice", "left", "holder"),
    [
        (HOLD, [4, 4, 1], ["Entangled"], ["Grappling"]),
        (HOLD, [5, 4, 1], [], []),
        (BIND, [5, 4, 1], ["Entangled"], ["Grappling"]),
        (BIND, [8, 4, 1], [], []),
    ],
)
def test_a_success_escapes_one_step_and_a_raise_two(table, pair, held, dice, left, holder):
    ana, bo = pair
    table.do(Grapple(who=ana, target=bo), held)
    table.next()
    table.do(Escape(who=bo), dice)
    assert (table.effects(bo), table.effects(ana), openings(table[ana])) == (left, holder, [])


def test_either_side_can_use_strength_at_minus_two(table):
    ana, bo = duel(table, {"strength": "d12+2"})
    table.do(Grapple(who=ana, target=bo), [1, 5, 3])
    rolls = table.rolls(table.do(Escape(who=bo, trait="Strength"), [2, 2, 2]))
    assert [(roll.request.purpose, terms(roll)["Brute force"]) for roll in rolls] == [("Strength", -2)] * 2


def test_each_hold_is_escaped_apart(table, pair):
    ana, bo = pair
    give(table, bo, "Entangled")
    table.do(Grapple(who=ana, target=bo), [2, 1, 3])
    assert table.effects(bo) == ["Entangled", "Bound"]
    table.do(Escape(who=bo), [8, 4, 1])
    assert (table.effects(bo), table.effects(ana)) == (["Entangled"], [])
    table.do(Escape(who=bo), [4])
    assert table.effects(bo) == []


@pytest.mark.parametrize("how", ["release", "stunned", "bound", "leaves", "fight ends", "removed"])
def test_a_grapple_ends_for_both(table, pair, how):
    ana, bo = pair
    table.do(Grapple(who=ana, target=bo), BIND)
    if how in ("stunned", "bound"):
        give(table, ana, how)
    else:
        ways = {
            "release": Release(who=ana),
            "leaves": Leave(fight=table.fight_id, who=ana),
            "fight ends": EndFight(fight=table.fight_id),
            "removed": EndEffect(who=bo, effect=next(iter(table[bo].effects))),
        }
        table.do(ways[how])
    assert (table.effects(bo), table[ana].under("grappling")) == ([], False)


def test_bonds_tighten_but_are_not_loosened_by_being_given_again(table, pair):
    for state in ("Entangled", "Entangled", "Bound"):
        give(table, pair[1], state)
    with pytest.raises(Refused, match="Nothing was changed"):
        give(table, pair[1], "Entangled")
    assert table.effects(pair[1]) == ["Bound"]


def test_bonds_outlast_the_fight_and_a_player_can_escape_them_afterwards(table, pair):
    ana, _ = pair
    give(table, ana, "Bound")
    table.do(EndFight(fight=table.fight_id))
    table.do(MoveClock(seconds=3600))
    player = table.player(ana)
    table.do(Escape(who=ana), [6, 1], player)
    assert table.effects(ana) == ["Entangled"]
    table.do(Escape(who=ana), [4, 1], player)
    assert table.effects(ana) == []


def test_after_failing_against_a_device_only_the_referee_can_try_again(table):
    ana = table.hero(**ATHLETE)
    give(table, ana, "Bound")
    player = table.player(ana)
    table.do(Escape(who=ana), [5, 1], player)
    with pytest.raises(Refused, match="has tried that"):
        table.do(Escape(who=ana), by=player)
    table.do(Escape(who=ana), [10, 1])
    assert table.effects(ana) == []


def test_the_referee_is_told_if_the_bound_do_anything_else_physical(table):
    ana, bo = duel(table)
    give(table, ana, "Bound")
    warnings = table.do(Attack(who=ana, target=bo), [2, 2]).warnings
    assert warnings == ["Ana is Bound, and can do nothing physical but try to escape."]
