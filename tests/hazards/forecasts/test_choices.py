"""What a choice is called is what is played, also where the party has too little to go round."""

import pytest

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.gear import Gear
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.refills import ShareAir
from hazards.environment.rules.suits import SetHoled
from hazards.flares.rules.shelters import AddShelter, TakeCover
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules import runs
from tests.hazards.forecasts.helpers import Watcher, forecast, form_for, offered, suit_up
from tests.hazards.helpers import field, flare, irradiate, move

pytestmark = pytest.mark.usefixtures("few_runs")


@pytest.fixture
def pair(table):
    return table.add("Ana"), table.add("Ben")


def titles(table, query="", who=None):
    form = form_for(table, query, who=who)
    names = dict(form.fields["choice"].choices)
    return [names[choice.key] for choice in form.chosen]


def unharmed(column):
    return [name for _, name, his in column.people if his.up.value == 1 and not his.points.high]


def test_the_first_choice_names_what_is_done_unasked(table):
    ana = table.add("Ana")
    irradiate(table, ana, 14)
    flare(table, party=True, starts_in=DAY)
    assert titles(table, "choice=none&span=12h") == ["As things stand"]
    assert titles(table, "choice=none&span=2d") == ["Shelter in time"]
    field(table, 4, [ana])
    assert titles(table, "choice=none&span=2d") == ["Out of the field now + Shelter in time"]


@pytest.mark.parametrize("key", ["open", f"shelter:{14 * HOUR}"])
def test_the_rest_still_shelter_when_one_is_late_or_stays_out(table, pair, key):
    flare(table, party=True, starts_in=12 * HOUR, points=30)
    (column,) = forecast(table, f"span=15h&choice={key}@{pair[0]}").columns
    assert unharmed(column) == ["Ben"]


def test_whoever_loses_the_last_place_has_none_in_his_own_forecast_either(table, pair):
    flare(table, party=True, starts_in=12 * HOUR, points=30)
    (column,) = forecast(table, f"span=15h&choice=shelter@{pair[0]}", who=pair[1]).columns
    assert (column.title, unharmed(column)) == ("No shelter", [])


def test_shelter_for_more_than_there_is_room_for_says_so(table, pair):
    coming = flare(table, *pair)
    assert "Shelter in time" in offered(table)
    table.do(AddShelter(flare=coming, cover="chamber", capacity=1))
    assert "Shelter in time, if there were room" in offered(table)
    assert "Shelter in time" in offered(table, who=pair[1])
    (shelter,) = table.state.get(Flare, coming).shelters
    table.do(TakeCover(flare=coming, targets=[pair[0]], shelter=shelter))
    assert "Shelter in time, if there were room" in offered(table, who=pair[1])


def test_one_patch_mends_one_suit(table, pair):
    suit_up(table, pair[0], "suit_patch")
    suit_up(table, pair[1])
    table.do(Expose(hazard="Vacuum", targets=list(pair)))
    for who in pair:
        table.do(SetHoled(who=who, holed=True))
    report = forecast(table)
    assert [(column.title, unharmed(column)) for column in report.columns] == [
        ("A patch now for Ana", ["Ana"]),
        ("A patch now for Ben", ["Ben"]),
    ]
    assert any(line.startswith("A companion helps as he is now") for line in report.assumptions)
    assert "A patch now, if there were enough" in offered(table)
    table.do(AddItem(who=pair[0], gear=Gear(name="Another", special="suit_patch")))
    assert titles(table)[:2] == ["As things stand", "A patch now"]


@pytest.fixture
def short_of_air(table, pair):
    """Ana has 2 hours of it, and Ben 8."""
    for who in pair:
        suit_up(table, who)
    table.do(Expose(hazard="Vacuum", targets=[pair[0]]))
    move(table, "6h")
    table.do(Expose(hazard="Vacuum", targets=[pair[1]]))
    return pair


def test_shared_air_lasts_as_long_as_it_would_at_the_table(table, short_of_air):
    assert titles(table)[:2] == ["As things stand", "Sharing air"]
    alone, shared = forecast(table, "span=4h&choice=none&choice=share").columns
    assert (unharmed(alone), unharmed(shared)) == (["Ben"], ["Ana", "Ben"])
    (foreseen,) = forecast(table, "span=6h&choice=share").columns
    assert foreseen.end.dead.value == 1
    table.do(ShareAir(who=short_of_air[0], targets=[short_of_air[1]]))
    assert forecast(table, "span=6h&choice=none").columns[0].times == foreseen.times
    assert "Sharing air" not in offered(table)


def test_a_player_is_not_told_of_anothers_air(table, short_of_air):
    assert "Sharing air" in offered(table, who=short_of_air[0])
    assert "Sharing air" not in offered(table, table.player(short_of_air[0]))


@pytest.mark.parametrize(
    "query", ["moves=share&after=1h", "moves=share&only={}", "choice=share:60", "choice=share@{}"]
)
def test_air_is_shared_only_now_and_by_all(table, short_of_air, query):
    response = Watcher(table, query=query.format(short_of_air[0])).response
    assert response.status_code == 422
    assert "Sharing air is forecast only for now, and for everyone" in response.text


def test_spare_air_is_forgotten_once_he_is_out(table, monkeypatch):
    ana = table.add("Ana")
    suit_up(table, ana, "spare_air")
    table.do(Expose(hazard="Vacuum", targets=[ana]))
    move(table, f"{8 * HOUR - 12}s")
    moves, advance = [], runs.advance
    monkeypatch.setattr(runs, "advance", lambda *args: moves.append(advance(*args)))
    (column,) = forecast(table, "span=1h&choice=air%2Bout").columns
    assert column.end.up.value == 1
    assert len(moves) < 5


def test_moves_that_roll_nothing_count_toward_a_runs_limit(table, monkeypatch):
    irradiate(table, table.add("Ana"), 14)
    monkeypatch.setattr(runs, "MOST_ROLLS", 50)
    monkeypatch.setattr(runs.MOVES["care"], "make", lambda *args: 6)
    assert forecast(table, "span=1h&choice=care").columns[0].too_long
