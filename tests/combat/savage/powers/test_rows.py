"""The figure of each starter power."""

import pytest

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.inventory import AddItem
from campaigns.characters.rules.resistance import adapted
from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.ability_faults import faults_among, first_fault
from campaigns.engine.dice import modifiers
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.blows import Blow, defence
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.fight_terms import REDRAWS
from campaigns.games.savage.rules.sheet import SIZE
from campaigns.games.savage.rules.terms import AREA
from campaigns.games.savage.rules.traits import trait_roll
from combat.savage.rules.attack import Attack
from combat.savage.rules.deck import DECK, JOKER, draw
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import extra_actions_due
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS

ROWS = {row.name: row for row in starter_table(GAMES["savage"]).of_kind("power")}
BOTH = pytest.mark.parametrize("raised", [0, 1])
ROLLS = (WORKS, RAISES)
THREE = 3 * ROUND

# Cost, seconds, upkeep and the seconds that it buys, for each power that is left to the referee.
REFEREES = {
    "Barrier": (1, THREE, 1, ROUND),
    "Beast Friend": (3, 10 * MINUTE, 0, 0),
    "Burrow": (3, THREE, 2, ROUND),
    "Detect/Conceal Arcana": (2, THREE, 1, ROUND),
    "Disguise": (3, 10 * MINUTE, 1, 10 * MINUTE),
    "Divination": (5, MINUTE, 0, 0),
    "Elemental Manipulation": (1, THREE, 1, ROUND),
    "Fly": (3, THREE, 1, ROUND),
    "Light/Obscure": (2, 30 * MINUTE, 1, 10 * MINUTE),
    "Mind Reading": (3, 0, 0, 0),
    "Puppet": (3, THREE, 1, ROUND),
    "Shape Change": (3, MINUTE, 1, MINUTE),
    "Speak Language": (1, 10 * MINUTE, 0, 0),
    "Summon Ally": (3, THREE, 1, ROUND),
    "Telekinesis": (5, THREE, 1, ROUND),
    "Teleport": (3, 0, 0, 0),
    "Wall Walker": (2, THREE, 1, ROUND),
    "Zombie": (3, HOUR, 0, 0),
}
# Cost and upkeep, for those that last three rounds and change a figure.
BOONS = {
    "Armor": (2, 1),
    "Boost/Lower Trait": (2, 1),
    "Damage Field": (4, 2),
    "Deflection": (2, 1),
    "Farsight": (3, 1),
    "Growth/Shrink": (2, 2),
    "Intangibility": (5, 2),
    "Invisibility": (5, 1),
    "Quickness": (4, 2),
    "Slow": (1, 2),
    "Smite": (2, 1),
    "Speed": (1, 1),
    "Warrior's Gift": (4, 1),
}


def on_himself(table, power, raised=0, gear=(), sheet=None, **options):
    ana = table.caster(power, gear=gear, **sheet or {})
    table.cast(ana, power, [ana], ROLLS[raised], **options)
    return table[ana]


def on_a_foe(table, power, dice, sheet=None, **options):
    ana, bo = table.caster(power), table.npc(**sheet or {})
    table.outcome = table.cast(ana, power, [bo], dice, **options)
    return table[bo], 10 - table.points(ana)


def test_all_fifty_powers_have_a_row_that_can_be_played():
    table = starter_table(GAMES["savage"])
    assert len(ROWS) == 50
    for row in table.rows.values():
        assert (first_fault(row, GAMES["savage"]), faults_among(row, table, GAMES["savage"])) == ("", {})


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("bolt (fire)", "Bolt"),
        ("boost/lower trait", "Boost/Lower Trait"),
        ("Boost Trait", "Boost/Lower Trait"),
        ("armour", "Armor"),
        ("warrior’s gift", "Warrior's Gift"),
        ("obscure", "Light/Obscure"),
    ],
)
def test_a_power_is_known_however_it_is_typed(typed, name):
    assert starter_table(GAMES["savage"]).match("power", typed).row.name == name


@pytest.mark.parametrize("power", REFEREES)
def test_a_power_that_is_the_referees_takes_its_cost_roll_and_duration_and_says_so(table, power):
    ana = table.caster(power)
    outcome = table.cast(ana, power, [ana], WORKS)
    kept = [(each.until, each.upkeep, each.every) for each in table[ana].castings] or [(0, 0, 0)]
    assert (10 - table.points(ana), *kept[0]) == REFEREES[power]
    assert table.told(outcome)[-1] == "The referee rules on what Ana's power does."


@pytest.mark.parametrize("power", BOONS)
def test_a_boon_costs_its_points_and_lasts_three_rounds(table, power):
    ana = on_himself(table, power, gear=["Knife"], subject="Block" if "Gift" in power else "Vigor")
    (casting,) = ana.castings
    assert (10 - table.points(ana.id), casting.upkeep, casting.until, casting.every) == (
        *BOONS[power],
        THREE,
        ROUND,
    )


@pytest.mark.parametrize(("dice", "seconds"), [([*RAISES, 4], 4 * HOUR), ([8, 4, 2], DAY)])
def test_zombies_obey_for_longer_with_each_raise(table, dice, seconds):
    ana = table.caster("Zombie")
    table.cast(ana, "Zombie", [], dice, times=2)
    assert (table.points(ana), table[ana].castings[0].until) == (4, seconds)


def test_environmental_protection_serves_as_a_sealed_suit_for_an_hour(table):
    ana = on_himself(table, "Environmental Protection")
    assert (adapted(ana), ana.castings[0].until) == ("Environmental Protection", HOUR)


def test_a_raise_halves_the_upkeep_of_environmental_protection(table):
    assert on_himself(table, "Environmental Protection", 1).castings[0].every == 2 * HOUR


def test_a_barrier_costs_and_is_kept_up_by_the_section(table):
    ana = on_himself(table, "Barrier", times=4)
    assert (table.points(ana.id), ana.castings[0].upkeep) == (6, 4)


@pytest.mark.parametrize(
    ("power", "kept"),
    [("Light/Obscure", ("Obscure", THREE, ROUND)), ("Detect/Conceal Arcana", ("Conceal Arcana", HOUR, HOUR))],
)
def test_the_second_way_of_a_power_has_its_own_name_and_time(table, power, kept):
    (casting,) = on_himself(table, power, reverse=True).castings
    assert (casting.name, casting.until, casting.every) == kept


@BOTH
def test_armor_is_2_or_4_all_over_and_does_not_add_to_what_is_worn(table, raised):
    vest = Gear(name="Vest", kind="armor", protection=3)
    ana = on_himself(table, "Armor", raised, [vest])
    assert (ana.armor_at("head"), ana.armor_at("torso")) == [(2, 3), (4, 4)][raised]


@BOTH
def test_boost_trait_steps_the_chosen_die_and_what_follows_from_it(table, raised):
    ana = on_himself(table, "Boost/Lower Trait", raised, subject="Vigor")
    assert (str(ana.die("Vigor")), ana.toughness, str(ana.die("Spirit"))) == (
        ("d8", "d10")[raised],
        6 + raised,
        "d6",
    )


def test_boosts_stack_where_a_second_armor_replaces_the_first(table):
    ana = table.caster("Boost Trait", "Armor", skills={"Spellcasting": "d8", "Knowledge (Law)": "d4"})
    for _ in range(2):
        table.cast(ana, "Boost/Lower Trait", [ana], WORKS, subject="Knowledge (Law)")
        table.cast(ana, "Armor", [ana], WORKS)
    assert table.effects(ana) == ["Boost Trait (Knowledge (Law))"] * 2 + ["Armor"]
    assert trait_roll(table[ana], "Knowledge (Law)").pool.sides[0] == 8


@pytest.mark.parametrize(("dice", "die"), [([*WORKS, 5], "d8"), ([*WORKS, 4], "d6"), ([*RAISES, 5], "d4")])
def test_lower_trait_is_opposed_by_spirit(table, dice, die):
    bo, _ = on_a_foe(table, "Boost/Lower Trait", dice, {"agility": "d8"}, subject="Agility", reverse=True)
    assert str(bo.die("Agility")) == die


def test_growth_gives_a_size_a_strength_die_and_a_point_of_toughness_for_each_2_points(table):
    ana = on_himself(table, "Growth/Shrink", times=2)
    assert (ana.bonus(SIZE), str(ana.die("Strength")), ana.toughness, table.points(ana.id)) == (
        2,
        "d10",
        7,
        6,
    )


def test_a_foe_opposes_being_shrunk(table):
    bo, _ = on_a_foe(table, "Growth/Shrink", [*WORKS, 2], reverse=True)
    assert (bo.bonus(SIZE), str(bo.die("Strength")), bo.toughness) == (-1, "d4", 4)


@pytest.mark.parametrize(("power", "figures"), [("Deflection", (-2, -4)), ("Invisibility", (-4, -6))])
@BOTH
def test_a_power_that_hides_him_is_a_penalty_to_attacks(table, power, figures, raised):
    ana = on_himself(table, power, raised)
    outcome = table.do(Attack(who=table.npc(skills={"Fighting": "d6"}), target=ana.id), [1])
    assert table.sums(outcome) == {power: figures[raised]}


@BOTH
def test_deflection_protects_from_an_area_and_from_nothing_else(table, raised):
    ana = on_himself(table, "Deflection", raised)
    assert [defence(ana, Blow(damage=0, tags=tags)).toughness for tags in ([AREA], [])] == [7 + 2 * raised, 5]


@BOTH
def test_a_damage_field_hurts_whoever_hits_in_melee(table, raised):
    ana, bo = on_himself(table, "Damage Field", raised), table.npc(skills={"Fighting": "d6"})
    table.do(Attack(who=bo, target=ana.id), [1])
    outcome = table.do(Attack(who=bo, target=ana.id), [3, 1, 3, 2])
    assert (table.rolls(outcome)[-1].request.pool.sides, table[bo].shaken) == (((6, 6), (8, 8))[raised], True)


@pytest.mark.parametrize(
    ("power", "penalty", "left"),
    [("Darksight", "Light", (-2, 0)), ("Farsight", "Range", (-2, -2)), ("Speed", "Running", (-4, 0))],
)
@BOTH
def test_a_power_lessens_its_own_kind_of_penalty(table, power, penalty, left, raised):
    ana = on_himself(table, power, raised)
    assert trait_roll(ana, "Agility", extra=modifiers((penalty, -4), ("Cover", -1))).bonus == left[raised] - 1


def test_darksight_lasts_an_hour_for_a_point(table):
    ana = on_himself(table, "Darksight")
    assert (table.points(ana.id), ana.castings[0].until, ana.castings[0].every) == (9, HOUR, HOUR)


def test_speed_doubles_pace(table):
    assert on_himself(table, "Speed").pace == 12


@BOTH
def test_smite_adds_to_the_damage_of_the_weapon_that_was_in_hand_and_no_other(table, raised):
    ana, bo = on_himself(table, "Smite", raised, ["Knife"]).id, table.npc(vigor="d12")
    assert table.sums(table.do(Attack(who=ana, target=bo), [2, 4, 1, 1]), 1) == {
        "Smite (Knife)": 2 + 2 * raised
    }
    table.do(AddItem(who=ana, gear=Gear(name="Axe", kind="weapon", damage="Str+d6"), place="hand"))
    assert table.sums(table.do(Attack(who=ana, target=bo), [2, 4, 1, 1]), 1) == {}


def test_only_a_power_harms_the_intangible(table):
    ana = on_himself(table, "Intangibility").id
    table.do(DealDamage(targets=[ana], damage="30"))
    assert (table[ana].wounds, table[ana].shaken) == (0, False)
    table.cast(table.caster("Bolt", name="Cy"), "Bolt", [ana], [*WORKS, 3, 2, 7, 2])
    assert table[ana].shaken


@BOTH
def test_quickness_makes_a_second_action_free_of_penalty_and_a_raise_redraws_low_cards(table, raised):
    ana, bo = on_himself(table, "Quickness", raised).id, table.npc(skills={"Fighting": "d12"})
    table.begin({ana: "AS", bo: "2C"})
    for penalty in (0, 0, 1):
        assert extra_actions_due(table.state, table[ana]) == penalty
        assert bool(table.do(Attack(who=ana, target=bo), [2, 2]).warnings) == bool(penalty)
    assert getattr(table[ana].switch(REDRAWS), "value", 0) == 7 * raised


def test_slow_with_a_raise_redraws_cards_over_ten_but_not_a_joker(table):
    bo, _ = on_a_foe(table, "Slow", [*RAISES, 2])
    play = Play(GAMES["savage"], SeededDice(1), logged=False)
    kept = {draw(play, SavageFight(deck=list(DECK)), bo)[0] for _ in range(400)}
    assert {card if card == JOKER else card[:-1] for card in kept} == {JOKER, *map(str, range(2, 11))}


@pytest.mark.parametrize(
    ("own", "lent", "parry"),
    [
        ([], "block", 3),
        (["Block"], "Block", 3),
        (["Block"], "Block (Imp)", 4),
        (["Improved Block"], "Block", 4),
    ],
)
def test_warriors_gift_lends_an_edge_and_nothing_counts_twice(table, own, lent, parry):
    assert on_himself(table, "Warrior's Gift", sheet={"edges": own}, subject=lent).parry == parry


@pytest.mark.parametrize(
    ("shape", "sides", "cost"),
    [
        ({}, (6, 6), 2),
        ({"template": "large"}, (6, 6), 4),
        ({"template": "large", "stronger": True}, (6, 6, 6), 6),
    ],
)
def test_blast_has_its_larger_forms(table, shape, sides, cost):
    _, paid = on_a_foe(table, "Blast", [*WORKS, *[1] * len(sides)], **shape)
    assert (table.rolls(table.outcome)[-1].request.pool.sides, paid) == (sides, cost)


def test_blast_is_a_heavy_weapon_that_finds_the_weakest_armor_and_gains_a_die_on_a_raise(table):
    plate = Gear(name="Plate", kind="armor", protection=9, heavy=True)
    bo, _ = on_a_foe(table, "Blast", [*RAISES, 3, 3, 3], {"gear": [plate]})
    assert bo.state == "down"


@pytest.mark.parametrize(("agility", "state"), [([5], "up"), ([4, 5, 4], "down")])
def test_burst_does_2d10_to_those_whose_agility_loses(table, agility, state):
    bo, paid = on_a_foe(table, "Burst", [*WORKS, *agility], {"special_abilities": ["Heavy Armor"]})
    assert (bo.state, paid) == (state, 2)
    assert table.rolls(table.outcome)[-1].request.pool.sides == ((6,) if state == "up" else (10, 10))


@pytest.mark.parametrize(
    ("power", "trait", "cost", "penalties"),
    [("Blind", "agility", 2, (-2, -4)), ("Confusion", "smarts", 1, (-2, -4)), ("Stun", "vigor", 2, (0, -2))],
)
@BOTH
def test_a_power_that_shakes_is_resisted_at_its_penalty(table, power, trait, cost, penalties, raised):
    bo, paid = on_a_foe(table, power, [*ROLLS[raised], 3], {trait: "d10"})
    resisting = table.rolls(table.outcome)[1].request
    assert (resisting.pool.sides, resisting.bonus, bo.shaken, paid) == ((10,), penalties[raised], True, cost)


def test_being_shaken_again_by_a_power_is_no_wound(table):
    bo, _ = on_a_foe(table, "Stun", [*WORKS, 2], {"shaken": True})
    assert (bo.shaken, bo.wounds) == (True, 0)


def test_confusion_costs_a_point_for_each_target(table):
    ana, foes = table.caster("Confusion"), [table.npc(name) for name in "BC"]
    table.cast(ana, "Confusion", foes, [*WORKS, 5, 6, 1])
    assert ([table[id].shaken for id in foes], table.points(ana)) == ([True, False], 8)


def test_blind_costs_parry_until_his_turn_and_on_a_one_his_sight_until_he_is_unshaken(table):
    ana, bo = table.caster("Blind"), table.npc(skills={"Fighting": "d6"})
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Blind", [bo], [*WORKS, 1])
    (tick,) = ticks_on(table.state, table[bo])
    assert (table[bo].parry, trait_roll(table[bo], "Agility", ticks=[tick.id]).bonus) == (3, -6)
    table.next(dice=[2])
    table.next({ana: "AS", bo: "2C"})
    assert (table[bo].parry, table.effects(bo)) == (5, ["Blind"])
    table.next(dice=[5])
    table.next({ana: "AS", bo: "2C"})
    assert table.effects(bo) == []


@BOTH
def test_entangle_hampers_and_with_a_raise_holds_fast(table, raised):
    bo, paid = on_a_foe(table, "Entangle", [*ROLLS[raised], 4])
    assert (table.effects(bo.id), bool(bo.switch(CANNOT_MOVE)), paid) == (
        [("Entangled", "Held fast")[raised]],
        raised,
        2,
    )


@pytest.mark.parametrize("power", ["Havoc", "Pummel"])
def test_a_power_throws_down_those_who_fail_a_strength_roll(table, power):
    bo, paid = on_a_foe(table, power, [*RAISES, 5, 6, 3])
    assert (table.effects(bo.id), paid, table.sums(table.outcome, 1)) == (["Prone"], 2, {"Power": -2})
    assert {"Bo is thrown 9″.", "The referee rules on what else Ana's power does."} < set(
        table.told(table.outcome)
    )


def test_slumber_puts_to_sleep_for_a_minute(table):
    bo, paid = on_a_foe(table, "Slumber", [*WORKS, 3])
    table.wait(MINUTE - 1)
    assert (bool(table[bo.id].switch(CANNOT_ACT)), paid) == (True, 2)
    table.wait(1)
    assert table.effects(bo.id) == []


@BOTH
def test_fear_is_a_fear_check_at_minus_2_on_a_raise(table, raised):
    bo, paid = on_a_foe(table, "Fear", [*ROLLS[raised], 5, *[3] * raised])
    check = table.rolls(table.outcome)[1].request
    assert (check.purpose, check.bonus, paid, bo.shaken) == ("Fear check", -2 * raised, 2, bool(raised))


@BOTH
def test_banish_shakes_and_with_a_raise_is_the_end_of_an_extra(table, raised):
    bo, paid = on_a_foe(table, "Banish", [*ROLLS[raised], 4])
    assert (bo.shaken, bo.state, paid) == [(True, "up", 3), (False, "down", 3)][raised]


@pytest.mark.parametrize(("dice", "left"), [([*WORKS, 2, 6], 3), ([*RAISES, 2, 8], 0), ([*WORKS, 7], 10)])
def test_drain_power_points_takes_its_dice_from_whoever_loses_with_his_arcane_skill(table, dice, left):
    sheet = {"edges": ["AB: Psionics"], "skills": {"Psionics": "d10"}}
    bo, paid = on_a_foe(table, "Drain Power Points", dice, sheet)
    assert (table.points(bo.id), paid) == (left, 3)


@pytest.mark.parametrize(("background", "penalty", "left"), [("Magic", 0, []), ("Psionics", -2, ["Armor"])])
def test_dispel_is_opposed_by_the_powers_caster_and_is_harder_across_backgrounds(
    table, background, penalty, left
):
    ana, cy, bo = table.caster("Dispel"), table.caster("Armor", background=background, name="Cy"), table.npc()
    table.cast(cy, "Armor", [bo], WORKS)
    outcome = table.cast(ana, "Dispel", [bo], [7, 2, 5, 2])
    assert (table.rolls(outcome)[0].request.bonus, table.effects(bo), table.points(ana)) == (penalty, left, 7)


@BOTH
def test_succor_removes_shaken_and_one_or_two_levels_of_fatigue(table, raised):
    bo, paid = on_a_foe(table, "Succor", ROLLS[raised], {"fatigue": 2, "shaken": True})
    assert (bo.fatigue, bo.shaken, paid) == (1 - raised, False, 1)


def test_a_failed_casting_costs_it_all_and_does_nothing(table):
    bo, paid = on_a_foe(table, "Slumber", FAILS)
    assert (table.effects(bo.id), paid) == ([], 2)
