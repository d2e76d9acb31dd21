"""The fixtures hold everything that the release could store, so the other tests here leave nothing out."""

import json

import pytest

from campaigns.engine.commands import COMMANDS
from campaigns.engine.events import EVENT_TYPES
from campaigns.engine.options import HOUSE_TABLES, SETTINGS
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import KINDS
from campaigns.store.models import Standing
from tests.released import frozen
from tests.released.frozen import CODES, losses

REGISTRIES = {
    "records": KINDS,
    "commands": COMMANDS,
    "events": EVENT_TYPES,
    "prompts": {question.kind for question in QUESTIONS.everything()},
    "settings": {setting.key for setting in SETTINGS.everything()},
    "house_tables": {table.key for table in HOUSE_TABLES.everything()},
    "standings": Standing.values,
}
UNDOS_OWN = {"undo", "redo", "amend"}  # Entries that no command makes.


@pytest.fixture(scope="module", params=["database", "files"])
def campaigns(request):
    if request.param == "files":
        return [json.loads(frozen.campaign_file(name)) for name in frozen.FILES]
    return [frozen.stored_campaign(pk) for pk in frozen.stored_campaigns().values()]


def every(part, campaigns):
    return [row for campaign in campaigns for row in campaign[part]]


def test_they_hold_every_code_of_the_release(campaigns):
    entries = every("log", campaigns)
    events = every("events", entries)
    worlds = [change for change in every("changes", events) if change["id"] == 0]

    def set_under(field):
        return {change["field"][1] for change in worlds if change["field"][:1] == [field]}

    asked = [prompt for change in worlds if change["field"] == ["prompts"] for prompt in change["after"]]
    held = {
        "records": {record["kind"] for record in every("records", campaigns)},
        "commands": {entry["command"] for entry in entries} - UNDOS_OWN,
        "events": {event["kind"] for event in events},
        "prompts": {prompt["kind"] for prompt in asked},
        "settings": set_under("settings"),
        "house_tables": set_under("tables"),
        "standings": {entry["standing"] for entry in entries},
    }
    assert held == {name: set(CODES[name]) for name in REGISTRIES}


def test_they_hold_play_that_was_broken_off_and_dice_of_every_sort(campaigns):
    entries = every("log", campaigns)
    throws = [faces for entry in entries for faces in entry["faces"].values()]
    assert {faces.get("typed", False) for faces in throws} == {True, False}
    assert any(entry["rerolls"] for entry in entries)
    assert any(campaign["records"][0]["prompts"] for campaign in campaigns)
    again = [draft["attempt"] for draft in every("drafts", campaigns) if draft["attempt"]["amends"]]
    assert {"reroll" if attempt["rerolls"] else "amendment" for attempt in again} == {"reroll", "amendment"}


def test_the_database_has_rows_of_every_model():
    assert [table for table in CODES["tables"] if not frozen.tables()[table]] == []


@pytest.mark.parametrize("name", REGISTRIES)
def test_no_code_of_the_release_has_been_dropped_or_renamed(name):
    assert set(CODES[name]) - set(REGISTRIES[name]) == set()


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"up": True, "items": {"7": [1, 2]}, "added": 0}, []),
        ({"items": {"7": [1, 2]}}, ["/up is gone"]),
        ({"up": 1, "items": {"7": [1, 2]}}, ["/up was True, and is 1"]),
        ({"up": True, "items": {"7": [1, 3]}}, ["/items/7/1 was 2, and is 3"]),
        ({"up": True, "items": {"7": [1]}}, ["/items/7 had 2, and has 1"]),
        ({"up": True, "items": {"7": [1, 2], "8": []}}, ["/items/8 has appeared"]),
    ],
)
def test_the_comparison_allows_an_added_field_and_nothing_else(now, found):
    assert losses({"up": True, "items": {"7": [1, 2]}}, now) == found
