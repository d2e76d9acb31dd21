"""Aim, Extreme range, Rate of Fire, bursts and shotguns."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from combat.savage.swade.rules.aiming import TakeAim
from tests.combat.savage.swade.attacks.sums import WALL, attack, damage, fighter, put, ticks, to_hit

MINIGUN = Gear(name="Minigun", kind="weapon", damage="2d8", range="9/18/36", rate_of_fire=6, shots=200)


@pytest.fixture
def aimed(table):
    """Ana has taken Aim at Bo, and it is now his turn."""
    ana, bo, cy = fighter(table, "SMG"), table.npc(**WALL), table.npc("Cy")
    table.begin({ana: "KS", bo: "3S", cy: "2S"})
    table.do(TakeAim(who=ana, target=bo))
    assert to_hit(table, ana, bo) == 0
    table.next()
    return ana, bo, cy


def next_round(table, ana, bo, cy, dice=()):
    table.next()
    table.next({ana: "KH", bo: "3H", cy: "2H"}, dice)


@pytest.mark.parametrize(
    ("how", "total"),
    [
        ({}, 2),
        ({"speed": "60 mph"}, 1),
        ({"range": "medium"}, 0),
        ({"range": "medium", "speed": "60 mph"}, 0),
        ({"range": "long"}, 0),
        ({"cover": "heavy", "called_shot": "arm"}, -4),
        ({"light": "dark"}, -2),
        ({"unstable": True, "range": "medium"}, -2),
    ],
)
def test_aim_adds_two_or_cancels_four_whichever_is_better(table, how, total):
    assert to_hit(table, fighter(table, "SMG"), table.npc(), aim=True, **how) == total


def test_aim_cancels_scale_and_lying_prone_and_only_the_net_penalty_of_a_part(table):
    ana = fighter(table, "SMG")
    rat, ogre = (table.npc(special_abilities=[size]) for size in ("Size -3", "Size 4"))
    assert [to_hit(table, ana, foe, aim=True) for foe in (rat, put(table, table.npc(), "Prone"))] == [0, 0]
    assert to_hit(table, ana, ogre, aim=True, called_shot="head") == 0


def test_aim_helps_the_first_action_of_the_next_turn_against_its_target_alone(table, aimed):
    ana, bo, cy = aimed
    next_round(table, *aimed)
    assert [to_hit(table, ana, foe, range="long") for foe in (bo, cy)] == [0, -4]
    assert table.rolls(table.do(attack(ana, bo, range="long"), [3, 2]))[0].total == 3
    assert (table.effects(ana), to_hit(table, ana, bo)) == ([], 0)
    table.undo()
    assert to_hit(table, ana, bo) == 2


@pytest.mark.parametrize(
    ("main", "aim", "bonuses"),
    [("Light pistol", True, [0, -4]), ("Light pistol", False, [-1, -4]), ("Knife", True, [-2, -2])],
)
def test_with_both_hands_only_the_first_shot_is_steadied(table, main, aim, bonuses):
    ana = fighter(table, main, off="Heavy pistol", edges=["Marksman"])
    both = attack(ana, table.npc(), hand="both", aim=aim, ticks=ticks(table, ana, "moving"))
    assert [each.requests()[0].bonus for each in both.attempts(table.state)] == bonuses


def test_aim_is_no_help_after_another_action_and_ends_with_that_turn(table, aimed):
    ana, bo, cy = aimed
    next_round(table, *aimed)
    table.do(attack(ana, cy, skill="Fighting", modifier=-9), [2, 2])
    assert to_hit(table, ana, bo) == 0
    table.next()
    assert table.effects(ana) == []


@pytest.mark.parametrize("upset", ["Shaken", "Stunned", "damage"])
def test_aim_is_lost_by_being_shaken_or_stunned(table, aimed, upset):
    ana = aimed[0]
    assert table.effects(ana) == ["Aiming"]
    if upset == "damage":
        table.do(DealDamage(targets=[ana], damage="5"))
    else:
        put(table, ana, upset)
    assert "Aiming" not in table.effects(ana)


def test_aim_needs_a_ranged_weapon(table):
    ana, bo = fighter(table, "Sword"), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    with pytest.raises(Refused, match="no ranged weapon"):
        table.do(TakeAim(who=ana, target=bo))


def test_extreme_range_needs_aim_and_takes_all_its_benefit(table, aimed):
    ana, bo, cy = aimed
    next_round(table, *aimed)
    assert [to_hit(table, ana, bo, range="extreme", scope=so) for so in (False, True)] == [-8, -6]
    assert to_hit(table, ana, bo, range="long", scope=True) == 0
    with pytest.raises(Refused, match="needs Aim"):
        table.do(attack(ana, cy, range="extreme"))
    table.do(attack(ana, bo, range="extreme"), [2, 2])
    assert table.form("attack", who=ana).initial["range"] == "long"


@pytest.mark.parametrize("weapon", ["Grenade", "Shotgun"])
def test_neither_a_throw_nor_a_shotgun_reaches_extreme_range(table, weapon):
    with pytest.raises(Refused, match="Neither"):
        table.do(attack(fighter(table, weapon), table.npc(), range="extreme", aim=True))


def test_each_rate_of_fire_uses_its_rounds_and_two_or_more_has_recoil(table):
    ana, bo, fired = fighter(table, MINIGUN), table.npc(), 0
    for dice, rounds in enumerate((1, 5, 10, 20, 40, 50), 1):
        outcome = table.do(attack(ana, bo, burst=[bo] * (dice - 1)), [3] * (dice + 1))
        fired += rounds
        assert table[ana].in_hand.shots_fired == fired
        assert [roll.total for roll in table.rolls(outcome)] == [3 if dice == 1 else 1] * dice


def test_the_wild_die_replaces_one_die_and_adds_no_hit(table):
    ana, bo = fighter(table, "SMG"), table.npc(**WALL)
    table.do(attack(ana, bo, burst=[bo], bipod=True), [4, 2, 5, 1, 1, 1, 1])
    assert table.kinds().count("savage.hit") == 2
    with pytest.raises(Refused, match="Rate of Fire is 3"):
        table.do(attack(ana, bo, burst=[bo] * 3))


def test_a_bipod_or_rock_and_roll_cancels_recoil_once(table):
    ana, bo = fighter(table, "SMG", edges=["Rock and Roll!"]), table.npc()
    still = ticks(table, ana, "moving")
    ways = [{}, {"bipod": True}, {"ticks": still}, {"bipod": True, "ticks": still}]
    assert [to_hit(table, ana, bo, burst=[bo], **how) for how in ways] == [-2, 0, 0, 0]


@pytest.mark.parametrize(
    ("weapon", "how", "on_attack", "dice", "on_damage", "rounds"),
    [
        ("SMG", {"style": "three_rounds"}, 1, (6, 6), 1, 3),
        ("SMG", {"style": "double_tap"}, 1, (6, 6), 1, 2),
        ("SMG", {"style": "two_bursts"}, 2, (6, 6), 2, 6),
        ("Shotgun", {}, 2, (6, 6, 6), 0, 1),
        ("Shotgun", {"range": "medium"}, 0, (6, 6), 0, 1),
        ("Shotgun", {"range": "long"}, -2, (6,), 0, 1),
        ("Shotgun", {"style": "both_barrels"}, 2, (6, 6, 6), 4, 2),
        ("Shotgun", {"style": "slug"}, 0, (10, 10), 0, 1),
    ],
)
def test_each_way_of_firing_has_its_figures(table, weapon, how, on_attack, dice, on_damage, rounds):
    ana, bo = fighter(table, weapon, edges=["Double Tap"]), table.npc()
    assert (to_hit(table, ana, bo, **how), damage(table, ana, bo, **how)) == (on_attack, (dice, on_damage))
    table.do(attack(ana, bo, modifier=-9, **how), [2, 2])
    assert table[ana].in_hand.shots_fired == rounds


@pytest.mark.parametrize("style", ["double_tap", "two_bursts"])
def test_a_double_tap_needs_its_edge(table, style):
    with pytest.raises(Refused, match="not open to"):
        table.do(attack(fighter(table, "SMG"), table.npc(), style=style))


@pytest.mark.parametrize(("edge", "times"), [("Rapid Fire", 1), ("Improved Rapid Fire", 2)])
def test_rapid_fire_adds_a_die_to_so_many_attacks_a_turn(table, edge, times):
    ana, bo = fighter(table, "Light pistol", edges=[edge]), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    for n in range(1, times + 1):
        table.do(attack(ana, bo, burst=[bo]), [3, 3, 3])
        assert table[ana].in_hand.shots_fired == 5 * n
    with pytest.raises(Refused, match="again this turn"):
        table.do(attack(ana, bo, burst=[bo]))


def test_a_marksman_who_stands_still_has_half_an_aim_on_a_single_first_shot(table):
    ana, bo = fighter(table, "SMG", edges=["Marksman"]), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    still = ticks(table, ana, "moving")
    ways = [{}, {"range": "long"}, {"aim": True}, {"burst": [bo]}]
    assert [to_hit(table, ana, bo, ticks=still, **how) for how in ways] == [1, -2, 2, -2]
    assert to_hit(table, ana, bo) == 0
    table.do(attack(ana, bo), [2, 2])
    assert to_hit(table, ana, bo, ticks=still) == 0


def test_aim_does_not_give_back_a_penalty_that_an_edge_already_has(table):
    ana, bo = fighter(table, "SMG", edges=["Calculating"]), table.npc()
    table.begin({ana: "3S", bo: "2S"})
    offered = [id for id, _ in table.form("attack", who=ana).fields["ticks"].choices]
    assert to_hit(table, ana, bo, range="long", ticks=offered) == -2
    assert to_hit(table, ana, bo, range="long", aim=True, ticks=offered) == 0
