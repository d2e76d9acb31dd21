import pytest

from campaigns.engine.errors import Refused
from combat.savage.rules.manoeuvres.finishing import Finish
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.aiming import TakeAim
from combat.savage.swade.rules.disarms import Disarm
from combat.savage.swade.rules.grapples import Grapple
from combat.savage.swade.rules.objects import Smash
from combat.savage.swade.rules.pushes import Push
from tests.combat.savage.manoeuvres.words import give, sums, told

SKILLS = dict.fromkeys(["Fighting", "Shooting", "Athletics"], "d10")


@pytest.fixture
def pair(table):
    """Ana, a Wild Card of Strength d8 whose turn it is, and Bo, an Extra with Parry 2 and Toughness 5."""

    def begin(gear=(), bo_gear=(), ana=None, **bo):
        ids = table.hero(gear=gear, skills=SKILLS, strength="d8", **ana or {}), table.npc(gear=bo_gear, **bo)
        table.begin(dict(zip(ids, ["AS", "KS"], strict=True)))
        return ids

    return begin


@pytest.mark.parametrize(
    ("dice", "said", "prone"),
    [
        ([4, 1, 4], "fails to push", False),
        ([5, 1, 4, 4, 1], "back 1″", False),
        ([5, 1, 4, 3], "back 1″", True),
        ([7, 1, 3, 4, 1], "back 2″", True),
        ([7, 1, 3, 4, 2], "back 2″", False),
    ],
)
def test_a_push_moves_him_and_he_rolls_athletics_or_falls_at_minus_2_after_a_raise(
    table, pair, dice, said, prone
):
    ana, bo = pair()
    assert said in told(table, table.do(Push(who=ana, target=bo), dice))
    assert ("Prone" in table.effects(bo)) == prone


def test_a_larger_scale_pushes_twice_as_far(table, pair):
    ana, bo = pair(ana={"special_abilities": ["Size 4"]})
    assert "back 4″" in told(table, table.do(Push(who=ana, target=bo), [7, 1, 3, 2]))


def test_a_run_up_and_each_shield_count_and_either_may_use_athletics(table, pair):
    ana, bo = pair(["Forearm guard"], ["Riot shield"], skills={"Athletics": "d12"})
    outcome = table.do(Push(who=ana, target=bo, trait="Athletics", run_up=True), [2, 1, 9])
    assert [roll.request.purpose for roll in table.rolls(outcome)] == ["Athletics", "Athletics"]
    assert (sums(table, outcome), sums(table, outcome, 1)) == (
        {"Run-up": 2, "Forearm guard": 1},
        {"Riot shield": 2},
    )


def test_the_ethereal_cannot_be_pushed(table, pair):
    ana, bo = pair(special_abilities=["Ethereal"])
    assert "fails to push" in told(table, table.do(Push(who=ana, target=bo), [7, 1, 2]))


@pytest.mark.parametrize(
    ("held", "at", "penalty"),
    [("Sword", "weapon", -2), ("Light pistol", "weapon", -4), ("Sword", "arm", -2), ("Sword", "hand", -4)],
)
def test_a_disarm_is_a_called_shot(table, pair, held, at, penalty):
    ana, bo = pair(bo_gear=[held])
    assert sums(table, table.do(Disarm(who=ana, target=bo, at=at), [2, 1])) == {"Called shot": penalty}


@pytest.mark.parametrize(("grip", "kept"), [([6, 1], True), ([5], False)])
def test_at_the_weapon_damage_neither_aces_nor_hurts_and_strength_has_to_reach_it(table, pair, grip, kept):
    ana, bo = pair(["Knife"], ["Sword"])
    table.do(Disarm(who=ana, target=bo), [9, 1, 3, 4, *grip])
    assert (bool(table[bo].weapon), table[bo].shaken) == (kept, False)


def test_damage_that_reaches_a_weapons_hardness_breaks_it(table, pair):
    ana, bo = pair(["Knife"], ["Shotgun"])
    assert "and breaks it" in told(table, table.do(Disarm(who=ana, target=bo), [9, 1, 5, 4]))
    assert [(item.broken, item.place) for item in table[bo].items.values()] == [(True, "carried")]


@pytest.mark.parametrize(("at", "grip", "kept"), [("arm", 6, True), ("arm", 5, False), ("hand", 7, False)])
def test_a_blow_to_the_arm_or_hand_that_shakes_calls_for_strength(table, pair, at, grip, kept):
    ana, bo = pair(["Knife"], ["Sword"], strength="d8")
    table.do(Disarm(who=ana, target=bo, at=at), [6, 1, 3, 2, grip])
    assert (bool(table[bo].weapon), table[bo].shaken) == (kept, True)


def test_a_blow_to_the_arm_that_does_no_harm_disarms_nobody(table, pair):
    ana, bo = pair(["Knife"], ["Sword"])
    table.do(Disarm(who=ana, target=bo, at="arm"), [6, 1, 2, 2])
    assert table[bo].weapon


@pytest.mark.parametrize(("answer", "dice", "kept"), [("yes", [5, 1], True), ("no", [5, 1], False)])
def test_the_grip_waits_for_the_soak_and_one_that_is_whole_saves_it(table, pair, answer, dice, kept):
    ana, bo = pair(["Knife"], ["Sword"], wild_card=True)
    table.do(Disarm(who=ana, target=bo, at="arm"), [6, 1, 6, 3])
    table.answer(answer, dice)
    assert bool(table[bo].weapon) == kept


def test_a_disarm_waits_for_a_first_strike_and_then_goes_on(table, pair):
    ana, bo = pair(["Knife"], ["Sword"], edges=["First Strike"])
    table.do(Disarm(who=ana, target=bo, at="arm"))
    table.answer("no", [6, 1, 3, 2, 2])
    assert table[bo].weapon is None


def test_aim_cancels_the_penalty_of_a_shot_at_a_pistol(table, pair):
    ana, bo = pair(["Light pistol"], ["Light pistol"])
    table.do(TakeAim(who=ana, target=bo))
    table.next()
    table.next({ana: "AH", bo: "KH"})
    assert sums(table, table.do(Disarm(who=ana, target=bo), [2, 1])) == {"Called shot": -4, "Aim": 4}


@pytest.mark.parametrize(("dice", "said"), [([4, 4], "Ana breaks the lock"), ([3, 4], "fails to break")])
def test_a_blow_at_a_thing_needs_no_roll_does_not_ace_and_has_to_reach_its_hardness(table, pair, dice, said):
    ana, _ = pair(["Knife"])
    assert said in told(table, table.do(Smash(who=ana, what="lock", hardness=8), dice))
    assert table.fight.fighters[ana].actions == 1


def test_a_shot_at_a_thing_can_miss_and_a_raise_adds_no_die(table, pair):
    ana, _ = pair(["Light pistol"])
    shot = Smash(who=ana, what="handcuffs", hardness=12, situation=Situation(range="medium"))
    assert "misses the handcuffs" in told(table, table.do(shot, [5, 1]))
    assert "12 damage against Hardness 12" in told(table, table.do(shot, [10, 9, 1, 6, 6]))
    assert table[ana].weapon.shots_left == 10


def test_bonds_are_hit_with_no_roll_and_breaking_them_frees_him(table, pair):
    ana, bo = pair(["Light pistol"])
    give(table, bo, "Bound")
    table.do(Smash(who=ana, what="rope", hardness=4, frees=bo), [2, 2])
    assert table.effects(bo) == []


def test_a_grapplers_hold_cannot_be_cut(table, pair):
    ana, bo = pair(["Knife"])
    table.do(Grapple(who=ana, target=bo), [5, 1, 3])
    with pytest.raises(Refused, match="no bonds to cut"):
        table.do(Smash(who=ana, what="rope", hardness=4, frees=bo))


@pytest.mark.parametrize("states", [["Helpless"], ["Asleep"], ["Stunned", "Numb"]])
def test_an_action_kills_the_helpless(table, pair, states):
    ana, bo = pair()
    for state in states:
        give(table, bo, state)
    table.do(Finish(who=ana, target=bo))
    assert table[bo].state == "dead"


@pytest.mark.parametrize("state", ["Stunned", "Bound"])
def test_the_stunned_and_the_bound_still_resist_a_finishing_move(table, pair, state):
    ana, bo = pair()
    give(table, bo, state)
    with pytest.raises(Refused, match="not helpless"):
        table.do(Finish(who=ana, target=bo))
