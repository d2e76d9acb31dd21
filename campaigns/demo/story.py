"""What has happened to the demo's party so far, in any game."""

from campaigns.characters.rules.inventory import AddItem
from campaigns.demo.builder import Demo
from campaigns.engine.gametime import DAY
from campaigns.equipment.selectors import catalogue
from campaigns.features.advancement.rules import Award, NewNight, awardable
from campaigns.features.counters.rules import SetCounter
from campaigns.features.journal.services import write_entry
from campaigns.features.loot.rules.moves import STASH, Hand
from campaigns.features.reminders.rules import SetReminder
from campaigns.store.viewer import Viewer


def last_nights_pay(demo: Demo) -> None:
    demo.do(Award(targets=demo.party, experience=3, money=600.0, split=True, reason="the ore run"))
    demo.do(NewNight())


def an_advance(demo: Demo) -> None:
    granted = any(each.field == "advances" for each in awardable(demo.viewer.game))
    advances, experience = (1, 0) if granted else (0, 5)
    demo.do(Award(targets=demo.party[:1], advances=advances, experience=experience, reason="the rescue"))


def stash(demo: Demo) -> None:
    first = demo.party[0]
    demo.do(AddItem(who=first, gear=catalogue(demo.campaign)["medkit"], quantity=2))
    medkits = max(demo.viewer.state.party()[0].items)
    demo.do(Hand(source=first, to=STASH, item=medkits, money=100.0))


def counter(demo: Demo) -> None:
    demo.do(SetCounter(who=demo.party[0], name="Cutting charges", maximum=8, value=6))


def reminders(demo: Demo) -> None:
    demo.do(SetReminder(name="Ship payment", seconds=12 * DAY, every=30 * DAY))
    demo.do(SetReminder(name="The bounty hunter docks", seconds=9 * DAY, secret=True))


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


def journal(demo: Demo) -> None:
    write_entry(Viewer.of(demo.player), "From the ship's log", LOG)
    write_entry(demo.viewer, "What is in the case", CASE, secret=True)
    write_entry(demo.viewer, "The story so far", DEBTS)
