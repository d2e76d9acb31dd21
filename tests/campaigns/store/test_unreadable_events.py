"""A stored event that cannot be read takes nothing else down."""

import pytest

from campaigns.characters.rules.rolls import WriteNote
from campaigns.engine.games import GAMES
from campaigns.features.advancement.rules import Award
from campaigns.features.calls.rules import CallForRoll
from tests.evening import page
from tests.table import Table

NOTICE = "This event could not be read."


def body(**values):
    return lambda event: {"body": event.body | values}


def roll(**values):
    return lambda event: {"rolls": [event.rolls[0] | values]} if event.rolls else {"rolls": [values]}


DAMAGE = {
    "an unknown kind": body(kind="from.the.future"),
    "a body that is a list": lambda event: {"body": [1]},
    "an empty body": lambda event: {"body": {}},
    "a clock of words": body(clock="noon"),
    "null facts": body(facts=None),
    "no facts": body(facts={}),
    "facts that are null": lambda event: body(facts=dict.fromkeys(event.body["facts"]))(event),
    "facts that are objects": lambda event: body(facts={name: {} for name in event.body["facts"]})(event),
    "rolls that are words": lambda event: {"rolls": "many"},
    "a roll with no total": roll(total=None),
    "more faces than dice": roll(faces={"pool": {"sides": [6]}, "dice": [[1], [2], [3]]}),
}


@pytest.fixture(params=GAMES)
def table(request, db):
    table = Table(request.param, real_dice=False)
    table.vega = table.add("Vega")
    table.guest = table.player(table.vega, real_dice=False)
    table.do(WriteNote(text="All is well."))
    table.do(Award(targets=[table.vega], money=2.0, reason="Zq7 bounty"))
    table.do(CallForRoll(targets=[table.vega], trait=table.referee.game.search_skill))
    return table


def spoil(table, damage):
    """The award, and the roll that is on top of the stack."""
    events = table.campaign.events.filter(body__kind__in=["award.given", "call.passed", "call.failed"])
    for event in list(events):
        events.filter(pk=event.pk).update(**DAMAGE[damage](event))
    return table.campaign.events.latest("number").number


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_referee_is_told_of_a_damaged_event_and_players_get_the_rest(table, damage, caplog):
    number = spoil(table, damage)
    for route in ("campaign", "table", "log", "log_markdown", "log_json"):
        referees, players = page(table, route), page(table, route, by=table.guest)
        assert ("All is well." in referees, referees.count(NOTICE)) == (True, 2), route
        assert "All is well." in players
        assert not any(words in players for words in (NOTICE, "Vega rolls", "Zq7 bounty")), route
    assert "All is well." in page(table, "tv", by=table.guest)
    for viewer in (table.referee, table.guest):
        for route in ("sheet", "career"):
            assert "Vega" in page(table, route, table.vega, by=viewer)
    assert NOTICE in page(table, "event_rolls", number)
    assert table.client(table.guest).get(table.url("event_rolls", number)).status_code == 404
    assert f"Event {number} of campaign {table.campaign.pk}" in caplog.text


@pytest.mark.parametrize("damage", ["an unknown kind", "a body that is a list", "rolls that are words"])
def test_a_damaged_event_can_still_be_undone(table, damage, caplog):
    spoil(table, damage)
    for _ in range(2):
        table.undo()
    assert table[table.vega].experience == 0
    assert NOTICE not in page(table, "log", by=table.guest)
    assert "cannot be shown" in caplog.text
