"""Where a blow lands, what it is struck with, and what its target brings to it."""

import pytest

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from campaigns.store import services
from combat.savage.deluxe.rules.figures import FIGURES
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from tests.combat.rehearsal.arena import Arena
from tests.combat.savage.test_attacks import SKILLED, asks


def gun(damage, **more):
    return Gear(name="Gun", kind="weapon", damage=damage, range="12/24/48", **more)


def shot(table, who, target, dice, **situation):
    return table.do(Attack(who=who, target=target, situation=Situation(**situation)), dice)


# Rows 22 to 28 of the faults that other trackers have had.


@pytest.mark.parametrize(("band", "to_hit", "dice"), [("short", 2, 3), ("medium", 0, 2), ("long", -2, 1)])
def test_a_shotgun_rolls_one_die_at_long_range(table, band, to_hit, dice):
    ana = table.hero(gear=[gun("1-3d6")], skills=SKILLED)
    roll, damage = asks(table, Attack(who=ana, target=table.npc(), situation=Situation(range=band)))
    assert (roll.bonus, damage.pool.sides) == (to_hit, (6,) * dice)


@pytest.mark.parametrize(
    ("armor", "at", "damage", "shaken"),
    [
        ("Armored vest", "", 6, False),
        ("Armored vest", "head", 1, True),
        ("Armored vest", "leg", 5, True),
        ("Helmet", "", 5, True),
        ("Helmet", "head", 3, False),
        ("Security armor", "arm", 8, False),
        ("Security armor", "tiny", 8, False),
        ("Security armor", "gap", 5, True),
    ],
)
def test_a_vest_does_not_stop_a_head_shot_nor_a_helmet_guard_the_chest(table, armor, at, damage, shaken):
    ana, bo = table.hero(gear=[gun(str(damage))], skills=SKILLED), table.npc(gear=[armor])
    offset = -FIGURES.called_shots[at]
    shot(table, ana, bo, [4, 1], called_shot=at, modifier=offset)
    assert (table[bo].shaken, table[bo].state) == (shaken, "up")


def test_with_nerves_of_steel_and_one_wound_a_soak_roll_has_no_penalty(table):
    ana = table.hero(wounds=1, edges=["Nerves of Steel"])
    table.do(DealDamage(targets=[ana], damage="9"))
    (roll,) = table.rolls(table.answer("yes", [4, 1]))
    assert (roll.total, table[ana].wounds) == (4, 1)


def test_a_second_shaken_leaves_a_hardy_extra_up(table):
    hardy, plain = table.npc(special_abilities=["hardy"]), table.npc("Cy")
    for _ in range(2):
        table.do(DealDamage(targets=[hardy, plain], damage="8"))
    assert (table[hardy].state, table[hardy].shaken, table[plain].state) == ("up", True, "down")


def test_frenzy_rolls_two_fighting_dice_and_one_wild_die_each_judged_by_itself(table):
    ana, bo = table.hero(skills=SKILLED, edges=["Frenzy"]), table.npc(skills={"Fighting": "d6"})
    outcome = table.do(Attack(who=ana, target=bo, burst=[bo]), [7, 4, 5, 2])
    assert [roll.total for roll in table.rolls(outcome)] == [5, 2, 3]
    assert table.kinds() == ["savage.hit", "savage.unharmed", "savage.missed"]


def test_a_bow_is_shot_with_shooting_and_gets_no_gang_up(table):
    ana = table.hero(
        gear=[Gear(name="Longbow", kind="weapon", damage="Str+d6", range="12/24/48")], skills=SKILLED
    )
    roll, damage = asks(table, Attack(who=ana, target=table.npc(), situation=Situation(gang_up=2)))
    assert (roll.purpose, roll.bonus, roll.against, damage.pool.sides) == ("Shooting", 0, 4, (6, 6))


@pytest.mark.parametrize(("dice", "hits"), [([1, 7, 7, 1], 2), ([1, 1, 7, 1], 0), ([1, 1, 7, 2], 1)])
def test_a_burst_fails_critically_only_if_most_of_its_dice_show_one(table, dice, hits):
    ana, bo = table.hero(gear=[gun("1", rate_of_fire=3)], skills=SKILLED), table.npc()
    table.do(Attack(who=ana, target=bo, burst=[bo, bo]), dice)
    assert (table.kinds().count("savage.hit"), "savage.fumbled" in table.kinds()) == (hits, not hits)


# The rest.


@pytest.mark.parametrize(
    ("at", "dice", "injury"),
    [("arm", [5], "Right arm useless"), ("leg", [], "Lamed"), ("head", [3], "Head: loses an eye")],
)
def test_a_called_shot_that_incapacitates_injures_the_place_that_it_hit(table, at, dice, injury):
    ana = table.hero(gear=[gun("30")], skills=SKILLED)
    bo = table.npc(wild_card=True, bennies_a_night=0, vigor="d12")
    shot(table, ana, bo, [7, 1, 8, 1, *dice], called_shot=at, modifier=1)
    assert (table[bo].state, table.effects(bo)) == ("down", [injury])


def test_the_place_of_a_called_shot_waits_for_the_soak(table):
    ana, bo = table.hero(gear=[gun("30")], skills=SKILLED), table.npc(wild_card=True, vigor="d12")
    shot(table, ana, bo, [7, 1], called_shot="leg")
    assert table[bo].bennies == 2
    table.answer("no", [8, 1])
    assert table.effects(bo) == ["Lamed"]


@pytest.mark.parametrize("wild_card", [False, True])
def test_a_nonlethal_blow_knocks_out_for_some_hours_with_no_incapacitation_roll(table, wild_card):
    ana = table.hero(gear=[Gear(name="Blade", kind="weapon", damage="40")], skills=SKILLED)
    bo = table.npc(wild_card=wild_card, bennies_a_night=0)
    outcome = shot(table, ana, bo, [4, 1, 2], nonlethal="edged")
    assert (table.rolls(outcome)[0].total, table[bo].state, table.effects(bo)) == (3, "down", ["Unconscious"])
    table.do(MoveClock(seconds=2 * 3600))
    assert (table[bo].state, table[bo].wounds) == ("up", 3 * wild_card)


@pytest.mark.parametrize(
    ("strength", "braced", "to_hit"),
    [("d4", False, -2), ("d6", False, -1), ("d4", True, 0), ("d8", False, 0)],
)
def test_a_gun_is_one_worse_for_each_die_of_strength_lacking_unless_braced(table, strength, braced, to_hit):
    ana = table.hero(gear=[gun("2d6", min_strength="d8", ap=2)], skills=SKILLED, strength=strength)
    (attempt,) = Attack(who=ana, target=table.npc(), situation=Situation(braced=braced)).attempts(table.state)
    assert (attempt.requests()[0].bonus, attempt.blow(attempt.targets[0]).piercing) == (to_hit, 2)


@pytest.mark.parametrize(
    ("strength", "dice", "piercing", "parry"), [("d6", (6, 6), 0, 6), ("d10", (10, 10), 2, 7)]
)
def test_a_melee_weapon_that_is_too_heavy_loses_its_benefits(table, strength, dice, piercing, parry):
    pike = Gear(name="Pike", kind="weapon", damage="Str+d10", min_strength="d10", ap=2, parry=1)
    ana, bo = table.hero(gear=[pike], skills=SKILLED, strength=strength), table.npc()
    (attempt,) = Attack(who=ana, target=bo).attempts(table.state)
    assert attempt.damage_request(table[bo], False).pool.sides == dice
    assert (attempt.blow(table[bo]).piercing, table[ana].parry) == (piercing, parry)


def test_claws_are_not_capped_by_strength(table):
    rat = table.npc(
        gear=[Gear(name="Bite", kind="weapon", damage="Str+d8", special="natural")], strength="d4"
    )
    assert asks(table, Attack(who=rat, target=table.hero()))[1].pool.sides == (4, 8)


@pytest.mark.parametrize(("pounds", "penalty"), [(30, 0), (31, -1), (60, -1), (61, -2), (120, -3), (121, -4)])
def test_each_further_multiple_of_his_load_limit_is_one_off_agility_and_its_skills(table, pounds, penalty):
    ana = table.hero(gear=[Gear(name="Ore", encumbrance=pounds)], skills=SKILLED | {"Notice": "d6"})
    bonuses = [
        table.state.game.roll_request(table.state, table[ana], t).bonus
        for t in ("Strength", "Fighting", "Notice")
    ]
    assert bonuses == [penalty, penalty, 0]


def test_a_shot_in_melee_is_against_parry(table):
    ana, bo = table.hero(gear=["Light pistol"], skills=SKILLED), table.npc(skills={"Fighting": "d10"})
    roll, _ = asks(table, Attack(who=ana, target=bo, situation=Situation(in_melee=True, unstable=True)))
    assert (roll.against, roll.against_of, roll.bonus) == (7, bo, -2)


def test_an_improvised_weapon_is_one_off_the_attack_and_off_parry(table):
    ana, bo = table.hero(skills=SKILLED), table.npc(skills=SKILLED)
    (roll,) = table.rolls(shot(table, ana, bo, [3, 1], improvised=True))
    assert (roll.total, table[ana].parry) == (2, 5)


@pytest.mark.parametrize(
    ("situation", "to_hit"),
    [({}, -2), ({"cover": "light"}, -2), ({"cover": "heavy"}, -4), ({"in_melee": True}, 0)],
)
def test_lying_prone_is_cover_that_is_not_added_to_other_cover(situation, to_hit):
    arena = Arena("savage")
    ana, bo = arena.add("A", ["Light pistol"], skills=SKILLED), arena.add("B")
    impose(arena.play, arena[bo], "Prone")
    (attempt,) = Attack(who=ana, target=bo, situation=Situation(**situation)).attempts(arena.play)
    assert attempt.requests()[0].bonus == to_hit


def test_each_die_of_a_burst_meets_its_own_targets_abilities(table):
    ana = table.hero(gear=[gun("1", rate_of_fire=2)], skills=SKILLED)
    bo, cy = table.npc(edges=["Dodge"]), table.npc("Cy")
    outcome = table.do(Attack(who=ana, target=bo, burst=[cy]), [6, 6, 2])
    assert [roll.total for roll in table.rolls(outcome)] == [3, 4]


def test_only_a_heavy_weapon_harms_heavy_armor(table):
    tank = table.npc(special_abilities=["Heavy Armor"])
    light, heavy = (table.hero(gear=[gun("6", heavy=so)], skills=SKILLED) for so in (False, True))
    shot(table, light, tank, [4, 1])
    assert not table[tank].shaken
    shot(table, heavy, tank, [4, 1])
    assert table[tank].shaken


def test_a_players_form_is_the_same_whatever_abilities_an_npc_has(table):
    ana = table.hero(gear=["Light pistol"], skills=SKILLED)
    bo = table.npc(edges=["Dodge"], special_abilities=["Immunity (fire)"])
    cy = table.npc("Cy")
    table.begin({ana: "AS", bo: "KS", cy: "QS"})
    player = table.player(ana)

    def shown(viewer, target):
        form = table.form("attack", viewer, who=ana)
        form.initial["target"] = target
        return form.preview(), form.fields["ticks"].choices

    assert shown(player, bo) == shown(player, cy)
    assert shown(player, bo)[1] == []
    assert "−1 Dodge" in shown(table.referee, bo)[0][0]


def test_the_referee_ticks_a_foes_immunity_once_for_all_of_its_group(table):
    ana = table.hero(gear=[gun("20")], skills=SKILLED)
    table.prepare(ana)
    first, second = table.extras(2, special_abilities=["Immunity (fire)"])
    table.start({ana: "AS", first: "KS"})
    ((tick, label),) = table.form("attack", who=ana).fields["ticks"].choices
    assert label.startswith("Thug: Immunity")
    table.send("attack", given={"who": ana}, target=second, ticks=[tick])
    table.finish(services.Outcome(draft=table.campaign.drafts.get()), [5, 1])
    assert table.kinds() == ["savage.hit", "savage.untouched"]
