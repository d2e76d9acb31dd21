"""A rehearsal's own process, under the real server."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.server import running

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="It finds processes in /proc."),
]

FIND = """
from combat.rules.fights import Fight
from campaigns.store.records import state_of
campaign = Campaign.objects.filter(game="nomad").first()
print(f"/c/{campaign.pk}/fights/{state_of(campaign).all(Fight, 'prepared')[0].id}/rehearsal/")
"""


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def children(server):
    """Zombies too."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == server.process.pid:
                found.append(int(stat.parent.name))
        except OSError:
            continue
    return found


def test_a_random_py_in_the_servers_folder_does_not_kill_a_rehearsal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with running(tmp_path / "data", demo=True) as server:
        url, referee = server.shell(FIND), server.client("referee")
        (tmp_path / "random.py").write_text("raise SystemExit('My own dice roller')")
        referee.get(url)
        referee.post(url, data={"fights": 100})
        ended = until(lambda: re.search('data-status="(done|stopped)"', referee.get(f"{url}progress/").text))
        assert ended[1] == "done"


def test_runs_outlast_a_dead_process_and_a_restart_and_leave_no_zombie(demo_server):
    url, referee = demo_server.shell(FIND), demo_server.client("referee")
    referee.get(url)

    def shows(pattern):
        return until(lambda: re.search(pattern, referee.get(f"{url}progress/").text))

    referee.post(url, data={"fights": 10_000})
    referee.post(url, data={"fights": 10_000, "seed": 2})
    shows(r"[1-9]\d* of 10,000")
    (child,) = children(demo_server)
    assert os.getpriority(os.PRIO_PROCESS, child) >= min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10)

    os.kill(child, signal.SIGKILL)
    shows("ended early")
    shows(r"[1-9]\d* of 10,000 fights, with seed 2")
    assert child not in children(demo_server)

    demo_server.restart()
    referee = demo_server.client("referee")
    shows("The server was stopped")
    referee.get(url)
    referee.post(url, data={"fights": 100, "seed": 3})
    shows('data-status="done"')
    until(lambda: not children(demo_server))
    assert "Traceback" not in demo_server.output
