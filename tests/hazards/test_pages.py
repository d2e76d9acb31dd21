"""Each hazard form, sent as its page would send it."""

import re
from dataclasses import asdict
from html import unescape

import pytest

from campaigns.characters.rules.inventory import EditItem, MoveItem
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.options import HOUSE_TABLES
from campaigns.features.search.selectors import find
from campaigns.store import undo
from campaigns.store.campaigns import choose_dice
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from combat.rules.lifecycle import PrepareFight, StartFight
from hazards.core.rules.scenes import Scene
from hazards.flares.rules.state import Flare
from hazards.radiation.chart import History
from hazards.radiation.rules.remedies import HealByMagic, TakePill
from hazards.radiation.rules.state import Field, Mutation, inside
from hazards.searches.rules.state import Search
from tests.forms import choosing
from tests.hazards.helpers import exposure, field, irradiate, logged_in, move, points
from tests.table import Table


@pytest.fixture(params=["nomad", "savage", "swade"])
def table(request, db):
    return Table(request.param, real_dice=False)


def send(table, action, by=None, **data):
    """Open the form, and then send it."""
    hidden = {name: value for name, value in data.items() if isinstance(value, int)}
    assert table.client(by).get(table.url("act", action), hidden).status_code == 200
    response = table.post(action, by, form=1, **data)
    assert response.status_code in (200, 204), response.content.decode()


def refusal(table, action, **data):
    response = table.post(action, form=1, **data)
    assert response.status_code == 422
    return unescape(response.content.decode())


def text(table, name, *arguments, by=None):
    html = table.client(by).get(table.url(name, *arguments)).content.decode()
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_a_scene_and_its_field_are_run_from_their_forms(table):
    ana, bo = table.add("Ana"), table.add("Bo")
    send(table, "open_scene", name="Wreck", members=[ana], prepared="on")
    (scene,) = table.state.all(Scene)
    send(table, "begin_scene", encounter=scene.id)
    send(table, "join_scene", encounter=scene.id, targets=[bo])
    send(table, "rename_scene", encounter=scene.id, name="Hulk")
    send(table, "create_field", name="Leak", points=4, other_points="9", known="presence", scene=scene.id)
    (leak,) = table.state.all(Field)
    send(table, "change_field", field=leak.id, name="Core", points=8, known="presence")
    send(table, "enter_field", field=leak.id, targets=[ana])
    send(table, "hand_source", field=leak.id, who=bo)
    send(table, "reveal_field", field=leak.id)
    assert leak.points == 9
    assert "Core Cooker (8 points) Inside: Ana, Bo · Bo carries the source" in text(
        table, "hazard_scene", scene.id
    )
    send(table, "drop_source", field=leak.id)
    send(table, "leave_field", field=leak.id, targets=[ana])
    assert inside(table.state, leak) == []
    send(table, "give_dose", scene=scene.id, targets=[ana], points=500)
    send(table, "clear_field", field=leak.id)
    send(table, "end_scene", encounter=scene.id)
    assert points(table, ana) > 400
    assert "Hulk Hazard scene · ended" in text(table, "hazard_scene", scene.id)


def test_a_field_is_added_to_a_running_fight_and_shown_on_its_page(table):
    ana = table.add("Ana")
    fight = table.do(PrepareFight(name="Hold", party=True)).added[0].id
    table.do(StartFight(fight=fight))
    assert "Radiation field" in text(table, "fight", fight)
    send(
        table,
        "create_field",
        encounter=fight,
        name="Leak",
        points=8,
        other_points="99",
        known="nothing",
        targets=[ana],
    )
    assert "Inside: Ana Put in Take out" in text(table, "fight", fight)
    assert f"Ana: {points(table, ana)} radiation points" in text(table, "fight", fight)
    assert "field.made" in logged_in(table, fight)
    (leak,) = table.state.all(Field)
    assert "Out of Leak" in table.client().get(choosing(table, ana)).text
    send(table, "step_out_of_field", field=leak.id, who=ana)
    assert "Into Leak" in table.client().get(choosing(table, ana)).text
    send(table, "step_into_field", field=leak.id, who=ana)
    assert [character.id for character in inside(table.state, leak)] == [ana]


def test_a_card_shows_the_next_check_and_what_it_would_do_after_the_pill(savage):
    ana = savage.add("Ana", ["Shielded space suit"], fatigue=1)
    irradiate(savage, ana, 31)
    assert "in 6 h, on Day 1, 06:00 It would give 1 Fatigue and 2 wounds" in text(savage, "hazards")
    savage.do(TakePill(who=ana), [6, 2])
    card = text(savage, "sheet", ana, by=savage.player(ana))
    assert "1 Fatigue and 1 wound, at 29 points Purge pill at work until Day 1, 03:00, then −2" in card
    assert "+2 Shielded space suit" in card


def test_the_chart_marks_checks_and_remedies_since_the_points_last_rose_and_forgets_the_undone(savage):
    ana = savage.add("Ana")
    irradiate(savage, ana, 3)
    savage.do(HealByMagic(who=ana, greater=True))
    leak = field(savage, 4, [ana], [1])
    move(savage, "6 s", [4])
    savage.post("clear_field", field=leak.id)
    savage.do(TakePill(who=ana), [4])
    move(savage, "6 h", [4])
    move(savage, "6 h", [4])
    savage.undo()
    chart = redact(History(exposure(savage, ana)), Viewer.of(savage.member)).chart
    assert [(mark.shape, mark.after) for mark in chart.marks] == [
        ("dose", 7),
        ("remedy", 7),
        ("remedy", 6),
        ("check", 5),
    ]
    assert [(mark.x, mark.y) for mark in chart.marks[2:]] == [(101, 43), (171, 51)]
    assert "Day 1, 03:00:06 Pill takes effect 6" in text(savage, "sheet", ana)


def test_a_remedy_that_cannot_be_used_says_why_in_place_of_its_button(table):
    ana = table.add("Ana", ["Purge pill"])
    irradiate(table, ana, 9)
    choose_dice(table.member, True)
    table.do(TakePill(who=ana), [1])
    card = text(table, "hazards", by=table.player(ana))
    assert "Purge pill (1) One pill at a time" in card
    assert ("Use Purge pill" in card, "to no effect" in card) == (False, True)


def test_a_player_uses_his_own_remedies_and_the_referee_gives_the_rest(table):
    ana = table.add("Ana", ["Purge pill", "RadCake"], fatigue=2)
    player, (pill, cake) = table.player(ana, real_dice=False), table[ana].items
    send(table, "correct_exposure", who=ana, points="900")
    assert "Use Purge pill (1)" in text(table, "hazards", by=player)
    send(table, "take_pill", player, who=ana, item=pill)
    send(table, "use_radcake", player, who=ana, item=cake)
    assert table[ana].items == {}
    assert "One pill at a time" in refusal(table, "give_remedy", who=ana, remedy="good")
    send(table, "start_care", who=ana)
    assert exposure(table, ana).cared_for
    send(table, "end_care", who=ana)
    before = points(table, ana)
    send(table, "heal_by_magic", who=ana, fatigue="1", greater="on")
    assert (table[ana].fatigue, points(table, ana), exposure(table, ana).cared_for) == (1, before - 20, False)


def test_a_mutation_is_rolled_revealed_and_cut_away(table):
    ana = table.add("Ana")
    send(table, "mutate", who=ana)
    (mutation,) = table.state.all(Mutation)
    send(table, "reveal_mutation", mutation=mutation.id, at_once="on")
    assert mutation.wording in text(table, "sheet", ana, by=table.player(ana))
    send(table, "cut_mutation", mutation=mutation.id)
    assert table[ana].effects == {}


def test_a_flare_is_run_from_its_forms(table):
    ana, bo = table.add("Ana"), table.add("Bo")
    send(table, "schedule_flare", starts_in="2 d", warning="3 h", hours="12", points=8, party="on")
    (flare,) = table.state.all(Flare)
    send(table, "change_flare", encounter=flare.id, starts_in="1 d", hours="6", points=4)
    send(table, "add_shelter", encounter=flare.id, cover="vehicle", name="Rover", capacity="1")
    send(table, "announce_flare", encounter=flare.id)
    (rover,) = table.state.get(Flare, flare.id).shelters
    assert "room for 1" in refusal(table, "take_cover", encounter=flare.id, targets=[ana, bo], shelter=rover)
    send(table, "take_cover", encounter=flare.id, targets=[ana], shelter=rover)
    send(table, "take_cover", encounter=flare.id, targets=[bo], shelter="")
    page = text(table, "flare", flare.id, by=table.player(ana))
    assert "Strikes in 1 d Day 2, 00:00, for 6 h. The rule" in page
    assert "room for 1 full Ana Other hard cover Bo" in page
    send(table, "leave_cover", encounter=flare.id, targets=[bo])
    send(table, "remove_shelter", encounter=flare.id, shelter=rover)
    assert "In the open: Ana, Bo" in text(table, "campaign")
    send(table, "end_flare", encounter=flare.id)
    send(table, "roll_for_flare", adventure="Tycho", seconds="2 weeks")
    assert "Tycho Rolled:" in text(table, "hazards")


def test_a_checkpoint_is_searched_and_what_is_found_taken_and_returned(db):
    nomad = Table("nomad", real_dice=False)
    guard, ana = nomad.add("Guard", role="npc", stealth=20), nomad.add("Ana", ["Knife"])
    (knife,) = nomad[ana].items
    send(nomad, "search", searcher=guard, targets=[ana])
    (search,) = nomad.state.all(Search)
    send(nomad, "reveal_search", search=search.id)
    send(nomad, "confiscate", search=search.id, items=[knife])
    assert "Ana Knife confiscated" in text(nomad, "searches", by=nomad.player(ana))
    send(nomad, "give_back", search=search.id, items=[knife])
    assert nomad[ana].items[knife].place == "carried"


def test_the_clock_is_set_and_moved_and_lists_what_is_due(table):
    irradiate(table, table.add("Ana"), 9)
    send(table, "set_clock_start", day="12", time="08:30")
    send(table, "move_clock", seconds="1 h 30 min")
    send(table, "nudge_clock", seconds=HOUR)
    assert "Ana: Sickness check in 3 h 30 min Day 12, 14:30" in text(table, "clock")
    send(table, "next_due", seen=table.state.now)
    assert table.state.world.start + table.state.now == 11 * DAY + 14.5 * HOUR


def test_a_long_move_in_a_field_waits_for_the_referee_to_go_ahead(table):
    field(table, 1, [table.add("Ana")])
    assert "Still inside a radiation field, for 20 more doses: Ana" in refusal(
        table, "move_clock", seconds="2 min"
    )
    send(table, "move_clock", seconds="2 min", confirmed="1")
    assert "Ana takes 20 doses of radiation." in text(table, "log")
    assert "Show 20 rolls" in text(table, "log")


@pytest.mark.parametrize("key", ["field_strengths", "radiation_sickness", "{}_random_mutations"])
def test_each_table_can_be_saved_from_its_form_with_a_row_less_and_then_reset(table, key):
    house = HOUSE_TABLES.of(table.state.game)[key.format(table.state.game.system)]
    rows = [asdict(row) for row in house.default]
    rows[1] |= {"low": 0} if "low" in rows[1] else {}
    cells = {f"r{n}_{name}": cell for n, row in enumerate(rows) if n for name, cell in row.items()}
    response = table.post("edit_table", table=house.key, **{k: v for k, v in cells.items() if v is not None})
    assert response.status_code == 204
    assert [asdict(row) for row in table.state.table(house)] == rows[1:]
    table.post("reset_table", table=house.key)
    assert table.state.table(house) == house.default


@pytest.mark.parametrize(
    ("action", "data", "amended"),
    [
        ("give_dose", {"points": "100"}, {"points": "200"}),
        ("search", {"modifier": "-50"}, {"modifier": "50"}),
        ("move_clock", {"seconds": "1 h"}, {"seconds": "2 h"}),
    ],
)
def test_an_amended_action_keeps_its_dice(table, action, data, amended):
    guard, ana = table.add("Guard", role="npc"), table.add("Ana", ["Knife"])
    send(table, action, searcher=guard, targets=[ana], **data)
    first = undo.top(table.campaign)
    send(table, action, amends=first.number, searcher=guard, targets=[ana], **amended)
    second = undo.top(table.campaign)
    assert second.inputs != first.inputs
    assert (second.command, second.faces) == (first.command, first.faces)


def test_the_sheet_says_how_hard_a_concealed_item_is_to_find(table):
    ana = table.add("Ana", ["Knife", "Long coat"])
    knife, coat = table[ana].items
    table.do(EditItem(who=ana, item=knife, concealed=True))
    assert "−4 to spot" in text(table, "sheet", ana)
    table.do(EditItem(who=ana, item=coat, broken=True))
    assert "no coat or holster worn" in text(table, "sheet", ana)


@pytest.mark.parametrize(
    ("action", "data", "complaint"),
    [
        ("move_clock", {"seconds": "soon"}, "is not a length of time"),
        ("nudge_clock", {"seconds": 10**14}, "100 years at most"),
        ("set_clock_start", {"day": "1", "time": "25:00"}, "24-hour clock"),
        ("give_dose", {"points": "0"}, "from 1 to 9,999"),
        ("create_field", {"name": "Leak", "points": "7", "known": "nothing"}, "no longer open"),
        ("schedule_flare", {"starts_in": "1 h", "warning": "2 h", "hours": "3", "points": "8"}, "2 hours"),
        ("roll_for_flare", {"adventure": "Tycho", "seconds": "3 d"}, "more than a week"),
        ("search", {}, "Choose at least one"),
    ],
)
def test_bad_input_is_refused_with_its_cause(nomad, action, data, complaint):
    assert complaint in refusal(nomad, action, **data)


def test_the_referee_gives_back_a_confiscated_item_from_the_sheet_with_no_search_to_go_by(table):
    ana = table.add("Ana", ["Knife"])
    (knife,), player = table[ana].items, table.player(ana)
    table.do(MoveItem(who=ana, item=knife, place="confiscated"))
    assert ["Give back" in text(table, "sheet", ana, by=by) for by in (None, player)] == [True, False]
    assert table.post("move_item", player, who=ana, item=knife, place="carried").status_code >= 400
    send(table, "move_item", who=ana, item=knife, place="carried")
    assert table[ana].items[knife].place == "carried"


def test_the_chart_of_the_dead_ends_on_the_fatal_check(savage):
    ana = savage.add("Ana", wounds=1, fatigue=2)
    irradiate(savage, ana, 1234)
    move(savage, "6 h")
    move(savage, "2 d")
    chart = redact(History(exposure(savage, ana)), savage.referee).chart
    assert (chart.marks[-1].shape, chart.next_check, chart.last) == ("check", None, "Day 1, 06:00")
    assert chart.levels[-1][0] == "1.2k"


def test_search_finds_a_field_for_whoever_knows_of_it(table):
    player = table.player(table.add("Ana"))
    field(table, name="Cracked zyxactor")
    assert [[hit.kind for hit in find(who, "zyxact").hits] for who in (table.referee, player)] == [
        ["Radiation field"],
        [],
    ]
