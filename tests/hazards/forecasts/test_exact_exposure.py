"""Exposure, fire and poison against exact enumeration."""

from dataclasses import replace

import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gametime import HOUR
from campaigns.store.campaigns import choose_dice
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.suits import SetHoled
from hazards.perils.rules.fire import SetOnFire
from hazards.perils.rules.poison import Poison
from tests.hazards.forecasts import test_exact
from tests.hazards.forecasts.exact import TWO_DICE, Body, Nomad, acing, course, worse
from tests.hazards.forecasts.helpers import forecast, form_for, offered, suit_up
from tests.hazards.forecasts.test_exact import agree
from tests.table import Table

case, enough_runs = test_exact.case, test_exact.enough_runs  # Fixtures.


def with_dice(table, command, dice):
    choose_dice(table.member, True)
    table.do(command, dice)


def test_a_holed_suit_in_vacuum_left_alone_and_patched_late(case):
    table, ana, rules = case
    suit_up(table, ana, "suit_patch")
    table.do(Expose(hazard="Vacuum", targets=[ana]))
    table.do(SetHoled(who=ana, holed=True))
    assert offered(table)[:3] == ["As things stand", "A patch now", "A patch in 3 rounds"]
    assert form_for(table).data["span"] == "3 min"  # Not the 8 hours after which his air runs out.
    vacuum = rules.failing(lambda body: rules.wound(body, 1))

    def unless_patched(body):
        return [(body, 1)] if body.state == "up" else vacuum(body)

    alone, now, late = forecast(table, "span=4 rounds&choice=none&choice=patch&choice=patch:12").columns
    agree(alone.end, course(Body(), *[vacuum] * 4))
    agree(late.end, course(Body(), vacuum, vacuum, unless_patched, unless_patched))
    assert now.end.up.value == 1


def test_cold_tires_then_kills_and_getting_out_brings_him_back(case):
    table, ana, rules = case
    table.do(Expose(hazard="Cold", targets=[ana], severity=-1))

    def tire(body):
        return [(replace(body, fatigue=body.fatigue + 1) if body.fatigue < 2 else worse(body, "down"), 1)]

    def cold(body):
        return rules.failing(tire, bonus=-1)(body) if body.state == "up" else [(body, 1)]

    def spent_die(body):
        return [(worse(body, "dead") if body.state == "down" else body, 1)]

    stays, leaves = forecast(table, f"span=28h&choice=none&choice=out:{16 * HOUR}").columns
    agree(dict(stays.times)["16 h"], course(Body(), *[cold] * 4))
    agree(stays.end, course(Body(), *[cold] * 4, spent_die, *[cold] * 3))
    assert (leaves.end.up.value, leaves.end.fatigue) == (1, 0)


def test_air_runs_out_to_the_second_and_spare_air_puts_that_off(case):
    table, ana, _ = case
    suit_up(table, ana, "spare_air")
    table.do(Expose(hazard="Vacuum", targets=[ana]))
    report = forecast(table, "span=1d&choice=none&choice=air")
    alive = [
        [when for when, figures in column.times if not figures.dead.value][-1] for column in report.columns
    ]
    assert alive == ["8 h", "16 h"]
    assert report.runs is None
    breath = 6 * (10 if table.campaign.game == "nomad" else 2 + 8)
    dies = 8 * HOUR + breath + 2 * 6 + 60
    deaths = [forecast(table, f"span={at}s&choice=none").columns[0].end.dead.value for at in (dies - 1, dies)]
    assert deaths == [0, 1]


def test_a_lethal_poison_kills_unless_the_best_medic_treats_it(db):
    table = Table("nomad", real_dice=False)
    ana, _, _ = (table.add(name, knowledge=n) for name, n in (("Ana", 0), ("Ben", 1), ("Cy", 3)))
    with_dice(table, Poison(targets=[ana], kind="Lethal", modifier=-2), [1, 1, 6, 6, 3, 4])
    report = forecast(table)
    alone, treated = report.columns[:2]
    assert (alone.end.dead.value, alone.end.dead.margin) == (1, 0)
    cured = sum(chance for total, chance in TWO_DICE.items() if total + 3 - 2 >= 8)
    agree(treated.end, {Body(): cured, Body(state="dead"): 1 - cured})
    assert "Cy has one try at each poison or disease of Ana's." in report.assumptions


def test_a_nomad_burns_until_he_beats_the_fire_out(db):
    table, rules = Table("nomad", real_dice=False), Nomad(1)
    ana = table.add("Ana", physical=1)
    with_dice(table, SetOnFire(targets=[ana]), [1, 1])
    table.do(EditCharacter(who=ana, values={"stamina": 1}))  # So that any burn is a Wound.

    def burn(body):
        return list(rules.wound(body, 1))

    alone, tries = forecast(table, "span=1 round&choice=none&choice=douse").columns
    agree(alone.end, course(Body(), burn))
    agree(tries.end, course(Body(), rules.failing(burn)))


@pytest.mark.parametrize(("answer", "soaks"), [("", True), ("never", False)])
def test_a_burning_wild_card_soaks_unless_he_has_said_otherwise(db, answer, soaks):
    table = Table("savage", real_dice=False)
    ana = table.add("Ana", vigor="d6", wild_card=True, standing={"soak": answer})
    with_dice(table, SetOnFire(targets=[ana]), [1, 1])
    die, wounds = acing(6), 0
    for damage, chance in ((a + b, p * q) for a, p in die.items() for b, q in die.items()):
        for soak, share in (
            ((max(a, b) // 4, p * q) for a, p in die.items() for b, q in die.items())
            if soaks and damage < 30
            else [(0, 1)]
        ):
            wounds += chance * share * min(3, max(0, (damage - 5) // 4 - soak))
    report = forecast(table, "span=1 round&choice=none")
    assert report.columns[0].end.wounds == pytest.approx(wounds, abs=0.08)
    assert f"Ana's answer to a Soak, for a Benny: {answer or 'always'}." in report.assumptions


def test_an_open_soak_against_fire_is_played(db):
    table = Table("savage", real_dice=False)
    ana = table.add("Ana", vigor="d6", wild_card=True)
    with_dice(table, SetOnFire(targets=[ana]), [5, 4])
    assert table.prompt.kind == "soak"
    (column,) = forecast(table, "span=1s&choice=none").columns
    assert column.end.wounds == pytest.approx(1 / 4, abs=0.05)  # Both dice show less than 4.
    assert table.prompt
