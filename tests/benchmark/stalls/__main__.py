"""Times one table's play while someone at another does something costly. See docs/performance.md."""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmark.measures import rss_mb
from tests.benchmark.stalls.bystanders import MEASURES, Bystanders
from tests.benchmark.stalls.cases import CASES, Culprit
from tests.server import Server

HERE = Path(__file__).resolve().parent
STOCK = "tests/benchmark/stalls/stock.py"
MOST_SECONDS = 180  # For any one case.


class CheckoutServer(Server):
    """Runs the code of a checkout, in that checkout's environment, and writes nothing there."""

    def __init__(self, folder, python, checkout):
        super().__init__(folder, env={"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"})
        self.checkout = checkout
        self.python = [str(python), "-P"]
        self._command = [*self.python, "-m", "voidscreen"]

    def stock(self, cases):
        """The tables are made by the same code that will serve them."""
        command = [*self.python, self.checkout / STOCK, *cases]
        return json.loads(subprocess.run(command, env=self.env, stdout=subprocess.PIPE, check=True).stdout)


async def measure(server, tables, case):
    culprit = Culprit(server, tables[case])
    async with asyncio.timeout(MOST_SECONDS):
        return await Bystanders(server.port, tables["bystanders"]).during(CASES[case](culprit))


def figures(server, tables, case):
    with server:  # A new process each time, so that no case finds another's caches or peak of memory.
        seconds, times, refused = asyncio.run(measure(server, tables, case))
        row = {"seconds": round(seconds, 1), "503s": refused, "peak_mb": round(rss_mb(server.process.pid))}
    for name, samples in times.items():
        row[name] = {"count": len(samples)}
        if samples:
            row[name] |= {"worst_ms": round(max(samples)), "median_ms": round(median(samples))}
    return row


def print_row(*cells):
    print(f"{cells[0]:<9}{cells[1]:>8}", *(f"{cell:>21}" for cell in cells[2:5]), end="")
    print(f"{cells[5]:>6}{cells[6]:>9}", flush=True)


def shown(times):
    return "{worst_ms} / {median_ms} ({count})".format_map(times) if times["count"] else "none"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark.stalls", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"{', '.join(CASES)} (default: all)")
    parser.add_argument("--checkout", type=Path, help="serve another checkout, in which `uv sync` has run")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    cases, checkout = options.cases or list(CASES), (options.checkout or HERE.parents[2]).resolve()
    python = checkout / ".venv" / "bin" / "python" if options.checkout else Path(sys.executable)
    if unknown := [case for case in cases if case not in CASES]:
        parser.error(f"there is no case called {unknown[0]}: choose from {', '.join(CASES)}")
    if not python.exists():
        parser.error(f"there is no {python}: run `uv sync` in that checkout")
    if not (checkout / STOCK).exists():
        parser.error(f"that checkout is too old: it has no {STOCK}")
    if sys.platform != "linux":
        parser.error("it reads the server's memory from /proc, so it needs Linux")

    with tempfile.TemporaryDirectory(prefix="voidscreen-benchmark-") as folder:
        server = CheckoutServer(folder, python, checkout)
        tables = server.stock(cases)
        if options.json:
            print(json.dumps({case: figures(server, tables, case) for case in cases}))
            return
        print("Milliseconds at another table: worst / median (samples)")
        print_row("case", "took, s", *MEASURES, "503s", "peak MB")
        for case in cases:
            row = figures(server, tables, case)
            times = [shown(row[name]) for name in MEASURES]
            print_row(case, row["seconds"], *times, row["503s"], row["peak_mb"])


if __name__ == "__main__":
    main()
