"""Listing things on a hazard page, always through `redact`."""

from collections.abc import Iterable
from typing import Any

from campaigns.engine.records import Record
from campaigns.store.recovery import contained
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact


class Lists:
    """One viewer's lists. A thing that cannot be worked out is left off, and named in `broken`."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.broken: list[str] = []

    def one(self, thing: object, what: str) -> Any:
        with contained(what):
            return redact(thing, self.viewer)
        self.broken.append(what)
        return None

    def shown(self, records: Iterable[Record]) -> list[Any]:
        return [each for record in records if (each := self.one(record, f"“{record.name}”"))]
