"""Power Points on the clock, and powers that last."""

import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.effects import AddEffect, EndEffect
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.gametime import DAY, HOUR, MINUTE, ROUND
from campaigns.games.savage.deluxe.rules.powers.soul_drain import DrainSoul
from campaigns.games.savage.rules.powers.points import SetPowerPoints
from campaigns.games.savage.rules.powers.upkeep import DropPower, KeepUp
from tests.combat.savage.powers.circle import FAILS, WORKS


def spend(table, who, left):
    table.do(SetPowerPoints(who=who, left={"Power Points": left}))


@pytest.mark.parametrize(
    ("edges", "points"),
    [
        (["Power Points"], 15),
        (["Power Points"] * 2, 20),
        (["Power Points (x3)"], 25),
        (["Power Points +5"], 15),
    ],
)
def test_the_power_points_edge_adds_5_each_time(table, edges, points):
    assert table.points(table.caster(edges=edges)) == points


@pytest.mark.parametrize(
    ("edges", "every"),
    [([], HOUR), (["Rapid Recharge"], 30 * MINUTE), (["Rapid Recharge", "Imp. Rapid Recharge"], 15 * MINUTE)],
)
def test_points_come_back_one_at_a_time_and_spending_more_loses_no_time(table, edges, every):
    ana = table.caster("Fly", edges=edges)
    table.cast(ana, "Fly", [ana], FAILS)
    table.wait(every - 1)
    table.cast(ana, "Fly", [ana], FAILS)
    assert table.points(ana) == 4
    table.wait(1 + every)
    assert table.points(ana) == 6


def test_a_month_refills_each_caster_in_one_line_and_leaves_nothing_on_the_clock(table):
    casters = [table.caster(name=name) for name in ("Ana", "Cy")]
    for id in casters:
        spend(table, id, 0)
    outcome = table.wait(30 * DAY)
    assert [line for line in table.told(outcome) if "regains" in line] == [
        "Ana regains 10 Power Points.",
        "Cy regains 10 Power Points.",
    ]
    assert not table.state.anything_timed()


def test_a_joker_gives_2d6_points_back_with_power_surge(table):
    ana, bo = table.caster(edges=["Power Surge"]), table.npc()
    spend(table, ana, 0)
    table.begin({ana: "AS", bo: "2C"})
    table.next()
    table.next({ana: "Joker", bo: "2C"}, [6, 2])
    assert table.points(ana) == 8


@pytest.mark.parametrize(
    ("dice", "after"), [([6, 1, 2], (3, 0, "up")), ([5, 2], (0, 1, "up")), ([4, 2, 3], (0, 1, "down"))]
)
def test_soul_drain_gains_points_or_a_wound(table, dice, after):
    ana = table.caster(edges=["Soul Drain"])
    spend(table, ana, 0)
    table.do(DrainSoul(who=ana, points=3), dice)
    assert (table.points(ana), table[ana].wounds, table[ana].state) == after


def test_nobody_drains_his_soul_without_the_edge_or_beyond_his_pool(table):
    ana, cy = table.caster(edges=["Soul Drain"]), table.caster(name="Cy")
    for who, cause in ((ana, "room for 0 more"), (cy, "no ability")):
        with pytest.raises(Refused, match=cause):
            table.do(DrainSoul(who=who, points=1))


def test_a_player_corrects_his_points_only_where_he_may_edit_his_sheet(table):
    ana = table.caster()
    player = table.player(ana)
    with pytest.raises(NotAllowed):
        table.do(SetPowerPoints(who=ana, left={"Power Points": 3}), by=player)
    table.set(players_edit_sheets=True)
    assert table.send("power_points", player, {"who": ana}, pool0=3).status_code == 204
    assert "from 0 to 10" in table.send("power_points", player, {"who": ana}, pool0=11).text
    assert table.points(ana) == 3


def armored(table, **options):
    ana, cy = table.caster("Armor", "Speak Language", standing={"soak": "never"}), table.hero("Cy")
    table.cast(ana, "Armor", [cy], WORKS, **options)
    return ana, cy, table[ana].castings[0].id


def test_three_rounds_count_the_round_of_casting(table):
    ana, bo = table.caster("Armor"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Armor", [ana], WORKS)
    for armor in (2, 2, 0):
        table.next()
        table.next({ana: "AS", bo: "2C"})
        assert table[ana].armor == armor
    assert table.points(ana) == 8


def test_upkeep_is_paid_each_round_until_the_points_run_out(table):
    ana, cy, _ = armored(table, keep=True)
    table.wait(5 * ROUND)
    assert (table.points(ana), table[cy].armor) == (5, 2)
    told = table.told(table.wait(MINUTE))
    assert {"Ana pays 5 Power Points of upkeep.", "Ana cannot keep up Armor: too few Power Points."} < set(
        told
    )
    assert (table.points(ana), table[cy].armor) == (0, 0)


def test_a_power_is_a_penalty_to_casting_only_once_it_is_being_paid_for(table):
    ana, _, _ = armored(table, keep=True)
    assert table.sums(table.cast(ana, "Speak Language", [ana], FAILS)) == {}
    table.wait(3 * ROUND)
    assert table.sums(table.cast(ana, "Speak Language", [ana], FAILS)) == {"Upkeep": -1}


def test_he_can_change_his_mind_about_upkeep(table):
    ana, cy, casting = armored(table)
    player = table.player(ana)
    table.post("keep_up", player, who=ana, casting=casting, kept=1)
    table.wait(3 * ROUND)
    table.post("keep_up", player, who=ana, casting=casting)
    assert table[cy].armor == 2
    table.wait(ROUND)
    assert (table.points(ana), table[cy].armor) == (7, 0)


def test_a_dropped_power_ends_at_once(table):
    ana, cy, casting = armored(table, keep=True)
    table.do(DropPower(who=ana, casting=casting), by=table.player(ana))
    assert table[cy].armor == 0
    with pytest.raises(Stale):
        table.do(KeepUp(who=ana, casting=casting))


def test_nothing_is_paid_for_a_power_whose_effect_the_referee_has_ended(table):
    ana, cy, _ = armored(table, keep=True)
    table.do(EndEffect(who=cy, effect=next(iter(table[cy].effects))))
    table.wait(MINUTE)
    assert table.points(ana) == 8


def test_a_power_that_pays_for_itself_ends_after_a_day(table):
    ana = table.caster("Darksight")
    table.cast(ana, "Darksight", [ana], WORKS, keep=True)
    table.wait(DAY - 1)
    assert table.effects(ana) == ["Darksight"]
    table.wait(30 * DAY)
    assert (table.effects(ana), table.points(ana), table.state.anything_timed()) == ([], 10, False)


@pytest.mark.parametrize("fate", [{"state": "down"}, {"state": "dead"}, None])
def test_a_power_does_not_outlast_a_caster_who_cannot_keep_it_up(table, fate):
    ana, cy, _ = armored(table, keep=True)
    table.do(EditCharacter(who=ana, values=fate) if fate else ArchiveCharacter(who=ana))
    table.wait(3 * ROUND)
    assert (table[cy].armor, table.points(ana)) == (0, 8)


def test_a_copy_of_a_caster_keeps_up_none_of_his_powers(table):
    ana, _, _ = armored(table, keep=True)
    twin, shelved = (table.do(CopyCharacter(who=ana, role=role)).added[0].id for role in ("npc", "library"))
    table.wait(3 * ROUND)
    assert [table.points(id) for id in (ana, twin, shelved)] == [7, 8, 10]


@pytest.mark.parametrize(("dice", "armor"), [([7, 2], 2), ([6, 2], 0)])
def test_a_caster_who_is_hurt_must_beat_the_damage_with_his_arcane_skill(table, dice, armor):
    ana, cy, _ = armored(table)
    table.cast(ana, "Speak Language", [ana], WORKS)
    table.do(DealDamage(targets=[ana], damage="6"), dice)
    assert (table[cy].armor, table.effects(ana)) == (armor, ["Speak Language"])


@pytest.mark.parametrize(("dice", "armor"), [([4, 2], 2), ([3, 2], 0)])
def test_a_caster_who_is_shaken_otherwise_rolls_smarts(table, dice, armor):
    ana, cy, _ = armored(table)
    outcome = table.do(AddEffect(targets=[ana], name="Shaken"), dice)
    assert (table.rolls(outcome)[0].request.pool.sides, table[cy].armor) == ((6, 6), armor)


def test_neither_a_harmless_blow_nor_a_correction_disrupts(table):
    ana, cy, _ = armored(table)
    table.do(DealDamage(targets=[ana], damage="4"))
    table.do(EditCharacter(who=ana, values={"shaken": True}))
    assert table[cy].armor == 2


def test_a_caster_who_falls_loses_his_powers_with_no_roll(table):
    imp, cy = table.npc(powers=["Slumber"], power_points=5), table.hero("Cy")
    table.cast(imp, "Slumber", [cy], [4, 2, 2])
    table.do(DealDamage(targets=[imp], damage="9"))
    assert table.effects(cy) == []


def test_undo_takes_back_a_casting_and_its_upkeep(table):
    ana, cy = table.caster("Armor"), table.hero("Cy")
    before = table.snapshot()
    table.cast(ana, "Armor", [cy], WORKS, keep=True)
    table.wait(2 * HOUR)
    assert table.folded() == table.snapshot()
    table.undo()
    table.undo()
    assert table.snapshot() == before
