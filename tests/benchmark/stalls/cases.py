"""What one person does at his own table. stock.py makes that table, under the same name."""

import asyncio
import socket

import httpx

from tests.benchmark.client import CSRF, Browser
from tests.benchmark.forecast import watch_forecast

PAUSE_SECONDS = 6
DOWNLOADS = 6
YEAR = 365 * 24 * 60 * 60
UPLOAD_MEGABYTES = 80


class Culprit:
    def __init__(self, server, table):
        self.server, self.table = server, table
        self.home = f"/c/{table['campaign']}"
        self.browser = Browser(server.port, table["referee"])

    async def act(self, slug, **values):
        await self.browser.act(self.table["campaign"], slug, **values)
        self.browser.close()

    async def ask_and_do_not_read(self, path, headers=""):
        """As over Wi-Fi: with loopback's large packets, the system would buffer megabytes for him."""
        loop, port = asyncio.get_running_loop(), self.server.port
        request = f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nCookie: {self.browser.cookies}\r\n"
        with socket.socket() as link:
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            link.setblocking(False)
            await loop.sock_connect(link, ("127.0.0.1", port))
            await loop.sock_sendall(link, f"{request}{headers}\r\n".encode())
            await asyncio.sleep(PAUSE_SECONDS)
            answer = await loop.sock_recv(link, 100)
        assert answer.startswith(b"HTTP/1.1 200"), (path, answer)


async def quiet(culprit):
    """Nothing, to compare the rest with."""
    await asyncio.sleep(3)


async def journal(culprit):
    """His open journal page fetches itself, and has six new entries of brackets."""
    page, _ = await culprit.browser.fragment(f"{culprit.home}/journal/")
    culprit.browser.close()
    assert page.count("[") > 100_000


async def exports(culprit):
    await asyncio.gather(
        *(culprit.ask_and_do_not_read(f"{culprit.home}/export.json") for _ in range(DOWNLOADS))
    )


async def logs(culprit):
    await asyncio.gather(*(culprit.ask_and_do_not_read(f"{culprit.home}/log.json") for _ in range(DOWNLOADS)))


async def reader(culprit):
    """His phone goes to sleep in the middle of a live update."""
    await culprit.ask_and_do_not_read(f"{culprit.home}/journal/", "X-Live: 1\r\n")


async def clock(culprit):
    await culprit.act("nudge_clock", seconds=YEAR, confirmed=1)


async def undo(culprit):
    await culprit.act("undo_back", entry=culprit.table["latest"], back_to=culprit.table["back_to"])


async def forecast(culprit):
    """Three people watch a forecast of the party sharpen."""
    watchers = [Browser(culprit.server.port, culprit.table["referee"]) for _ in range(3)]
    await asyncio.gather(
        *(watch_forecast(each, f"{culprit.home}/hazards/forecast/", PAUSE_SECONDS) for each in watchers)
    )


async def upload(culprit):
    """In a thread, so that sending it does not delay the bystanders' requests at this end."""
    response = await asyncio.to_thread(_upload_zeros, culprit)
    assert response.status_code == 422, response.status_code
    assert "Nothing was imported" in response.text


def _upload_zeros(culprit):
    path = culprit.server.folder / "zeros.json"
    with path.open("wb") as file:
        file.write(b'{"format":"voidscreen-campaign","version":1,"name":"Zeros","game":"nomad","last_id":0,')
        file.write(b'"records":[],"equipment":[],"journal":[],"drafts":[],"log":[],"notes":[')
        file.writelines([b"0," * 500_000] * UPLOAD_MEGABYTES)
        file.write(b"0]}")
    headers = {"Cookie": culprit.browser.cookies, "X-CSRFToken": CSRF}
    with path.open("rb") as file:
        url = f"{culprit.server.url}/campaigns/import/"
        return httpx.post(url, files={"file": file}, headers=headers, timeout=120, trust_env=False)


CASES = {
    case.__name__: case for case in (quiet, journal, exports, logs, reader, clock, undo, forecast, upload)
}
