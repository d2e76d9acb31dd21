"""Checking a file takes work and memory in proportion to its size, whoever wrote it."""

import json
import subprocess
import sys
from copy import deepcopy
from cProfile import Profile

import pytest

from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import Award
from campaigns.features.transfer.checks import check_file
from campaigns.features.transfer.files.schema import MEGABYTE
from tests.campaigns.features.transfer.files import Imported, exported, fixture, log_changes, log_edit, record

pytestmark = pytest.mark.slow


def test_a_sheet_with_300_items_and_1100_awards_is_imported(nomad):
    vega = nomad.add("Vega", [Gear(name=f"Relic {n}", notes="Old. " * 100) for n in range(300)])
    nomad.do(Award(targets=[vega], experience=1))
    file = json.loads(exported(nomad))
    award = file["log"][-1]
    for n in range(1, 1100):
        file["log"].append(again := deepcopy(award))
        again["number"] += n
        again["events"][0]["changes"][0].update(before=n, after=n + 1)
    record(file, "Vega")["experience"] = 1100
    copy = Imported(file)
    assert (len(copy[vega].items), copy[vega].experience) == (300, 1100)


def first(things):
    return next(iter(things.values()))


def hoard(vega, size):
    vega["items"] |= {str(id): first(vega["items"]) | {"id": id} for id in range(1000, 1000 + size)}


# A record, and a way to make it large.
BLOATED = {
    "items": ("Vega", hoard),
    "modifiers": (
        "hazard.mutation",
        lambda r, size: r["modifiers"].update({f"m{n}": 1 for n in range(size)}),
    ),
    "paused turns": ("Airlock", lambda r, size: r.update(paused=[r["members"]] * size)),
    "prompts": (
        "world",
        lambda r, size: r["prompts"].extend([r["prompts"][0] | {"id": 1000 + n} for n in range(size)]),
    ),
}


def calls(name, bloat, size, steps):
    file = json.loads(fixture("nomad")) | {"last_id": 5000}
    present = record(file, name)
    before = deepcopy(present)
    bloat(present, size)
    log_edit(file, before, present)
    for n in range(steps):
        log_changes(
            file, [{"id": present["id"], "field": ["name"], "before": present["name"], "after": f"{n}"}]
        )
        present["name"] = f"{n}"
    data = json.dumps(file).encode()
    with Profile() as profile:
        check_file(data)
    return sum(function.callcount for function in profile.getstats())


@pytest.mark.parametrize("part", BLOATED)
def test_an_entry_costs_no_more_to_check_because_its_record_is_large(part):
    name, bloat = BLOATED[part]
    calls(name, bloat, 1, 0)  # Fills the caches.
    small, large = (calls(name, bloat, size, 100) - calls(name, bloat, size, 0) for size in (1, 300))
    assert large < small * 1.2


SIZE = 80 * MEGABYTE
# It may add four times the file's size to what it has taken once the file is in memory.
CAPPED = """
import pathlib, resource, sys, django
django.setup()
from campaigns.engine.errors import Refused
from campaigns.features.transfer.checks import check_file
data = pathlib.Path(sys.argv[1]).read_bytes()
used = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 4 * len(data), resource.RLIM_INFINITY))
try:
    check_file(data)
except Refused as refusal:
    print(refusal.message)
"""


def filled(spoil, filler, size=SIZE):
    """A file in which each "FILL" has become a list of the filler, to make up the size."""
    spoil(file := json.loads(fixture("nomad")))
    text = json.dumps(file).encode()
    count = size // text.count(b'"FILL"') // (len(filler) + 1)
    return text.replace(b'"FILL"', b"[" + (filler + b",") * count + filler + b"]")


def pile_up(file):
    for n in range(80):
        log_changes(file, [{"id": 0, "field": [f"junk {n}"], "after": "FILL"}])


HOSTILE = {
    "zeros for notes": (
        "Expected `object`, got `int`",
        lambda: filled(lambda f: f.update(notes="FILL"), b"0"),
    ),
    "empty entries": ("too many rows under “log”", lambda: filled(lambda f: f.update(log="FILL"), b"{}")),
    "an unknown key": ("under unknown keys", lambda: filled(lambda f: f.update(ships="FILL"), b"[]")),
    "the format": ("not a Voidscreen campaign", lambda: filled(lambda f: f.update(format="FILL"), b"[]")),
    "one record": (
        "holds too much",
        lambda: filled(lambda f: record(f, "Vega").update(talents="FILL"), b"[]"),
    ),
    "one fact": (
        "Log entry 1: It holds too much",
        lambda: filled(lambda f: f["log"][0]["events"][0]["facts"].update(n="FILL"), b'{"a":0}'),
    ),
    "a little in each entry": ("The records after log entry", lambda: filled(pile_up, b'"ab"')),
    "bytes that are not text": (
        "not saved as UTF-8",
        lambda: filled(lambda f: f.update(notes="FILL"), b"\xe9"),
    ),
    "UTF-16": (
        "Expected `object`, got `int`",
        lambda: filled(lambda f: f.update(notes="FILL"), b"\r0", SIZE // 2).decode().encode("utf-16"),
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems do not enforce the cap.")
@pytest.mark.parametrize("filling", HOSTILE)
def test_a_file_full_of_nothing_is_refused_within_a_few_times_its_size_in_memory(tmp_path, filling):
    cause, make = HOSTILE[filling]
    path = tmp_path / "hostile.json"
    path.write_bytes(make())
    child = subprocess.run([sys.executable, "-c", CAPPED, path], capture_output=True, text=True, check=False)
    path.unlink()
    assert cause in child.stdout, child.stderr
