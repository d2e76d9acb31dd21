"""Time and memory of importing and exporting: `uv run python -m tests.benchmark.equipment`."""

import os
import time
import tracemalloc
from dataclasses import replace
from itertools import cycle, islice

import django


def measured(work, undo):
    """The least processor time of three runs, and then the peak memory of a traced one."""
    times = []
    for _ in range(3):
        undo()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    undo()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{min(times):.2f} s, {peak / 1e6:.1f} MB"


def measure(extension, count):
    from campaigns.equipment.files.exports import FORMATS
    from campaigns.equipment.files.tables import read_table
    from campaigns.equipment.selectors import table_of
    from campaigns.equipment.services import import_table
    from campaigns.equipment.starter import starter_rows
    from campaigns.equipment.transfers import download

    rows = enumerate(islice(cycle(starter_rows("nomad")), count))
    data = FORMATS[extension][0]([("nomad", replace(row, name=f"Item {at}")) for at, row in rows], ["nomad"])

    def bring_in():
        import_table(read_table(data), None)

    figures = [
        measured(bring_in, lambda: table_of(None).delete()),
        measured(bring_in, lambda: table_of(None).update(cost=1)),
        measured(lambda: download(table_of(None), "equipment", extension), lambda: None),
    ]
    print(f"| {extension.upper()} | {count:,} | {' | '.join(figures)} |")


if __name__ == "__main__":
    # The test settings keep their data in a new temporary folder.
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.core.management import call_command

    call_command("migrate", verbosity=0)
    print("| File | Rows | Import, all new | Import, all changed | Export |\n|---|---|---|---|---|")
    for extension in ("csv", "xlsx"):
        for count in (500, 5000):
            measure(extension, count)
