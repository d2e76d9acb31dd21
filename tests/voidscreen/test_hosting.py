"""Several processes, PostgreSQL, and nginx set up as docs/hosting.md says."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg
import pytest
from django.conf import settings

from tests.server import (
    PASSWORD,
    Server,
    csrf_client,
    free_port,
    listening,
    on_postgres,
    running,
    scratch_database,
    until,
    watch,
)
from voidscreen import database
from voidscreen.turns import THREADS

pytestmark = pytest.mark.slow

HOSTED = {"VOIDSCREEN_HTTPS": "1", "VOIDSCREEN_HOSTS": "localhost"}
SEAT = (
    "Membership.objects.create(campaign=Campaign.objects.create(pk=1, name='Hosted', game='nomad'), "
    "user=User.objects.get(), role='referee')"
)
REVISE = "Campaign.objects.update(revision=5)"
STREAM = "/c/1/stream/"


@pytest.fixture
def seated(server):
    client = server.client("administrator")
    server.shell(SEAT)
    return client


def test_a_change_made_elsewhere_reaches_watchers_on_every_process(server, seated):
    with server.twin() as twin, watch(seated, STREAM) as here, watch(seated, twin.url + STREAM) as there:
        assert next(here) == next(there) == ("message", "0")
        server.shell(REVISE)
        assert next(here) == next(there) == ("message", "5")
        seated.post("/sign-out/")
        assert list(there) == [("gone", "gone")]


def test_ctrl_c_ends_open_streams_cleanly_and_they_resume_at_the_current_revision(server, seated):
    with watch(seated, STREAM) as events:
        next(events)
        assert server.stop() == 0
        assert list(events) == []
    assert server.output.endswith("Press Ctrl-C to stop.\n")

    server.shell(REVISE)
    server.start()
    with watch(seated, STREAM) as events:
        assert next(events) == ("message", "5")


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="Threads are counted in Linux's /proc.")
def test_threads_do_not_grow_with_watchers(server, seated):
    with ExitStack() as stack:
        streams = [stack.enter_context(watch(seated, STREAM)) for _ in range(40)]
        server.shell(REVISE)
        assert {(next(events)[1], next(events)[1]) for events in streams} == {("0", "5")}
        assert len(list(Path(f"/proc/{server.process.pid}/task").iterdir())) <= THREADS + 2


def test_the_deployment_check_is_clean(tmp_path):
    hosted = Server(tmp_path, database_url=os.environ.get("DATABASE_URL"), env=HOSTED)
    assert "no issues (0 silenced)" in hosted.manage("check", "--deploy")


@on_postgres
def test_on_postgres_migration_is_an_explicit_step(tmp_path):
    with scratch_database(migrated=False) as url:
        server = Server(tmp_path, database_url=url)
        assert "voidscreen manage migrate" in server.run("--port", 0).stderr
        assert "pg_dump" in server.run("backup").stderr


@on_postgres
def test_pages_and_streams_recover_when_postgres_comes_back(server, seated):
    url = server.env["DATABASE_URL"]
    name = psycopg.conninfo.conninfo_to_dict(url)["dbname"]
    with psycopg.connect(url, dbname="postgres", autocommit=True) as root, watch(seated, STREAM) as events:
        next(events)
        root.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        root.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name]
        )
        for path in ("/healthz", "/admin/", STREAM):
            response = seated.get(path)
            assert response.status_code == 503
            assert database.GONE in response.text

        root.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert seated.get("/admin/").status_code == 200
        server.shell(REVISE)
        assert next(events) == ("message", "5")


@contextmanager
def nginx(folder, first, second):
    """Run the manual's example in front of two servers, and give its HTTPS port."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program and os.environ.get("CI") != "true":
        pytest.skip("Install nginx to try the hosting example.")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    example = re.search(r"```nginx\n(.*?)```", (settings.ROOT / "docs" / "hosting.md").read_text(), re.S)[1]
    local = {
        ":8001;": f":{first.port};",
        ":8002;": f":{second.port};",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/letsencrypt/live/table.example.org": str(folder),
        "/var/log/nginx": str(folder),
    }
    for theirs, ours in local.items():
        example = example.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    head = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{head} http {{ access_log off; {scratch}\n{example} }}")
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            until(lambda: listening(port))
            yield port
        finally:
            process.terminate()


def test_the_nginx_example_serves_https_with_streams_and_logs_no_token(tmp_path):
    with (
        running(tmp_path / "data", env=HOSTED) as server,
        server.twin() as twin,
        nginx(tmp_path, server, twin) as port,
    ):
        origin = f"https://localhost:{port}"
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        link = server.links["administrator"].removeprefix("https://localhost")
        with csrf_client(origin, verify=trust, headers={"Origin": origin}) as client:
            client.get(link)
            made = client.post(link, data={"username": "Keeper", "password": PASSWORD})
            assert made.is_redirect
            assert "max-age=31536000" in made.headers["Strict-Transport-Security"]
            assert [cookie.secure for cookie in client.cookies.jar] == [True, True]

            server.shell(SEAT)
            with watch(client, STREAM) as one, watch(client, STREAM) as other:
                assert next(one) == next(other) == ("message", "0")
                server.shell(REVISE)
                assert next(one) == next(other) == ("message", "5")

        direct = server.client()
        assert direct.get("/healthz").status_code == 200
        assert direct.get("/sign-in/").headers["Location"].startswith("https://")
        direct.get("/link/unknown/", headers={"X-Forwarded-For": "192.0.2.9", "X-Forwarded-Proto": "https"})
        counts = server.shell("print(*Tally.objects.order_by('key'), sep=', ')")
        assert counts == "link 127.0.0.1: 2, link 192.0.2.9: 1"
    log = (tmp_path / "voidscreen.log").read_text()
    assert "POST /link/***" in log
    assert link.split("/")[2] not in log
