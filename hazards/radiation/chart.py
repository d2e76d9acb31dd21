"""A character's points over game time, read from the log and laid out for an SVG."""

from dataclasses import dataclass
from typing import Annotated

import msgspec

from campaigns.engine.characters import Character
from campaigns.engine.gametime import MINUTE
from campaigns.engine.records import Json, Seconds
from campaigns.engine.state import State
from campaigns.store.models import Mention, Standing
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.radiation.rules import points, remedies, sickness
from hazards.radiation.rules.state import Exposure
from hazards.radiation.rules.tables import SICKNESS
from hazards.radiation.secrets import sees_points

MOST_EVENTS = 200
LEFT, RIGHT, TOP, BOTTOM = 30, 312, 10, 92  # The plot, within the template's viewBox.
_CHANGES = [
    (sickness.UNHARMED, "check", "Sickness check, no harm"),
    (sickness.RECOVERED, "check", "Sickness check, harmed"),
    (sickness.CORRECTED, "correction", "Corrected"),
    (remedies.PURGED, "remedy", "Pill takes effect"),
    (remedies.CAKED, "remedy", "RadCake"),
    (remedies.CLEANSED, "remedy", "Greater Healing"),
    (remedies.DRAWN_OUT, "remedy", "Healing magic"),
]
MARKS = {
    points.DOSED.kind: ("dose", "Doses"),
    points.DOSED_OPENLY.kind: ("dose", "Doses"),
    sickness.SICKENED.kind: ("check", "Sickness check, harmed"),  # All that a fatal one leaves.
    remedies.SWALLOWED.kind: ("remedy", "Pill taken"),
    **{each.kind: (shape, what) for line, shape, what in _CHANGES for each in (line.openly, line.veiled)},
}
_RECOVERIES = (sickness.RECOVERED.openly.kind, sickness.RECOVERED.veiled.kind)


@dataclass
class History:
    exposure: Exposure


_Points = Annotated[int, msgspec.Meta(ge=0, le=10**15)]


class _Facts(msgspec.Struct):
    before: _Points = 0
    after: _Points = 0
    until: Seconds = 0


class _Change(msgspec.Struct):
    """What the chart needs of a stored event."""

    clock: Seconds
    facts: _Facts


@dataclass(slots=True)
class Mark:
    shape: str
    what: str
    at: int
    until: int
    before: int
    after: int
    when: str = ""
    x: int = 0
    y: int = 0


@dataclass(slots=True)
class Chart:
    summary: str
    line: str
    marks: list[Mark]
    levels: list[tuple[str, int]]  # Points to label, each with its height.
    next_check: int | None
    first: str
    last: str


@dataclass(slots=True)
class ShownHistory:
    chart: Chart | None
    unreadable: int  # Events left out of it. Only referees are told.


@redact.register
def _history(history: History, viewer: Viewer) -> ShownHistory | None:
    exposure = history.exposure
    if not (exposure.id and sees_points(viewer, exposure)):
        return None
    events = _events(viewer, exposure)
    readable = [event for event in events if _is_readable(event)]
    marks = _marks(readable)
    chart = _draw(viewer.state, exposure, marks) if marks else None
    return ShownHistory(chart, len(events) - len(readable) if viewer.referee else 0)


def _is_readable(event: Json) -> bool:
    try:
        msgspec.convert(event, _Change)
    except msgspec.ValidationError:
        return False
    return True


def _events(viewer: Viewer, exposure: Exposure) -> list[Json]:
    mentions = Mention.objects.filter(
        campaign_id=viewer.campaign.pk,
        record=exposure.character,
        event__topic="hazard",
        event__entry__standing=Standing.DONE,
        event__body__kind__in=list(MARKS),
    )
    return list(mentions.order_by("-event_id").values_list("event__body", flat=True)[:MOST_EVENTS])[::-1]


def _marks(events: list[Json]) -> list[Mark]:
    """Those since the points last rose from 0. Doses in a row make one mark."""
    marks: list[Mark] = []
    for event in events:
        (shape, what), facts, at = MARKS[event["kind"]], event["facts"], event["clock"]
        last = marks[-1] if marks else None
        before = facts.get("before", last.after if last else 0)
        mark = Mark(shape, what, at, facts.get("until", at), before, facts.get("after", before))
        if last and last.shape == shape == "dose" and at - last.until <= MINUTE and last.after:
            last.until, last.after = max(last.until, mark.until), max(last.after, mark.after)
        elif last and event["kind"] in _RECOVERIES and (last.what, last.at) == (what, at):
            last.after = mark.after
        elif mark.after and not mark.before:
            marks = [mark]
        elif marks or mark.after:
            marks.append(mark)
    return marks


def _draw(state: State, exposure: Exposure, marks: list[Mark]) -> Chart:
    active = state.get(Character, exposure.character).active
    check = sickness.next_check(state, exposure) if active else None
    first, reached = marks[0].at, state.now if exposure.points and active else marks[-1].until
    last = max(check or 0, reached, first + 1)
    peak = max(max(mark.before, mark.after) for mark in marks)
    steps = [row.low for row in state.table(SICKNESS) if row.low]
    top = next((step for step in steps if step >= peak), max(1, peak))

    def x(at: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * (at - first) / (last - first))

    def y(points: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * points / top)

    corners = []
    for mark in marks:
        mark.when, mark.x, mark.y = state.when(mark.at), x(mark.until), y(mark.after)
        corners += [f"{x(mark.at)},{y(mark.before)}", f"{mark.x},{mark.y}"]
    levels = [(0, BOTTOM)]
    for step in steps:
        if levels[-1][1] - y(step) >= 12 and y(step) - TOP >= 12:
            levels.append((step, y(step)))
    return Chart(
        summary=f"Radiation points since {state.when(first)}: {peak} at most, and {exposure.points} now.",
        line=" ".join([*corners, f"{x(reached)},{y(exposure.points)}"]),
        marks=marks,
        levels=[(_short(points), height) for points, height in [*levels, (top, TOP)]],
        next_check=None if check is None else x(check),
        first=state.when(first),
        last=state.when(last),
    )


def _short(points: int) -> str:
    """The margin has room for four characters."""
    return str(points) if points < 1000 else f"{points / 1000:.{int(points < 9950)}f}k"
