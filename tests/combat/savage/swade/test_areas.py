import pytest

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from combat.rules.roster import Join
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.monsters import Breathe, Stomp
from combat.savage.swade.rules.suppression import Suppress
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.manoeuvres.test_areas import FLAMER, GUN, LAUNCHER
from tests.combat.savage.manoeuvres.words import give, sums, told

SKILLS = {"Athletics": "d10", "Shooting": "d10"}
MAIL = Gear(name="Mail", kind="armor", protection=3, covers="torso, arms, legs")
REVOLVER = Gear(name="Revolver", kind="weapon", damage="2d6", range="12/24/48", shots=6)
HIT = [4, 1]


@pytest.fixture
def crowd(table):
    """Ana, whose turn it is, against two Extras of Toughness 5."""

    def begin(weapon=None, ana=None, gear=(), **values):
        first = table.hero(gear=[weapon] if weapon else [], skills=SKILLS, strength="d8", **ana or {})
        ids = first, table.npc(gear=gear, **values), table.npc("Cy")
        table.begin(dict(zip(ids, ["AS", "KS", "QS"], strict=True)))
        return ids

    return begin


def test_a_grenade_is_one_athletics_roll_against_4_whatever_their_defences(table, crowd):
    ana, bo, cy = crowd("Grenade", edges=["Dodge"], special_abilities=["Size -4"])
    give(table, cy, "Vulnerable")
    outcome = table.do(AreaAttack(who=ana, targets=[bo, cy], evadable=False), [*HIT, 1, 1, 1, 1, 2, 2])
    request = table.rolls(outcome)[0].request
    assert (request.purpose, request.pool.sides, request.bonus, request.against) == (
        "Athletics",
        (10, 6),
        0,
        4,
    )
    assert (table[bo].shaken, table[cy].shaken, table[ana].items) == (True, True, {})


def test_a_raise_adds_a_d6_for_each(table, crowd):
    ana, bo, cy = crowd(LAUNCHER)
    outcome = table.do(AreaAttack(who=ana, targets=[bo, cy], evadable=False), [8, 1] + [1] * 6)
    assert [roll.request.pool.sides for roll in table.rolls(outcome)[1:]] == [(6, 6, 6)] * 2


@pytest.mark.parametrize(("gear", "toughness"), [([MAIL], 5), ([MAIL, "Helmet"], 8)])
def test_a_blast_meets_the_least_armored_place_sealed_or_not(table, crowd, gear, toughness):
    ana, bo, _ = crowd(LAUNCHER, gear=gear)
    outcome = table.do(AreaAttack(who=ana, targets=[bo], evadable=False), [*HIT, 1, 1])
    assert f"against Toughness {toughness} (where the Armor is weakest)" in told(table, outcome)


@pytest.mark.parametrize(("cover", "armor"), [({"obstacle": "stone"}, 10), ({"cover": "medium"}, 4)])
def test_cover_is_armor_for_those_who_have_it_and_no_penalty(table, crowd, cover, armor):
    ana, bo, cy = crowd(LAUNCHER)
    attack = AreaAttack(who=ana, targets=[bo, cy], covered=[bo], evadable=False, situation=Situation(**cover))
    said = told(table, table.do(attack, [*HIT, 3, 3, 2, 3]))
    assert f"6 damage against Toughness {5 + armor}" in said
    assert "5 damage against Toughness 5" in said


def test_the_prone_take_4_less_and_have_no_armor_for_it(table, crowd):
    ana, bo, _ = crowd(LAUNCHER)
    give(table, bo, "Prone")
    outcome = table.do(AreaAttack(who=ana, targets=[bo], evadable=False), [*HIT, 4, 4])
    assert "4 damage against Toughness 5" in told(table, outcome)


@pytest.mark.parametrize("weapon", ["Microgrenade", FLAMER])
def test_evasion_is_agility_at_minus_2_against_4_even_from_a_cone(table, crowd, weapon):
    ana, bo, cy = crowd(weapon, agility="d8")
    outcome = table.do(AreaAttack(who=ana, targets=[bo, cy]), [7, 1, 6, 5, 2, 3])
    assert (sums(table, outcome, 1), table[bo].shaken, table[cy].shaken) == ({"Evading": -2}, False, True)


def test_nobody_evades_under_the_drop_or_while_stunned(table, crowd):
    ana, bo, cy = crowd(LAUNCHER, vigor="d12")
    dropped = table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(drop=True)), [2, 1, 1, 1])
    give(table, cy, "Stunned")
    stunned = table.do(AreaAttack(who=ana, targets=[cy]), [*HIT, 1, 1])
    assert [table.rolls(each)[1].request.purpose for each in (dropped, stunned)] == ["Damage", "Damage"]


def test_the_surprised_do_not_evade(table):
    ana, bo = table.hero(gear=[LAUNCHER], skills=SKILLS), table.npc()
    table.prepare(ana)
    table.do(Join(fight=table.fight_id, characters=[bo], surprised=True))
    table.start({ana: "AS"})
    table.do(AreaAttack(who=ana, targets=[bo]), [*HIT, 2, 3])
    assert table[bo].shaken


@pytest.mark.parametrize(
    ("weapon", "situation", "dice", "inches"),
    [
        ("Grenade", {}, [1], 1),
        ("Grenade", {}, [6], 2),
        ("Grenade", {"range": "long"}, [2], 6),
        (LAUNCHER, {"range": "medium"}, [5, 6], 22),
        (LAUNCHER, {"range": "extreme", "aim": True}, [5, 6], 44),
    ],
)
def test_a_miss_deviates_by_its_range_and_by_half_the_distance_at_most(
    table, crowd, weapon, situation, dice, inches
):
    ana, bo, _ = crowd(weapon)
    outcome = table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(**situation)), [2, 1, *dice, 9])
    assert f"lands at 9 o'clock: {inches}″ off" in told(table, outcome)
    assert table.prompt.kind == "blast"


def test_a_stray_blast_falls_on_whom_the_referee_names(table, crowd):
    ana, bo, cy = crowd(LAUNCHER)
    table.do(AreaAttack(who=ana, targets=[bo], evadable=False), [2, 1, 1, 1, 1])
    table.answer(str(cy), [2, 3])
    assert (table[bo].shaken, table[cy].shaken, table.folded()) == (False, True, table.snapshot())


def test_a_missed_cone_does_nothing(table, crowd):
    ana, bo, _ = crowd(FLAMER)
    table.do(AreaAttack(who=ana, targets=[bo]), [3, 1])
    assert (table.prompt, table[ana].weapon.shots_left) == (None, 8)


def test_a_throw_never_reaches_extreme_range(table, crowd):
    ana, bo, _ = crowd("Grenade")
    with pytest.raises(Refused, match="Extreme"):
        table.do(AreaAttack(who=ana, targets=[bo], situation=Situation(range="extreme", aim=True)))


def test_the_bound_are_warned_not_to_throw(table, crowd):
    ana, bo, _ = crowd(FLAMER)
    give(table, ana, "Bound")
    assert "nothing physical" in table.do(AreaAttack(who=ana, targets=[bo]), [3, 1]).warnings[0]


def test_a_trap_has_no_attack_roll_and_an_obstacle_is_armor(table, crowd):
    _, bo, _ = crowd()
    trap = AreaDamage(targets=[bo], covered=[bo], what="A mine", damage="2d6", obstacle="brick")
    assert "against Toughness 13" in told(table, table.do(trap, [5, 4, 4]))


def test_deluxe_refuses_an_obstacle(db):
    table = Brawl()
    with pytest.raises(Refused, match="no “brick” as an obstacle"):
        table.do(AreaDamage(targets=[table.npc()], what="A mine", damage="2d6", obstacle="brick"))


@pytest.mark.parametrize(
    ("die", "distracted", "shaken"), [(5, False, False), (6, True, False), (9, True, False)]
)
def test_suppressive_fire_has_recoil_and_a_success_distracts(table, crowd, die, distracted, shaken):
    ana, bo, _ = crowd(GUN)
    outcome = table.do(Suppress(who=ana, targets=[bo]), [die, 1])
    assert (sums(table, outcome), table[ana].weapon.shots_left) == ({"Recoil": -2}, 0)
    assert (table.effects(bo) == ["Distracted"], table[bo].shaken) == (distracted, shaken)


def test_8_hits_as_well_with_no_raise_die_and_each_ones_cover_counts_against_the_roll(table, crowd):
    ana, bo, cy = crowd(GUN)
    spray = Suppress(who=ana, targets=[bo, cy], covered=[cy], situation=Situation(cover="light", bipod=True))
    outcome = table.do(spray, [9, 1, 2, 3])
    assert [(table.effects(id), table[id].shaken) for id in (bo, cy)] == [
        (["Distracted"], True),
        (["Distracted"], False),
    ]
    assert "Cy ducks. 7 after cover." in told(table, outcome)


def test_lying_prone_is_cover_from_suppressive_fire(table, crowd):
    ana, bo, _ = crowd(GUN)
    give(table, bo, "Prone")
    assert "Bo is safe behind cover" in told(table, table.do(Suppress(who=ana, targets=[bo]), [9, 1]))


@pytest.mark.parametrize(("situation", "distracted"), [({}, False), ({"drop": True, "modifier": -4}, True)])
def test_dodging_is_cover_from_suppressive_fire_for_one_who_is_aware(table, crowd, situation, distracted):
    ana, bo, _ = crowd(GUN, edges=["Dodge"])
    table.do(Suppress(who=ana, targets=[bo], situation=Situation(**situation)), [7, 1])
    assert ("Distracted" in table.effects(bo)) == distracted


def test_no_more_are_hit_than_the_rate_of_fire_and_the_firer_picks(table, crowd):
    ana, bo, cy = crowd(REVOLVER)
    table.do(Suppress(who=ana, targets=[bo, cy], preferred=[cy]), [10, 1, 1, 2, 3])
    assert (table[bo].shaken, table[cy].shaken, table[ana].weapon.shots_left) == (False, True, 3)


def test_a_lower_rate_of_fire_uses_fewer_rounds_and_a_higher_is_refused(table, crowd):
    ana, bo, _ = crowd(GUN)
    with pytest.raises(Refused, match="Rate of Fire of Gun is 3"):
        table.do(Suppress(who=ana, targets=[bo], rate=4))
    table.do(Suppress(who=ana, targets=[bo], rate=2), [2, 1])
    assert table[ana].weapon.shots_left == 15


@pytest.mark.parametrize("weapon", ["Bow", "Taser", "Knife", LAUNCHER])
def test_suppressive_fire_needs_a_revolvers_speed(table, crowd, weapon):
    ana, bo, _ = crowd(weapon)
    with pytest.raises(Refused, match="as fast as a revolver"):
        table.do(Suppress(who=ana, targets=[bo]))


def test_a_breath_is_athletics_to_hit_for_3d6_of_fire_and_can_be_evaded(table, crowd):
    ana, bo, cy = crowd(ana={"special_abilities": ["Breath"]}, special_abilities=["Immunity (fire)"])
    outcome = table.do(Breathe(who=ana, targets=[bo, cy]), [*HIT, 2, 2, 5, 5, 5, 1, 2, 2], table.player(ana))
    assert [roll.request.purpose for roll in table.rolls(outcome)[:2]] == ["Athletics", "Evasion"]
    assert (table[bo].state, table[bo].shaken, table[cy].shaken) == ("up", False, True)


def test_a_breath_does_what_the_sheet_says_and_a_miss_does_nothing(table, crowd):
    sheet = {"special_abilities": ["Breath: An icy blast that deals 2d4 damage."]}
    ana, bo, _ = crowd(ana=sheet, special_abilities=["Environmental Weakness (cold)"])
    table.do(Breathe(who=ana, targets=[bo]), [3, 1])
    assert table.prompt is None
    outcome = table.do(Breathe(who=ana, targets=[bo], evadable=False), [*HIT, 1, 1])
    assert "6 damage" in told(table, outcome)


def test_only_the_referee_changes_a_breath_and_only_a_creature_with_one_breathes(table, crowd):
    ana, bo, _ = crowd(ana={"special_abilities": ["Breath"]})
    with pytest.raises(NotAllowed):
        table.do(Breathe(who=ana, targets=[bo], damage="9d12"), by=table.player(ana))
    with pytest.raises(Refused, match="Bo has no such ability"):
        table.do(Breathe(who=bo, targets=[ana]))


def test_a_stomp_is_an_area_attack_for_strength_as_a_heavy_weapon(table, crowd):
    ana, bo, _ = crowd(ana={"special_abilities": ["Gargantuan"]}, special_abilities=["Heavy Armor"])
    outcome = table.do(Stomp(who=ana, targets=[bo], evadable=False), [*HIT, 5])
    assert (sums(table, outcome), table.rolls(outcome)[1].request.pool.sides) == ({}, (8,))
    assert table[bo].shaken
