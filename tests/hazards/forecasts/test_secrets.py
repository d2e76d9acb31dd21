"""Two campaigns that differ only in secrets give a player the same forecast."""

import re
from dataclasses import replace

import pytest

from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.games import GAMES
from campaigns.engine.gametime import DAY
from campaigns.engine.records import to_json
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.store.campaigns import choose_dice
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.table import HAZARD_ROWS, NO_AIR
from hazards.flares.rules.shelters import AddShelter, TakeCover
from hazards.flares.rules.state import Flare
from hazards.perils.rules.poison import Poison
from hazards.perils.rules.tables import FALLS, GRAVITY_TABLE
from hazards.radiation.rules.fields import ChangeField, LeaveField
from hazards.radiation.rules.mutation_rows import ROWS
from hazards.radiation.rules.mutations import Mutate
from hazards.radiation.rules.remedies import TakePill
from hazards.radiation.rules.sickness import CorrectExposure
from tests.hazards.forecasts.helpers import Watcher, attribute, forecast, form_for
from tests.hazards.helpers import field, flare, irradiate
from tests.table import Table

pytestmark = pytest.mark.usefixtures("few_runs")


def sent(table, player, query=""):
    """The page and its finished figures, less what tells one campaign from another."""
    watcher = Watcher(table, viewer=player, query=query).finish()
    text = "".join(
        html.rpartition("<main")[2].partition("</main>")[0] for html in (watcher.page, watcher.results)
    )
    text = re.sub(r'data-csrf="\w+"|/c/\d+/', "", text)
    return re.sub(r'(data-tallies="[^":]*):[^"]*', r"\1", text), form_for(
        table, query, player
    ).forecast().fingerprint()


def announced_flare(table, ana, ben, secretly):
    flare(table, ana, points=12 if secretly else 3)


def unannounced_flare(table, ana, ben, secretly):
    irradiate(table, ana, 14)
    if secretly:
        flare(table, party=True, starts_in=DAY)


def field_of_unknown_strength(table, ana, ben, secretly):
    field(table, 30 if secretly else 1, [ana], known="presence")


def undetected_field(table, ana, ben, secretly):
    field(table, 30 if secretly else 1, [ana], name="Core" if secretly else "Leak")


def dose_that_was_wholly_resisted(table, ana, ben, secretly):
    table.do(LeaveField(field=field(table, 4, [ana], known="presence").id, targets=[ana]))
    irradiate(table, ana, 5 if secretly else 0)


def field_that_he_has_not_entered(table, ana, ben, secretly):
    irradiate(table, ana, 14)
    if secretly:
        field(table, 9, [ben])


def hidden_points(table, ana, ben, secretly):
    table.do(ChangeSettings(values={"hide_radiation_points": True}))
    irradiate(table, ana, 45 if secretly else 2)
    choose_dice(table.campaign.memberships.get(role="player"), True)
    table.do(TakePill(who=ana), [6, 6, 5] if secretly else [1])


def mutations(table, ana, ben, secretly):
    irradiate(table, ana, 14)
    if secretly:
        row = {"name": "Gills", "effect": "-9 radiation rolls", "flesh": "Gills.", "nanites": "Vents."}
        for grade in ROWS:
            table.do(EditHouseTable(table=f"{table.state.game.system}_{grade}_mutations", rows=[row]))
        table.do(CorrectExposure(who=ana, mutation_modifier=-9))
        table.do(Mutate(who=ana))


def hidden_npc_in_the_shelter(table, ana, ben, secretly):
    coming = flare(table, ana)
    table.do(AddShelter(flare=coming, cover="chamber", capacity=1))
    if secretly:
        lurker = table.add("Lurker", role="npc", hidden=True)
        (shelter,) = table.state.get(Flare, coming).shelters
        table.do(TakeCover(flare=coming, targets=[lurker], shelter=shelter))


def another_players_points(table, ana, ben, secretly):
    if secretly:
        irradiate(table, ben, 50)
    irradiate(table, ana, 14)


def prepared_exposure_and_unmet_rows(table, ana, ben, secretly):
    table.do(Expose(hazard="Cold", targets=[ana]))
    if secretly:
        rows = [to_json(row) for row in (replace(NO_AIR, name="Spores"), *HAZARD_ROWS.default)]
        table.do(EditHouseTable(table=HAZARD_ROWS.key, rows=rows))
        table.do(Expose(hazard="Spores", targets=[ana], prepared=True))


def tables_that_he_has_not_met(table, ana, ben, secretly):
    table.do(Expose(hazard="Cold", targets=[ana]))
    if secretly:
        for house in (FALLS, GRAVITY_TABLE):
            table.do(EditHouseTable(table=house.key, rows=to_json(house.default)))
        rows = [replace(row, every=60) if row == NO_AIR else row for row in HAZARD_ROWS.default]
        table.do(EditHouseTable(table=HAZARD_ROWS.key, rows=to_json(rows)))


def another_players_skill(table, ana, ben, secretly):
    choose_dice(table.campaign.memberships.get(role="player"), True)
    wild = table.campaign.game != "nomad"
    if wild:
        table.do(EditCharacter(who=ana, values={"wild_card": True}))
    table.do(Poison(targets=[ana], kind="Mild", modifier=-2), [1, 1])
    if secretly:
        table.do(EditCharacter(who=ben, values={"skills": {"Healing": "d12"}} if wild else {"knowledge": 4}))


SECRETS = [
    announced_flare,
    unannounced_flare,
    field_of_unknown_strength,
    undetected_field,
    dose_that_was_wholly_resisted,
    field_that_he_has_not_entered,
    hidden_points,
    mutations,
    hidden_npc_in_the_shelter,
    another_players_points,
    prepared_exposure_and_unmet_rows,
    tables_that_he_has_not_met,
    another_players_skill,
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("arrange", SECRETS)
def test_a_secret_makes_no_difference_to_what_a_player_is_sent(db, game, arrange):
    seen = []
    for secretly in (False, True):
        table = Table(game, real_dice=False)
        ana, ben = table.add("Ana", gear=["Purge pill"]), table.add("Ben")
        player = table.player(ana, real_dice=False)
        arrange(table, ana, ben, secretly)
        pages = [
            table.client(player).get(url).text for url in (table.url("hazards"), table.url("sheet", ana))
        ]
        seen.append((sent(table, player), [table.url("forecast") in page for page in pages]))
    assert seen[0] == seen[1]


def test_a_secret_change_does_not_put_his_forecast_out_of_date(table):
    ana = table.add("Ana")
    player = table.player(ana, real_dice=False)
    leak = field(table, 4, [ana], known="presence")
    his, hers = Watcher(table, viewer=player).finish(), Watcher(table).finish()
    table.do(ChangeField(field=leak.id, points=9))
    table.do(Mutate(who=ana))
    flare(table, party=True, starts_in=DAY)
    assert (his.sharpen(), hers.sharpen()) == (204, 205)


def test_with_no_secrets_he_gets_the_referees_figures(table):
    ana = table.add("Ana")
    player = table.player(ana, real_dice=False)
    field(table, 9, [ana], known="strength")
    his, hers = (forecast(table, "choice=field:18&span=2d", viewer) for viewer in (player, None))
    assert his.columns == hers.columns
    assert not his.guesses


def test_he_is_told_what_is_guessed_and_can_guess_otherwise(table):
    ana = table.add("Ana")
    player = table.player(ana, real_dice=False)
    field(table, 9, [ana], known="presence")
    assert "guesses at 10 points so far and a field of 4 a round" in Watcher(table, viewer=player).page
    watcher = Watcher(table, viewer=player, query="points=33&span=1h&choice=none")
    assert "points=33" in attribute(watcher.page, "sharpen")
    assert "<td>33</td>" in watcher.finish().results


def test_a_flare_that_is_not_announced_is_in_the_referees_forecast_alone(table):
    ana = table.add("Ana")
    flare(table, party=True, starts_in=DAY)
    assert "No hazard that you know of" in Watcher(table, viewer=table.player(ana)).page
    sheltered, late, exposed = forecast(table).columns
    assert (sheltered.title, late.title, exposed.title) == (
        "Shelter in time",
        "Shelter 2 h late",
        "No shelter",
    )
    assert exposed.end.dead.value > 0.9
    assert sheltered.end.up.value == 1


def test_a_player_has_no_forecast_for_anyone_else(table):
    ana, ben, lurker = table.add("Ana"), table.add("Ben"), table.add("Lurker", role="npc", hidden=True)
    client = table.client(table.player(ana))
    for id in (ben, lurker, 9999):
        assert client.get(table.url("forecast", id)).status_code == 404
        assert client.post(table.url("sharpen_forecast", id)).status_code == 404
