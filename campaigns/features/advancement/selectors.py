"""How a sheet has changed over the campaign, read from its log."""

from dataclasses import dataclass, field

from campaigns.characters.rules.money import cents
from campaigns.characters.rules.sheets import EDITED
from campaigns.engine.changes import Change
from campaigns.engine.decoding import read_event
from campaigns.store.models import Mention, Standing
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.lines import Line
from campaigns.web.forms import ACTIONS


@dataclass
class Night:
    """His progress and money are as the night ended. Money is in cents."""

    number: int
    progress: int = 0
    money: int = 0
    progress_gained: int = 0
    money_gained: int = 0
    lines: list[Line] = field(default_factory=list)


def _passing_fields(viewer: Viewer) -> set[str]:
    """What a game's “Correct” form sets is the state of the moment, and no part of a career."""
    form = ACTIONS.of(viewer.game).get("correct")
    return set(form.base_fields if form else ()) - {"name", "money", viewer.game.progress.field}


def career(viewer: Viewer, id: int) -> list[Night]:
    """Newest first. What was undone never happened."""
    rows = Mention.objects.filter(
        campaign=viewer.campaign,
        record=id,
        event__topic__in=["sheet", "gear"],
        event__entry__standing=Standing.DONE,
    ).order_by("event_id")
    passing, nights = _passing_fields(viewer), list[Night]()
    columns = ("event__night", "event__topic", "event__body", "event__changes", "event__entry__inputs")
    for night, topic, body, changes, inputs in rows.values_list(*columns):
        event, own = read_event(body), [change for change in changes if change["id"] == id]
        if not nights or nights[-1].number != night:
            last = nights[-1] if nights else Night(0)
            nights.append(Night(night, last.progress, last.money))
        for change in own:
            _reckon(nights[-1], change, viewer.game.progress.field)
        if (
            event.kind == EDITED.kind
            and "values" in inputs
            and inputs["values"].keys() <= passing | {"standing"}
        ):
            continue
        if topic == "sheet" and (line := redact(event, viewer)):
            nights[-1].lines.append(line)
    return [night for night in reversed(nights) if night.lines or night.money_gained]


def _reckon(night: Night, change: Change, counted: str) -> None:
    match change["field"]:
        case [] if "before" not in change:
            night.progress, night.money = change["after"][counted], cents(change["after"]["money"])
        case [name] if name == counted:
            night.progress = change["after"]
            night.progress_gained += change["after"] - change["before"]
        case ["money"]:
            night.money = cents(change["after"])
            night.money_gained += night.money - cents(change["before"])
