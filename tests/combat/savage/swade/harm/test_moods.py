from functools import partial

import pytest

from campaigns.engine.errors import Refused
from campaigns.games.savage.rules.moods import Drink
from combat.savage.rules.attack import Attack
from combat.savage.swade.rules.rages import EndRage
from tests.combat.savage.swade.harm.hurting import bonus, give, hero, hit, wait


@pytest.fixture
def ana(table):
    return hero(table, edges=["Berserk"], skills={"Fighting": "d8"})


@pytest.mark.parametrize(
    ("choice", "dice", "effects"),
    [("resist", [4, 1], []), ("resist", [3, 1], ["Raging"]), ("yield", [], ["Raging"])],
)
def test_a_berserker_who_is_shaken_by_damage_rolls_smarts_or_chooses_to_fail(
    table, ana, choice, dice, effects
):
    hit(table, ana, 0)
    table.answer(choice, dice, by=table.player(ana))
    assert table.effects(ana) == effects


def test_an_npc_is_not_asked_and_his_kept_temper_is_secret(table, ana):
    bo = table.npc(edges=["Berserk"])
    outcome = hit(table, bo, 0, [4])
    assert table.prompt is None
    assert [line.text for line in table.lines(outcome, table.player(ana)) if "masters" in line.text] == []
    assert "savage.kept_temper" in table.kinds()


def test_a_rage_gives_strength_and_toughness_and_dulls_one_wound(table):
    give(table, ana := hero(table, wounds=2), "Raging")
    assert (str(table[ana].die("Strength")), table[ana].toughness, bonus(table, ana, "Spirit")) == (
        "d8",
        7,
        -1,
    )


def test_every_raging_blow_is_a_wild_attack(table, ana):
    give(table, ana, "Raging")
    outcome = table.do(Attack(who=ana, target=table.npc(parry_adjustment=9)), [2, 1])
    assert (table.rolls(outcome)[0].request.bonus, "Vulnerable" in table.effects(ana)) == (2, True)


@pytest.mark.parametrize(("dice", "astray"), [([1, 1], True), ([1, 2], False)])
def test_only_a_critical_failure_hits_someone_at_random(table, ana, dice, astray):
    give(table, ana, "Raging")
    table.do(Attack(who=ana, target=table.npc(parry_adjustment=9)), dice)
    assert ("savage.blind_swing" in table.kinds()) == astray


def test_a_rage_tires_after_five_rounds_and_again_as_it_ends_after_ten(table, ana):
    give(table, ana, "Raging")
    found = []
    for span in ("24 s", "6 s", "24 s", "6 s"):
        wait(table, span)
        found.append((table[ana].fatigue, len(table.effects(ana))))
    assert found == [(0, 1), (1, 1), (1, 1), (2, 0)]


def test_a_rage_ends_when_he_falls(table):
    give(table, bo := table.npc(), "Raging")
    hit(table, bo, 1)
    assert table.effects(bo) == []


@pytest.mark.parametrize(("dice", "effects"), [([5, 1], ["Raging"]), ([6, 1, 1], [])])
def test_calming_down_is_a_free_smarts_roll_at_minus_two(table, ana, dice, effects):
    table.begin({ana: "KS", table.npc(): "2C"})
    give(table, ana, "Raging")
    table.do(EndRage(who=ana), dice)
    assert (table.effects(ana), table.fight.fighters[ana].actions) == (effects, 0)


def test_a_player_tries_to_calm_down_once_on_each_of_his_turns(table, ana):
    table.begin({ana: "KS", (bo := table.npc()): "2C"})
    give(table, ana, "Raging")
    again = partial(table.do, EndRage(who=ana), [2, 1], table.player(ana))
    again()
    with pytest.raises(Refused, match="already tried"):
        again()
    assert "already tried" in table.do(EndRage(who=ana), [2, 1]).warnings[0]
    table.next()
    with pytest.raises(Refused, match="not Ana's turn"):
        again()
    table.next({ana: "KH", bo: "2D"})
    assert not again().warnings


def test_the_stunned_cannot_try_to_calm_down(table, ana):
    give(table, ana, "Raging")
    give(table, ana, "Stunned")
    with pytest.raises(Refused, match="cannot act"):
        table.do(EndRage(who=ana))


def test_a_player_tries_to_calm_down_from_his_sheet(table, ana):
    give(table, ana, "Raging")
    assert table.post("calm_down", table.player(ana, real_dice=False), who=ana).status_code == 204
    assert table.kinds()[0] == "savage.calming"


def test_a_stiff_drink_lasts_an_hour_and_tires_for_four(table):
    ana = hero(table, edges=["Liquid Courage"], wounds=1)
    table.do(Drink(who=ana))
    traits = ("Agility", "Athletics", "Smarts", "Notice", "Spirit")
    assert (table[ana].toughness, [bonus(table, ana, trait) for trait in traits]) == (6, [-1, -1, -1, -1, 0])
    wait(table, "30 min")
    table.do(Drink(who=ana))
    found = []
    for span in ("59 min", "1 min", "239 min", "1 min"):
        wait(table, span)
        found.append(table[ana].fatigue)
    assert found == [0, 1, 1, 0]
