"""Time and memory of campaign files, both ways: `uv run python -m tests.benchmark.files [EVENTS ...]`.

It uses a temporary SQLite database.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import django


def measured(*arguments):
    """The processor time and peak resident memory of a management command, starting Django included."""
    command = [sys.executable, "-m", "voidscreen", "manage", *map(str, arguments)]
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "voidscreen.settings"}
    child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {megabytes:.0f} MB"


def random_play(game):
    from django.db import transaction

    from tests.campaigns.features.transfer.files import exported
    from tests.properties.play import random_table

    with transaction.atomic(), random_table(game, seed=1) as table:
        for _ in range(500):
            table.step()
        return json.loads(exported(table))


def write_long(file, events, path):
    """Repeat the play until the log is long enough, with every entry on the undo stack.

    One entry between the rounds puts the records back. Really playing 100,000 events would take far longer.
    """
    from campaigns.engine.changes import reverse

    found, *entries = file["log"]
    played = [entry for entry in entries if entry["standing"] == "done"]
    changes = [change for entry in played for event in entry["events"] for change in event["changes"]]
    rewind = found | {"standing": "done", "events": [found["events"][0] | {"changes": reverse(changes)}]}
    rounds = round(events / (1 + sum(len(entry["events"]) for entry in played)))
    with path.open("w") as output:
        rest = {key: value for key, value in file.items() if key != "log"}
        output.write(json.dumps(rest | {"log": [found]}).removesuffix("]}"))
        for number, entry in enumerate([*played, *[rewind, *played] * (rounds - 1)], 2):
            output.write("," + json.dumps(entry | {"number": number}, separators=(",", ":")))
        output.write("]}")


def measure(file, events):
    from campaigns.store.models.campaigns import Campaign

    path = Path(os.environ["VOIDSCREEN_DATA"], f"{events}.json")
    write_long(file, events, path)
    inward, campaign = measured("import_campaign", path), Campaign.objects.latest("pk")
    path.unlink()
    outward = measured("export_campaign", campaign.pk, path)
    print(
        f"| {campaign.last_event:,} | {path.stat().st_size / 1e6:.1f} MB | {outward} | {inward} |", flush=True
    )


if __name__ == "__main__":
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    file = random_play("nomad")
    print("| Events | File | Export | Import |\n|---|---|---|---|")
    for events in map(int, sys.argv[1:] or (500, 10_000, 100_000)):
        measure(file, events)
