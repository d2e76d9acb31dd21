"""Forecasts against exact enumeration. Their dice are seeded, so these cannot fail by chance."""

from math import sqrt

import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.gametime import HOUR
from hazards.forecasts.rules import runs
from tests.hazards.forecasts.exact import Body, Extra, Nomad, WildCard, course, pill
from tests.hazards.forecasts.helpers import forecast
from tests.hazards.helpers import exposure, field, flare, irradiate
from tests.table import Table

RUNS = 1000
CASTS = {
    "nomad": ({"physical": 1}, Nomad(1)),
    "savage": ({"vigor": "d8", "wild_card": False}, Extra(8)),
    "swade": ({"vigor": "d8", "wild_card": False}, Extra(8)),
}


@pytest.fixture(autouse=True)
def enough_runs(monkeypatch):
    monkeypatch.setattr(runs, "MOST_RUNS", RUNS)


@pytest.fixture(params=CASTS)
def case(request, db):
    table, (values, rules) = Table(request.param, real_dice=False), CASTS[request.param]
    return table, table.add("Ana", **values), rules


def chance_of(chances, test):
    return sum(chance for body, chance in chances.items() if test(body))


def agree(figures, chances):
    """To three and a half standard errors."""
    living = {body: chance for body, chance in chances.items() if body.state != "dead"}
    exact = {state: chance_of(chances, lambda b, s=state: b.state == s) for state in ("up", "down", "dead")}
    exact["mutated"] = chance_of(living, lambda body: body.mutated)
    for name, chance in exact.items():
        allowed = 3.5 * sqrt(max(0, chance * (1 - chance)) / RUNS) + 1e-6
        assert getattr(figures, name).value == pytest.approx(chance, abs=allowed), name
    alive = sum(living.values())
    slack = 3.5 * sqrt(0.25 / (RUNS * alive))
    for share, points in zip((0.1, 0.5, 0.9), figures.points, strict=True):
        assert chance_of(living, lambda b, n=points: b.points < n) / alive - slack <= share
        assert chance_of(living, lambda b, n=points: b.points <= n) / alive + slack >= share
    assert figures.fatigue == pytest.approx(sum(b.fatigue * p for b, p in living.items()) / alive, abs=0.1)


def test_sickness_as_it_stands_with_a_pill_and_in_care(case):
    table, ana, rules = case
    irradiate(table, ana, 11)
    report = forecast(table, "span=1d&choice=none&choice=pill&choice=care")
    plain, cared = [rules.sickness()] * 4, [rules.sickness(care=2)] * 4
    for column, steps in zip(report.columns, (plain, [pill, *plain], cared), strict=True):
        agree(column.end, course(Body(11), *steps))
    agree(dict(report.columns[0].times)["18 h"], course(Body(11), *plain[:3]))
    assert 0.05 < report.columns[0].end.dead.value < 0.95


def test_three_more_rounds_in_a_field(case):
    table, ana, rules = case
    irradiate(table, ana, 12)
    field(table, 3, [ana])
    start, checks = Body(exposure(table, ana).points), [rules.sickness()] * 2
    now, later = forecast(table, "span=12h&choice=none&choice=field:18").columns
    assert (now.title, later.title) == ("Out of the field now", "3 more rounds in the field")
    agree(now.end, course(start, *checks))
    agree(later.end, course(start, *[rules.dose(3)] * 3, *checks))


def test_reaching_shelter_late(case):
    table, ana, rules = case
    flare(table, ana)
    in_time, late = forecast(table, f"span=14h&choice=shelter&choice=shelter:{4 * HOUR}").columns
    assert (str(in_time.end.up), in_time.end.up.margin, in_time.end.points) == ("100%", 0, (0, 0, 0))
    agree(late.end, course(Body(), *[rules.dose(8)] * 3, *[rules.sickness()] * 2))


def test_a_wild_card_is_incapacitated_and_bleeds_out(db):
    table, rules = Table("savage", real_dice=False), WildCard()
    ana = table.add("Ana", vigor="d4", wild_card=True)
    table.do(EditCharacter(who=ana, values={"wounds": 2}))
    irradiate(table, ana, 40)
    (column,) = forecast(table, "span=7h&choice=none").columns
    agree(column.end, course(Body(40, wounds=2), rules.sickness(), rules.bleed_out))


def test_the_chance_that_all_live_is_within_its_stated_margin(case):
    table, ana, rules = case
    ben = table.add("Ben", **CASTS[table.campaign.game][0])
    irradiate(table, ana, 11)
    irradiate(table, ben, 10)
    (column,) = forecast(table, "span=1d&choice=none").columns
    ends = [course(Body(points), *[rules.sickness()] * 4) for points in (11, 10)]
    his, hers = (chance_of(end, lambda body: body.state != "dead") for end in ends)
    assert column.all_live.value == pytest.approx(his * hers, abs=column.all_live.error)
    assert column.all_live.margin <= 4
    assert column.end.dead.value == pytest.approx(1 - (his + hers) / 2, abs=column.end.dead.error)
