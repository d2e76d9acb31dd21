"""Readers and senders that stall, and pages that are slow, on real sockets."""

import hashlib
import json
import socket
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse, IncompleteRead
from pathlib import Path

import pytest

from tests.server import PATIENCE_SECONDS, running, until
from tests.voidscreen.rigged import MEGABYTE
from voidscreen.intake import NO_ROOM
from voidscreen.turns import LANE_THREADS, THREADS

pytestmark = pytest.mark.slow

LARGE = 24  # Megabytes: more than the system's buffers hold.
on_linux = pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="It looks in Linux's /proc.")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(stack, tmp_path):
    def start(**constants):
        (tmp_path / "spools").mkdir()
        rigged = {f"voidscreen.{name.replace('__', '.')}": value for name, value in constants.items()}
        env = {"RIGGED": json.dumps(rigged), "TMPDIR": str(tmp_path / "spools")}
        return stack.enter_context(running(tmp_path / "data", env=env, module="tests.voidscreen.rigged"))

    return start


@contextmanager
def asked(server, line, *headers, body=b""):
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        connection.settimeout(PATIENCE_SECONDS)
        connection.connect(("127.0.0.1", server.port))
        head = "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""])
        connection.sendall(head.encode() + body)
        yield connection


@contextmanager
def paused_download(server, campaign, *headers):
    with asked(server, f"GET /c/{campaign}/download/?megabytes={LARGE}", *headers) as connection:
        response = HTTPResponse(connection)
        with response:
            response.begin()
            yield response


def spooled_megabytes(server):
    sizes = []
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            if str(descriptor.readlink()).startswith(server.env["TMPDIR"]):
                sizes.append(descriptor.stat().st_size)
    return sum(sizes) // 2**20


def cookie_of(client):
    return "Cookie: " + "; ".join(f"{name}={value}" for name, value in client.cookies.items())


@pytest.mark.parametrize("headers", [[], ["X-Live: 1"], ["X-Live: own"]], ids=str)
def test_paused_downloads_hold_up_nobody_and_arrive_whole_in_the_end(start, stack, headers):
    server = start(turns__TURN_SECONDS=3600)
    paused = [stack.enter_context(paused_download(server, 1, *headers)) for _ in range(THREADS + 2)]

    assert server.client().get("/healthz").status_code == 200
    assert server.client().get("/c/1/download/?megabytes=1", headers={"X-Live": "1"}).content == MEGABYTE
    assert paused[0].read() == MEGABYTE * LARGE


@on_linux
def test_a_reader_who_has_stopped_is_hung_up_on_and_leaves_no_file(start):
    server = start(sockets__STALL_SECONDS=1)
    with paused_download(server, 1) as response:
        until(lambda: spooled_megabytes(server) == 0)
        with pytest.raises((IncompleteRead, ConnectionError)):
            response.read()
    assert server.output.endswith("Press Ctrl-C to stop.\n")


@on_linux
def test_when_room_runs_out_the_download_paused_longest_gives_way(start, stack):
    server = start(spool__ROOM_BYTES=int(2.5 * LARGE * 2**20))
    paused = [stack.enter_context(paused_download(server, 1)) for _ in range(4)]

    assert spooled_megabytes(server) == 2 * LARGE
    assert paused[-1].read() == MEGABYTE * LARGE
    with pytest.raises((IncompleteRead, ConnectionError)):
        paused[0].read()
    assert "Traceback" not in server.output


def test_stalled_uploads_hold_up_no_other_upload_and_arrive_whole_in_the_end(start, stack):
    server = start()
    client, file = server.client("administrator"), MEGABYTE * 3
    head = ("POST /c/1/digest/", cookie_of(client), f"Content-Length: {len(file)}")
    stalled = [stack.enter_context(asked(server, *head, body=file[:-9])) for _ in range(THREADS + 2)]

    assert client.post("/c/1/digest/", content=file).text == hashlib.sha256(file).hexdigest()
    stalled[0].sendall(file[-9:])
    with HTTPResponse(stalled[0]) as response:
        response.begin()
        assert response.read().decode() == hashlib.sha256(file).hexdigest()


@pytest.mark.parametrize(("role", "megabytes"), [(None, 2), ("administrator", 257)])
def test_an_upload_that_is_too_large_is_refused_before_it_is_taken_in(start, role, megabytes):
    server = start()
    head = ("POST /c/1/digest/", cookie_of(server.client(role)), f"Content-Length: {megabytes * 2**20}")
    with asked(server, *head) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_sender_who_falls_silent_is_told_so(start):
    with asked(start(intake__SILENCE_SECONDS=0.2), "POST /c/1/digest/", "Content-Length: 9") as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 408")


@on_linux
def test_a_full_temporary_folder_is_a_503_and_costs_no_thread(start):
    import resource

    server = start()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2**21, 2**21))
    for _ in range(THREADS + 1):
        response = server.client().get(f"/c/1/download/?megabytes={LARGE}")
        assert (response.status_code, response.text) == (503, NO_ROOM)
    assert server.client().get("/c/1/download/?megabytes=1").content == MEGABYTE


@pytest.mark.parametrize(
    ("headers", "threads"),
    [(["X-Live: 1"], LANE_THREADS - 1), (["X-Live: own"], LANE_THREADS), ([], LANE_THREADS)],
    ids=str,
)
def test_one_campaigns_slow_pages_hold_up_no_other_table(start, stack, headers, threads):
    server = start()
    client = server.client()
    slow = [stack.enter_context(asked(server, "GET /c/1/slow/", *headers)) for _ in range(THREADS + 2)]
    until(lambda: int(client.get("/held/").text) >= threads)

    for live in ({}, {"X-Live": "1"}, {"X-Live": "own"}):
        assert client.get("/c/2/download/?megabytes=1", headers=live).content == MEGABYTE
    assert int(client.get("/held/").text) == threads
    client.get("/release/")
    assert {connection.recv(12) for connection in slow} == {b"HTTP/1.1 200"}
