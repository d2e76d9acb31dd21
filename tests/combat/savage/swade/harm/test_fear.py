import pytest

from campaigns.games.savage.rules.fear import FearCheck
from campaigns.games.savage.swade.rules.healing import Stabilise
from campaigns.store.campaigns import choose_dice
from combat.rules.lifecycle import EndFight
from tests.combat.savage.swade.harm.hurting import bonus, hero, said, wait

FAILS = [2, 1]
STUNNED = {"Stunned", "Prone", "Distracted"}


def frighten(table, who, dice, **values):
    return table.do(FearCheck(targets=[who], **values), dice)


def test_a_success_and_the_fearless_suffer_nothing(table):
    ana, bo = hero(table), table.npc(special_abilities=["Fearless"])
    table.do(FearCheck(targets=[ana, bo]), [4, 1])
    assert table.kinds() == ["call.made", "savage.unafraid", "call.passed"]


def test_nausea_shakes_and_tires_for_an_hour_with_no_vigor_roll(table):
    frighten(table, ana := hero(table), [1, 2], terror=False)
    assert (table[ana].shaken, table[ana].fatigue) == (True, 1)
    wait(table, "1 h")
    assert table[ana].fatigue == 0


def test_a_critical_failure_against_nausea_rolls_on_the_table_with_no_bonus(table):
    ana, bo = hero(table), table.npc()
    frighten(table, ana, [1, 1, 6], terror=False)
    frighten(table, bo, [1, 1, 6], terror=False)
    assert table.effects(ana) == table.effects(bo) == ["Distracted"]


def test_terror_panics_an_extra(table):
    outcome = frighten(table, bo := table.npc(), [1, 3])
    assert "9″" in said(table, outcome)
    assert table[bo].shaken


@pytest.mark.parametrize(
    ("edges", "modifier", "dice", "total"),
    [
        ([], -2, [5, 1, 8], 10),
        ([], 2, [1, 1, 8], 10),
        (["Brave"], -2, [3, 1, 8], 8),
        (["Brave"], -1, [2, 1, 1], 0),
    ],
)
def test_the_table_adds_the_penalty_and_a_critical_failure_and_takes_off_for_the_brave(
    table, edges, modifier, dice, total
):
    outcome = frighten(table, hero(table, edges=edges), dice, modifier=modifier)
    assert table.rolls(outcome)[1].total == total


@pytest.mark.parametrize(
    ("faces", "effects", "shaken", "phobia"),
    [
        ((1, 3), {"Adrenaline"}, False, ""),
        ((4, 6), {"Distracted"}, False, ""),
        ((7, 9), {"Vulnerable"}, False, ""),
        ((10, 12), set(), True, ""),
        ((13,), {"Marked by fear", *STUNNED}, False, ""),
        ((14, 15), {"Hesitant"}, False, ""),
        ((18, 19), set(), False, "Phobia (Minor, rats)"),
        ((20,), set(), False, "Phobia (Major, rats)"),
    ],
)
def test_the_fear_table(table, faces, effects, shaken, phobia):
    for face in faces:
        frighten(table, ana := hero(table, f"Ana {face}"), [*FAILS, face], dread="rats")
        assert (set(table.effects(ana)), table[ana].shaken) == (effects, shaken)
        assert [held.entry for held in table[ana].abilities if held.row.rules] == [phobia] * bool(phobia)


@pytest.mark.parametrize(("hindrances", "face"), [([], 16), ([], 17), (["Hesitant"], 14)])
def test_a_wild_card_panics_and_so_does_one_who_is_hesitant_already(table, hindrances, face):
    outcome = frighten(table, ana := hero(table, hindrances=hindrances), [*FAILS, face, 2])
    assert "Ana panics, and flees. 8″" in said(table, outcome)
    assert table[ana].shaken


def test_the_frightened_are_hesitant_until_the_fight_ends(table):
    ana, bo = hero(table), table.npc()
    table.begin({ana: "KS", bo: "2C"})
    frighten(table, ana, [*FAILS, 14])
    (effect,) = table[ana].effects.values()
    assert effect.rules == table.state.ability_table().named("hindrance", "Hesitant").rules != []
    frighten(table, ana, [*FAILS, 15, 2])
    assert "savage.panicked" in table.kinds()
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(ana) == []


def test_a_surge_lasts_through_his_next_turn(table):
    ana, bo = hero(table), table.npc()
    table.begin({bo: "KS", ana: "2C"})
    frighten(table, ana, [*FAILS, 1])
    table.next()
    assert (bonus(table, ana, "Vigor"), table[ana].bonus("damage")) == (2, 2)
    table.next({bo: "KS", ana: "2C"})
    assert table.effects(ana) == []


def test_twenty_one_is_still_a_phobia(table):
    frighten(table, ana := hero(table), [*FAILS, 20], modifier=-1)
    assert table[ana].hindrances == ["Phobia (Major)"]


def test_a_heart_that_holds_leaves_him_stunned(table):
    frighten(table, ana := hero(table), [*FAILS, 20, 6, 1, 1], modifier=-2)
    assert set(table.effects(ana)) == STUNNED


@pytest.mark.parametrize(("aid", "state"), [(7, "dead"), (8, "down")])
def test_a_heart_attack_kills_in_2d6_rounds_unless_healing_at_minus_four_succeeds(table, aid, state):
    ana, doc = hero(table), hero(table, "Doc", skills={"Healing": "d10"})
    frighten(table, ana, [*FAILS, 20, 5, 1, 2, 3], modifier=-2)
    wait(table, "24 s")
    table.do(Stabilise(who=doc, target=ana), [aid, 1])
    wait(table, "6 s")
    assert table[ana].state == state


def test_the_form_takes_its_modifier_from_the_creature(table):
    ana, bo = hero(table), table.npc(special_abilities=["Fear (-2)"])
    choose_dice(table.member, False)
    form = table.form("fear_check", who=bo)
    assert (form.initial["modifier"], form.initial["targets"]) == (-2, [ana])
    assert table.send("fear_check", given={"who": bo}).status_code == 204
