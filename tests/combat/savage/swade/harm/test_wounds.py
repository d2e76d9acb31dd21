import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.options import SETTINGS
from campaigns.games.savage.rules.damage import soak_roll
from campaigns.games.savage.swade.rules.aftermath import RollForSurvivors
from campaigns.games.savage.swade.rules.healing import TreatWounds
from campaigns.store import services
from combat.rules.lifecycle import EndFight
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from tests.combat.savage.swade.harm.hurting import bleeding, bonus, felled, hero, hit, wait

SUCCESS, RAISE = [6, 1, 2], [6, 5, 2]  # At −3.
FIGHTER = {"skills": {"Fighting": "d12"}, "strength": "d12"}


def punch(table, who, target, dice, **situation):
    return table.do(Attack(who=who, target=target, situation=Situation(**situation)), dice)


def test_damage_that_reaches_toughness_shakes_and_a_second_time_wounds(table):
    ana = hero(table)
    hit(table, ana, 0)
    assert (table[ana].shaken, table[ana].wounds) == (True, 0)
    hit(table, ana, 0)
    assert table[ana].wounds == 1


def test_each_wound_costs_one_on_rolls_and_pace_and_three_at_most(table):
    ana = hero(table, edges=["Tough as Nails"])
    hit(table, ana, 2)
    assert (bonus(table, ana, "Vigor"), table[ana].pace) == (-2, 4)
    hit(table, ana, 2)
    assert (table[ana].wounds, table[ana].state, bonus(table, ana, "Vigor")) == (4, "up", -3)


@pytest.mark.parametrize(
    ("values", "held"),
    [
        ({}, 3),
        ({"edges": ["Tough as Nails"]}, 4),
        ({"edges": ["Tough as Nails", "Tougher than Nails"]}, 5),
        ({"special_abilities": ["Size 8"]}, 5),
    ],
)
def test_a_wild_card_rolls_for_one_wound_more_than_he_holds(table, values, held):
    ana = hero(table, **values)
    hit(table, ana, held)
    assert table[ana].up
    hit(table, ana, 1, [*SUCCESS, 1, 1])
    assert (table[ana].state, table[ana].wounds) == ("down", held)


@pytest.mark.parametrize(("abilities", "held"), [([], 0), (["Size 4"], 1), (["Very Resilient"], 2)])
def test_an_extra_falls_to_one_wound_more_than_he_holds_and_dies_of_another(table, abilities, held):
    bo = table.npc(special_abilities=abilities)
    hit(table, bo, held)
    assert (table[bo].state, table[bo].wounds) == ("up", held)
    hit(table, bo, 1)
    assert table[bo].state == "down"
    hit(table, bo, 1)
    assert table[bo].state == "dead"


def test_a_soak_ignores_the_new_wounds_and_ends_shaken_if_it_takes_them_all(table):
    ana = table.hero(wounds=1, shaken=True)
    hit(table, ana, 2)
    table.answer("yes", [6, 3, 1])
    assert (table[ana].wounds, table[ana].shaken, table[ana].bennies) == (1, False, 2)


def test_a_second_benny_rerolls_a_soak(table):
    hit(table, ana := table.hero(), 1)
    failed = table.answer("yes", [2, 1])
    table.finish(
        services.reroll(table.referee, failed.entry.number, table.rolls(failed)[0].request.name), [4, 1]
    )
    assert (table[ana].wounds, table[ana].bennies) == (0, 1)


def test_iron_jaw_helps_a_soak_and_elan_only_its_reroll(table):
    request = soak_roll(table[table.hero(edges=["Iron Jaw", "Elan"])])
    assert (request.bonus, [each.value for each in request.on_reroll], request.rerollable) == (2, [2], True)


def test_to_stay_up_a_large_hero_soaks_only_past_what_he_holds(table):
    ana = table.hero(special_abilities=["Size 4"], standing={"soak": "to_stay_up"})
    hit(table, ana, 4)
    assert (table[ana].wounds, table[ana].bennies) == (4, 3)
    hit(table, ana, 1, SUCCESS)
    assert (table[ana].state, table[ana].bennies) == ("up", 2)


@pytest.mark.parametrize(("capped", "wounds"), [(False, 7), (True, 4)])
def test_the_wound_cap_is_counted_before_the_soak(table, capped, wounds):
    if capped:
        table.set(wound_cap=True)
    hit(table, table.hero(), 7)
    assert table.prompt.data["wounds"] == wounds


def test_deluxe_has_neither_setting():
    assert {"wound_cap", "gritty_damage"} <= SETTINGS.of(GAMES["swade"]).keys() - SETTINGS.of(
        GAMES["savage"]
    ).keys()


def test_the_unstoppable_take_one_wound_after_their_soak(table):
    bo = table.npc(wild_card=True, special_abilities=["Unstoppable"])
    hit(table, bo, 5)
    assert "be Shaken" in table.page("table")
    table.answer("yes", [4, 1])
    assert table[bo].wounds == 1


@pytest.mark.parametrize(("card", "wounds"), [("KS", 1), ("Joker", 2)])
def test_a_joker_gets_past_unstoppable(table, card, wounds):
    ana = hero(table, **FIGHTER)
    bo = table.npc(wild_card=True, standing={"soak": "never"}, special_abilities=["Unstoppable"])
    table.begin({ana: card, bo: "2C"})
    punch(table, ana, bo, [2, 1, 12, 1])
    assert table[bo].wounds == wounds


@pytest.mark.parametrize(
    ("dice", "state", "note"),
    [
        ([2, 1], "bleeding", "It lasts for good."),
        (SUCCESS, "down", "It lasts until healed."),
        (RAISE, "down", "It lasts for 24 hours or until healed."),
    ],
)
def test_the_incapacitation_table(table, dice, state, note):
    ana = table[felled(table, [*dice, 1, 1])]
    assert (ana.state, [effect.note for effect in ana.effects.values()]) == (state, [note])


def test_only_a_critical_failure_kills_outright(table):
    assert table[felled(table, [1, 1], edges=["Hard to Kill"])].state == "dead"


@pytest.mark.parametrize(("die", "state"), [(2, "down"), (3, "dead")])
def test_harder_to_kill_lives_on_an_even_die(table, die, state):
    assert table[felled(table, [1, 1, die], edges=["Harder to Kill"])].state == state


def test_hard_to_kill_ignores_wounds_for_incapacitation_and_for_bleeding_out(table):
    assert table[felled(table, [4, 1, 1, 1], edges=["Hard to Kill"])].state == "down"
    cy = bleeding(table, "Cy", edges=["Hard to Kill"])
    wait(table, "1 min", [4, 1])
    assert table[cy].state == "bleeding"


@pytest.mark.parametrize(("edge", "penalty"), [("Nerves of Steel", -2), ("Improved Nerves of Steel", -1)])
def test_nerves_of_steel_lessen_the_wound_penalty(table, edge, penalty):
    assert bonus(table, hero(table, wounds=3, edges=[edge]), "Spirit") == penalty


@pytest.mark.parametrize("ability", ["Construct", "Undead"])
def test_the_lifeless_never_bleed_out(table, ability):
    ana = table[bleeding(table, special_abilities=[ability])]
    assert (ana.state, [effect.source for effect in ana.effects.values()]) == ("down", ["injury"])


@pytest.mark.parametrize(
    ("dice", "injury"),
    [
        ([1, 1], "An embarrassing injury"),
        ([1, 2, 3], "Left arm useless"),
        ([2, 2, 4], "Right arm useless"),
        ([2, 3, 2], "Body: Agility drops one die"),
        ([3, 4, 3], "Body: Vigor drops one die"),
        ([4, 5, 5], "Body: Strength drops one die"),
        ([5, 5], "Leg: Slow"),
        ([5, 6], "Leg: Slow"),
        ([6, 6, 3], "Head: Ugly"),
        ([6, 6, 4], "Head: loses an eye"),
        ([6, 6, 5], "Head: loses an eye"),
        ([6, 6, 6], "Head: Smarts drops one die"),
    ],
)
def test_the_injury_table(table, dice, injury):
    assert table.effects(felled(table, [*SUCCESS, *dice])) == [injury]


def legs(table, who):
    """What the leg costs him, apart from his three Wounds."""
    return table[who].pace + 3, table[who].running_die, bonus(table, who, "Athletics") + 3


@pytest.mark.parametrize(
    ("hindrances", "figures"),
    [([], (5, 4, 0)), (["Slow (Minor)"], (4, 4, -2)), (["Slow (Major)"], (4, 4, -2))],
)
def test_a_leg_injury_makes_him_a_grade_slower(table, hindrances, figures):
    ana = felled(table, [*SUCCESS, 5, 5], hindrances=hindrances, base_pace=8)
    assert legs(table, ana) == (figures[0] + 2, *figures[1:])


def test_when_the_first_of_two_leg_injuries_ends_the_second_is_minor(table):
    ana = felled(table, [*RAISE, 5, 5], base_pace=8)
    hit(table, ana, 1, [*SUCCESS, 5, 5])
    assert legs(table, ana) == (6, 4, -2)
    wait(table, "24 h")
    assert legs(table, ana) == (7, 4, 0)


@pytest.mark.parametrize("hindrances", [[], ["Ugly (Minor)"], ["Ugly (Major)"]])
def test_a_scar_is_ugly_as_a_major_hindrance(table, hindrances):
    assert bonus(table, felled(table, [*SUCCESS, 6, 6, 1], hindrances=hindrances), "Persuasion") == -3 - 2


@pytest.mark.parametrize(("hindrances", "penalty"), [([], -2), (["One Eye"], -6)])
def test_a_second_lost_eye_blinds(table, hindrances, penalty):
    (injury,) = table[felled(table, [*SUCCESS, 6, 6, 4], hindrances=hindrances)].effects.values()
    assert {rule.value for rule in injury.rules} == {penalty}


def test_an_injury_ends_with_the_last_wound_unless_it_is_permanent(table):
    ana, cy = felled(table, [*SUCCESS, 3, 4, 3]), bleeding(table, "Cy")
    table.do(EditCharacter(who=ana, values={"wounds": 1}))
    assert table[ana].toughness == 4
    for who in (ana, cy):
        table.do(EditCharacter(who=who, values={"wounds": 0, "state": "up"}))
    assert (table[ana].toughness, table.effects(ana), table.effects(cy)) == (
        5,
        [],
        ["An embarrassing injury"],
    )


def test_gritty_damage_gives_one_injury_a_hit_which_ends_with_that_wound(table):
    table.set(gritty_damage=True)
    ana, medic = hero(table), hero(table, "Doc", skills={"Healing": "d8"})
    hit(table, ana, 1, [1, 1])
    hit(table, ana, 2, [5, 5])
    assert table.effects(ana) == ["An embarrassing injury", "Leg: Slow"]
    table.do(TreatWounds(who=medic, target=ana, moves_clock=False), [4, 1])
    assert len(table.effects(ana)) == 2
    table.do(TreatWounds(who=medic, target=ana), [4, 1])
    assert table.effects(ana) == ["An embarrassing injury"]


def test_gritty_damage_adds_nothing_to_incapacitation_nor_to_an_extra(table):
    table.set(gritty_damage=True)
    bo = table.npc(special_abilities=["Size 4"])
    hit(table, bo, 1)
    assert (len(table.effects(bleeding(table))), table.effects(bo)) == (1, [])


@pytest.mark.parametrize(("dice", "state"), [([5, 1], "dead"), (SUCCESS, "bleeding"), (RAISE, "down")])
def test_outside_a_fight_he_bleeds_each_minute(table, dice, state):
    ana = bleeding(table)
    wait(table, "59 s")
    wait(table, "1 s", dice)
    assert table[ana].state == state


def test_in_a_fight_he_bleeds_as_his_turn_begins_and_at_no_other_time(table):
    ana, bo = bleeding(table), table.npc()
    table.begin({bo: "KS", ana: "5C"})
    for _ in range(11):  # Over a minute.
        table.next(dice=SUCCESS)
        table.next({bo: "KS", ana: "5C"})
    assert upcoming(table.state) == []
    table.next(dice=[5, 1])
    assert table[ana].state == "dead"


@pytest.mark.parametrize(("shot", "vigor", "state"), [("", 4, "up"), ("", 3, "down"), ("head", 5, "down")])
def test_a_blow_with_the_drop_may_knock_out(table, shot, vigor, state):
    ana, bo = (
        hero(table, **FIGHTER),
        table.npc(special_abilities=["Size 0"], toughness_adjustment=4 * bool(shot)),
    )
    to_hit = [3, 1] if shot else [2, 1, 1]
    punch(table, ana, bo, [*to_hit[:2], 1, *to_hit[2:], vigor], drop=True, called_shot=shot)
    assert (table[bo].state, table[bo].wounds) == (state, 0)


def test_the_knocked_out_wake_in_half_an_hour_and_iron_jaw_resists(table):
    ana, bo, cy = hero(table, **FIGHTER), table.npc(), table.npc("Cy", edges=["Iron Jaw"])
    for victim in (bo, cy):
        punch(table, ana, victim, [2, 1, 1, 1, 2], drop=True)
    wait(table, "29 min")
    assert (table[bo].state, table[cy].state) == ("down", "up")
    wait(table, "1 min")
    assert table[bo].up


def test_a_nonlethal_blow_knocks_out_for_hours_with_no_incapacitation_roll(table):
    ana, cy = hero(table, **FIGHTER), hero(table, "Cy", wounds=3)
    punch(table, ana, cy, [2, 1, 9, 2], nonlethal="blunt")
    assert (table[cy].state, table.effects(cy)) == ("down", ["Unconscious"])
    wait(table, "2 h")
    assert (table[cy].state, table[cy].wounds) == ("up", 3)


def test_a_large_extra_stays_up_to_a_nonlethal_wound_and_wakes_with_it(table):
    ana, bo = hero(table, **FIGHTER), table.npc(special_abilities=["Resilient"])
    punch(table, ana, bo, [2, 1, 9], nonlethal="blunt")
    assert table[bo].up
    punch(table, ana, bo, [2, 1, 9, 1], nonlethal="blunt")
    wait(table, "1 h")
    assert (table[bo].state, table[bo].wounds) == ("up", 1)


def test_after_the_fight_each_fallen_extra_rolls_once_to_live(table):
    table.prepare(ana := hero(table))
    first, second, standing = table.extras(3)
    table.start({ana: "KS", first: "2C"})
    for thug in (first, second):
        hit(table, thug, 1)
    table.do(EndFight(fight=table.fight_id))
    assert "Who survived?" in table.page("fight", table.fight_id)
    assert table.form("survivors", encounter=table.fight_id).initial["targets"] == [first, second]
    table.do(RollForSurvivors(encounter=table.fight_id, targets=[first, second]), [4, 3])
    assert [table[thug].state for thug in (first, second)] == ["down", "dead"]
    assert "Who survived?" not in table.page("fight", table.fight_id)
    for thug in (first, standing, ana):
        with pytest.raises(Refused, match="not a fallen Extra whose fate is in doubt"):
            table.do(RollForSurvivors(encounter=table.fight_id, targets=[thug]))
    table.undo()
    assert table[second].state == "down"
