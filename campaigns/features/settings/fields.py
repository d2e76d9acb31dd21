"""A house table's cell that holds a length of game time."""

from typing import Any

from campaigns.engine.gametime import ROUND, span
from campaigns.engine.options import Column
from campaigns.web.fields import Span

AT_ONCE = "at once"


def time_words(seconds: int | None, column: Column) -> str:
    if seconds is None:
        return column.blank
    return {0: AT_ONCE, ROUND: "1 round"}.get(seconds) or span(seconds)


class TimeCell(Span):
    def __init__(self, column: Column, **options: Any) -> None:
        super().__init__(help_text="", **options)
        self.column = column

    def clean(self, value: Any) -> Any:
        """“Round” is one round, as “hour” is one hour."""
        text = self.to_python(value).lower()
        if text in (AT_ONCE, "0"):
            return 0
        if text in ("", self.column.blank):
            return None
        return super().clean(f"1 {text}" if text in ("round", "minute", "hour", "day", "week") else value)
