"""Starting and stopping the real server."""

import shutil
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.server import Server, running
from voidscreen import database
from voidscreen.turns import THREADS

pytestmark = pytest.mark.slow

HTMX = {"HX-Request": "true"}


def test_a_first_start_makes_everything_and_a_second_keeps_it(tmp_path):
    with Server(tmp_path / "new" / "folder", env={"VOIDSCREEN_DEBUG": "1"}) as server:
        assert server.client().get("/healthz").status_code == 200
        assert "Nothing out here" in server.client().get("/demo/anything/").text
        administrator = server.client("administrator")

        assert server.stop() == 0
        server.start()

        assert server.links == {}
        assert administrator.get("/admin/").status_code == 200
        assert not (server.folder / "backups").exists()


def test_ctrl_c_does_not_wait_for_a_request_that_never_ends(embedded_server):
    with socket.create_connection(("127.0.0.1", embedded_server.port)) as stalled:
        stalled.sendall(b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        embedded_server.client().get("/healthz")
        assert embedded_server.stop() == 0
        assert stalled.recv(100) == b""
    assert "Traceback" not in embedded_server.output


def test_a_port_in_use_is_a_plain_message(embedded_server):
    result = embedded_server.run("--port", embedded_server.port)
    assert result.returncode == 1
    assert "Try another --port" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_demo_signs_in_each_role_by_links_that_change_at_each_start(demo_server):
    old = demo_server.links
    assert list(old) == ["referee", "player", "administrator"]
    demo_server.restart()

    for role, link in old.items():
        assert demo_server.client().get(link).status_code == 404
        client = demo_server.client(role)
        assert client.get("/password/").status_code == 200
        assert (client.get("/admin/").status_code == 200) == (role == "administrator")
        assert all(name.startswith("voidscreen_demo_") for name in client.cookies)


def test_the_demo_is_stocked_once_and_its_links_land_in_the_right_place(demo_server):
    count = "print(Campaign.objects.count())"
    before = demo_server.shell(count)
    demo_server.restart()
    assert demo_server.shell(count) == before

    pages = {
        role: demo_server.client().get(link, follow_redirects=True).raise_for_status().url.path
        for role, link in demo_server.links.items()
    }
    assert pages["administrator"] == "/admin/"
    assert pages["referee"].startswith("/c/1/")
    assert pages["player"].startswith("/c/1/")


def test_the_demo_and_its_child_processes_keep_away_from_real_data(tmp_path):
    real = {"DATABASE_URL": "postgres:///not_for_the_demo", "VOIDSCREEN_SECRET_KEY": "k" * 50}
    child = "from django.conf import settings as s; print(s.DATABASES['default']['NAME'], s.SECRET_KEY)"
    printed = Server(tmp_path, demo=True, env=real).shell(
        "import subprocess, sys; "
        f"subprocess.run([sys.executable, '-m', 'voidscreen', 'manage', 'shell', '-v0', '-c', {child!r}])"
    )
    demo = tmp_path / "demo"
    assert printed == f"{demo / 'voidscreen.sqlite3'} {(demo / 'secret-key').read_text()}"
    assert list(tmp_path.iterdir()) == [demo]


def test_phones_that_stall_in_the_middle_of_a_form_hold_up_nobody(server):
    (cookie,) = server.client().get("/sign-in/").cookies.items()
    half = b"POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nCookie: %b\r\n" % "=".join(cookie).encode()
    half += b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nusername="
    with ExitStack() as stack:
        for _ in range(THREADS + 2):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(half)
        assert server.client().get("/healthz", timeout=30).status_code == 200


def test_two_servers_on_one_computer_leave_each_others_cookies_alone(embedded_server, tmp_path):
    browser = embedded_server.client("administrator")
    embedded_server.stop()
    shutil.copytree(embedded_server.folder, tmp_path / "copy")
    embedded_server.start()
    with Server(tmp_path / "copy") as copy:
        before = dict(browser.cookies)
        theirs = copy.sign_in("administrator").cookies
        browser.cookies.update(theirs)

        assert len(theirs) == len(before) == 2
        assert dict(browser.cookies) == before | dict(theirs)
        assert not before.keys() & theirs.keys()
        for server in (embedded_server, copy):
            assert browser.get(f"{server.url}/admin/").status_code == 200


def test_a_proxy_that_is_not_trusted_is_named_and_not_redirected_for_ever(tmp_path):
    with running(tmp_path, env={"VOIDSCREEN_HTTPS": "1", "VOIDSCREEN_PROXIES": "192.0.2.0/24"}) as server:
        response = server.client().get("/sign-in/", headers={"X-Forwarded-Proto": "https"})
        assert response.status_code == 400
        assert "proxy at 127.0.0.1" in response.text
        assert "VOIDSCREEN_PROXIES" in response.text


def test_a_forwarded_address_is_ignored_when_no_proxy_is_configured(server):
    client = server.client()
    client.get("/link/unknown/", headers={"X-Forwarded-For": "192.0.2.9"})
    assert server.shell("print(Tally.objects.get().key)") == "link 127.0.0.1"


def test_a_locked_database_is_a_503_until_it_is_free(embedded_server):
    client, link = embedded_server.client(), embedded_server.links["administrator"]
    with closing(sqlite3.connect(embedded_server.database_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = client.get(link, headers=HTMX)
    assert (response.status_code, response.text) == (503, database.BUSY)
    assert client.get(link).status_code == 200


def test_a_full_disk_is_a_503_until_there_is_room(embedded_server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    client, link = embedded_server.client(), embedded_server.links["administrator"]
    client.get(link)
    pid = embedded_server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)

    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    response = client.get(link, headers=HTMX)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)

    assert (response.status_code, response.text) == (503, database.FULL)
    assert client.get(link).status_code == 200


def test_a_missing_database_is_a_503_and_no_empty_one_takes_its_place(embedded_server):
    client, file = embedded_server.client("administrator"), embedded_server.database_file
    away = file.rename(file.with_name("away"))
    for path in ("/healthz", "/admin/", "/c/1/stream/"):
        response = client.get(path)
        assert response.status_code == 503
        assert database.GONE in response.text
    assert not file.exists()

    away.rename(file)
    assert client.get("/admin/").status_code == 200
