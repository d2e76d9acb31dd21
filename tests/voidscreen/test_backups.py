import sqlite3
from contextlib import closing

import pytest


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return [value for (value,) in connection.execute(sql)]


def names(file):
    return query(file, "SELECT username FROM accounts_user")


@pytest.fixture
def server(embedded_server):
    embedded_server.client("administrator")
    return embedded_server


@pytest.fixture
def backup(server, tmp_path):
    """Taken while the server runs."""
    file = tmp_path / "odd name?#.sqlite3"
    assert server.run("backup", file).returncode == 0
    return file


def test_a_restore_brings_back_the_backup_and_keeps_what_it_replaces(server, backup):
    query(server.database_file, "UPDATE accounts_user SET username = 'later'")
    assert "Stop it" in server.run("restore", backup).stderr
    server.kill()

    assert server.run("restore", backup).returncode == 0

    assert names(server.database_file) == ["administrator"]
    assert [names(kept) for kept in server.folder.glob("backups/before-restore-*")] == [["later"]]
    assert server.start().sign_in("administrator").get("/admin/").status_code == 200


def test_a_backup_overwrites_nothing(server, backup):
    for taken in (backup, server.database_file):
        assert "already exists" in server.run("backup", taken).stderr


def test_a_damaged_database_is_explained_and_can_be_restored(server, backup):
    server.stop()
    server.database_file.write_bytes(b"static " * 1000)
    assert "cannot be used" in server.run("--port", 0).stderr
    assert server.run("restore", backup).returncode == 0
    assert names(server.database_file) == ["administrator"]


def test_a_file_that_is_not_a_sound_backup_of_this_version_is_refused(server, backup, tmp_path):
    server.stop()
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:20_000])
    query(tmp_path / "foreign", "CREATE TABLE recipes (name)")
    query(backup, "INSERT INTO django_migrations (app, name, applied) VALUES ('campaigns', '9999_later', 0)")
    refusals = {"cut": "damaged", "foreign": "not a Voidscreen", "absent": "no file", backup.name: "newer"}

    for name, reason in refusals.items():
        result = server.run("restore", tmp_path / name)
        assert result.returncode == 1
        assert reason in result.stderr
    assert names(server.database_file) == ["administrator"]


def test_a_copy_is_taken_before_a_migration_by_hand_or_at_start(server):
    server.stop()
    server.manage("migrate", "sessions", "zero")
    server.start()

    copies = sorted(server.folder.glob("backups/before-migration-*"), key=lambda copy: copy.stat().st_mtime)
    has_sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert [query(copy, has_sessions) for copy in copies] == [[1], [0]]
    assert str(copies[1]) in server.output
