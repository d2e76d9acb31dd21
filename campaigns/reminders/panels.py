from dataclasses import dataclass

from campaigns.engine.gametime import span
from campaigns.engine.records import Json
from campaigns.people.viewer import Viewer
from campaigns.reminders.rules import Reminder, reminders
from campaigns.secrets import redact
from campaigns.web.frame import panel


@dataclass
class ShownReminder:
    id: int
    name: str
    secret: bool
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
        rang="" if reminder.rang_at is None else state.when(reminder.rang_at),
        when="" if at is None else state.when(at),
        left="" if at is None else span(at - state.now),
        every=span(reminder.every) if reminder.every else "",
    )


def _shown(viewer: Viewer) -> list[ShownReminder]:
    soonest_first = sorted(reminders(viewer.state), key=lambda reminder: reminder.at or 0)
    return [shown for reminder in soonest_first if (shown := redact(reminder, viewer))]


@panel("home", "campaigns/reminders/_ringing.html", order=5)
@panel("table", "campaigns/reminders/_ringing.html", order=5)
@panel("fight", "campaigns/reminders/_ringing.html", order=5)
@panel("clock", "campaigns/reminders/_ringing.html", order=5)
@panel("tv", "campaigns/reminders/_ringing.html", order=5)
def ringing(viewer: Viewer, subject: object) -> Json | None:
    rung = [reminder for reminder in _shown(viewer) if reminder.rang]
    return {"reminders": rung} if rung else None


@panel("home", "campaigns/reminders/_list.html", order=55)
@panel("table", "campaigns/reminders/_list.html", order=55)
@panel("clock", "campaigns/reminders/_list.html", order=55)
def coming(viewer: Viewer, subject: object) -> Json | None:
    ahead = [reminder for reminder in _shown(viewer) if reminder.when]
    return {"reminders": ahead} if ahead or viewer.referee else None
