"""PostgreSQL behind a pooler, with options of the user's, and at the far end of a link that goes silent."""

import json
import os
import select
import shutil
import socket
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from tests.server import Server, free_port, listening, on_postgres, scratch_database, until, watch
from tests.voidscreen.test_faults import act, referee, set_table
from voidscreen import database, environment

pytestmark = [pytest.mark.slow, on_postgres]


@pytest.fixture
def url():
    with scratch_database() as url:
        yield url


def by_way_of(port, url):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{parts.netloc.rpartition('@')[0]}@127.0.0.1:{port}").geturl()


@contextmanager
def pgbouncer(folder, url):
    """In transaction mode, and wiping each session between transactions, so that nothing can rely on one."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program and os.environ.get("CI") != "true":
        pytest.skip("Install pgbouncer to try it.")
    port, given = free_port(), psycopg.conninfo.conninfo_to_dict(url)
    target = " ".join(f"{key}={given[key]}" for key in ("host", "port", "user", "password") if key in given)
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = {target}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
        "unix_socket_dir =\nauth_type = any\npool_mode = transaction\nserver_reset_query_always = 1\n"
    )
    unprivileged = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([program, "--quiet", *unprivileged, folder / "pgbouncer.ini"]) as process:
        try:
            until(lambda: listening(port))
            yield by_way_of(port, url)
        finally:
            process.kill()


def test_behind_pgbouncer_it_migrates_plays_streams_and_gives_up_on_a_lock(tmp_path):
    with scratch_database(migrated=False) as direct, pgbouncer(tmp_path, direct) as pooled:
        server = Server(tmp_path / "data", database_url=pooled)
        server.manage("migrate")
        with server:
            table = set_table(server)
            client, home = referee(server, table), f"/c/{table['campaign']}/"
            with watch(client, f"{home}stream/") as events:
                before = int(next(events)[1])
                for n in range(8):  # psycopg would prepare a statement at its sixth use.
                    assert act(client, table, "write_note", f"pooled-{n}", text="Ping").status_code == 204
                    assert int(next(events)[1]) == before + n + 1
            assert server.shell("print(len(list(Campaign.objects.iterator())))") == "1"

            with psycopg.connect(direct) as other:
                other.execute("SELECT FROM campaigns_campaign FOR UPDATE")
                response = act(client, table, "write_note", "locked-out", text="Ping")
            assert (response.status_code, response.text) == (503, database.BUSY)


@pytest.fixture
def connect(django_db_blocker):
    with ExitStack() as stack, django_db_blocker.unblock():

        def connect(url):
            connection = ConnectionHandler({"default": environment.hosted_database(url)})["default"]
            stack.callback(connection.close)
            return connection

        yield connect


@pytest.mark.parametrize(("option", "wait"), [("work_mem%3D9MB", "5s"), ("lock_timeout%3D9s", "9s")])
def test_options_in_the_url_keep_the_lock_timeout_unless_they_set_it(connect, url, option, wait):
    connection = connect(f"{url}&options=-c%20{option}")
    for autocommit in (True, False):
        connection.set_autocommit(autocommit)
        with connection.cursor() as cursor:
            assert cursor.execute("SHOW lock_timeout").fetchone() == (wait,)


def test_only_a_migration_may_wait_long_for_an_answer(connect, url):
    connection = connect(url)
    connection.ensure_connection()
    connection.connection.patience = 0.05
    with pytest.raises(OperationalError):
        connection.cursor().execute("SELECT pg_sleep(30)")
    connection.close_if_unusable_or_obsolete()

    connection.ensure_connection()
    connection.connection.patience = 0.05
    connection.prepare_database()
    assert connection.cursor().execute("SELECT pg_sleep(0.2)").rowcount == 1


class Link:
    """A relay to the database. Once silent, a connection stays open and never passes on another byte."""

    def __init__(self, url):
        self.silent = False
        self._target = urlsplit(url).hostname, urlsplit(url).port or 5432
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = by_way_of(self._listener.getsockname()[1], url)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        with self._listener, suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=[self._listener.accept()[0]], daemon=True).start()

    def _relay(self, near):
        with suppress(OSError), near, socket.create_connection(self._target) as far:
            lost = False
            while data := (source := select.select([near, far], [], [])[0][0]).recv(2**16):
                if not (lost := lost or self.silent):
                    (far if source is near else near).sendall(data)


def test_a_silent_link_is_a_503_and_pages_and_streams_recover_after_it(tmp_path, url):
    env = {"RIGGED": json.dumps({"voidscreen.postgresql.base.Connection.patience": 8})}
    with (
        Link(url) as link,
        Server(tmp_path, database_url=link.url, env=env, module="tests.voidscreen.rigged") as server,
    ):
        table = set_table(server)
        client = referee(server, table)
        with watch(client, f"/c/{table['campaign']}/stream/") as events:
            before = int(next(events)[1])
            link.silent = True
            for path in ("/healthz", "/"):
                response = client.get(path)
                assert response.status_code == 503
                assert database.GONE in response.text

            link.silent = False
            until(lambda: client.get("/healthz").status_code == 200)
            assert act(client, table, "write_note", "link-is-back", text="Ping").status_code == 204
            assert int(next(events)[1]) == before + 1
