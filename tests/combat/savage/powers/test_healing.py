import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Unconfirmed
from campaigns.engine.gametime import HOUR, MINUTE
from campaigns.store import services
from combat.savage.rules.casting import Cast
from hazards.perils.rules.poison import Poison
from hazards.radiation.rules.sickness import CorrectExposure
from hazards.radiation.rules.state import exposures
from tests.combat.savage.powers.circle import FAILS, RAISES, WORKS

GREAT = [8, 7, 2]  # A raise, even with three wounds to subtract.


def hurt(table, who, wounds):
    table.do(EditCharacter(who=who, values={"wounds": wounds}))


@pytest.mark.parametrize(("dice", "left"), [([6, 2], 3), ([7, 2], 2), (GREAT, 1)])
def test_healing_mends_one_or_two_wounds_less_the_patients_own(table, dice, left):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    hurt(table, cy, 3)
    table.cast(ana, "Healing", [cy], dice)
    assert (table[cy].wounds, table.points(ana)) == (left, 7)


def test_healing_reaches_only_the_wounds_of_the_last_hour(table):
    ana, cy = table.caster("Healing"), table.hero("Cy", standing={"soak": "never"})
    table.do(DealDamage(targets=[cy], damage="9"))
    table.wait(40 * MINUTE)
    table.do(DealDamage(targets=[cy], damage="9"))
    table.wait(20 * MINUTE)
    table.cast(ana, "Healing", [cy], GREAT)
    assert table[cy].wounds == 1
    with pytest.raises(Unconfirmed, match="no wound that Healing can heal"):
        services.perform(table.referee, Cast(who=ana, power="Healing", targets=[cy]), confirmed=False)


def test_greater_healing_mends_wounds_of_any_age(table):
    ana, cy = table.caster("Greater Healing"), table.hero("Cy")
    hurt(table, cy, 2)
    table.wait(5 * HOUR)
    table.cast(ana, "Greater Healing", [cy], GREAT)
    assert (table[cy].wounds, table.points(ana)) == (0, 0)


def test_the_stronger_greater_healing_mends_a_permanent_injury_in_hours(table):
    ana = table.caster("Greater Healing", power_points=20)
    cy = table.hero("Cy", standing={"soak": "never"})
    table.do(DealDamage(targets=[cy], damage="21"), [5, 2, 5, 5])
    table.do(EditCharacter(who=cy, values={"state": "up"}))
    outcome = table.cast(ana, "Greater Healing", [cy], [*RAISES, 3], stronger=True)
    assert (table.sums(outcome), table.points(ana), table.effects(cy)) == (
        {"Stronger form": -4},
        0,
        ["Lamed"],
    )
    table.wait(3 * HOUR)
    assert table.effects(cy) == []


@pytest.mark.parametrize(
    ("power", "dice", "points", "wounds"),
    [("Greater Healing", WORKS, 15, 0), ("Greater Healing", FAILS, 35, 1), ("Healing", WORKS, 35, 0)],
)
def test_only_greater_healing_removes_radiation_points(table, power, dice, points, wounds):
    ana, cy = table.caster(power), table.hero("Cy")
    hurt(table, cy, 1)
    table.do(CorrectExposure(who=cy, points=35))
    table.cast(ana, power, [cy], dice, by=table.player(ana))
    assert (exposures(table.state, [table[cy]])[0].points, table[cy].wounds) == (points, wounds)


def poison(table, who, kind, *dice):
    table.do(Poison(targets=[who], kind=kind), [1, 2, *dice])


def test_one_casting_of_healing_ends_a_lethal_poison_and_mends_its_wound(table):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    poison(table, cy, "Lethal", 1, 1)
    table.cast(ana, "Healing", [cy], WORKS)
    table.wait(HOUR)
    assert (table[cy].state, table[cy].wounds, table.effects(cy)) == ("up", 0, [])


def test_a_casting_that_fails_cures_nothing(table):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    poison(table, cy, "Mild")
    table.cast(ana, "Healing", [cy], FAILS)
    assert (table.effects(cy), table[cy].fatigue) == (["Mild poison"], 1)


@pytest.mark.parametrize(("kind", "dice"), [("Mild", []), ("Knockout", [3, 4]), ("Disease", [3, 4])])
@pytest.mark.parametrize(
    ("power", "age", "cured"),
    [("Healing", 10 * MINUTE, True), ("Healing", 10 * MINUTE + 6, False), ("Greater Healing", HOUR, True)],
)
def test_healing_cures_for_ten_minutes_and_greater_healing_always(table, kind, dice, power, age, cured):
    ana, cy = table.caster(power), table.hero("Cy")
    table.wait(HOUR)
    poison(table, cy, kind, *dice)
    table.wait(age)
    told = table.told(table.cast(ana, power, [cy], WORKS))
    assert ((table[cy].state, table[cy].fatigue, table.effects(cy)) == ("up", 0, [])) == cured
    assert any("no wound" in line for line in told) != cured


def test_healing_leaves_an_older_dose_and_does_not_ask_first_while_there_is_a_new_one(table):
    ana, cy = table.caster("Healing"), table.hero("Cy")
    poison(table, cy, "Mild")
    table.wait(HOUR)
    poison(table, cy, "Mild")
    cast = Cast(who=ana, power="Healing", targets=[cy])
    table.finish(services.perform(table.referee, cast, confirmed=False), WORKS)
    assert (table.effects(cy), table[cy].fatigue) == (["Mild poison"], 1)
    with pytest.raises(Unconfirmed, match="no wound that Healing can heal"):
        services.perform(table.referee, cast, confirmed=False)
