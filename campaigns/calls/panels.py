"""The latest call's results. They are read from the log, so undo, rerolls and secrets need nothing more."""

from dataclasses import dataclass

from campaigns.calls.rules import CALLED, PASSED, CallForRoll
from campaigns.encounters.rules.state import Encounter
from campaigns.engine.gametime import HOUR
from campaigns.engine.records import Json
from campaigns.log.models import Standing
from campaigns.log.store import read_event
from campaigns.people.viewer import Viewer
from campaigns.secrets import redact
from campaigns.secrets.lines import Line, ShownRoll
from campaigns.web.frame import panel

FRESH = 200  # A call is old news after this many events.


@dataclass
class Result:
    name: str
    passed: bool
    outcome: str
    roll: ShownRoll


@dataclass
class ShownCall:
    entry: int
    heading: Line
    results: list[Result]  # The best first.

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)


def latest_call(viewer: Viewer) -> ShownCall | None:
    """Tonight's latest that the viewer may know of."""
    campaign = viewer.campaign
    events = campaign.events.filter(entry__command=CallForRoll.code, entry__standing=Standing.DONE)
    if not viewer.referee:
        events = events.filter(secret=False)
    fresh = events.filter(number__gt=campaign.last_event - FRESH, night=viewer.state.world.night)
    entry = fresh.order_by("-number").values_list("entry__number", flat=True).first()
    if entry is None:
        return None
    rows = events.filter(entry__campaign=campaign, entry__number=entry).order_by("number")
    told = [read_event(*row) for row in rows.values_list("body", "rolls")]
    viewer.state.load({id for event in told for id in event.cast})
    heading, results = None, []
    for event in told:
        line = redact(event, viewer)
        if line and event.kind == CALLED.kind:
            heading = line
        elif line and heading and event.actor:
            name = event.cast[event.actor].name
            results.append(Result(name, event.kind == PASSED.kind, line.facts["outcome"], line.rolls[0]))
    results.sort(key=lambda result: (not result.passed, -result.roll.total))
    return ShownCall(entry, heading, results) if heading else None


@panel("home", "campaigns/calls/_results.html", order=10)
@panel("table", "campaigns/calls/_results.html", order=10)
@panel("fight", "campaigns/calls/_results.html", order=10)
@panel("tv", "campaigns/calls/_results.html", order=10)
def results(viewer: Viewer, fight: Encounter | None) -> Json | None:
    call = latest_call(viewer)
    if call is None or viewer.state.now - call.heading.clock > HOUR:
        return None
    # A fight's page has no room for a call from before the last round.
    if fight and (call.heading.round is None or call.heading.round < fight.round - 1):
        return None
    return {"call": call, "when": viewer.state.when(call.heading.clock)}
