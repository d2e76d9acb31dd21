"""The real server, killed during play and raced by many clients. With DATABASE_URL, on PostgreSQL."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import count
from random import Random
from threading import Barrier

import httpx
import pytest

pytestmark = pytest.mark.slow

AUDIT = """
import json
from campaigns.engine.changes import fold
campaign = Campaign.objects.get()
changes = campaign.events.order_by("number").values_list("changes", flat=True)
print(json.dumps({
    "state": dict(campaign.records.values_list("number", "data")),
    "folded": fold(change for each in changes for change in each),
    "keys": list(campaign.entries.order_by("number").values_list("key", flat=True)),
    "entries": list(campaign.entries.order_by("number").values_list("number", flat=True)),
    "with_events": sorted(set(campaign.events.values_list("entry__number", flat=True))),
}))
"""


def set_table(server):
    code = "import json; from tests.benchmark.tables import *; print(json.dumps(fighting_table(attacks=0)))"
    return json.loads(server.shell(code))


def referee(server, table):
    client = server.client()
    client.cookies.set(*table["referee"].split("="))
    client.get("/")
    return client


def act(client, table, slug, key, **values):
    url = f"/c/{table['campaign']}/do/{slug}/"
    return client.post(url, data={"key": key, **values}, headers={"HX-Request": "true"})


def audit(server):
    found = json.loads(server.shell(AUDIT))
    assert found["folded"] == found["state"]
    assert found["entries"] == found["with_events"] == list(range(1, len(found["entries"]) + 1))
    return found


def test_twenty_kills_lose_no_acknowledged_command_and_leave_none_half_done(server):
    table, random = set_table(server), Random(9)
    numbers, acknowledged, unanswered = count(), [], []

    def hurt_everyone(client, key):
        """One command that changes six records, so that half of one would show."""
        response = act(client, table, "deal_damage", key, targets=table["foes"], damage="5")
        assert response.status_code == 204

    def play(client):
        for number in numbers:
            key = f"command-{number}"
            try:
                hurt_everyone(client, key)
            except httpx.TransportError:
                unanswered.append(key)
                return
            acknowledged.append(key)

    for _ in range(20):
        with ThreadPoolExecutor() as pool:
            players = [pool.submit(play, client) for client in [referee(server, table) for _ in range(2)]]
            time.sleep(random.uniform(0.05, 0.3))
            server.kill()
        for player in players:
            player.result()
        server.start()
    assert acknowledged
    assert set(acknowledged) <= set(audit(server)["keys"])

    client = referee(server, table)
    for key in unanswered:
        hurt_everyone(client, key)
    state = audit(server)["state"]
    # Each command does 5, less a Protection of 4.
    assert {state[str(foe)]["stamina"] for foe in table["foes"]} == {
        9999 - len(acknowledged) - len(unanswered)
    }


def test_twenty_clients_that_race_on_one_encounter_lose_and_double_nothing(server):
    table = set_table(server)
    foe, together = table["foes"][0], Barrier(20, timeout=120)
    with ExitStack() as stack:
        servers = [server, stack.enter_context(server.twin())]
        clients = [referee(servers[n % 2], table) for n in range(20)]

        def race(n):
            client, moved = clients[n], 0
            for lap in range(3):
                page = client.get(f"/c/{table['campaign']}/table/").raise_for_status().text
                turn = re.search(r'id="turn-(\d+)"', page)[1]
                together.wait()
                status = act(client, table, "next_turn", f"next-{lap}-{n:03}", turn=turn).status_code
                assert status in (204, 422)
                moved += status == 204
                # Two clients, on different processes, send each of these.
                hurt = act(client, table, "deal_damage", f"hurt-{lap}-{n // 2:03}", targets=foe, damage="5")
                assert hurt.status_code == 204
                together.wait()
            return moved

        with ThreadPoolExecutor(20) as pool:
            racers = [pool.submit(race, n) for n in range(20)]
            # One who fails leaves the rest waiting for him, and it is his error that matters.
            for racer in as_completed(racers):
                if racer.exception():
                    together.abort()
                    raise racer.exception()
            assert sum(racer.result() for racer in racers) == 3
    state = audit(server)["state"]
    assert state[str(table["fight"])]["turn"] == table["heroes"][3]
    assert state[str(foe)]["stamina"] == 9999 - 3 * 10
