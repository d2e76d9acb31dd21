import pytest

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gametime import HOUR
from campaigns.engine.gear import Gear
from campaigns.features.settings.rules import ChangeSettings
from hazards.flares.rules.shelters import AddShelter
from hazards.forecasts import pacing
from hazards.forecasts.rules import runs
from hazards.radiation.rules.fields import HandSource
from hazards.radiation.rules.remedies import TakePill
from hazards.radiation.rules.sickness import SetCare
from tests.hazards.forecasts.helpers import Watcher, forecast, form_for, offered
from tests.hazards.helpers import exposure, field, flare, irradiate, move

pytestmark = pytest.mark.usefixtures("few_runs")


def test_it_opens_with_figures_sharpens_and_changes_nothing(table, ana):
    before = table.snapshot(), table.campaign.entries.count()
    watcher = Watcher(table)
    for words in ("In 7 d", "As things stand", "A pill now", "A Healer&#x27;s care", "The figures over time"):
        assert words in watcher.page
    first = watcher.runs
    assert 0 < first < watcher.finish().runs == 40
    assert (table.snapshot(), table.campaign.entries.count()) == before


def test_slices_come_to_the_same_figures_as_one_long_run(table, ana, monkeypatch):
    sliced = Watcher(table).finish().results
    monkeypatch.setattr(pacing, "FIRST_SECONDS", 10**6)
    whole = Watcher(table)
    assert whole.finished
    assert sliced in whole.page


def test_it_says_when_the_game_has_moved_on_until_that_is_undone(table, ana):
    watcher = Watcher(table)
    move(table, "1 min")
    assert watcher.sharpen() == 205
    table.undo()
    assert watcher.finish().sharpen() == 204
    table.add("Guard", role="npc")
    assert watcher.sharpen() == 204
    irradiate(table, ana, 15)
    assert watcher.sharpen() == 205


def test_tallies_that_were_altered_are_not_played_on(table, ana):
    watcher = Watcher(table)
    watcher.results = watcher.results.replace('data-tallies=".', 'data-tallies=".A')
    assert watcher.sharpen() == 205


def test_an_archived_campaign_still_has_forecasts(table, ana):
    table.campaign.archived = True
    table.campaign.save(update_fields=["archived"])
    assert Watcher(table).finish().runs == 40


def test_only_choices_that_make_sense_are_offered(table, ana):
    player = table.player(ana, real_dice=False)
    power = "Healing for older Wounds" if table.campaign.game == "swade" else "Greater Healing"
    referees = ["As things stand", "A pill now", "A Healer's care", "RadCake now", f"{power} now"]
    assert offered(table) == referees
    assert offered(table, player) == ["As things stand", "A Healer's care"]
    table.do(AddItem(who=ana, gear=Gear(name="Pill", special="purge_pill"), quantity=2))
    table.do(SetCare(who=ana, cared_for=True))
    table.do(TakePill(who=ana))
    assert offered(table, player) == ["As things stand", "A pill in 3 h", "Every pill carried"]


def test_every_pill_carried_is_taken_in_turn_and_no_more(table):
    ana = table.add("Ana")
    irradiate(table, ana, 9)
    table.do(AddItem(who=ana, gear=Gear(name="Pill", special="good_purge_pill"), quantity=2))
    (track,) = form_for(table, "span=1d&choice=pills").forecast().tracks
    dice = runs._Dice(0, ana, lambda: None)
    asked, faces = [], dice.faces
    dice.faces = lambda requests: asked.extend(each.purpose for each in requests) or faces(requests)
    track.play(dice)
    assert asked[:3] == ["Purge pill", "Purge pill", "Sickness check"]
    assert asked.count("Purge pill") == 2


def test_the_last_place_in_the_shelter_is_tried_for_each_who_needs_it(table):
    party = [table.add(name) for name in ("Ana", "Ben")]
    table.do(AddShelter(flare=flare(table, *party), cover="chamber", capacity=1))
    report = forecast(table)
    assert [column.title for column in report.columns] == [
        "Shelter in time for Ana",
        "Shelter in time for Ben",
    ]
    assert [[his.up.value == 1 for _, _, his in column.people] for column in report.columns] == [
        [True, False],
        [False, True],
    ]


def test_a_choice_that_is_for_others_leaves_him_as_things_stand(table):
    ana, ben = table.add("Ana"), table.add("Ben")
    flare(table, ana, ben)
    form = form_for(table, f"choice=shelter@{ana}&choice=shelter@{ben}", who=ben)
    assert [choice.title(form.situations, HOUR) for choice in form.chosen] == [
        "As things stand",
        "Shelter in time",
    ]


def test_whoever_carries_a_source_drops_it_to_leave(table, ana):
    table.do(HandSource(field=field(table).id, who=ana))
    (column,) = forecast(table, "span=1h&choice=none").columns
    assert set(column.end.points) == {exposure(table, ana).points}


def test_a_choice_of_his_own_joins_the_others(table, ana):
    ben = table.add("Ben")
    irradiate(table, ben, 20)
    watcher = Watcher(table, query=f"choice=none&moves=care&moves=pill&after=2h&only={ben}").finish()
    assert f'value="pill:{2 * HOUR}+care:{2 * HOUR}@{ben}"' in watcher.page
    assert "A pill in 2 h + A Healer&#x27;s care in 2 h for Ben" in watcher.results


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("span=31d", "30 days ahead at most"),
        ("span=soon", "is not a length of time"),
        ("choice=pray", "a choice that a forecast cannot try"),
        ("choice=pill:9999999", "a choice that a forecast cannot try"),
        ("choice=pill@", "a choice that a forecast cannot try"),
        ("moves=shelter", "Select a valid choice"),
        ("moves=pill&after=1y", "30 days ahead at most"),
        ("after=2h", "Tick what is to be done"),
        ("&".join(f"choice=pill:{n}" for n in range(1, 8)), "6 choices at most"),
    ],
)
def test_bad_input_is_refused_beside_its_field(table, ana, query, error):
    response = Watcher(table, query=query).response
    assert response.status_code == 422
    assert error in response.text


@pytest.mark.parametrize("span", ["1 s", "7 s", "61 min", "1 month"])
def test_any_span_up_to_a_month_is_charted_to_its_end(table, ana, span):
    report = forecast(table, f"span={span}&choice=none")
    assert report.columns[0].times[-1][0] == report.columns[0].states.marks[-1][1] == report.span
    assert len(report.columns[0].times) <= 31


def test_a_choice_that_the_game_has_overtaken_is_dropped(table, ana):
    assert [c.title for c in forecast(table, "choice=field:18&choice=pill").columns] == ["A pill now"]


def test_a_run_with_too_many_rolls_is_given_up_and_the_rest_go_on(table, ana, monkeypatch):
    monkeypatch.setattr(runs, "MOST_ROLLS", 500)
    field(table, 1, [ana])
    watcher = Watcher(table, query="span=2h&choice=none&choice=field:7200").finish()
    assert watcher.results.count("Shorten the time") == 1
    assert "Certain: no dice are rolled" in watcher.results


def test_a_forecast_stops_at_its_share_of_work(table, ana, monkeypatch):
    monkeypatch.setattr(runs, "MOST_WORK", 900)
    assert 1 < forecast(table).runs < 12


def test_mutation_is_not_shown_where_it_is_turned_off(table, ana):
    assert "Mutated" in Watcher(table).page
    table.do(ChangeSettings(values={"mutations": False}))
    assert "Mutated" not in Watcher(table).page


def test_with_nothing_ahead_it_says_so(table):
    assert "There is no party yet" in Watcher(table).page
    table.add("Ana")
    assert "No hazard lies ahead of the party" in Watcher(table).page


def test_a_name_stays_text(table):
    for name in ("<b>Ana</b>", "<i>Ben</i>"):
        irradiate(table, table.add(name), 14)
    watcher = Watcher(table).finish()
    assert "&lt;b&gt;Ana" in watcher.results
    assert "<b>Ana" not in watcher.page + watcher.results


def test_the_way_in_shows_only_where_a_hazard_is_known_to_lie_ahead(table):
    ana = table.add("Ana")
    viewers = table.referee, table.player(ana, real_dice=False)

    def shown():
        pages = table.url("hazards"), table.url("sheet", ana)
        return [
            [table.url("forecast") in table.client(each).get(url).text for url in pages] for each in viewers
        ]

    assert shown() == [[False, False], [False, False]]
    flare(table, party=True, starts_in=9 * HOUR)
    assert shown() == [[True, True], [False, False]]
    irradiate(table, ana, 3)
    assert shown() == [[True, True], [True, True]]


def test_with_only_an_npc_at_risk_the_way_in_leads_to_him(table):
    table.add("Ana")
    guard = table.add("Guard", role="npc")
    irradiate(table, guard, 14)
    assert table.url("forecast", guard) in table.client().get(table.url("hazards")).text
