"""Two real servers. With DATABASE_URL set, the campaign goes from SQLite to PostgreSQL."""

import json
import secrets

import pytest

from tests.campaigns.features.transfer.files import FIXTURES, fixture, record
from tests.server import Server

pytestmark = pytest.mark.slow


def test_a_fight_with_a_pill_pending_moves_to_a_fresh_server_and_plays_on(embedded_server, server):
    home, away = embedded_server.client("administrator"), server.client("administrator")
    embedded_server.manage("import_campaign", FIXTURES / "nomad.json")
    file = home.get("/c/1/export.json").content

    away.get("/campaigns/import/")
    campaign = away.post("/campaigns/import/", files={"file": ("drift.json", file)}).headers["Location"]
    assert away.get(f"{campaign}export.json").content == file

    def act(slug, **fields):
        data = {"key": secrets.token_hex(8), **fields}
        response = away.post(f"{campaign}do/{slug}/", data=data, headers={"HX-Request": "true"})
        assert response.status_code == 204 or "HX-Redirect" in response.headers, response.text
        return away.get(f"{campaign}export.json").json()

    before = json.loads(file)
    world, pill = record(before, "world"), record(before, "hazard.exposure")["pill"]
    act("cancel_prompt", prompt=world["prompts"][0]["id"])
    act("end_fight", encounter=world["fight"], fight=world["fight"])
    after = act("move_clock", seconds=f"{pill['lands_at'] - world['clock']} s")
    assert record(after, "hazard.exposure")["points"] == 8

    for entry in reversed(after["log"][-3:]):
        after = act("undo", entry=entry["number"])
    assert after["records"] == before["records"]


def test_a_console_that_cannot_show_a_campaigns_name_does_not_stop_the_command(tmp_path):
    (file := tmp_path / "zoe.json").write_bytes(fixture("nomad").replace(b"The Drift Road", "Zoë".encode()))
    server = Server(tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert server.manage("import_campaign", file, "--dry-run").startswith(r"Zo\xeb")
