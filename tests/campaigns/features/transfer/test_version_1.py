"""Files that version 1 wrote. Every later release must open them, so they are never written again."""

import copy
import json

import pytest

from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.clock import upcoming
from campaigns.engine.games import GAMES
from campaigns.features.clock.rules import MoveClock
from campaigns.features.transfer.imports import import_character
from campaigns.store import undo
from combat.rules.lifecycle import EndFight
from hazards.radiation.rules.state import Exposure, Mutation
from tests.campaigns.features.transfer.files import (
    FIXTURES,
    Imported,
    exported,
    failing_pages,
    fixture,
    record,
)
from tests.table import Table

ANSWERS = {"nomad": [("high", [6, 5]), ("no", [])], "savage": [("yes", [5, 1])]}


@pytest.mark.parametrize("game", ANSWERS)
def test_a_version_1_campaign_opens_plays_on_and_undoes_to_its_start(db, game):
    pill = record(json.loads(fixture(game)), "hazard.exposure")["pill"]
    table = Imported(fixture(game))
    vega = table.named("Vega")
    assert (table.state.fight.name, table.prompt.who) == ("Airlock", vega)
    assert failing_pages(table) == failing_pages(table, table.player(vega)) == {}
    assert [page.title for page in table.campaign.journal.all()] == ["The twist", "Day one"]

    for choice, dice in ANSWERS[game]:
        table.answer(choice, dice)
    table.do(EndFight(fight=table.state.fight.id))
    assert table.state.all(Exposure)[0].points == 12
    table.do(MoveClock(seconds=pill["lands_at"] - table.state.now))
    assert table.state.all(Exposure)[0].points == 8
    assert table[vega].wounds == 0

    while undo.top(table.campaign):
        table.undo()
    assert (table.state.now, table.state.all(Character, *IN_PLAY)) == (0, [])
    assert table.snapshot() == table.folded()
    assert failing_pages(table) == {}
    assert exported(Imported(exported(table))) == exported(table)


@pytest.mark.parametrize("game", ANSWERS)
def test_a_version_1_character_joins_a_new_campaign(db, game):
    table = Table(game)
    start = table.snapshot()
    vega = import_character(table.referee, fixture(f"{game}-character")).added[0]
    assert isinstance(vega, GAMES[game].character_type)
    assert (vega.name, vega.in_hand.name, vega.money) == ("Vega", "Boarding axe", 70.25)
    assert [len(table.state.all(kind)) for kind in (Exposure, Mutation)] == [1, 1]
    assert ("Stimmed ends", 3600) in [(due.what, due.at) for due in upcoming(table.state)]
    assert failing_pages(table) == {}
    table.undo()
    assert table.snapshot() == start


def test_the_manuals_way_to_fold_a_downloaded_log_gives_the_present_state(duel):
    manual = (FIXTURES.parents[2] / "docs" / "file-formats.md").read_text(encoding="utf-8")
    names = {"copy": copy}
    exec(manual.partition("```python")[2].partition("```")[0], names)
    assert names["fold"](duel.client().get(duel.url("log_json")).json()["events"]) == duel.snapshot()
