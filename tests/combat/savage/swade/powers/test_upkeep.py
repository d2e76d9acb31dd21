"""Durations, maintenance, disruption, regaining points, and the Edges that bear on them."""

import pytest

from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import HOUR, MINUTE, ROUND
from campaigns.games.savage.rules.powers.points import SetPowerPoints
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.powers.upkeep import DropPower
from campaigns.games.savage.swade.rules.powers.points import BuyPoints, TireForPoints
from combat.savage.rules.attack import Attack
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS, Circle


def spent_to(table, who, left):
    table.do(SetPowerPoints(who=who, left={"Power Points": left}))


def pass_rounds(table, cards, count):
    for _ in range(count):
        table.next()
        table.next(cards)


def test_a_power_ends_with_its_casters_turn_in_its_fifth_round(table):
    ana, bo = table.caster("Protection"), table.npc()
    table.begin(cards := {ana: "AS", bo: "2C"})
    table.cast(ana, "Protection", [ana], WORKS)
    pass_rounds(table, cards, 4)
    assert (table.fight.round, table.effects(ana)) == (5, ["Protection"])
    table.next()
    assert (table.fight.round, table.effects(ana), table.folded()) == (5, [], table.snapshot())


def test_maintenance_is_a_point_a_target_for_five_more_rounds_at_no_penalty(table):
    ana, cy = table.caster("Protection", "Bolt"), table.hero("Cy")
    table.begin(cards := {ana: "AS", cy: "2C"})
    table.cast(ana, "Protection", [ana, cy], WORKS, keep=True)
    began = table.state.now
    pass_rounds(table, cards, 5)
    assert (table.points(ana), table[ana].castings[0].until - began) == (6, 10 * ROUND)
    assert (table.effects(cy), table.sums(table.cast(ana, "Bolt", [cy], FAILS))) == (["Protection"], {})


def test_a_target_for_whom_it_has_ended_is_not_paid_for(table):
    ana, cy = table.caster("Protection"), table.hero("Cy")
    table.cast(ana, "Protection", [ana, cy], WORKS, keep=True)
    table.do(EndEffect(who=cy, effect=next(iter(table[cy].effects))))
    table.wait(5 * ROUND)
    assert (table.points(ana), table.effects(ana)) == (7, ["Protection"])


def test_with_no_referee_to_ask_a_damage_field_harms_those_in_melee(table):
    ana, bo, di = (
        table.caster("Damage Field", standing={"damage_field": "melee"}),
        table.npc(),
        table.npc("Di"),
    )
    table.begin({ana: "AS", bo: "3C", di: "2C"})
    table.cast(ana, "Damage Field", [ana], WORKS)
    table.do(Attack(who=ana, target=bo), [2, 2])
    table.next(dice=[3, 2, 1])  # The last fails to recover from Shaken.
    assert (table[bo].shaken, table[di].shaken, table.prompt) == (True, False, None)


def test_he_can_end_a_power_freely(table):
    ana = table.caster("Protection")
    table.cast(ana, "Protection", [ana], WORKS)
    table.do(DropPower(who=ana, casting=table[ana].castings[0].id))
    assert table.effects(ana) == []


@pytest.mark.parametrize("condition", ["Shaken", "Stunned"])
@pytest.mark.parametrize(("dice", "kept"), [([6, 1, 1], True), ([3, 2], False)])
def test_being_shaken_or_stunned_takes_smarts_to_keep_his_powers(table, condition, dice, kept):
    ana = table.caster("Protection")
    table.cast(ana, "Protection", [ana], WORKS)
    table.do(AddEffect(targets=[ana], name=condition, ends="usual"), dice)
    assert ("Protection" in table.effects(ana)) == kept


def test_a_wound_takes_smarts_against_four_whatever_the_damage(table):
    ana, bo = table.caster("Darksight", standing={"soak": "never"}), table.caster("Bolt", name="Bo")
    table.cast(ana, "Darksight", [ana], WORKS)
    table.cast(bo, "Bolt", [ana], [*WORKS, 5, 5, 5, 1])
    assert (table[ana].wounds, table.effects(ana)) == (1, ["Darksight"])


def test_sleep_ends_his_powers_with_no_roll(table):
    ana, bo = table.caster("Darksight"), table.caster("Slumber", name="Bo")
    table.cast(ana, "Darksight", [ana], WORKS)
    table.cast(bo, "Slumber", [ana], [*WORKS, *FAILS])
    assert table.effects(ana) == ["Asleep"]


def test_incapacitation_ends_his_powers_with_no_roll(table):
    bo, cy = table.npc(powers=["Darksight"], power_points=5, skills={"Faith": "d8"}), table.npc("Cy")
    ana = table.caster("Bolt")
    table.cast(bo, "Darksight", [cy], [5])
    table.cast(ana, "Bolt", [bo], [*WORKS, 5, 5])
    assert (table[bo].up, table.effects(cy)) == (False, [])


@pytest.mark.parametrize(
    ("edges", "left"),
    [([], 5), (["Rapid Recharge"], 10), (["Rapid Recharge", "Improved Rapid Recharge"], 20)],
)
def test_an_hour_of_rest_gives_five_points(table, edges, left):
    ana = table.caster("Bolt", edges=edges, power_points=30)
    spent_to(table, ana, 0)
    table.wait(HOUR - 1)
    assert table.points(ana) == 0
    table.wait(1)
    assert table.points(ana) == left


def test_casting_begins_the_hour_of_rest_afresh(table):
    ana = table.caster("Object Reading")
    table.cast(ana, "Object Reading", [], WORKS)
    table.wait(40 * MINUTE)
    table.cast(ana, "Object Reading", [], WORKS)
    table.wait(40 * MINUTE)
    assert table.points(ana) == 6
    table.wait(20 * MINUTE)
    assert table.points(ana) == 10


def test_a_fight_begins_the_hour_of_rest_afresh(table):
    ana, bo = table.caster("Bolt"), table.npc()
    spent_to(table, ana, 0)
    table.wait(40 * MINUTE)
    table.begin({ana: "AS", bo: "2C"})
    assert (table[ana].recharging_since, table.folded()) == (table.state.now, table.snapshot())


def test_nothing_comes_back_while_he_maintains_a_power(table):
    ana = table.caster("Darksight", power_points=30)
    spent_to(table, ana, 10)
    table.cast(ana, "Darksight", [ana], WORKS, keep=True)
    table.wait(HOUR)
    before = table.points(ana)
    table.wait(3 * HOUR)
    assert table.points(ana) == before - 3


def test_a_benny_buys_five_points(table):
    ana = table.caster("Bolt")
    with pytest.raises(Refused, match="has spent no Power Points"):
        table.do(BuyPoints(who=ana))
    spent_to(table, ana, 2)
    assert table.post("buy_points", table.player(ana), who=ana).status_code == 204
    assert (table.points(ana), table[ana].bennies) == (7, 2)


def test_in_deluxe_a_benny_buys_no_points(db):
    table = Circle()
    ana = table.caster("Bolt")
    spent_to(table, ana, 2)
    with pytest.raises(Refused, match="belongs to Savage Worlds Adventure Edition"):
        table.do(BuyPoints(who=ana))


def test_soul_drain_is_fatigue_for_five_points_and_never_incapacitates(table):
    ana = table.caster("Bolt", edges=["Soul Drain"], power_points=20)
    spent_to(table, ana, 0)
    for _ in range(2):
        assert table.post("tire_for_points", who=ana).status_code == 204
    with pytest.raises(Refused, match="would Incapacitate"):
        table.do(TireForPoints(who=ana))
    assert (table.points(ana), table[ana].fatigue) == (10, 2)


def test_power_surge_gives_ten_points_on_a_joker(table):
    ana, bo = table.caster("Bolt", edges=["Power Surge"], power_points=20), table.npc()
    spent_to(table, ana, 3)
    table.begin({ana: "Joker", bo: "2C"})
    assert table.points(ana) == 13


@pytest.mark.parametrize(("dice", "left"), [(WORKS, 9), (RAISES, 10), ([8, 8, 1, 2], 10)])
def test_channeling_saves_one_point_on_a_raise(table, dice, left):
    ana = table.caster("Protection", edges=["Channeling"])
    table.cast(ana, "Protection", [ana], dice)
    assert table.points(ana) == left


def test_concentration_doubles_a_duration_and_its_renewal(table):
    ana = table.caster("Protection", edges=["Concentration"])
    table.cast(ana, "Protection", [ana], WORKS, keep=True)
    table.wait(19 * ROUND)
    assert (table.points(ana), table[ana].castings[0].until - table.state.now) == (8, ROUND)


@pytest.mark.parametrize(
    ("dice", "cost", "toughness"),
    [([3, 2], 2, 7), ([2, 2], 4, 7), (WORKS, 1, 7), ([7, 2], 2, 7), ([1, 1], 1, 5)],
)
def test_extra_effort_spends_the_least_that_helps(table, dice, cost, toughness):
    ana = table.caster("Protection", background="Gifted", edges=["Extra Effort"])
    table.cast(ana, "Protection", [ana], dice, options=["Up to +2 if it helps, for 3 PP"])
    assert (15 - table.points(ana), table[ana].toughness) == (cost, toughness)


def test_a_gadgeteer_improvises_a_cheap_power_of_his_rank_at_minus_two(table):
    ana = table.caster("Bolt", background="Weird Science", edges=["Gadgeteer"])
    assert table.sums(table.cast(ana, "Protection", [ana], [6, 2])) == {"Improvised": -2}
    with pytest.raises(Refused, match="can cost 3 PP at most"):
        table.cast(ana, "Stun", [], options=["Medium area"])
    with pytest.raises(Refused, match="no power called"):
        table.cast(ana, "Blast")
    assert ("Stun" in table.form("cast", who=ana).unknown, table.effects(ana)) == (True, ["Protection"])


def test_a_holy_warrior_adds_to_a_soak_the_fewest_points_that_help(table):
    ana = table.caster(background="Miracles", edges=["Holy Warrior"])
    bo = table.caster("Bolt", name="Bo")
    table.cast(bo, "Bolt", [ana], [*WORKS, 5, 5])
    table.answer("faith", [2, 1])
    assert (table[ana].wounds, table.points(ana)) == (0, 8)


def test_a_mentalist_has_two_more_in_an_opposed_casting(table):
    ana, bo = table.caster("Mind Reading", background="Psionics", edges=["Mentalist"]), table.npc()
    assert table.sums(table.cast(ana, "Mind Reading", [bo], [*WORKS, 3])) == {"Mentalist": 2}


def test_a_wizard_pays_a_point_for_another_trapping(table):
    ana = table.caster("Bolt (fire)", edges=["Wizard"])
    bo = table.npc(special_abilities=["Immunity (fire)"])
    table.cast(ana, "Bolt", [bo], [*WORKS, 3, 3])
    assert not table[bo].shaken
    table.cast(ana, "Bolt", [bo], [*WORKS, 3, 3], trapping="ice")
    assert (table[bo].shaken, table.points(ana)) == (True, 7)


def test_edges_add_powers_and_points(table):
    sheet = table[table.caster(edges=["New Powers", "Power Points ×2", "Power Points (Legendary)"])]
    assert (sheet.bonus(POWERS_KNOWN), sheet.full_power_points) == (5, 22)


@pytest.mark.parametrize(
    ("edges", "less"), [(["Arcane Resistance"], 2), (["Arcane Resistance", "Improved Arcane Resistance"], 4)]
)
def test_arcane_resistance_lessens_a_bolts_roll_and_its_damage(table, edges, less):
    ana, bo = table.caster("Bolt"), table.npc(edges=edges)
    outcome = table.cast(ana, "Bolt", [bo], [8, 1, 2, 1, 1])
    assert [roll.total for roll in table.rolls(outcome)] == [9 - less, 2 - less]


def test_arcane_resistance_stops_a_power_for_its_bearer_alone(table):
    ana, bo, di = (
        table.caster("Confusion", "Protection"),
        table.npc(edges=["Arcane Resistance"]),
        table.npc("Di"),
    )
    table.cast(ana, "Confusion", [bo, di], WORKS)
    assert (table.effects(bo), table.effects(di), table.points(ana)) == ([], ["Distracted"], 9)
    table.cast(ana, "Protection", [bo], WORKS)
    assert table.effects(bo) == ["Protection"]
