from campaigns.demo import Demo, step
from campaigns.journal.services import write_entry
from campaigns.people.viewer import Viewer

DEBTS = """\
We made port with **nine days** of air and no cargo.

- The harbourmaster holds our papers until the berth is paid.
- A courier offered 2,000 to carry a sealed case, *no questions asked*.

| Owed to | Amount |
|---|--:|
| The harbourmaster | 350 |
| The chandler | 120 |"""
CASE = """\
The case holds the survey of a wreck that was reported lost with all hands.

1. The harbourmaster knows, and has sold the crew's departure time.
2. If they open it, its beacon wakes."""
LOG = "Took the job. The case is warm to the touch, and I do not like it."


@step(70)
def journal(demo: Demo) -> None:
    write_entry(Viewer.of(demo.player), "From the ship's log", LOG)
    write_entry(demo.viewer, "What is in the case", CASE, secret=True)
    write_entry(demo.viewer, "The story so far", DEBTS)
