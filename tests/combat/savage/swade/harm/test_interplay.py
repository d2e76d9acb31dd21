"""Wounds, where they meet the referee's pool, Size, poison, Fatigue and the clock."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.games.savage.panels import mending
from campaigns.games.savage.rules.bennies import pool
from campaigns.games.savage.rules.healing import HealNaturally
from combat.savage.rules.attack import Attack
from combat.savage.rules.situation import Situation
from hazards.perils.rules.poison import Poison
from hazards.radiation.rules.remedies import HealByMagic
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.powers.circle import WORKS, Circle
from tests.combat.savage.swade.harm.hurting import bleeding, bonus, felled, give, hero, hit, said, wait


def villain(table, name="Bo"):
    return table.npc(name, wild_card=True, bennies_a_night=0)


def test_the_pool_buys_a_soak_for_an_npc_wild_card_and_players_are_not_told_whose_benny_it_was(table):
    ana, bo = hero(table), villain(table)
    hit(table, bo, 1)
    outcome = table.answer("yes", [4, 1])
    assert (table[bo].wounds, table[bo].bennies, pool(table.state)) == (0, 0, 0)
    assert ("pool" in said(table, outcome), "pool" in said(table, outcome, table.player(ana))) == (
        True,
        False,
    )
    table.undo()
    assert pool(table.state) == 1


def test_the_pools_last_benny_buys_only_one_soak(table):
    hero(table)
    bo, cy = villain(table), villain(table, "Cy")
    table.do(DealDamage(targets=[bo, cy], damage="9"))
    table.answer("yes", [4, 1])
    with pytest.raises(Refused, match="No Bennies left"):
        table.answer("yes", [4, 1])


def test_the_pool_buys_no_soak_in_deluxe(db):
    table = Brawl()
    hero(table)
    hit(table, bo := villain(table), 1)
    assert (table.prompt, table[bo].wounds) == (None, 1)


@pytest.fixture
def mage(db):
    table = Circle(game="swade")
    return table, table.caster("Growth/Shrink", power_points=50, bennies_a_night=0)


def test_a_wild_card_whose_growth_held_a_fourth_wound_rolls_for_incapacitation_as_it_ends(mage):
    table, ana = mage
    table.cast(ana, "Growth/Shrink", [cy := hero(table, "Cy")], WORKS, times=4)
    hit(table, cy, 4)
    table.cast(ana, "Growth/Shrink", [cy], WORKS, times=5)
    assert (table[cy].state, table[cy].size) == ("up", 5)
    wait(table, "30 s", [6, 1, 1, 1, 1])
    assert (table[cy].state, table[cy].wounds) == ("down", 3)


def test_a_wounded_large_extra_falls_when_he_is_shrunk(mage):
    table, ana = mage
    hit(table, bo := table.npc(special_abilities=["Size 4"]), 1)
    table.cast(ana, "Growth/Shrink", [bo], [*WORKS, 2], reverse=True)
    assert (table[bo].state, table[bo].wounds) == ("down", 1)


def test_a_gritty_injury_belongs_to_the_bite_and_not_to_the_wound_of_its_poison(table):
    table.set(gritty_damage=True)
    fangs = Gear(name="Fangs", kind="weapon", damage="9")
    ana, bo = hero(table), table.npc(gear=[fangs], special_abilities=["Poison"], skills={"Fighting": "d6"})
    table.do(Attack(who=bo, target=ana), [3, 1, 1, 2, 1, 3, 3])
    table.do(HealByMagic(who=ana, wounds=1))
    assert (table[ana].wounds, "An embarrassing injury" in table.effects(ana)) == (1, True)


def test_an_extra_who_is_beaten_in_his_sleep_with_nonlethal_blows_wakes_in_1d6_hours(table):
    club = Gear(name="Club", kind="weapon", damage="9")
    ana, bo = hero(table, gear=[club], skills={"Fighting": "d6"}), table.npc()
    table.do(Poison(targets=[bo], kind="Knockout"), [2, 1, 1])
    table.do(Attack(who=ana, target=bo, situation=Situation(nonlethal="blunt")), [2, 1, 3])
    wait(table, "3 h")
    assert (table[bo].state, table[bo].wounds) == ("up", 0)


def test_a_fighter_bleeds_each_minute_if_the_clock_is_moved_on_with_no_turns(table):
    table.begin({table.npc(): "KS", (ana := bleeding(table)): "2C"})
    wait(table, "1 h", [2, 1])
    assert table[ana].state == "dead"


def test_a_leg_injury_is_only_minor_once_he_has_shed_the_hindrance(table):
    ana = felled(table, [3, 2, 5, 6], hindrances=["Slow (Minor)"])
    table.do(EditCharacter(who=ana, values={"hindrances": [], "wounds": 0, "state": "up"}))
    assert (table[ana].pace, table[ana].running_die, bonus(table, ana, "Athletics")) == (5, 4, 0)


def spent(table, **values):
    """For 7 hours."""
    ana = hero(table, wounds=1, **values)
    for dice in ([], [], [3, 4]):
        give(table, ana, "Fatigue", dice)
    return ana


def test_regeneration_does_not_lift_a_third_level_of_fatigue(table):
    ana = spent(table, special_abilities=["Fast Regeneration"])
    wait(table, "6 s", [6, 1, 1])
    assert (table[ana].wounds, table[ana].state, table[ana].spent) == (0, "down", True)
    wait(table, "7 h")
    assert table[ana].up


def test_nor_does_natural_healing(table):
    table.do(HealNaturally(targets=[ana := spent(table)]), [6, 1, 1])
    assert (table[ana].wounds, table[ana].spent) == (0, True)


@pytest.mark.parametrize(("body", "dated"), [("Construct", False), ("Undead", False), ("Elemental", True)])
def test_a_sheet_dates_a_natural_healing_roll_only_if_it_will_be_made(table, body, dated):
    hit(table, ana := hero(table, special_abilities=[body]), 1)
    assert (mending(table.referee, table[ana]) is not None) == dated
