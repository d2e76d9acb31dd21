"""Loads the real server on loopback, within bounds, and prints the figures. See docs/performance.md."""

import argparse
import asyncio
import json
import os
import sys
import tempfile

import django
from django.core.management import call_command
from django.db import connection

from tests.benchmark import measures
from tests.server import Server

TARGETS = {
    "action_to_floor": 10,
    "long_log_ratio": 1.2,
    "action_p95_ms": 150,
    "watcher_p95_ms": 300,
    "rss_mb": 150,
    "first_load_kb": 150,
    "rehearsal_s": 5,
}
TABLES = 50


def stock(folder):
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("VOIDSCREEN_DEMO", None)
    os.environ |= {"VOIDSCREEN_DATA": folder, "DJANGO_SETTINGS_MODULE": "voidscreen.settings"}
    django.setup()
    from campaigns.store.models.campaigns import Campaign
    from tests.benchmark.tables import fighting_table, lengthen_log, twin_of

    call_command("migrate", verbosity=0)
    first = fighting_table()
    tables = [twin_of(first) for _ in range(TABLES + 2)]
    for table, events in zip(tables[-2:], (1_000, 100_000), strict=True):
        lengthen_log(Campaign.objects.get(pk=table["campaign"]), events)
    connection.close()
    return tables


def measure(quick):
    with tempfile.TemporaryDirectory(prefix="voidscreen-benchmark-") as folder:
        *tables, short, long = stock(folder)
        with Server(folder, module="tests.benchmark.serve") as server:
            port = server.port
            floor, attack, long_attack = asyncio.run(
                measures.one_at_a_time(port, short, long, 40 if quick else 200)
            )
            action, watcher = asyncio.run(measures.under_load(port, tables, 7 if quick else 60))
            memory = measures.rss_mb(server.process.pid)
            first_load = asyncio.run(measures.first_load_kb(port, short))
        from tests.benchmark import rehearsal

        by_game = rehearsal.rehearsal_seconds()
        figures = {
            "action_to_floor": attack / floor,
            "long_log_ratio": long_attack / attack,
            "action_p95_ms": action,
            "watcher_p95_ms": watcher,
            "rss_mb": memory,
            "first_load_kb": first_load,
            "rehearsal_s": max(by_game.values()),
        }
        details = {"floor_ms": floor, "attack_ms": attack} | {
            f"rehearsal_{k}_s": v for k, v in by_game.items()
        }
        return figures, details


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="the same load, for a shorter time")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("it reads the server's memory from /proc, so it needs Linux")
    figures, details = measure(options.quick)
    if options.json:
        print(json.dumps({key: round(value, 2) for key, value in figures.items()}))
        return
    print(f"{'':<22}{'measured':>10}{'target':>10}")
    for key, value in figures.items():
        print(f"{key:<22}{value:>10.2f}{TARGETS[key]:>10}  {'met' if value <= TARGETS[key] else 'MISSED'}")
    for key, value in details.items():
        print(f"{key:<22}{value:>10.2f}")


if __name__ == "__main__":
    main()
