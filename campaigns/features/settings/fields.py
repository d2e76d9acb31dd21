"""A house table's cells that hold a length of game time, or the names of abilities."""

import json
from typing import Any

from django import forms

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.gametime import ROUND, span
from campaigns.engine.options import Column
from campaigns.web.fields import Span, Text

AT_ONCE = "at once"
LONGEST_CELL = 300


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


class NamesCell(Text):
    """Names with commas between, or one a line. Those in the ability tables are offered as it is typed."""

    def __init__(self, column: Column, table: AbilityTable, **options: Any) -> None:
        names = [row.name for kind in column.names for row in table.of_kind(kind)]
        box = forms.Textarea({"rows": 2, "data-names": json.dumps(names, ensure_ascii=False)})
        super().__init__(LONGEST_CELL, widget=box, **options)

    def to_python(self, value: Any) -> str:
        lines = (line.strip(" \t,;") for line in (value or "").splitlines())
        return super().to_python(", ".join(filter(None, lines)))
