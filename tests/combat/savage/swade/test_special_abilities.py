import pytest

from campaigns.characters.rules.resistance import hazard_roll, immunity, lifeless, never_ails
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.terms import targets_of
from campaigns.engine.ticks import ticks_on
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.healing import MENDS_DAILY
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.swade.rules import harm_terms
from combat.savage.rules.attack import Attack
from combat.savage.rules.monsters import Engulf
from combat.savage.rules.situation import Situation
from tests.combat.savage.manoeuvres.words import give, sums, told

SKILLS = {"Fighting": "d8"}
HIT = [4, 1]  # Ana's, with no raise against Parry 2.
HORNS = Gear(name="Horns", kind="weapon", damage="Str+d4", special="natural")


def blade(damage, name="Blade", **more):
    return Gear(name=name, kind="weapon", damage=str(damage), **more)


@pytest.fixture
def facing(table):
    """Ana, whose turn it is, and a creature of Parry 2 and Vigor d6 that never Soaks."""

    def begin(*abilities, weapon=None, **values):
        ana = table.hero(gear=[weapon] if weapon else [], skills=SKILLS)
        bo = table.npc(special_abilities=list(abilities), standing={"soak": "never"}, **values)
        table.begin({ana: "AS", bo: "KS"})
        return ana, bo

    return begin


@pytest.fixture
def mauled(table):
    """A creature whose turn it is, and an Extra of Parry 2 and Toughness 5."""

    def begin(*abilities, weapon=None, **victims):
        bo = table.npc(gear=[weapon or blade(5)], skills=SKILLS, special_abilities=list(abilities))
        cy = table.add("Cy", wild_card=False, **victims)
        table.begin({bo: "AS", cy: "KS"})
        return bo, cy

    return begin


def ticked(table, id, target, words):
    return [each.id for each in ticks_on(table.state, table[id], [target]) if words in each.label]


@pytest.mark.parametrize(
    ("typed", "meant", "number", "subject"),
    [
        ("Bite/Claws: Str+d6.", "Bite", 0, "Str+d6"),
        ("Gore: +4 damage after a charge of five inches.", "Horns", 4, ""),
        ("Fiery Breath: 3d6 damage to all in a cone.", "Breath", 0, ""),
        ("Tentacles (4): It has eight long arms.", "Tentacles", 4, ""),
        ("Environmental Weakness (Cold)", "Environmental Weakness", 0, "Cold"),
        ("Fast Regeneration: It mends unless it is burned.", "Regeneration (Fast)", 0, ""),
        ("Poison (−2): A bite that burns for a day.", "Poison", -2, ""),
        *((name, name, 0, "") for name in ("Aquatic", "Flight", "Wall Walker", "Burrow", "Unstoppable")),
    ],
)
def test_a_special_ability_is_found_as_stat_blocks_write_it(typed, meant, number, subject):
    held = starter_table(GAMES["swade"]).match("special", typed)
    assert (held.row.name, held.number, held.subject) == (meant, number, subject)


def test_each_edition_offers_only_its_own_switches():
    deluxe, swade = (targets_of(GAMES[key]).keys() for key in ("savage", "swade"))
    assert {"counters", "strikes_all_first", "slips_away", "slips_all", "breathes"} <= deluxe - swade
    assert {"ripostes", "forestalls", "slips_past", "has_breath", "tramples"} <= swade - deluxe


@pytest.mark.parametrize(
    ("body", "toughness", "recovery", "switches"),
    [
        ("Construct", 5, 2, {"never_bleeds", "mended_by_repair", "no_golden_hour"}),
        ("Undead", 7, 2, {"never_bleeds", "only_magic_heals"}),
        ("Elemental", 5, 0, set()),
    ],
)
def test_the_lifeless_ignore_one_wound_and_a_head_shot(table, facing, body, toughness, recovery, switches):
    ana, bo = facing(body, weapon=blade(toughness + 8), wild_card=True)
    table.do(Attack(who=ana, target=bo, situation=Situation(called_shot="head")), [7, 1])
    creature = table[bo]
    assert (creature.toughness, creature.wounds) == (toughness, 2)
    assert trait_roll(creature, "Spirit", also=["unshake"]).bonus == recovery - 1
    assert (lifeless(creature), never_ails(creature), creature.switch("fearless")) == (body, body, None)
    known = (
        harm_terms.NEVER_BLEEDS,
        harm_terms.MENDED_BY_REPAIR,
        harm_terms.NO_GOLDEN_HOUR,
        harm_terms.ONLY_MAGIC_HEALS,
    )
    assert set(filter(creature.switch, known)) == switches


@pytest.mark.parametrize(
    ("abilities", "weapon", "wounds", "shaken"),
    [
        (["Heavy Armor"], blade(13), 0, False),
        (["Heavy Armor"], blade(13, heavy=True), 2, True),
        (["Ethereal"], blade(13), 0, False),
        (["Swarm"], blade(13), 0, False),
        (["Immunity (fire)"], blade(13, "Fire sword"), 0, False),
        (["Immunity (fire)"], blade(13), 2, True),
        (["Invulnerability", "Weakness (silver)"], blade(13), 0, True),
        (["Invulnerability", "Weakness (silver)"], blade(13, "Silver knife"), 2, True),
        (["Environmental Resistance (fire)"], blade(13, "Fire sword"), 1, True),
        (["Environmental Weakness (fire)"], blade(13, "Fire sword"), 3, True),
        (["Unstoppable"], blade(17), 1, True),
        (["Unstoppable", "Weakness (silver)"], blade(17, "Silver knife"), 3, True),
    ],
)
def test_a_defence_meets_a_blow(table, facing, abilities, weapon, wounds, shaken):
    ana, bo = facing(*abilities, weapon=weapon, wild_card=True)
    table.do(Attack(who=ana, target=bo), HIT)
    assert (table[bo].wounds, table[bo].shaken) == (wounds, shaken)


def test_a_second_shaken_does_not_wound_the_hardy(table, facing):
    ana, bo = facing("Hardy", weapon=blade(5))
    table.do(Attack(who=ana, target=bo), HIT)
    table.do(Attack(who=ana, target=bo), HIT)
    assert (table[bo].state, table[bo].shaken) == ("up", True)


def test_resistance_weakness_and_immunity_count_against_hazards_and_powers(table, facing):
    _, bo = facing("Environmental Resistance (cold)", "Environmental Weakness (heat)", "Immunity (poison)")
    state, creature = table.state, table[bo]
    assert [hazard_roll(state, creature, each, "Vigor").bonus for each in ("cold", "heat", "air")] == [
        4,
        -4,
        0,
    ]
    assert trait_roll(creature, "Spirit", also=["resisting_powers"], tags=["named:cold"]).bonus == 4
    assert immunity(state.game, creature, "poison") == "Immunity (poison)"


@pytest.mark.parametrize(("listed", "size"), [([], 12), (["Size 12"], 12), (["Size 15"], 15)])
def test_the_gargantuan_is_size_12_at_least_with_heavy_armor_and_three_more_wounds(
    table, facing, listed, size
):
    ana, bo = facing("Gargantuan", *listed, weapon=blade(99))
    assert (table[bo].size, table[bo].toughness, table[bo].wounds_held) == (size, 5 + size, 3)
    assert "no effect at all" in told(table, table.do(Attack(who=ana, target=bo), [*HIT, 1]))


def test_a_swarm_deals_2d4_where_armor_is_least_and_lying_down_is_no_help(table, mauled):
    bo, cy = mauled("Swarm", gear=["Armored vest"])
    give(table, cy, "Prone")
    assert "5 damage against Toughness 5" in told(table, table.do(Engulf(who=bo, targets=[cy]), [2, 3]))
    assert (table[bo].parry, trait_roll(table[bo], "Spirit", also=["unshake"]).bonus) == (6, 2)


def test_stamping_hurts_a_swarm(table, facing):
    ana, bo = facing("Swarm")
    table.do(Attack(who=ana, target=bo), [*HIT, 5])
    assert table[bo].shaken


def test_horns_add_4_after_a_charge(table, mauled):
    bo, cy = mauled("Horns", weapon=HORNS)
    charge = Situation(ticks=ticked(table, bo, "damage", "running 5"))
    assert "6 damage" in told(table, table.do(Attack(who=bo, target=cy, situation=charge), [3, 1, 1]))


@pytest.mark.parametrize("weapon", ["Bite", "Claws", "Horns"])
def test_a_natural_weapon_counts_as_armed(table, facing, weapon):
    ana, bo = facing(weapon, weapon=blade(1))
    outcome = table.do(Attack(who=ana, target=bo, situation=Situation(unarmed_defender=True)), HIT)
    assert sum(sums(table, outcome).values()) == 0


def test_a_burrower_that_comes_up_unnoticed_has_2_more(table, mauled):
    bo, cy = mauled("Burrow", weapon=blade(1))
    unnoticed = Situation(ticks=ticked(table, bo, "attack", "Stealth"))
    assert sums(table, table.do(Attack(who=bo, target=cy, situation=unnoticed), [2])) == {"Burrow": 2}
    give(table, cy, "Vulnerable")
    outcome = table.do(Attack(who=bo, target=cy, situation=unnoticed), [2])
    assert sums(table, outcome) == {"Vulnerable": 2}


def test_tentacles_give_more_actions_at_no_penalty_and_2_to_grapple(table, mauled):
    bo, cy = mauled("Tentacles (2)", weapon=blade(1))
    outcomes = [table.do(Attack(who=bo, target=cy), [2]) for _ in range(4)]
    assert [(sums(table, each), bool(each.warnings)) for each in outcomes] == [({}, False)] * 3 + [({}, True)]
    assert trait_roll(table[bo], "Athletics", also=["grapple"]).bonus == 2


@pytest.mark.parametrize(("vigor", "stunned"), [(5, True), (6, False)])
def test_a_stunning_hit_needs_no_damage_and_takes_a_vigor_roll(table, mauled, vigor, stunned):
    bo, cy = mauled("Stun (−2)", weapon=blade(1), vigor="d8")
    table.do(Attack(who=bo, target=cy), [3, vigor])
    assert ("Stunned" in table.effects(cy), table[cy].shaken) == (stunned, False)


@pytest.mark.parametrize("immune", ["Immunity (shock)", "Immunity (stun)"])
def test_an_immunity_stops_the_stun_too(table, mauled, immune):
    bo, cy = mauled("Stun", weapon=blade(1, "Shock tail"), special_abilities=[immune])
    table.do(Attack(who=bo, target=cy), [3])
    assert table.effects(cy) == []


def test_paralysis_stuns_with_no_roll_to_recover_until_its_rounds_are_over(table, mauled):
    bo, cy = mauled("Paralysis")
    table.do(Attack(who=bo, target=cy), [3, 3, 1, 1])
    assert {"Stunned", "Numb"} <= set(table.effects(cy))
    for cards in ({bo: "AH", cy: "KH"}, {bo: "AD", cy: "KD"}):
        assert [roll.request.purpose for roll in table.rolls(table.next(dice=[1]))] == [
            "Recovery from Shaken"
        ]
        table.next(cards)
    table.next(dice=[4, 1])
    assert {"Stunned", "Numb"}.isdisjoint(table.effects(cy))


@pytest.mark.parametrize(("ability", "dice"), [("Poison (Mild, −2)", [5]), ("Infection", [3, 1, 1])])
def test_poison_and_infection_follow_a_blow_that_shakes(table, mauled, ability, dice):
    bo, cy = mauled(ability)
    table.do(Attack(who=bo, target=cy), [3, *dice])
    assert table[cy].fatigue == 1


def test_fast_regeneration_rolls_once_as_each_turn_begins_and_leaves_him_shaken(table, facing):
    ana, bo = facing("Regeneration (Fast)", weapon=blade(17), wild_card=True, vigor="d12")
    table.do(Attack(who=ana, target=bo), HIT)
    outcome = table.next(dice=[6, 1, 2, 1])
    assert (table[bo].wounds, table[bo].shaken, sums(table, outcome, 1)) == (1, True, {"Wounds": -1})
    assert table.rolls(table.next({ana: "AH", bo: "KH"})) == []


def test_a_fallen_regenerator_gets_up_on_his_turn(table, facing):
    ana, bo = facing("Regeneration (Fast)", weapon=blade(9))
    table.do(Attack(who=ana, target=bo), HIT)
    assert table[bo].state == "down"
    table.next(dice=[5])
    assert (table[bo].state, table.acting) == ("up", [bo])


def test_the_wounds_of_its_weakness_do_not_regenerate(table, facing):
    ana, bo = facing("Regeneration (Fast)", "Weakness (fire)", weapon=blade(9, "Fire sword"), wild_card=True)
    table.do(Attack(who=ana, target=bo), HIT)
    table.next(dice=[2, 1])
    assert (table[bo].wounds, table.effects(bo)) == (1, ["Lasting wound"])


def test_outside_a_fight_the_clock_makes_a_regenerators_roll(table):
    ana = table.hero(gear=[blade(13)], skills=SKILLS)
    bo = table.npc(special_abilities=["Regeneration (Fast)"], wild_card=True, standing={"soak": "never"})
    table.do(Attack(who=ana, target=bo), HIT)
    table.do(MoveClock(seconds=6), [6, 4, 1])
    assert table[bo].wounds == 0


def test_slow_regeneration_heals_naturally_each_day(table, facing):
    assert table[facing("Regeneration (Slow)")[1]].switch(MENDS_DAILY)
