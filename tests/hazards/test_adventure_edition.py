"""The hazards, with the Adventure Edition's rolls, Incapacitation and healing."""

import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, MINUTE
from campaigns.engine.gear import Gear
from campaigns.features.settings.rules import ChangeSettings
from campaigns.games.savage.rules.healing import HealNaturally
from campaigns.games.savage.swade.rules.healing import TreatWounds
from hazards.forecasts.rules import runs
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import PutOutFire, SetOnFire, fire_on
from hazards.perils.rules.poison import Poison, TreatPoison, resistance
from hazards.perils.rules.tables import POISONS, row_named
from hazards.radiation.chart import MARKS
from hazards.radiation.rules import points as radiation
from hazards.radiation.rules.fields import GiveDose
from hazards.radiation.rules.mutations import Mutate, RevealMutation
from hazards.radiation.rules.remedies import HealByMagic
from hazards.radiation.rules.state import Mutation
from hazards.searches.rules.searches import MakeSearch
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.harm.hurting import bleeding, bonus, hero, said
from tests.hazards.environment.helpers import expose
from tests.hazards.forecasts.helpers import forecast, form_for
from tests.hazards.helpers import flare, irradiate, move, points


@pytest.fixture
def table(db):
    return Brawl(game="swade")


@pytest.fixture
def no_mutations(table):
    table.do(ChangeSettings(values={"mutations": False}))


def test_a_dose_is_reduced_by_a_vigor_roll(table):
    table.do(GiveDose(targets=[ana := hero(table)], points=5), [6, 2, 1])
    assert points(table, ana) == 3


def test_a_soldier_may_reroll_against_radiation(table):
    soldier = table[hero(table, edges=["Soldier"])]
    assert radiation.resistance(table.state, soldier, "Dose").free_rerolls == 1


@pytest.mark.parametrize(
    ("ability", "added"),
    [("Resistance (radiation)", 4), ("Weakness (radiation)", -4), ("Resistance (cold)", 0)],
)
def test_a_resistance_or_a_weakness_that_names_radiation_counts_against_it(table, ability, added):
    bo = table.npc(special_abilities=[f"Environmental {ability}"])
    assert radiation.resistance(table.state, table[bo], "Dose").bonus == added


def test_radiation_fatigue_does_not_pass_by_the_hour(table):
    irradiate(table, ana := hero(table), 10)
    move(table, "6 h", [2, 1])
    move(table, "5 h")
    assert table[ana].fatigue == 1


@pytest.mark.parametrize(("dice", "state"), [([1, 1], "dead"), ([2, 1, 1, 1, 2, 1], "bleeding")])
def test_sickness_kills_outright_only_on_a_critical_failure(table, no_mutations, dice, state):
    irradiate(table, ana := hero(table, wounds=3), 30)
    move(table, "6 h", dice)
    assert table[ana].state == state


def test_a_large_extra_stays_up_to_a_wound_of_sickness(table, no_mutations):
    irradiate(table, bo := table.npc(special_abilities=["Size 4"]), 30)
    move(table, "6 h", [2])
    assert (table[bo].wounds, table[bo].state) == (1, "up")


def test_healing_for_older_wounds_removes_twenty_points(table):
    irradiate(table, ana := hero(table, wounds=1), 25)
    assert "Healing for older Wounds" in table.form("heal_by_magic", who=ana).fields["greater"].label
    with pytest.raises(Refused, match="Only Healing for older Wounds removes points"):
        table.do(HealByMagic(who=ana))
    table.do(HealByMagic(who=ana, wounds=1, greater=True))
    assert (points(table, ana), table[ana].wounds) == (5, 0)


@pytest.mark.parametrize(("game", "power"), [("savage", "Greater Healing"), ("swade", "Healing magic")])
def test_the_log_and_the_chart_call_that_power_what_the_edition_does(db, game, power):
    table = Brawl(game=game)
    irradiate(table, ana := hero(table), 25)
    outcome = table.do(HealByMagic(who=ana, greater=True))
    assert f"{power} draws radiation" in said(table, outcome)
    assert MARKS[table.kinds()[0]] == ("remedy", power)


def test_a_mutation_touches_this_editions_skills(table):
    table.do(Mutate(who=(ana := hero(table))), [3, 4, 8])
    (mutation,) = table.state.all(Mutation)
    table.do(RevealMutation(mutation=mutation.id, at_once=True))
    assert (bonus(table, ana, "Stealth"), bonus(table, ana, "Persuasion")) == (1, -1)


def test_a_flare_doses_whoever_is_in_the_open(table):
    flare(table, ana := hero(table))
    move(table, "2 h", [4, 1])
    assert points(table, ana) == 7


def test_a_search_is_rolled_with_the_core_skills(table):
    knife = Gear(name="Knife", kind="weapon", damage="d4", concealment=0)
    guard, ana = table.npc(), table.npc("Ana", [knife])
    search = table.do(MakeSearch(who=guard, targets=[ana], hiding=[ana]), [4, 1, 3]).added[0]
    assert [(finding.total, finding.found) for finding in search.findings] == [(5, True)]


@pytest.mark.parametrize(("check", "found"), [(1, False), (2, True)])
def test_an_extras_critical_failure_misses_even_a_rifle(table, check, found):
    rifle = Gear(name="Rifle", kind="weapon", damage="d4", concealment=6)
    search = table.do(MakeSearch(who=table.npc(), targets=[hero(table, gear=[rifle])]), [1, check]).added[0]
    assert [finding.found for finding in search.findings] == [found]


def test_the_cold_keeps_its_own_times_and_its_third_level_needs_no_roll(table):
    expose(table, "Cold", bo := table.npc())
    move(table, "12 h", [2, 2, 2])
    assert (table[bo].fatigue, table[bo].spent) == (2, True)
    with pytest.raises(Refused, match="down for another cause: Cold"):
        table.do(TreatWounds(who=hero(table), target=bo))


def test_the_anemic_suffer_only_where_a_failure_is_fatigue(table):
    ana = hero(table, hindrances=["Anemic"])
    vacuum = table.rolls(expose(table, "Vacuum", ana, dice=[4, 1]))[0]
    table.undo()
    rows = [row_named(table.state, POISONS, name) for name in ("Mild", "Lethal")]
    poisons = [resistance(table.state, table[ana], row, 0).bonus for row in rows]
    expose(table, "Cold", ana)
    cold = table.rolls(move(table, "4 h", [4, 1]))[0]
    assert (vacuum.total, cold.total, poisons) == (4, 2, [-2, 0])


def test_vacuum_incapacitates_by_this_editions_table(table):
    expose(table, "Vacuum", ana := hero(table, wounds=3), dice=[2, 1, 2, 1, 5, 6])
    assert (table[ana].state, table.effects(ana)) == ("bleeding", ["Leg: Slow"])


def test_a_fall_can_be_soaked_and_is_within_the_wound_cap(table):
    table.set(wound_cap=True)
    table.do(Fall(targets=[table.hero()], metres=18), [5] * 6)
    assert table.prompt.data["wounds"] == 4


def test_fire_burns_each_round_until_it_is_put_out(table):
    table.do(SetOnFire(targets=[ana := hero(table)]), [1, 1])
    move(table, "6 s", [4, 5])
    table.do(PutOutFire(who=ana, target=ana), [5, 1])
    assert (table[ana].wounds, fire_on(table[ana])) == (1, None)


def test_a_poison_keeps_its_own_time_until_it_is_treated(table):
    table.do(Poison(targets=[ana := hero(table)], kind="Mild"), [2, 1])
    move(table, "23 h")
    assert table[ana].fatigue == 1
    table.do(
        TreatPoison(who=table.npc(skills={"Healing": "d8"}), target=ana, effect=min(table[ana].effects)), [4]
    )
    assert table[ana].fatigue == 0


def test_a_forecast_gives_bleeding_out_ten_minutes_and_a_relapse_three_days(table, monkeypatch):
    monkeypatch.setattr(runs, "MOST_RUNS", 100)
    ana, cy = bleeding(table), hero(table, "Cy", wounds=3)
    table.do(HealNaturally(targets=[cy]), [1, 1])
    dangers = [each.dangers for each in form_for(table).situations]
    assert dangers == [{"Bleeding Out": 10 * MINUTE}, {"Sinking": 3 * DAY}]
    # At −3 a d6 and the Wild Die fail 25 times in 36.
    for who in (ana, cy):
        assert forecast(table, who=who).columns[0].end.dead.value > 0.5
