"""Activation, its cost, Backlash, Shorting, modifiers and limitations."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import ROUND
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.traits import trait_roll
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS, Circle

FUMBLES = [1, 1]


@pytest.mark.parametrize(
    ("background", "skill", "powers", "points"),
    [
        ("Gifted", "Focus", 1, 15),
        ("Magic", "Spellcasting", 3, 10),
        ("Miracles", "Faith", 3, 10),
        ("Psionics", "Psionics", 3, 10),
        ("Weird Science", "Weird Science", 2, 15),
    ],
)
def test_a_background_sets_the_skill_the_powers_and_one_pool(table, background, skill, powers, points):
    ana = table.caster("Protection", "Bolt", background=background)
    table.cast(ana, "Protection", [ana], [1, 5])
    sheet = table[ana]
    assert (arcane_skill(sheet), sheet.bonus(POWERS_KNOWN), table.points(ana)) == (skill, powers, points - 1)
    assert (sheet.shaken, table.effects(ana)) == (False, ["Protection"])


def test_a_failure_costs_one_point(table):
    ana = table.caster("Invisibility")
    table.cast(ana, "Invisibility", [ana], FAILS)
    assert (table.points(ana), table.effects(ana)) == (9, [])


def test_a_success_costs_it_all_though_it_is_resisted(table):
    ana, bo = table.caster("Stun"), table.npc()
    table.cast(ana, "Stun", [bo], [*WORKS, 4])
    assert (table.points(ana), table.effects(bo)) == (8, [])


def test_someone_who_is_bound_cannot_cast(table):
    ana = table.caster("Protection")
    table.do(AddEffect(targets=[ana], name="Bound"))
    with pytest.raises(Refused, match="is Bound"):
        table.cast(ana, "Protection", [ana])


def test_two_castings_are_a_multi_action(table):
    ana, bo = table.caster("Protection"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    outcome = table.cast(ana, "Protection", [ana], WORKS, extra_actions=1)
    assert (table.sums(outcome), table.effects(ana)) == ({"Extra actions": -2}, [])


def test_a_bolt_that_cover_stops_is_still_paid_for_in_full(table):
    ana, bo = table.caster("Bolt"), table.npc()
    outcome = table.cast(ana, "Bolt", [bo], WORKS, options=["3d6"], cover="light", light="dim")
    assert table.sums(outcome) == {"Cover": -2, "Light": -2}
    assert table.told(outcome) == ["Ana casts Bolt on Bo: a miss. 3 PP (3d6); 7 left."]


def test_a_bolt_that_is_not_activated_costs_one_point(table):
    ana, bo = table.caster("Bolt"), table.npc()
    outcome = table.cast(ana, "Bolt", [bo], FAILS, options=["3d6"], cover="light")
    assert table.told(outcome) == ["Ana casts Bolt on Bo: failure. 1 PP; 9 left."]


def test_a_raise_adds_a_die_to_a_bolt_and_the_option_another(table):
    ana, bo = table.caster("Bolt"), table.npc()
    outcome = table.cast(ana, "Bolt", [bo], [*RAISES, 1, 1, 1, 2], options=["3d6"])
    assert (table.rolls(outcome)[1].total, table[bo].shaken) == (5, True)


def test_a_bolt_has_its_targets_size_and_vulnerability(table):
    ana, bo = table.caster("Bolt"), table.npc(special_abilities=["Size +4"])
    table.do(AddEffect(targets=[bo], name="Vulnerable"))
    assert table.sums(table.cast(ana, "Bolt", [bo], [1, 2, 1, 1])) == {"Vulnerable": 2, "Scale": 2}


@pytest.mark.parametrize(("cover", "less"), [("", -2), ("light", -2), ("medium", -4)])
def test_a_dodge_counts_against_a_bolt_but_is_not_added_to_cover(table, cover, less):
    ana, bo = table.caster("Bolt"), table.npc(edges=["Dodge"])
    outcome = table.cast(ana, "Bolt", [bo], WORKS, options=["3d6"], cover=cover)
    assert (sum(table.sums(outcome).values()), table.points(ana)) == (less, 7)


def test_a_bolt_in_melee_is_cast_against_four_and_hits_against_parry(table):
    ana, bo = table.caster("Bolt"), table.npc(skills={"Fighting": "d8"})
    outcome = table.cast(ana, "Bolt", [bo], WORKS, options=["3d6"], in_melee=True)
    assert table.told(outcome) == ["Ana casts Bolt on Bo: a miss. 3 PP (3d6); 7 left."]


def test_a_bolt_out_of_melee_at_someone_else_leaves_him_vulnerable(table):
    ana, bo = table.caster("Bolt"), table.npc()
    table.cast(ana, "Bolt", [bo], FAILS, engaged=True)
    assert table.effects(ana) == ["Vulnerable"]


def test_with_no_power_points_half_the_cost_is_a_penalty_and_failure_ends_all(table):
    table.set(no_power_points=True)
    ana = table.caster("Invisibility", "Darksight", power_points=0)
    outcome = table.cast(ana, "Invisibility", [ana], [7, 2], keep=True)
    assert (table.sums(outcome), table.told(outcome)[0]) == (
        {"Half its cost": -3},
        "Ana casts Invisibility: success.",
    )
    table.wait(6 * ROUND)
    assert table.effects(ana) == ["Invisibility"]
    assert table.sums(table.cast(ana, "Darksight", [ana], WORKS)) == {"Half its cost": -1, "Upkeep": -1}
    assert (table.effects(ana), table[ana].fatigue) == ([], 0)


def test_backlash_is_fatigue_and_the_end_of_all_his_powers(table):
    ana, cy = table.caster("Protection", "Bolt"), table.hero("Cy")
    table.cast(ana, "Protection", [cy], WORKS)
    table.cast(ana, "Bolt", [cy], FUMBLES)
    assert (table[ana].fatigue, table.effects(cy), table.points(ana), table[ana].shaken) == (1, [], 8, False)


@pytest.mark.parametrize(("check", "fatigue"), [(1, 1), (2, 0)])
def test_an_extra_has_backlash_only_if_a_d6_confirms_his_one(table, check, fatigue):
    bo = table.npc(powers=["Protection"], power_points=5, skills={"Faith": "d8"})
    table.cast(bo, "Protection", [bo], [1, check])
    assert table[bo].fatigue == fatigue


def test_shorting_is_minus_one_for_each_point_not_paid(table):
    ana = table.caster("Invisibility", power_points=2)
    with pytest.raises(Refused, match=r"costs 5 PP, and Ana has 2\. Pay less"):
        table.cast(ana, "Invisibility", [ana])
    outcome = table.cast(ana, "Invisibility", [ana], [7, 2], short=3)
    assert (table.sums(outcome), table.points(ana)) == ({"Shorting": -3}, 0)
    assert table.effects(ana) == ["Invisibility"]


def test_any_failure_of_a_shorted_power_is_critical(table):
    ana = table.caster("Invisibility")
    outcome = table.cast(ana, "Invisibility", [ana], [4, 2], short=1)
    assert ("critical failure" in table.told(outcome)[0], table[ana].fatigue) == (True, 1)


@pytest.mark.parametrize(
    ("power", "shaping", "why"),
    [
        ("Bolt", {"short": 2}, "costs only 1 PP"),
        ("Bolt", {"options": ["AP 2", "AP 4"]}, "and not both"),
        ("Bolt", {"options": ["Selective"]}, "no option called “Selective”"),
        ("Bolt", {"stronger": True}, "no stronger form"),
        ("Bolt", {"times": 2, "template": "large"}, "no large form"),
        ("Bolt", {"trapping": "fire"}, "cannot change a power's trapping"),
        ("Burst", {"options": ["Range ×2"]}, "no option called"),
        ("Healing", {"options": ["Range ×2"]}, "no option called"),
        ("Stun", {"options": ["Medium area", "Large area"]}, "and not both"),
        ("Sloth/Speed", {"options": ["Strong"]}, "only for Sloth"),
    ],
)
def test_a_form_that_the_power_lacks_is_refused(table, power, shaping, why):
    ana, bo = table.caster(power), table.npc()
    with pytest.raises(Refused, match=why):
        table.cast(ana, power, [bo], **shaping)


@pytest.mark.parametrize(
    "shaping", [{"short": 1}, {"options": ["Glow"]}, {"trapping": "fire"}, {"engaged": True}]
)
def test_deluxe_refuses_what_only_this_edition_has(db, shaping):
    table = Circle()
    ana = table.caster("Armor")
    with pytest.raises(Refused):
        table.cast(ana, "Armor", [ana], **shaping)


@pytest.mark.parametrize(
    ("option", "left", "shaken"), [("AP 2", 8, False), ("AP 4", 7, True), ("AP 6", 6, True)]
)
def test_armor_piercing_is_two_for_each_point(table, option, left, shaken):
    ana, bo = table.caster("Bolt"), table.npc(armor_adjustment=4)
    table.cast(ana, "Bolt", [bo], [*WORKS, 2, 3], options=[option])
    assert (table.points(ana), table[bo].shaken) == (left, shaken)


@pytest.mark.parametrize(("options", "left", "shaken"), [([], 9, False), (["Heavy Weapon"], 7, True)])
def test_only_a_heavy_power_harms_heavy_armor(table, options, left, shaken):
    ana, bo = table.caster("Bolt"), table.npc(special_abilities=["Heavy Armor"])
    table.cast(ana, "Bolt", [bo], [*WORKS, 2, 3], options=options)
    assert (table.points(ana), table[bo].shaken) == (left, shaken)


@pytest.mark.parametrize(("before", "after"), [(0, 1), (2, 2)])
def test_the_fatigue_modifier_never_incapacitates(table, before, after):
    ana, bo = table.caster("Bolt"), table.npc(fatigue=before)
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Fatigue"])
    assert (table[bo].fatigue, table[bo].up, table.points(ana)) == (after, True, 7)


@pytest.mark.parametrize(("option", "stealth", "attacks"), [("Glow", -2, 1), ("Shroud", 1, -1)])
def test_glow_and_shroud_touch_stealth_and_attacks(table, option, stealth, attacks):
    ana, cy = table.caster("Protection", "Bolt"), table.hero("Cy")
    table.cast(ana, "Protection", [cy], WORKS, options=[option])
    assert (trait_roll(table[cy], "Stealth").bonus, table.points(ana)) == (stealth, 8)
    assert table.sums(table.cast(ana, "Bolt", [cy], FAILS, light="dim")) == {"Light": -2, option: attacks}


def test_a_modifier_lasts_as_long_as_its_power(table):
    ana = table.caster("Protection")
    table.cast(ana, "Protection", [ana], WORKS, options=["Hurry"])
    table.wait(4 * ROUND)
    assert table[ana].pace == 8
    table.wait(ROUND)
    assert table[ana].pace == 6


def test_an_instant_powers_modifier_ends_with_the_targets_next_turn(table):
    ana, bo = table.caster("Bolt"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Hinder"])
    table.next()
    assert table[bo].pace == 4
    table.next({ana: "AS", bo: "2C"})
    assert table[bo].pace == 6


def test_lingering_damage_comes_once_on_his_next_turn_with_smaller_dice(table):
    ana, bo = table.caster("Bolt"), table.npc(armor_adjustment=2)
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Lingering Damage", "AP 2"])
    outcome = table.next(dice=[3, 2, 1])  # The last fails to recover from Shaken.
    assert (table.rolls(outcome)[0].request.pool.sides, table[bo].shaken) == ((4, 4), True)
    assert (table.effects(bo), table.points(ana), table.folded()) == ([], 6, table.snapshot())


def test_outside_a_fight_damage_lingers_a_round(table):
    ana, bo = table.caster("Bolt"), table.npc()
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Lingering Damage"])
    table.wait(ROUND, [3, 2])
    assert table[bo].shaken


def test_whoever_evades_a_blast_escapes_its_modifiers(table):
    ana, bo, di = table.caster("Blast"), table.npc(), table.npc("Di")
    table.cast(ana, "Blast", [bo, di], [*WORKS, 6, 1, 2, 1, 1], options=["Fatigue"], evadable=True)
    assert (table[bo].fatigue, table[di].fatigue) == (0, 1)


@pytest.mark.parametrize(("options", "left"), [(["Range ×2"], 6), (["Range ×3"], 5), (["Selective"], 6)])
def test_range_and_selective_are_paid_for(table, options, left):
    ana = table.caster("Blast")
    table.cast(ana, "Blast", [], WORKS, options=options)
    assert table.points(ana) == left


@pytest.mark.parametrize(
    ("entry", "cost"),
    [
        ("Boost Trait", 3),
        ("Boost Trait (icy touch)", 3),
        ("Boost Trait (touch)", 2),
        ("Boost Trait (self)", 2),
        ("Boost/Lower Trait (Boost only)", 2),
        ("Boost/Lower Trait (self, touch, Boost only)", 1),
    ],
)
def test_each_limitation_on_the_sheet_saves_a_point_down_to_one(table, entry, cost):
    ana = table.caster(entry)
    table.cast(ana, "Boost/Lower Trait", [ana], WORKS, subject="Vigor")
    assert table.points(ana) == 10 - cost


def test_a_limitation_binds_him(table):
    ana, cy = table.caster("Boost/Lower Trait (self, Boost only)"), table.hero("Cy")
    with pytest.raises(Refused, match="has only Boost Trait"):
        table.cast(ana, "Boost/Lower Trait", [cy], subject="Vigor", reverse=True)
    table.cast(ana, "Boost/Lower Trait", [cy], WORKS, subject="Vigor")
    assert (table.effects(ana), table.effects(cy)) == (["Boost Trait (Vigor)"], [])


@pytest.mark.parametrize(("advances", "warned"), [(3, True), (4, False)])
def test_a_power_above_his_rank_is_cast_with_a_warning(table, advances, warned):
    ana = table.caster("Blast", advances=advances)
    assert any("above their Rank" in each for each in table.cast(ana, "Blast", [], WORKS).warnings) == warned
