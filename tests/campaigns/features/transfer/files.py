"""Moving a test's table through a file."""

import io
import json
from copy import deepcopy
from pathlib import Path

from campaigns.engine.changes import compare
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.features.transfer.exports import write_campaign
from campaigns.features.transfer.imports import import_campaign
from campaigns.web.menus import TABS
from tests.table import Table, account

FIXTURES = Path(__file__).parents[3] / "fixtures" / "version-1"


def fixture(name):
    return (FIXTURES / f"{name}.json").read_bytes()


def exported(table):
    file = io.BytesIO()
    write_campaign(table.campaign, file)
    return file.getvalue()


class Imported(Table):
    """From a file's bytes or its parsed content, under a new referee."""

    def __init__(self, file, real_dice=True):
        data = file if isinstance(file, bytes) else json.dumps(file).encode()
        self.campaign = import_campaign(data, account("importer", is_referee=True))
        self.campaign.memberships.update(real_dice=real_dice)
        self.member = self.campaign.memberships.get()

    def named(self, name):
        return self.campaign.records.exclude(shelf="library").get(name=name).number


def record(file, name):
    """By its name or its kind."""
    return next(r for r in file["records"] if name in (r["name"], r["kind"]) and r.get("role") != "library")


def log_edit(file, before, after):
    """Add an entry that accounts for an edit of a record, so that the log still folds to it."""
    log_changes(file, deepcopy(compare(before["id"], before, after)))


def log_changes(file, changes):
    for entry in file["log"]:
        entry["standing"] = entry["standing"].replace("undone", "dropped")
    event = {"kind": "campaign.founded", "clock": 0, "night": 1, "changes": changes}
    entry = {"number": len(file["log"]) + 1, "standing": "done", "events": [event]}
    file["log"].append(file["log"][0] | entry | {"inputs": {}})


def pages(table):
    """The address of every page that shows the campaign's state."""
    state = table.state
    names = {tab.route for tab in TABS.values()} | {"campaign", "table", "tv", "log_markdown", "log_json"}
    urls = [table.url(name) for name in sorted(names)]
    for character in state.all(Character, "pc", "npc", "copy"):
        urls += [table.url(name, character.id) for name in ("sheet", "stat_block", "export_character")]
    return urls + [table.url(encounter.page, encounter.id) for encounter in state.all(Encounter)]


def failing_pages(table, viewer=None):
    """A player may be refused a page; a referee may not."""
    client, fine = table.client(viewer), (200, 403, 404) if viewer else (200,)
    answers = {url: client.get(url, follow=True).status_code for url in pages(table)}
    return {url: status for url, status in answers.items() if status not in fine}
