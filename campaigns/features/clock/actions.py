"""Forms that move the clock and set its start."""

from datetime import time
from typing import Any

from campaigns.engine.clock_moves import LAST_YEAR
from campaigns.engine.commands import Command
from campaigns.engine.gametime import DAY, HOUR, MINUTE
from campaigns.engine.records import Json
from campaigns.features.clock.rules import MoveClock, MoveToNextDue, SetStart
from campaigns.web.fields import Id, Number, Span, TimeOfDay, row
from campaigns.web.forms import ActionForm


class MoveClockForm(ActionForm):
    slug = "move_clock"
    title = submit = "Move the clock"
    makes = MoveClock
    amendable = True
    menus = ("downtime",)
    order = 10

    seconds = Span(label="By")


class NudgeClockForm(ActionForm):
    """A button for a common span."""

    slug = "nudge_clock"
    title = submit = "Move the clock"
    makes = MoveClock
    instant = True

    seconds = Id()


class NextDueForm(ActionForm):
    slug = "next_due"
    title = submit = "To the next thing due"
    makes = MoveToNextDue
    instant = True

    seen = Id(required=False)


class SetStartForm(ActionForm):
    slug = "set_clock_start"
    title = "Set the start"
    intro = "The day and time at which the campaign began. Every time shifts with it, and nothing falls due."

    day = Number(1, LAST_YEAR * 365)
    time = TimeOfDay()

    def prepare(self) -> None:
        day, rest = divmod(self.state.world.start, DAY)
        self.initial |= {"day": day + 1, "time": time(rest // HOUR, rest % HOUR // MINUTE)}

    def layout(self) -> list[Any]:
        return [row("day", "time")]

    def command(self, values: Json) -> Command:
        at = values["time"]
        return SetStart(start=(values["day"] - 1) * DAY + at.hour * HOUR + at.minute * MINUTE)
