"""Each measure drives the real server over loopback, for a bounded count of requests."""

import asyncio
import re
from html import unescape
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tests.benchmark.client import Browser

ACTIONS_A_SECOND = 10
WARM_UP = 5


async def attack(referee, table, n):
    """The whole of what a referee waits for: the command, and then the page that shows it."""
    who, target = table["heroes"][n % 6], table["foes"][n // 6 % 6]
    await referee.act(table["campaign"], "attack", who=who, target=target)
    return await fight_page(referee, table)


async def fight_page(referee, table):
    return await referee.fragment(f"/c/{table['campaign']}/fights/{table['fight']}/", own=True)


async def timed(work):
    start = perf_counter()
    await work
    return (perf_counter() - start) * 1000


async def one_at_a_time(port, short, long, count):
    """Median milliseconds for the floor and for an attack in each campaign, taken in turn."""
    first, second = Browser(port, short["referee"]), Browser(port, long["referee"])
    samples = [
        (
            await timed(first.get("/floor/")),
            await timed(attack(first, short, n)),
            await timed(attack(second, long, n)),
        )
        for n in range(WARM_UP + count)
    ]
    first.close()
    second.close()
    return [median(column) for column in zip(*samples[WARM_UP:], strict=True)]


async def first_load_kb(port, table):
    player = Browser(port, table["players"][0])
    page, size = await player.get(f"/c/{table['campaign']}/characters/{table['heroes'][0]}/")
    for asset in set(re.findall(r'(?:href|src)="(/static/[^"#]+)', page)):
        size += (await player.get(unescape(asset)))[1]
    player.close()
    return size / 1000


class Watcher:
    """A player on the table view: told of a revision, it fetches the page."""

    def __init__(self, port, table, cookie):
        self.browser, self.campaign = Browser(port, cookie), table["campaign"]
        self.connected = asyncio.Event()
        self.held = []  # (when, revision)

    async def watch(self):
        async for revision in self.browser.revisions(self.campaign):
            if not self.held or revision > self.held[-1][1]:
                _, shown = await self.browser.fragment(f"/c/{self.campaign}/table/")
                self.held.append((perf_counter(), shown))
            self.connected.set()

    def first_held(self, revision):
        return next((when for when, shown in self.held if shown >= revision), None)


def p95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]


def rss_mb(process):
    """The most that the process has ever held."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6


async def under_load(port, tables, seconds):
    """Actions start on schedule, however slow the last was, and are timed from when they were due."""
    referees = [Browser(port, table["referee"]) for table in tables]
    watchers = [[Watcher(port, table, cookie) for cookie in table["players"]] for table in tables]
    actions, done = [], []

    async def act(n, at, due):
        await asyncio.sleep(due - perf_counter())
        _, revision = await attack(referees[at], tables[at], n)
        actions.append((perf_counter() - due) * 1000)
        done.append((at, revision, due))

    async with asyncio.timeout(seconds + 120), asyncio.TaskGroup() as group:
        watching = []
        for referee, table, at_table in zip(referees, tables, watchers, strict=True):
            await fight_page(referee, table)  # Nobody acts from a page that is not open.
            watching += [group.create_task(watcher.watch()) for watcher in at_table]
            await asyncio.gather(*(watcher.connected.wait() for watcher in at_table))
        order = Random(1).sample(range(len(tables)), len(tables))
        start = perf_counter() + 0.2
        count = seconds * ACTIONS_A_SECOND
        await asyncio.gather(
            *(act(n, order[n % len(order)], start + n / ACTIONS_A_SECOND) for n in range(count))
        )
        while not all(watcher.first_held(revision) for at, revision, _ in done for watcher in watchers[at]):
            await asyncio.sleep(0.05)
        for task in watching:
            task.cancel()
    for browser in (*referees, *(watcher.browser for at_table in watchers for watcher in at_table)):
        browser.close()
    delays = [
        (watcher.first_held(revision) - due) * 1000 for at, revision, due in done for watcher in watchers[at]
    ]
    return p95(actions), p95(delays)
