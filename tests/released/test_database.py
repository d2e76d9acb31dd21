"""The release's database under today's server: found in the data folder, or restored from a backup."""

import json
import sqlite3
from contextlib import closing

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.test import override_settings

from tests.released import frozen, since
from tests.released.frozen import losses
from tests.server import Server
from tests.slow import slow_but

# An upgrade may work these out afresh. test_campaigns checks them.
WORKED_OUT = {"campaigns_storedevent": {"words", "changes"}, "campaigns_storedrecord": {"timed"}}
# The campaign's own format number stands for the first. An upgrade is a revision.
REPLACED = {"campaigns_storedevent": {"version"}, "campaigns_campaign": {"revision"}}
JSON_COLUMNS = {
    "campaigns_storedrecord": ["data"],
    "campaigns_storedevent": ["body", "rolls"],
    "campaigns_entry": ["inputs"],
    "campaigns_draft": ["attempt", "so_far"],
}
# Expired rows may be cleared at any time.
PASSING = {"accounts_tally", "axes_accessattempt"}


def rows_of(file):
    with closing(sqlite3.connect(file)) as database:
        return frozen.tables_of(database)


def parsed(table, row):
    return row | {column: json.loads(row[column]) for column in JSON_COLUMNS.get(table, ())}


def named(table, column, value):
    return next(row for row in frozen.tables()[table] if row[column] == value)


@pytest.fixture(scope="module", params=slow_but(["upgrade"], ["upgrade", "restore"]))
def started(request, tmp_path_factory):
    """The server, and the rows that it had before anyone used it."""
    server = Server(tmp_path_factory.mktemp("data"), env={"VOIDSCREEN_SECRET_KEY": frozen.SECRET_KEY})
    if request.param == "upgrade":
        server.database_file.write_bytes(frozen.backup())
    else:
        backup = tmp_path_factory.mktemp("backup") / "backup.sqlite3"
        backup.write_bytes(frozen.backup())
        restored = server.run("restore", backup)
        assert restored.returncode == 0, restored.stderr
    with server:
        yield server, rows_of(server.database_file)
        assert "Traceback" not in server.output


@pytest.fixture
def server(started):
    return started[0]


def test_every_row_keeps_every_value(started):
    _, now = started
    for table, rows in frozen.tables().items():
        if table in PASSING or not rows:
            continue
        key = "session_key" if table == "django_session" else "id"
        kept = {row[key]: parsed(table, row) for row in now[table]}
        skipped = {*WORKED_OUT.get(table, ()), *REPLACED.get(table, ())}
        for row in rows:
            then = {column: value for column, value in parsed(table, row).items() if column not in skipped}
            if table in JSON_COLUMNS:
                then = since.upgraded(then, named("campaigns_campaign", "id", row["campaign_id"])["game"])
            elif table == "equipment_equipment":
                then = since.upgraded(then, row["game"])
                then |= {flag: 1 for flag in ("heavy", "sealed") if flag in then}  # As SQLite holds it.
            assert losses(then, kept.get(row[key]), f"{table}/{row[key]}") == []


def test_the_copy_made_before_migrating_is_the_releases_database(server):
    (copy,) = server.folder.glob("backups/before-migration-*")
    assert rows_of(copy) == frozen.tables()


def test_passwords_invitations_and_sheet_links_still_work(server):
    home = server.sign_in("referee").get("/").text
    assert [row["name"] for row in frozen.tables()["campaigns_campaign"] if row["name"] not in home] == []
    stranger = server.client()
    invitation = named("campaigns_invitation", "role", "referee")
    assert stranger.get(f"/join/{invitation['token']}/").status_code == 200
    assert "Vega" in stranger.get(f"/s/{frozen.tables()['campaigns_sheetlink'][0]['token']}/").text


def test_stored_sign_ins_reach_what_they_reached(server):
    """player2 came in by a code for one campaign, and player3's account is inactive."""
    campaigns = frozen.stored_campaigns()
    paths = ["/admin/", f"/c/{campaigns['scripted-nomad']}/table/", f"/c/{campaigns['random-nomad']}/table/"]
    (csrf,) = server.client().get("/sign-in/").cookies
    reached = {}
    for row in frozen.tables()["django_session"]:
        with override_settings(SECRET_KEY=frozen.SECRET_KEY):
            user = int(SessionStore().decode(row["session_data"])["_auth_user_id"])
        client = server.client()
        client.cookies[csrf.replace("_csrf", "_session")] = row["session_key"]
        name = named("accounts_user", "id", user)["username"]
        reached[name] = [client.get(path).status_code == 200 for path in paths]
    assert reached == {
        "administrator": [True, False, False],
        "referee": [False, True, True],
        "player1": [False, True, True],
        "player2": [False, True, False],
        "player3": [False, False, False],
    }
