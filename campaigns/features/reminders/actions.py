from datetime import time
from typing import Any

from django import forms

from campaigns.engine.clock_moves import LAST_YEAR
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, HOUR, MINUTE
from campaigns.engine.records import Json
from campaigns.features.reminders.rules import CancelReminder, NoteReminder, SetReminder, standing_reminder
from campaigns.web.fields import Folded, Id, Number, Span, Text, TimeOfDay, row
from campaigns.web.forms import ActionForm


class SetReminderForm(ActionForm):
    slug = "set_reminder"
    title = "Set a reminder"
    submit = "Set it"
    bounds_from = (SetReminder,)
    menus = ("fight_admin",)
    order = 5

    reminder = Id(required=False)
    name = Text(label="What", help_text="Air runs out, ship payment.")
    seconds = Span(label="In", required=False)
    every = Span(label="Then every", required=False, help_text="Blank for once only.")
    day = Number(1, LAST_YEAR * 365, required=False)
    hour = TimeOfDay(label="Time", required=False)
    secret = forms.BooleanField(label="Secret: only referees see it", required=False)

    @classmethod
    def offer(cls, viewer: Any, subject: Any) -> str:
        return "Reminder" if subject.status == "running" else ""

    def prepare(self) -> None:
        self.intro = f"It is now {self.state.when(self.state.now)}."
        if self.given.get("reminder"):
            was = standing_reminder(self.state, self.number("reminder"))
            left = None if was.at is None else was.at - self.state.now
            self.initial |= {"name": was.name, "seconds": left, "every": was.every, "secret": was.secret}

    def layout(self) -> list[Any]:
        return [
            "name",
            row("seconds", "every"),
            Folded("At a day and time instead", row("day", "hour")),
            "secret",
        ]

    def command(self, values: Json) -> Command:
        at = self._moment(values["day"], values["hour"])
        if at is not None and values["seconds"]:
            raise Refused("Give either a time from now, or a day and time. Clear one of them.", "seconds")
        given = {name: values[name] for name in ("name", "seconds", "every", "secret", "reminder")}
        return SetReminder(at=at, **given)

    def _moment(self, day: int | None, hour: time | None) -> int | None:
        """A day alone is its first minute, and a time alone is the next time that the clock shows it."""
        start, into_day = self.state.world.start, hour.hour * HOUR + hour.minute * MINUTE if hour else 0
        if day:
            return (day - 1) * DAY + into_day - start
        return self.state.now + ((into_day - start - self.state.now) % DAY or DAY) if hour else None


class NoteReminderForm(ActionForm):
    slug = "note_reminder"
    title = submit = "Done"
    makes = NoteReminder
    instant = True

    reminder = Id()
    through = Id(required=False)


class CancelReminderForm(ActionForm):
    slug = "cancel_reminder"
    title = submit = "Cancel"
    makes = CancelReminder
    instant = True

    reminder = Id()
