from dataclasses import dataclass

from campaigns.engine.gametime import span
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.features.reminders.rules import Reminder, reminders
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.panels import panel


@dataclass
class ShownReminder:
    id: int
    name: str
    secret: bool
    rings: list[int]
    rang: str
    when: str
    left: str
    every: str


@redact.register
def _reminder(reminder: Reminder, viewer: Viewer) -> ShownReminder | None:
    if reminder.secret and not viewer.referee:
        return None
    state, at = viewer.state, reminder.at
    return ShownReminder(
        reminder.id,
        reminder.name,
        reminder.secret,
        rings=reminder.rings,
        rang=_rang(state, reminder.rings),
        when="" if at is None else state.when(at),
        left="" if at is None else span(at - state.now),
        every=span(reminder.every) if reminder.every else "",
    )


def _rang(state: State, rings: list[int]) -> str:
    if not rings:
        return ""
    if len(rings) == 1:
        return f"on {state.when(rings[0])}"
    return f"{len(rings):,} times, first on {state.when(rings[0])} and last on {state.when(rings[-1])}"


def _shown(viewer: Viewer) -> list[ShownReminder]:
    soonest_first = sorted(reminders(viewer.state), key=lambda reminder: reminder.at or 0)
    return [shown for reminder in soonest_first if (shown := redact(reminder, viewer))]


@panel("campaigns/reminders/_ringing.html", "home", "table", "fight", "clock", "hazards", "tv", order=5)
def ringing(viewer: Viewer, subject: object) -> Json | None:
    rung = [reminder for reminder in _shown(viewer) if reminder.rang]
    return {"reminders": rung} if rung else None


@panel("campaigns/reminders/_list.html", "home", "table", "clock", order=55)
def coming(viewer: Viewer, subject: object) -> Json | None:
    ahead = [reminder for reminder in _shown(viewer) if reminder.when]
    return {"reminders": ahead} if ahead or viewer.referee else None
