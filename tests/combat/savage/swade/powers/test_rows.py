"""What each power does."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.resistance import adapted
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, MELEE, RANGED
from campaigns.games.savage.rules.traits import trait_roll
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS


def on_himself(table, power, dice=WORKS, **shaping):
    ana = table.caster(power, gear=["Knife"], power_points=50)
    table.cast(ana, power, [ana], dice, **shaping)
    return table[ana]


def on_a_foe(table, power, dice, foe=None, **shaping):
    """In a fight, on the caster's turn."""
    ana, bo = table.caster(power, power_points=50), table.npc(**foe or {})
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, power, [bo], dice, **shaping)
    return ana, bo


def against(sheet, what, *tags, ticks=()):
    return sum(each.value for each in sheet.modifiers(what, tags=tags, ticks=ticks, whose="against"))


def ticked(table, sheet, what, whose="own"):
    return [tick.id for tick in ticks_on(table.state, sheet, [what], (), whose)]


def left_of(sheet, penalty, value):
    return trait_roll(sheet, "Spirit", extra=[Modifier(penalty, value)]).bonus


@pytest.mark.parametrize(
    ("power", "cost"), [("Mind Reading", 2), ("Mind Wipe", 3), ("Puppet", 3), ("Telekinesis", 5)]
)
@pytest.mark.parametrize(("die", "works"), [(4, True), (5, False)])
def test_an_opposed_power_must_beat_the_targets_roll(table, power, cost, die, works):
    ana, _ = on_a_foe(table, power, [*WORKS, die])
    assert ("savage.power_left" in table.kinds(), 50 - table.points(ana)) == (works, cost)


def test_teleporting_a_foe_costs_two_more(table):
    ana, bo = on_a_foe(table, "Teleport", [*WORKS, 1], options=["A foe"])
    assert table.points(ana) == 46
    with pytest.raises(Refused, match="is unwilling"):
        table.cast(ana, "Teleport", [bo])


@pytest.mark.parametrize(("dice", "less"), [(WORKS, -2), (RAISES, -4)])
def test_arcane_protection_adds_to_arcane_resistance(table, dice, less):
    ana = table.caster("Arcane Protection", edges=["Arcane Resistance"])
    table.cast(ana, "Arcane Protection", [ana], dice)
    assert against(table[ana], "hostile_powers") == against(table[ana], DAMAGE, "power") == less - 2


@pytest.mark.parametrize(("dice", "wounds"), [(WORKS, 0), ([8, 3, 2], 2)])
def test_banishing_shakes_and_wounds_for_each_raise(table, dice, wounds):
    _, bo = on_a_foe(table, "Banish", [*dice, 3, 2], {"wild_card": True, "standing": {"soak": "never"}})
    assert (table[bo].shaken, table[bo].wounds) == (True, wounds)


@pytest.mark.parametrize(("power", "cost"), [("Blast", 3), ("Burst", 2)])
def test_an_area_of_damage_is_rolled_for_each_with_a_die_for_a_raise(table, power, cost):
    ana, bo, di = table.caster(power), table.npc(), table.npc("Di")
    table.cast(ana, power, [bo, di], [*RAISES, 1, 2, 2, 1, 1, 1])
    assert (table[bo].shaken, table[di].shaken, table.points(ana)) == (True, False, 10 - cost)


@pytest.mark.parametrize(("vigor", "left"), [([3], -4), ([4], -2), ([6, 2], 0)])
def test_blindness_is_shaken_off_by_two_points_or_with_a_raise_all(table, vigor, left):
    ana, bo = on_a_foe(table, "Blind", RAISES)
    table.next()
    table.next({ana: "AS", bo: "2C"}, vigor)
    assert trait_roll(table[bo], "Fighting", also=[ATTACK]).bonus + 2 == left


def test_a_strong_power_is_two_harder_to_shake_off(table):
    ana, bo = on_a_foe(table, "Blind", WORKS, options=["Strong"])
    table.next()
    outcome = table.next({ana: "AS", bo: "2C"}, [5])
    assert (table.sums(outcome), table.effects(bo), table.points(ana)) == ({"Power": -2}, ["Blind"], 47)


def test_a_boost_does_not_stack_and_more_targets_cost_two_each(table):
    ana, cy = table.caster("Boost Trait"), table.hero("Cy")
    table.cast(ana, "Boost/Lower Trait", [ana, cy], RAISES, subject="Vigor")
    assert (str(table[cy].die("Vigor")), table.points(ana)) == ("d10", 5)
    table.cast(ana, "Boost/Lower Trait", [cy], WORKS, subject="Vigor")
    assert str(table[cy].die("Vigor")) == "d8"


def test_a_lowered_trait_comes_back_a_die_at_a_time_and_does_not_stack(table):
    lower = {"subject": "Agility", "reverse": True}
    ana, bo = on_a_foe(table, "Boost/Lower Trait", WORKS, {"agility": "d12"}, **lower)
    table.cast(ana, "Boost/Lower Trait", [bo], RAISES, **lower)
    dice = [str(table[bo].die("Agility"))]
    for _ in range(2):
        table.next()
        table.next({ana: "AS", bo: "2C"}, [4])
        dice.append(str(table[bo].die("Agility")))
    assert (dice, table[ana].castings) == (["d8", "d10", "d12"], [])


@pytest.mark.parametrize(
    ("dice", "reverse", "states"),
    [
        (WORKS, False, ["Distracted"]),
        (WORKS, True, ["Vulnerable"]),
        (RAISES, True, ["Distracted", "Vulnerable"]),
    ],
)
def test_confusion_lasts_to_the_end_of_his_next_turn(table, dice, reverse, states):
    ana, bo = on_a_foe(table, "Confusion", dice, reverse=reverse)
    table.next()
    assert table.effects(bo) == states
    table.next({ana: "AS", bo: "2C"})
    assert table.effects(bo) == []


@pytest.mark.parametrize(("options", "sides"), [([], 4), (["2d6"], 6)])
def test_a_damage_field_harms_whoever_is_adjacent_as_his_turn_ends(table, options, sides):
    ana, bo = table.caster("Damage Field"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Damage Field", [ana], WORKS, options=options)
    table.next()
    outcome = table.answer(str(bo), [3, 2, 1])  # The last fails to recover from Shaken.
    assert (table.rolls(outcome)[0].request.pool.sides, table[bo].shaken) == ((sides, sides), True)
    assert table.prompt is None


@pytest.mark.parametrize(("dice", "left"), [(WORKS, -2), (RAISES, 0)])
def test_darksight_cancels_four_or_six_points(table, dice, left):
    assert left_of(on_himself(table, "Darksight", dice), "Light", -6) == left


@pytest.mark.parametrize(
    ("dice", "reverse", "ranged", "melee"),
    [(WORKS, False, -2, 0), (WORKS, True, 0, -2), (RAISES, False, -2, -2)],
)
def test_deflection_turns_one_kind_of_attack_or_with_a_raise_both(table, dice, reverse, ranged, melee):
    sheet = on_himself(table, "Deflection", dice, reverse=reverse)
    assert (against(sheet, ATTACK, RANGED), against(sheet, ATTACK, MELEE)) == (ranged, melee)


@pytest.mark.parametrize(
    ("dice", "options", "left"),
    [([7, 2], [], ["Darksight"]), ([7, 2], ["All powers"], []), ([8, 3, 2], ["All powers"], ["Distracted"])],
)
def test_dispelling_another_backgrounds_power_is_at_minus_two(table, dice, options, left):
    ana, cy = (
        table.caster("Dispel"),
        table.caster("Darksight", "Protection", name="Cy", background="Miracles"),
    )
    table.cast(cy, "Darksight", [cy], WORKS)
    table.cast(cy, "Protection", [cy], WORKS)
    outcome = table.cast(ana, "Dispel", [cy], [*dice, *FAILS], options=options)
    assert (table.sums(outcome), table.effects(cy)) == ({"Another background": -2}, left)


@pytest.mark.parametrize(("dice", "own"), [(WORKS, 8), (RAISES, 14)])
def test_a_raise_gives_him_the_points_that_he_drains_even_past_his_maximum(table, dice, own):
    ana, cy = table.caster("Drain Power Points"), table.caster(name="Cy")
    table.cast(ana, "Drain Power Points", [cy], [*dice, *FAILS, 6])
    assert (table.points(ana), table.points(cy)) == (own, 4)


def test_points_past_his_maximum_are_spent_first(table):
    ana, cy = table.caster("Drain Power Points", "Invisibility"), table.caster(name="Cy")
    table.cast(ana, "Drain Power Points", [cy], [*RAISES, *FAILS, 6])
    table.cast(ana, "Invisibility", [ana], WORKS)
    assert (table.points(ana), table.effects(ana), table.folded()) == (9, ["Invisibility"], table.snapshot())


def test_empathy_helps_the_caster_and_costs_one_point_to_keep(table):
    ana, bo = table.caster("Empathy"), table.npc()
    table.cast(ana, "Empathy", [bo], [*RAISES, 2], keep=True)
    table.wait(5 * ROUND)
    sheet = table[ana]
    assert trait_roll(sheet, "Persuasion", ticks=ticked(table, sheet, "persuasion")).bonus == 2
    assert (ticked(table, table[bo], "persuasion"), table.points(ana)) == ([], 8)


@pytest.mark.parametrize(("dice", "state"), [(WORKS, "Entangled"), (RAISES, "Bound")])
def test_entangling_needs_no_opposed_roll(table, dice, state):
    _, bo = on_a_foe(table, "Entangle", dice)
    assert table.effects(bo) == [state]


@pytest.mark.parametrize(("dice", "less"), [(WORKS, -4), (RAISES, -6)])
def test_environmental_protection_is_a_suit_and_lessens_like_damage(table, dice, less):
    sheet = on_himself(table, "Environmental Protection", dice)
    assert adapted(sheet)
    assert against(sheet, DAMAGE, ticks=ticked(table, sheet, DAMAGE, "against")) == less


@pytest.mark.parametrize(("dice", "left"), [(WORKS, -4), (RAISES, -2)])
def test_farsight_halves_range_penalties_with_a_raise(table, dice, left):
    assert left_of(on_himself(table, "Farsight", dice), "Range", -4) == left


@pytest.mark.parametrize(("dice", "panics"), [(WORKS, False), (RAISES, True)])
def test_fear_is_a_check_at_minus_two_with_a_raise(table, dice, panics):
    ana, bo = table.caster("Fear"), table.npc()
    table.cast(ana, "Fear", [bo], [*dice, 5, *[3] * panics])
    assert table[bo].shaken == panics


@pytest.mark.parametrize(
    ("reverse", "size", "strength", "toughness"), [(False, 2, "d10", 7), (True, -2, "d4", 3)]
)
def test_each_size_of_growth_is_a_die_of_strength_and_a_point_of_toughness(
    table, reverse, size, strength, toughness
):
    sheet = on_himself(table, "Growth/Shrink", times=2, reverse=reverse)
    assert (sheet.size, str(sheet.die("Strength")), sheet.toughness) == (size, strength, toughness)
    assert table.points(sheet.id) == 46


def test_nobody_shrinks_below_size_minus_two(table):
    with pytest.raises(Refused, match="smaller than Size −2"):
        on_himself(table, "Growth/Shrink", times=3, reverse=True)


def test_havoc_distracts_everyone_and_throws_those_who_fail(table):
    ana, bo, di = table.caster("Havoc"), table.npc(), table.npc("Di")
    outcome = table.cast(ana, "Havoc", [bo, di], [*WORKS, 4, 3, 2, 5])
    assert (table.effects(bo), table.effects(di)) == (["Distracted"], ["Distracted"])
    assert [line for line in table.told(outcome) if "thrown" in line] == ["Di is thrown 7″."]


@pytest.mark.parametrize(("dice", "less"), [(WORKS, 0), (RAISES, -4)])
def test_only_the_supernatural_harms_the_intangible(table, dice, less):
    sheet = on_himself(table, "Intangibility", dice)
    assert (bool(sheet.switch("harmless")), against(sheet, DAMAGE, "power")) == (True, less)


@pytest.mark.parametrize(("dice", "less"), [(WORKS, -4), (RAISES, -6)])
def test_attacks_on_the_invisible_are_harder(table, dice, less):
    assert against(on_himself(table, "Invisibility", dice), ATTACK) == less


def test_a_wound_to_one_linked_mind_can_shake_the_other(table):
    ana, cy, di = (
        table.caster("Mind Link", "Bolt"),
        table.hero("Cy", standing={"soak": "never"}),
        table.hero("Di"),
    )
    table.cast(ana, "Mind Link", [cy, di], WORKS)
    assert table.points(ana) == 9
    table.cast(ana, "Bolt", [cy], [*WORKS, 5, 5, *FAILS])
    assert (table[di].shaken, table[di].wounds, table[ana].shaken) == (True, 0, False)


@pytest.mark.parametrize(("dice", "more"), [(WORKS, 2), (RAISES, 0)])
def test_protection_is_armor_over_what_he_wears_or_with_a_raise_toughness(table, dice, more):
    ana = table.caster("Protection", gear=["Armored vest"])
    before = table[ana]
    table.cast(ana, "Protection", [ana], dice)
    assert before.armor
    assert (table[ana].armor - before.armor, table[ana].toughness - before.toughness) == (more, 2)


@pytest.mark.parametrize(("dice", "left"), [(WORKS, ["Distracted", "Vulnerable"]), (RAISES, ["Vulnerable"])])
def test_relief_ends_one_state_or_two(table, dice, left):
    ana, cy = table.caster("Relief"), table.hero("Cy")
    for name in ("Shaken", "Distracted", "Vulnerable"):
        table.do(AddEffect(targets=[cy], name=name, ends="usual"))
    table.cast(ana, "Relief", [cy], dice)
    assert (table[cy].shaken, table.effects(cy)) == (False, left)


@pytest.mark.parametrize(("options", "stunned"), [([], True), (["Stunned too"], False)])
def test_relief_ends_stunned_for_a_point_more(table, options, stunned):
    ana, cy = table.caster("Relief"), table.hero("Cy")
    table.do(AddEffect(targets=[cy], name="Stunned", ends="usual"))
    table.cast(ana, "Relief", [cy], WORKS, options=options)
    assert ("Stunned" in table.effects(cy)) == stunned


@pytest.mark.parametrize(("dice", "penalty"), [(WORKS, -2), (RAISES, 0)])
def test_relief_can_instead_numb_wounds_and_fatigue_for_an_hour(table, dice, penalty):
    ana, cy = table.caster("Relief"), table.hero("Cy", wounds=2, fatigue=2)
    table.cast(ana, "Relief", [cy], dice, reverse=True)
    assert trait_roll(table[cy], "Spirit").bonus == penalty
    table.wait(HOUR)
    assert table.effects(cy) == []


@pytest.mark.parametrize(("dice", "wounds"), [([8, 4, 2], 3), ([8, 8, 1, 2], 0)])
def test_resurrection_is_at_minus_eight_and_leaves_him_exhausted(table, dice, wounds):
    ana, cy = table.caster("Resurrection", power_points=30), table.hero("Cy", wounds=3, state="dead")
    with pytest.raises(Refused, match="Ana is not dead"):
        table.cast(ana, "Resurrection", [ana])
    table.cast(ana, "Resurrection", [cy], dice)
    assert (table[cy].state, table[cy].wounds, table[cy].fatigue, table.points(ana)) == ("up", wounds, 2, 0)


@pytest.mark.parametrize(("dice", "running"), [(WORKS, -2), (RAISES, 0)])
def test_speed_doubles_pace_and_with_a_raise_running_is_free(table, dice, running):
    sheet = on_himself(table, "Sloth/Speed", dice)
    assert (sheet.pace, left_of(sheet, "Running", -2), left_of(sheet, "Extra actions", -4)) == (
        12,
        running,
        -4,
    )


def test_speed_can_lessen_the_multi_action_penalty(table):
    assert left_of(on_himself(table, "Sloth/Speed", options=["Quickness"]), "Extra actions", -4) == -2


def test_sloth_halves_pace_until_it_is_shaken_off(table):
    ana, bo = on_a_foe(table, "Sloth/Speed", WORKS, reverse=True)
    table.next()
    assert table[bo].pace == 3
    table.next({ana: "AS", bo: "2C"}, [4])
    assert table[bo].pace == 6


@pytest.mark.parametrize(("power", "state"), [("Slumber", "Asleep"), ("Stun", "Stunned")])
@pytest.mark.parametrize(("dice", "works"), [(WORKS, False), (RAISES, True)])
def test_a_raise_is_two_harder_to_resist(table, power, state, dice, works):
    _, bo = on_a_foe(table, power, [*dice, 5])
    assert (state in table.effects(bo)) == works


@pytest.mark.parametrize(("immunity", "stunned"), [("shock", False), ("stun", False), ("fire", True)])
def test_an_immunity_to_its_trapping_stops_a_stun(table, immunity, stunned):
    ana, bo = table.caster("Stun (shock)"), table.npc(special_abilities=[f"Immunity ({immunity})"])
    table.cast(ana, "Stun", [bo], [*WORKS, 2])
    assert ("Stunned" in table.effects(bo)) == stunned


def test_only_an_area_takes_several_targets(table):
    ana, bo, di = table.caster("Stun"), table.npc(), table.npc("Di")
    with pytest.raises(Refused, match="one target at most, unless it has an area"):
        table.cast(ana, "Stun", [bo, di])
    table.cast(ana, "Stun", [bo, di], [*WORKS, 2, 3], options=["Large area"])
    assert ("Stunned" in table.effects(bo), "Stunned" in table.effects(di), table.points(ana)) == (
        True,
        True,
        5,
    )


@pytest.mark.parametrize(("dice", "more"), [(WORKS, 2), (RAISES, 4)])
def test_smite_adds_to_one_weapons_damage(table, dice, more):
    sheet = on_himself(table, "Smite", dice)
    assert (sheet.bonus(DAMAGE, tags=[f"wielding:{sheet.weapon.id}"]), sheet.bonus(DAMAGE)) == (more, 0)


def test_a_wall_walker_clings(table):
    sheet = on_himself(table, "Wall Walker")
    assert trait_roll(sheet, "Athletics", ticks=ticked(table, sheet, "athletics")).bonus == 4


@pytest.mark.parametrize(("dice", "parry"), [(WORKS, 3), (RAISES, 4)])
def test_a_warriors_gift_is_the_improved_edge_with_a_raise(table, dice, parry):
    assert on_himself(table, "Warrior's Gift", dice, subject="Block").parry == parry
