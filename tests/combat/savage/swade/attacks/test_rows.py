"""The Edges and Special Abilities that bear on an attack."""

import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.games.savage.rules.areas import evasion_roll
from combat.savage.rules.attack import usual_attack
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.situation import Situation
from combat.savage.rules.weapons import is_unarmed_defender
from combat.savage.swade.rules.turns import Declare
from tests.combat.savage.swade.attacks.sums import (
    CLAWS,
    SKILLED,
    WALL,
    attack,
    damage,
    fighter,
    first,
    put,
    ticks,
    to_hit,
)


def totals(table, outcome):
    return [roll.total for roll in table.rolls(outcome)]


def test_an_assassin_adds_two_damage_with_the_drop_or_against_the_vulnerable(table):
    ana, bo = fighter(table, "Knife", edges=["Assassin"]), table.npc()
    assert [damage(table, ana, bo, drop=so)[1] for so in (False, True)] == [0, 6]
    assert damage(table, ana, put(table, bo, "Vulnerable"))[1] == 2


@pytest.mark.parametrize(("edges", "n"), [(["Block"], 1), (["Block", "Improved Block"], 2)])
def test_block_adds_to_parry_and_takes_from_a_gang_up(table, edges, n):
    ana, bo = fighter(table, "Knife"), table.npc(edges=edges)
    assert table[bo].parry == 2 + n
    assert [to_hit(table, ana, bo, gang_up=gang) for gang in (0, 1, 3)] == [0, 0, 3 - n]


@pytest.mark.parametrize(
    ("edges", "gear", "on_attack", "die", "toughness"),
    [
        (["Brawler"], (), 0, 4, 6),
        (["Brawler", "Bruiser"], (), 0, 6, 7),
        (["Martial Artist"], (), 1, 4, 5),
        (["Martial Artist", "Martial Warrior"], (), 2, 6, 5),
        (["Brawler", "Bruiser", "Martial Artist", "Martial Warrior"], (), 2, 10, 7),
        (["Brawler"], (CLAWS,), 0, 8, 6),
        (["Martial Artist"], (CLAWS,), 1, 8, 5),
        (["Brawler", "Martial Artist"], ("Knife",), 0, 4, 6),
    ],
)
def test_each_brawling_edge_is_a_step_of_the_unarmed_die(table, edges, gear, on_attack, die, toughness):
    ana, bo = fighter(table, *gear, edges=edges), table.npc()
    assert (to_hit(table, ana, bo), damage(table, ana, bo)[0]) == (on_attack, (8, die))
    assert table[ana].toughness == toughness


def test_claws_typed_on_a_sheet_are_a_weapon_whose_die_strength_does_not_limit(table):
    ana = fighter(table, "Knife")
    cat = table.npc(strength="d4", special_abilities=["Claws: Str+d6"])
    assert (first(table, cat, ana).armed.name, damage(table, cat, ana)[0]) == ("Claws", (4, 6))
    assert not is_unarmed_defender(table[ana], table[cat])


def test_a_martial_artist_is_no_unarmed_defender(table):
    assert (
        to_hit(table, fighter(table, "Knife"), table.npc(edges=["Martial Artist"]), unarmed_defender=True)
        == 0
    )


def test_a_champion_adds_two_damage_when_ticked_and_a_giant_killer_a_die(table):
    ana = fighter(table, "Knife", edges=["Champion", "Giant Killer"])
    ogre, bear = (table.npc(special_abilities=[size]) for size in ("Size 3", "Size 2"))
    assert damage(table, ana, ogre) == ((8, 4, 6), 0)
    assert damage(table, ana, bear, ticks=ticks(table, ana, "supernatural")) == ((8, 4), 2)


@pytest.fixture
def monk(table):
    ana, bo = fighter(table, edges=["Chi"], **WALL), table.npc(skills=SKILLED, **WALL)
    table.begin({ana: "KS", bo: "3S"})
    return ana, bo


def test_chi_rerolls_a_miss_once_a_fight_and_is_not_spent_on_a_hit(table, monk):
    ana, bo = monk
    chi = ticks(table, ana, "miss")
    assert totals(table, table.do(attack(ana, bo, ticks=chi), [7, 2, 3])) == [7, 3]
    assert totals(table, table.do(attack(ana, bo, ticks=chi), [2, 2, 7, 2, 3])) == [2, 7, 3]
    with pytest.raises(Refused, match="once a fight"):
        table.do(attack(ana, bo, ticks=ticks(table, ana, "harder")))
    assert not table.form("attack", who=ana).fields["ticks"].choices


def test_chi_does_not_reroll_a_critical_failure(table, monk):
    ana, bo = monk
    table.do(attack(ana, bo, ticks=ticks(table, ana, "miss")), [1, 1])
    assert table.kinds()[-1] == "savage.fumbled"


def test_chi_makes_a_foe_reroll_a_hit(table, monk):
    ana, bo = monk
    table.do(attack(bo, ana, ticks=ticks(table, ana, "foil")), [7, 2])
    assert table.kinds()[-2:] == ["savage.foiled", "savage.missed"]


def test_to_chi_a_hit_through_an_obstacle_is_a_hit(table, monk):
    ana, bo = monk
    glass = {"cover": "light", "obstacle": "glass"}
    table.do(attack(ana, bo, ticks=ticks(table, ana, "miss"), **glass), [6, 2, 3])
    assert "savage.retried" not in table.kinds()
    table.do(attack(bo, ana, ticks=ticks(table, ana, "foil"), **glass), [6, 2])
    assert table.kinds()[-2:] == ["savage.foiled", "savage.missed"]


def test_chi_is_not_spent_on_an_extras_critical_failure(table, monk):
    ana, bo = monk
    table.do(attack(bo, ana, ticks=ticks(table, ana, "foil"), modifier=9), [1, 1])
    assert table.kinds()[-1] == "savage.fumbled"
    assert "savage.foiled" not in table.kinds()


def test_chi_adds_a_die_to_one_unarmed_hit(table, monk):
    ana, bo = monk
    chi = ticks(table, ana, "harder")
    assert totals(table, table.do(attack(ana, bo, ticks=chi), [7, 2, 3, 5])) == [7, 8]
    with pytest.raises(Refused, match="once a fight"):
        table.do(attack(ana, bo, ticks=chi))


def test_a_combat_acrobat_is_harder_to_hit_while_aware_and_free_to_move(table):
    ana, bo = fighter(table, "Knife"), table.npc(edges=["Combat Acrobat"])
    assert [to_hit(table, ana, bo, drop=so) for so in (False, True)] == [-1, 4]
    assert to_hit(table, ana, put(table, bo, "Entangled")) == 2


@pytest.mark.parametrize(
    ("edge", "weapon", "dealt"),
    [
        ("Dead Shot", "Light pistol", 12),
        ("Mighty Blow", "Knife", 12),
        ("Dead Shot", "Knife", 6),
        ("Mighty Blow", "Light pistol", 6),
    ],
)
def test_only_a_jokers_first_hit_is_doubled(table, edge, weapon, dealt):
    ana, bo = fighter(table, weapon, edges=[edge]), table.npc(**WALL)
    table.begin({ana: "Joker", bo: "3S"})
    table.do(attack(ana, bo, modifier=-9), [2, 2])
    assert [totals(table, table.do(attack(ana, bo), [2, 2, 2, 2]))[-1] for _ in "12"] == [dealt, 6]


def test_with_no_joker_nothing_is_doubled(table):
    ana, bo = fighter(table, "Light pistol", edges=["Dead Shot"]), table.npc(**WALL)
    table.begin({ana: "KS", bo: "3S"})
    assert totals(table, table.do(attack(ana, bo), [4, 2, 2, 2]))[-1] == 4


def test_dodge_is_not_added_to_cover_and_needs_him_aware(table):
    ana, cy, bo = fighter(table, "SMG"), fighter(table, "Knife", name="Cy"), table.npc(edges=["Dodge"])
    assert [to_hit(table, ana, bo, cover=cover) for cover in ("", "light", "medium")] == [-2, -2, -4]
    assert (to_hit(table, ana, bo, drop=True), to_hit(table, cy, bo)) == (4, 0)
    table.prepare(ana, bo)
    table.start({ana: "KS"}, surprised=[bo])
    assert to_hit(table, ana, bo) == 0


def test_aim_cancels_cover_but_not_dodge(table):
    ana, bo = fighter(table, "SMG"), table.npc(edges=["Dodge"])
    assert [to_hit(table, ana, bo, aim=True, cover=cover) for cover in ("", "medium", "heavy")] == [0, -2, -2]


def test_improved_dodge_adds_two_to_evasion(table):
    bo, cy = table.npc(edges=["Dodge"]), table.npc("Cy", edges=["Dodge", "Improved Dodge"])
    assert evasion_roll(table[cy]).bonus - evasion_roll(table[bo]).bonus == 2
    assert to_hit(table, fighter(table, "SMG"), cy) == -2


@pytest.mark.parametrize(("edge", "dice"), [("Frenzy", 2), ("Improved Frenzy", 3)])
def test_frenzy_rolls_more_dice_at_no_penalty_as_a_limited_action(table, edge, dice):
    ana, bo = fighter(table, "Knife", edges=[edge]), table.npc(skills=SKILLED)
    table.begin({ana: "KS", bo: "3S"})
    usual = usual_attack(table[ana], bo, Situation())
    assert totals(table, table.do(usual, [3] * (dice + 1))) == [3] * dice
    assert table.form("attack", who=ana).initial["die2"] == ""
    assert any("limited action" in each for each in table.do(usual, [3] * (dice + 1)).warnings)


@pytest.mark.parametrize("edge", ["Sweep", "Improved Sweep"])
@pytest.mark.parametrize(("weapon", "total"), [("Sword", 3), ("Survey pole", 5)])
def test_a_sweep_is_one_roll_at_minus_two_unless_two_handed(table, edge, weapon, total):
    ana = fighter(table, weapon, edges=[edge])
    bo, cy = (table.npc(name, skills=SKILLED) for name in ("Bo", "Cy"))
    assert totals(table, table.do(attack(ana, bo, burst=[cy], style="sweep"), [5, 2])) == [total] * 2


@pytest.mark.parametrize(("edge", "allies"), [("Sweep", True), ("Improved Sweep", False)])
def test_the_form_says_whether_a_sweep_strikes_allies(table, edge, allies):
    ana = fighter(table, "Sword", edges=[edge])
    table.begin({ana: "KS", table.npc(): "3S"})
    assert ("allies too" in table.form("attack", who=ana).fields["also"].label) == allies


def test_an_improvisational_fighter_has_no_penalty(table):
    assert (
        to_hit(table, fighter(table, edges=["Improvisational Fighter"]), table.npc(), makeshift="light") == 0
    )


def test_no_mercy_adds_two_to_a_damage_reroll(table):
    ana, bo = fighter(table, "Knife", edges=["No Mercy"]), table.npc()
    request = first(table, ana, bo).damage_request(table[bo], False)
    assert (request.bonus, [each.value for each in request.on_reroll]) == (0, [2])


def test_steady_hands_ignores_an_unstable_platform_and_halves_running(table):
    ana, bo = fighter(table, "SMG", edges=["Steady Hands"]), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    table.do(Run(who=ana), [3])
    assert to_hit(table, ana, bo, unstable=True) == -1


@pytest.mark.parametrize(("edge", "n"), [("Trademark Weapon", 1), ("Improved Trademark Weapon", 2)])
def test_a_trademark_weapon_adds_to_attacks_and_to_parry_while_it_is_held(table, edge, n):
    ana, cy = (fighter(table, held, name=held, edges=[f"{edge} (Katana)"]) for held in ("Katana", "Knife"))
    assert (to_hit(table, ana, cy), table[ana].parry) == (n, 6 + n)
    assert (to_hit(table, cy, ana), first(table, ana, cy).requests()[0].against) == (0, 6)


@pytest.mark.parametrize(
    ("edges", "parry", "die"), [(["Weapon Master"], 7, 8), (["Weapon Master", "Master of Arms"], 8, 10)]
)
def test_mastery_of_weapons_adds_to_parry_and_the_raise_die(table, edges, parry, die):
    ana, bo = fighter(table, "Knife", edges=edges), table.npc()
    assert (table[ana].parry, damage(table, ana, bo, raised=True)[0]) == (parry, (8, 4, die))


@pytest.mark.parametrize(
    ("edges", "main", "off", "penalty", "actions"),
    [
        ([], "Sword", "Knife", -2, 2),
        (["Two-Fisted"], "Sword", "Knife", 0, 1),
        (["Two-Fisted"], "Sword", "Light pistol", -2, 2),
        (["Two-Gun Kid"], "Heavy pistol", "Light pistol", 0, 1),
        (["Two-Gun Kid"], "Sword", "Knife", -2, 2),
        (["Two-Fisted", "Two-Gun Kid"], "Sword", "Light pistol", 0, 1),
    ],
)
def test_both_hands_are_two_actions_unless_an_edge_pairs_them(table, edges, main, off, penalty, actions):
    ana, bo = fighter(table, main, off=off, edges=edges), table.npc(gear=["Riot shield"], skills=SKILLED)
    table.begin({ana: "KS", bo: "3S"})
    outcome = table.do(attack(ana, bo, hand="both"), [2] * 4)
    assert (totals(table, outcome), outcome.warnings) == ([2 + penalty, penalty], [])
    assert table.fight.fighters[ana].actions == actions


def test_both_hands_are_two_of_the_actions_that_he_declared(table):
    ana, bo = fighter(table, "Heavy pistol", off="Light pistol"), table.npc()
    table.begin({ana: "KS", bo: "3S"})
    table.do(Declare(who=ana, actions=2))
    assert totals(table, table.do(attack(ana, bo, hand="both", extra_actions=1), [2] * 4)) == [0, -2]


def test_a_two_fisted_fighter_can_strike_with_the_other_hand_afterwards_once(table):
    ana, bo = fighter(table, edges=["Two-Fisted"]), table.npc(skills=SKILLED)
    table.begin({ana: "KS", bo: "3S"})
    warned = [bool(table.do(attack(ana, bo, hand=hand), [2, 2]).warnings) for hand in ("main", "off", "off")]
    assert warned == [False, False, True]


def test_while_raging_every_melee_attack_is_wild(table):
    ana, bo = (
        put(table, fighter(table, Gear(name="Axe", kind="weapon", damage="2d6")), "Raging"),
        table.npc(**WALL),
    )
    assert (to_hit(table, ana, bo), damage(table, ana, bo)[1]) == (2, 2)
    table.do(attack(ana, bo, modifier=-9), [2, 2])
    assert "Vulnerable" in table.effects(ana)


@pytest.mark.parametrize(
    ("sight", "penalties"),
    [("Infravision", [-1, -2, -3]), ("Low Light Vision", [0, 0, -6]), ("Night Vision", [0, 0, 0])],
)
def test_each_kind_of_sight_lessens_poor_light(table, sight, penalties):
    ana, bo = fighter(table, "SMG", special_abilities=[sight]), table.npc()
    warm = ticks(table, ana, "warm")
    assert [to_hit(table, ana, bo, light=n, ticks=warm) for n in ("dim", "dark", "pitch dark")] == penalties
