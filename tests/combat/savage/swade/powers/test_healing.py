"""The healing power, and its options."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Unconfirmed
from campaigns.engine.gametime import HOUR
from campaigns.games.savage.rules.wounds import PERMANENT_INJURY
from campaigns.store import services
from combat.savage.rules.casting import Cast
from hazards.perils.rules.poison import Poison
from hazards.radiation.rules.sickness import CorrectExposure
from hazards.radiation.rules.state import exposures
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS


def patient(table, wounds):
    cy = table.hero("Cy", standing={"soak": "never"})
    table.do(EditCharacter(who=cy, values={"wounds": wounds}))
    return cy


@pytest.mark.parametrize(("dice", "left"), [(FAILS, 3), (WORKS, 2), (RAISES, 1), ([8, 8, 1, 2], 1)])
def test_it_heals_one_wound_or_two_and_the_patients_own_do_not_count(table, dice, left):
    ana, cy = table.caster("Healing"), patient(table, 3)
    assert (table.sums(table.cast(ana, "Healing", [cy], dice)), table[cy].wounds) == ({}, left)


def test_it_can_be_cast_again_on_the_same_wounds(table):
    ana, cy = table.caster("Healing"), patient(table, 2)
    for _ in range(2):
        table.cast(ana, "Healing", [cy], WORKS)
    assert (table[cy].wounds, table.points(ana)) == (0, 4)


def test_a_healer_has_two_more(table):
    ana, cy = table.caster("Healing", edges=["Healer"]), patient(table, 1)
    assert table.sums(table.cast(ana, "Healing", [cy], FAILS)) == {"Healer": 2}


def test_wounds_past_the_golden_hour_cost_ten_more(table):
    ana, cy = table.caster("Healing", power_points=20), patient(table, 1)
    table.wait(HOUR)
    with pytest.raises(Unconfirmed, match="no wound that Healing can heal"):
        services.perform(table.referee, Cast(who=ana, power="Healing", targets=[cy]), confirmed=False)
    table.cast(ana, "Healing", [cy], WORKS, options=["Older Wounds"])
    assert (table[cy].wounds, table.points(ana)) == (0, 7)


@pytest.mark.parametrize(
    ("options", "dice", "left"),
    [(["Older Wounds"], WORKS, 15), (["Older Wounds"], FAILS, 35), ([], WORKS, 35)],
)
def test_only_the_option_for_older_wounds_removes_radiation_points(table, options, dice, left):
    ana, cy = table.caster("Healing", power_points=20), patient(table, 1)
    table.do(CorrectExposure(who=cy, points=35))
    table.cast(ana, "Healing", [cy], dice, options=options)
    assert exposures(table.state, [table[cy]])[0].points == left


@pytest.mark.parametrize(
    ("options", "cost", "left"), [([], 3, ["Mild poison"]), (["Poison or disease"], 4, [])]
)
def test_curing_poison_costs_one_more(table, options, cost, left):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    table.do(Poison(targets=[cy], kind="Mild"), [1, 2])
    table.wait(HOUR // 2)
    table.cast(ana, "Healing", [cy], WORKS, options=options)
    assert (table.effects(cy), 10 - table.points(ana)) == (left, cost)


def test_a_permanent_injury_costs_twenty_more_and_mends_in_an_hour(table):
    ana, cy = table.caster("Healing", power_points=23), table.hero("Cy", standing={"soak": "never"})
    table.do(DealDamage(targets=[cy], damage="21"), [5, 2, 1, 1])
    table.do(EditCharacter(who=cy, values={"state": "up"}))
    table.cast(ana, "Healing", [cy], WORKS, options=["Permanent injury"])
    assert (table[cy].under(PERMANENT_INJURY), table.points(ana)) == (True, 0)
    table.wait(HOUR)
    assert not table[cy].under(PERMANENT_INJURY)
