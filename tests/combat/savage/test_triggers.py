"""Abilities that harm sets off, and a creature's own attacks. Everyone has d6 attributes and Toughness 5."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, HOUR, ROUND
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.fear import FearCheck
from campaigns.games.savage.rules.healing import HealNaturally, rolls_due
from campaigns.games.savage.rules.moods import Drink
from campaigns.games.savage.rules.traits import trait_roll
from combat.rehearsal.rules.stage import Plan, Stage
from combat.savage.deluxe.rules.monsters import Breathe
from combat.savage.deluxe.rules.rages import CalmDown
from combat.savage.rules.attack import Attack
from combat.savage.rules.casting import Cast
from combat.savage.rules.manoeuvres.finishing import Finish
from combat.savage.rules.monsters import Engulf

FANGS = Gear(name="Fangs", kind="weapon", damage="Str", special="natural")
SKILLS = {"Fighting": "d8", "Shooting": "d8"}
HITS, SHAKES, GRAZES = [4], [5], [2]


def bitten(table, ability, dice, gear=(FANGS,), **victim):
    ana, beast = table.hero(**victim), table.npc("Beast", gear, special_abilities=[ability], skills=SKILLS)
    table.begin({beast: "KS", ana: "3S"})
    return ana, table.do(Attack(who=beast, target=ana), HITS + dice)


def hurt(table, who, damage, dice=(), cause=""):
    return table.do(DealDamage(targets=[who], damage=str(damage), cause=cause), dice)


def wait(table, seconds, dice=()):
    return table.do(MoveClock(seconds=seconds), dice)


@pytest.mark.parametrize(
    ("ability", "dice", "told"),
    [
        ("Poison (-2)", [5, 1, 3, 4], "Ana is dying."),
        ("Poison (Knockout, -2)", [5, 1, 3, 4], "Ana is unconscious."),
        ("Poison (-1)", [5, 1], "Ana throws off the poison."),
        ("Infection", [3, 1, 3, 4], "Ana is sick."),
        ("Infection", [4, 1], "Ana throws off the disease."),
    ],
)
def test_a_vigor_roll_follows_a_tainted_bite_that_shakes(table, ability, dice, told):
    ana, outcome = bitten(table, ability, [*SHAKES, *dice])
    last = table.lines(outcome, table.player(ana))[-1]
    assert last.text == told


@pytest.mark.parametrize(
    ("ability", "dice", "victim"),
    [
        ("Poison", GRAZES, []),
        ("Paralysis", GRAZES, []),
        ("Poison", SHAKES, ["Construct"]),
        ("Poison", SHAKES, ["Elemental"]),
        ("Infection", [6, 1], ["Undead"]),
        ("Poison", SHAKES, ["Immunity (poison)"]),
        ("Stun", SHAKES, ["Immunity (fangs)"]),
    ],
)
def test_nothing_follows_for_the_unharmed_or_the_immune(table, ability, dice, victim):
    _, outcome = bitten(table, ability, dice, special_abilities=victim)
    assert [roll.request.purpose for roll in table.rolls(outcome)] == ["Fighting", "Damage"]


@pytest.mark.parametrize(
    ("ability", "bonus"), [("Environmental Resistance", 4), ("Environmental Weakness", -4)]
)
def test_a_resistance_or_a_weakness_counts_against_the_poison_that_it_names(table, ability, bonus):
    dice = [5, 3] if bonus < 0 else [2, 1]
    _, outcome = bitten(table, "Poison (Mild)", [*SHAKES, *dice], special_abilities=[f"{ability} (poison)"])
    (roll,) = [
        roll for event in outcome.events for roll in event.rolls if roll.request.note == "against poison"
    ]
    assert roll.request.bonus == bonus


def test_a_creatures_gun_carries_no_poison(table):
    ana, _ = bitten(table, "Poison", [2, 3], gear=["Light pistol"])
    assert table[ana].shaken


@pytest.mark.parametrize(("answer", "dice", "poisoned"), [("yes", [5, 1], False), ("no", [2, 2, 3, 4], True)])
def test_poison_waits_for_the_soak(table, answer, dice, poisoned):
    bitten(table, "Poison", [6, 3])
    table.answer(answer, dice)
    assert ("poison.stricken" in table.kinds()) == poisoned


@pytest.mark.parametrize(
    ("ability", "dice", "rounds"),
    [
        ("Paralysis", [3, 1, 2, 5], 7),
        ("Paralysis (-2, 1d4 rounds)", [5, 1, 3], 3),
        ("Paralysis (3 rounds)", [3, 1], 3),
    ],
)
def test_paralysis_leaves_him_helpless_for_its_rounds(table, ability, dice, rounds):
    ana, _ = bitten(table, ability, SHAKES + dice)
    assert [(e.name, e.ends_at) for e in table[ana].effects.values()] == [("Helpless", rounds * ROUND)]


def test_a_stunning_hit_shakes_without_damage_and_allows_no_recovery(table):
    ana, _ = bitten(table, "Stun", [*GRAZES, 3, 1, 2])
    table.next()
    assert (table[ana].shaken, table[ana].wounds) == (True, 0)
    assert [(e.name, e.ends_at) for e in table[ana].effects.values()] == [("Reeling", 2 * ROUND)]


def test_an_elemental_is_fearless(table):
    outcome = table.do(FearCheck(targets=[table.npc(special_abilities=["Elemental"])]))
    assert table.rolls(outcome) == []


def enraged(table):
    ana = table.hero(edges=["Berserk"], skills=SKILLS, bennies_a_night=0)
    bo = table.npc()
    table.begin({ana: "KS", bo: "3S"})
    hurt(table, ana, 9, [4, 1])
    return ana, bo


def test_a_wounded_berserk_who_fails_smarts_rages(table):
    ana = table[enraged(table)[0]]
    bonuses = [trait_roll(ana, trait).bonus for trait in ("Fighting", "Strength", "Spirit")]
    assert (table.effects(ana.id), bonuses) == (["Raging"], [2, 2, 0])
    assert (ana.parry, ana.toughness, ana.bonus("damage", tags=["melee"]), ana.bonus("damage")) == (
        4,
        7,
        2,
        0,
    )


def test_a_berserk_does_not_rage_on_a_success_or_when_only_shaken(table):
    ana = table.hero(edges=["Berserk"], bennies_a_night=0)
    hurt(table, ana, 5)
    hurt(table, ana, 5, [5, 1])
    assert (table[ana].wounds, table.effects(ana)) == (1, [])


@pytest.mark.parametrize(("dice", "astray"), [([1, 2, 1], True), ([2, 1, 1], False)])
def test_a_raging_fighting_die_of_one_goes_astray(table, dice, astray):
    ana, bo = enraged(table)
    table.do(Attack(who=ana, target=bo), dice)
    assert ("savage.blind_swing" in table.kinds()) == astray


@pytest.mark.parametrize(("dice", "effects"), [([5, 1], ["Raging"]), ([6, 1, 1], [])])
def test_calming_down_is_his_action_and_smarts_at_minus_two(table, dice, effects):
    ana, _ = enraged(table)
    table.do(CalmDown(who=ana), dice, table.player(ana))
    assert (table.effects(ana), table.fight.fighters[ana].actions) == (effects, 1)


@pytest.mark.parametrize(("die", "state"), [(2, "down"), (3, "dead")])
def test_the_harder_to_kill_survive_death_on_an_even_die(table, die, state):
    ana = table.hero(edges=["Harder to Kill"], wounds=3, bennies_a_night=0)
    hurt(table, ana, 9, [2, 3, die])
    bleeder = table.hero("Cy", edges=["Harder to Kill"], wounds=3, bennies_a_night=0)
    hurt(table, bleeder, 9, [5, 1, 1, 1])
    wait(table, ROUND, [2, 2, die])
    assert (table[ana].state, table[bleeder].state) == (state, state)


def test_the_harder_to_kill_can_survive_a_finishing_move(table):
    ana, bo = table.hero(edges=["Harder to Kill"], state="down"), table.npc()
    table.begin({bo: "KS", ana: ""})
    table.do(Finish(who=bo, target=ana), [4])
    assert table[ana].state == "down"


def test_a_raging_sweep_goes_astray_once(table):
    ana, bo = enraged(table)
    table.do(EditCharacter(who=ana, values={"edges": ["Berserk", "Sweep"]}))
    table.do(Attack(who=ana, target=bo, burst=table.extras(1, skills=SKILLS), style="sweep"), [1, 2, 1])
    assert table.kinds().count("savage.blind_swing") == 1


def test_a_drink_gives_liquid_courage_for_an_hour(table):
    ana = table.hero(edges=["Liquid Courage"], wounds=2)
    table.send("drink", table.player(ana), given={"who": ana})
    table.do(Drink(who=ana))
    drunk = table[ana]
    assert (table.effects(ana), drunk.toughness, trait_roll(drunk, "Agility").bonus) == (["Fortified"], 6, -1)
    wait(table, HOUR)
    assert table[ana].toughness == 5
    with pytest.raises(Refused, match="changes none"):
        table.do(Drink(who=table.hero("Cy")))


def test_fast_regeneration_is_a_vigor_roll_each_round_until_he_is_whole(table):
    troll = table.hero("Troll", special_abilities=["Regeneration (Fast)"], vigor="d12", bennies_a_night=0)
    hurt(table, troll, 20)
    wounds = []
    for dice in ([6, 1], [11, 1], [5, 1], []):
        wait(table, ROUND, dice)
        wounds.append(table[troll].wounds)
    assert wounds == [3, 1, 0, 0]


def test_a_fallen_regenerator_gets_up_for_the_next_deal(table):
    ana, troll = table.hero(), table.npc("Troll", special_abilities=["Fast Regeneration"])
    table.begin({ana: "KS", troll: "3S"})
    hurt(table, troll, 9)
    outcome = table.next({ana: "KS", troll: "3S"}, [5])
    assert (table[troll].state, table.card(troll)) == ("up", "3S")
    assert "Vigor" not in " ".join(line.text for line in table.lines(outcome, table.player(ana)))


def test_wounds_from_its_weakness_do_not_regenerate(table):
    abilities = ["Regeneration (Fast)", "Weakness (fire)"]
    troll = table.hero("Troll", special_abilities=abilities, vigor="d12", bennies_a_night=0)
    hurt(table, troll, 12, cause="Fire")
    hurt(table, troll, 12, cause="Rockfall")
    wait(table, HOUR, [11, 1])
    assert (table[troll].wounds, table.effects(troll)) == (1, ["Lasting wound"])


def test_slow_regeneration_is_natural_healing_every_day(table):
    slow, plain = table.hero(special_abilities=["Regeneration (Slow)"], bennies_a_night=0), table.npc()
    hurt(table, slow, 9)
    hurt(table, plain, 9)
    wait(table, 5 * DAY)
    assert [rolls_due(table.state, table[id]) for id in (slow, plain)] == [5, 1]


def test_a_healer_helps_five_of_the_party_to_heal_naturally(table):
    doc = table.hero("Doc", edges=["Healer"], wounds=1)
    others = [table.add(f"Hand {n}", wounds=1) for n in range(6)] + [table.npc(wounds=1)]
    wait(table, 5 * DAY)
    rolls = table.rolls(table.do(HealNaturally(targets=[doc, *others]), [2] * 9))
    assert [roll.total for roll in rolls] == [3, 3, 3, 3, 3, 3, 1, 1]


def test_a_healer_adds_two_to_a_power_that_heals_and_to_no_other(table):
    edges = ["Healer", "Arcane Background (Miracles)"]
    doc = table.hero("Doc", edges=edges, powers=["Healing", "Armor"], skills={"Faith": "d8"})
    patient = table.hero(wounds=1)
    casts = [Cast(who=doc, power=power, targets=[patient]) for power in ("Healing", "Armor")]
    assert [table.rolls(table.do(cast, [2, 2]))[0].total for cast in casts] == [3, 2]


def test_a_breath_harms_those_who_fail_agility_at_minus_two(table):
    dragon = table.npc("Dragon", special_abilities=["Breath"])
    slow, deft, proof = (
        table.npc("Slow"),
        table.npc("Deft", edges=["Dodge"]),
        table.npc(special_abilities=["Immunity (fire)"]),
    )
    table.do(Breathe(who=dragon, targets=[slow, deft, proof]), [5, 5, 1, 9, 1, 9, 9])
    assert [table[id].state for id in (slow, deft, proof)] == ["down", "up", "up"]
    with pytest.raises(Refused, match="no such ability"):
        table.do(Breathe(who=deft, targets=[proof]))


def test_the_breath_form_starts_on_the_dice_that_the_sheet_lists(table):
    text = (
        "Fiery Breath: it fills a cone with flame, and whoever is too slow to get out of the way takes 3d8."
    )
    assert table.form("breathe", who=table.npc(special_abilities=[text])).initial["damage"] == "3d8"


def test_a_swarm_finds_where_the_armor_is_not(table):
    swarm, ana = table.npc("Rats", special_abilities=["Swarm"]), table.hero(gear=["Armored vest"])
    table.begin({swarm: "KS", ana: "3S"})
    table.do(Engulf(who=swarm, targets=[ana]), [2, 3])
    assert table[ana].shaken


def test_a_swarm_engulfs_in_a_rehearsal(table):
    table.prepare(
        table.npc("Rats", special_abilities=["Swarm"]), table.add("Ana", ["Sword"], parry_adjustment=99)
    )
    stage = Stage(table.state, Plan(fight=table.fight_id))
    for _ in range(20):
        stage.play_one()
    assert stage.tally.wins == {"Foes": 20, "Party": 0}
