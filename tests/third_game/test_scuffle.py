"""A game that no shared code has heard of can do all that the others can."""

import json
from unittest import mock

import pytest

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.selectors import catalogue
from campaigns.equipment.starter import stock
from campaigns.features.clock.rules import MoveClock
from campaigns.features.transfer.exports import as_text, character_file
from campaigns.features.transfer.imports import import_character
from campaigns.store import undo
from campaigns.store.campaigns import choose_dice
from campaigns.store.checks import faults_in
from combat.rehearsal import services, worker
from combat.rules.lifecycle import PrepareFight
from hazards.radiation.rules.fields import GiveDose
from hazards.radiation.rules.mutations import Mutate
from hazards.radiation.rules.state import Exposure, Mutation
from hazards.searches.rules.searches import MakeSearch
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.forms import HTMX, opened
from tests.registries import actions_of, imported
from tests.table import Table


@pytest.fixture(scope="module", autouse=True)
def scuffle():
    with imported("tests.third_game.scuffle"):
        yield


def send(table, action, dice=(), **data):
    response = table.post(action, **data)
    assert response.status_code in (200, 204), response.text
    table.finish(mock.Mock(draft=table.campaign.drafts.first()), dice)


@pytest.fixture
def table(db):
    """Ana, with Grit 3, is about to fight a Lout."""
    stock()
    table = Table("scuffle")
    send(table, "new_character", name="Ana", role="pc", grit=3)
    table.ana = table.state.party()[0].id
    send(table, "add_item", who=table.ana, name="chair", quantity=1)
    table.fight = table.do(PrepareFight(name="Closing time", party=True)).added[0].id
    (lout,) = table.state.all(Character, "library")
    send(table, "add_from_library", encounter=table.fight, template=lout.id, count=1)
    table.lout = table.state.all(Character, "copy")[0].id
    return table


def brawl(table):
    send(table, "start_fight", encounter=table.fight)
    for attacker, target, dice in [
        (table.ana, table.lout, [3, 4]),
        (table.lout, table.ana, [5]),
        (table.ana, table.lout, [8, 3]),
    ]:
        assert table.state.fight.turn == attacker
        send(table, "attack", dice, who=attacker, target=target)
        send(table, "next_turn", turn=table.state.fight.turn_key)


def test_it_fights_from_the_pages_and_undoes(table):
    before, entries = table.snapshot(), table.campaign.entries.count()
    brawl(table)
    assert (table[table.lout].state, table[table.ana].wounds, table.state.fight.round) == ("down", 0, 3)
    page = table.client(table.player(table.ana)).get(table.url("table")).text
    assert [words for words in ("Ana hits Lout", "misses Ana", ">Swing") if words not in page] == []
    assert failing_pages(table) == failing_pages(table, table.player()) == {}
    while undo.top(table.campaign).number > entries:
        table.undo()
    assert table.snapshot() == before


def test_its_attack_shows_its_odds(table):
    send(table, "start_fight", encounter=table.fight)
    values = {"who": table.ana, "target": table.lout, "key": "12345678", "preview": ""}
    assert "Hit 75.0%" in table.client().get(table.url("act", "attack"), values, headers=HTMX).text


def test_it_rehearses(table):
    with mock.patch.object(services, "launch", worker.rehearse):
        table.client().post(table.url("rehearsal", table.fight), {"fights": 200})
    tally = table.campaign.rehearsals.get().tally
    assert tally["fights"] == sum(tally["wins"].values()) == 200
    assert tally["wins"]["Party"] > 3 * tally["wins"]["Foes"] > 0
    assert "Party win" in table.client().get(table.url("rehearsal", table.fight)).text


def test_its_campaigns_and_characters_travel_in_files(table):
    brawl(table)
    copy = Imported(exported(table))
    assert (copy.snapshot(), exported(copy)) == (table.snapshot(), exported(table))
    assert faults_in(copy.campaign) == []
    file = as_text(character_file(table.referee, table.ana))
    arrived = import_character(Table("scuffle").referee, file).added[0]
    assert (arrived.name, arrived.grit, arrived.in_hand.name) == ("Ana", 3, "Chair leg")
    with pytest.raises(Refused, match="is for Scuffle"):
        import_character(Table("nomad").referee, file)
    with pytest.raises(Refused, match="belongs to Scuffle"):
        Imported(json.loads(exported(table)) | {"game": "nomad"})


def test_it_has_equipment_tables_of_its_own(table):
    assert list(catalogue(table.campaign)) == ["bin lid", "chair leg"]
    (row,) = read_table(b"name,kind,damage,game\nBottle,weapon,1d4,Scuffle\n").rows
    assert (row.game, row.values["damage"]) == ("scuffle", "1d4")


def test_hazards_work_in_it(table):
    table.do(GiveDose(targets=[table.ana], points=9), [8])
    assert table.state.all(Exposure)[0].points == 8
    choose_dice(table.member, False)
    table.do(Mutate(who=table.ana))
    assert len(table.state.all(Mutation)) == 1
    table.do(MakeSearch(who=table.lout, targets=[table.ana]))
    table.do(MoveClock(seconds=DAY))
    assert failing_pages(table) == {}


def test_its_sheets_bounds_reach_its_forms(table):
    form = opened(table.client(), table.url("act", "edit_sheet"), who=table.ana)
    assert "Enter a whole number from 0 to 5." in form.send(grit="6").text


def test_every_shared_form_opens_in_it(table):
    brawl(table)
    given = {"who": table.ana, "subject": table.ana, "encounter": table.fight}
    statuses = [
        table.client().get(table.url("act", action.slug), given, headers=HTMX).status_code
        for action in actions_of("scuffle")
    ]
    assert set(statuses) <= {200, 404, 422}
    assert statuses.count(200) > 50
