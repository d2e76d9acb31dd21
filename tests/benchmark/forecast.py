"""How soon a forecast has figures, on a real server. By itself: python -m tests.benchmark.forecast"""

import asyncio
import re
import sys
import tempfile
from html import unescape
from statistics import median
from time import perf_counter
from urllib.parse import urlencode

from tests.benchmark.client import CSRF, Browser

NOT_YET, QUEUE_SECONDS = 202, 0.25
REPEATS, SECONDS = 5, 5


def _attribute(html, name):
    return unescape(re.search(f'data-{name}="([^"]*)"', html)[1])


async def watch_forecast(browser, path, seconds):
    """As the page does. Returns the runs shown by each time from the first request."""
    began = perf_counter()
    html, _ = await browser.get(path)
    address, shown = _attribute(html, "sharpen"), []
    while True:
        shown.append(
            (perf_counter() - began, int(re.search(r"([\d,]+) runs? each", html)[1].replace(",", "")))
        )
        if "data-finished" in html or shown[-1][0] > seconds:
            browser.close()
            return shown
        body = urlencode({"tallies": _attribute(html, "tallies")})
        headers = (
            f"X-CSRFToken: {CSRF}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        )
        status, text, _ = await browser.send("POST", address, headers, body)
        if status == NOT_YET:
            await asyncio.sleep(QUEUE_SECONDS)
        else:
            assert status == 200, status
            html = text


def print_row(name, *cells):
    print(f"{name:<22}", *(f"{cell:>10}" for cell in cells), flush=True)


def main():
    from tests.benchmark.stalls.__main__ import HERE, CheckoutServer  # It imports this module.

    with tempfile.TemporaryDirectory(prefix="voidscreen-benchmark-") as folder:
        server = CheckoutServer(folder, sys.executable, HERE.parents[2])
        table = server.stock(["forecast"])["forecast"]
        party = f"/c/{table['campaign']}/hazards/forecast/"
        print_row("Three choices, a week", "first, ms", "worst, ms", "runs, 1 s", f"runs, {SECONDS} s")
        with server:
            for name, path in (("Six characters", party), ("One character", f"{party}{table['heroes'][0]}/")):
                tries = [
                    asyncio.run(watch_forecast(Browser(server.port, table["referee"]), path, SECONDS))
                    for _ in range(REPEATS)
                ]
                first = [1000 * next(at for at, runs in shown if runs) for shown in tries]
                early, late = (
                    median(max((runs for at, runs in shown if at <= by), default=0) for shown in tries)
                    for by in (1, SECONDS)
                )
                print_row(name, round(median(first)), round(max(first)), early, late)


if __name__ == "__main__":
    main()
