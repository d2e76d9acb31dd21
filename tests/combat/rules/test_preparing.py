"""Preparing a fight changes nothing that players see."""

import re

import pytest

from campaigns.characters.rules.sheets import Hide
from campaigns.engine.errors import Stale
from combat.nomad.rules.tactics import DuelTactics
from combat.rehearsal.rules.stage import Plan, Stage
from combat.rules.fights import Fight
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import ArrangeFighter, HideAtStart, Join
from tests.duel import prepare
from tests.forms import opened
from tests.table import Table


class Scene(Table):
    """Vega is fighting Bo in the open, while Spy looks on unseen. An ambush is being prepared."""

    def __init__(self, game):
        super().__init__(game, real_dice=False)
        self.vega, self.bo = self.add("Vega"), self.add("Bo", role="npc")
        self.spy = self.add("Spy", role="npc", hidden=True)
        self.watcher = self.player(self.vega, real_dice=False)
        self.brawl = prepare(self, self.vega, self.bo, self.spy)
        self.do(StartFight(fight=self.brawl))
        self.ambush = prepare(self, self.vega)

    def seen(self):
        """The player's pages, less what differs with every request or revision."""
        client = self.client(self.watcher)
        routes = ("table", "log", "log_json", "campaign", "encounters")
        pages = "\n".join(client.get(self.url(route)).text for route in routes)
        return re.sub(r'data-revision="\d+"|[\w-]{16,}', "", pages)

    def prepare(self, action, **data):
        response = self.post(action, encounter=self.ambush, **data)
        assert response.status_code in (200, 204), response.text

    def spring(self, fight=None):
        self.do(EndFight(fight=self.brawl))
        self.do(StartFight(fight=fight or self.ambush))


@pytest.fixture
def table(db):
    return Scene("nomad")


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_nothing_done_in_a_prepared_fight_changes_a_players_pages(db, game):
    table = Scene(game)
    before = table.seen()
    assert "Bo" in before
    for action, data in [
        ("add_characters", {"characters": [table.bo, table.spy], "hidden": "on"}),
        ("reveal_at_start", {"who": table.spy}),
        ("hide_at_start", {"who": table.spy}),
        ("reveal_fighters", {"targets": [table.bo, table.spy]}),
        ("hide_at_start", {"who": table.bo}),
        (
            "place_fighter",
            {"who": table.bo, "position": 1, "side": "Party", "surprised": "on", "seen": '{"side": "Foes"}'},
        ),
        ("rename_fight", {"name": "Trap"}),
        ("copy_fight", {"name": "Trap 2"}),
        ("leave_fight", {"who": table.bo}),
        ("leave_fight", {"who": table.vega}),
        ("archive_fight", {}),
        ("restore_fight", {}),
    ]:
        table.prepare(action, **data)
        assert table.seen() == before, action
    assert "leaves the fight" not in table.client().get(table.url("encounter_log", table.brawl)).text


def test_hiding_and_revealing_take_effect_as_the_fight_starts(table):
    table.prepare("add_characters", characters=[table.bo, table.spy], hidden="on")
    table.prepare("reveal_at_start", who=table.spy)
    board = table.client().get(table.url("fight", table.ambush)).context["board"]
    assert [place.card.name for place in board.rows if place.card.hidden] == ["Bo"]
    assert opened(table.client(), table.url("act", "reveal_fighters"), encounter=table.ambush).fields.values[
        "targets"
    ] == [str(table.bo)]
    table.spring()
    assert (table[table.bo].hidden, table[table.spy].hidden) == (True, False)
    assert "Bo" not in table.client(table.watcher).get(table.url("encounter_log_json", table.ambush)).text
    table.undo()
    assert (table[table.bo].hidden, table[table.spy].hidden) == (False, True)


def test_someone_hidden_after_he_was_added_starts_hidden(table):
    table.prepare("add_characters", characters=[table.bo], hidden="on")
    table.prepare("reveal_at_start", who=table.bo)
    table.do(Hide(targets=[table.bo], hidden=True))
    table.spring()
    assert table[table.bo].hidden


def test_a_copy_of_a_prepared_fight_hides_the_same_people(table):
    table.do(Join(fight=table.ambush, characters=[table.bo], hidden=True))
    table.do(PrepareFight(name="Again", like=table.ambush))
    table.spring(table.state.all(Fight)[-1].id)
    assert table[table.bo].hidden


def test_a_page_left_open_on_the_preparations_hides_nobody_once_the_fight_has_started(table):
    table.do(Join(fight=table.ambush, characters=[table.bo]))
    table.spring()
    with pytest.raises(Stale, match="already been started"):
        table.do(HideAtStart(fight=table.ambush, targets=[table.bo], hidden=True))


def test_a_rehearsal_counts_as_hidden_whoever_will_be(table, monkeypatch):
    thug = table.add("Thug", role="npc")
    table.do(Join(fight=table.ambush, characters=[table.bo], hidden=True))
    table.do(Join(fight=table.ambush, characters=[thug]))
    for id in (table.bo, thug):
        table.do(ArrangeFighter(fight=table.ambush, who=id, surprised=True))
    first_targets, attack = set(), DuelTactics.attack

    def watched(tactics, play, fight, character, target):
        if fight.round == 1:
            first_targets.add(target.name)
        attack(tactics, play, fight, character, target)

    monkeypatch.setattr(DuelTactics, "attack", watched)
    stage = Stage(table.state, Plan(fight=table.ambush))
    for _ in range(20):
        stage.play_one()
    assert first_targets == {"Thug"}
