"""The steps in order, and running a campaign's data through them."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

import msgspec

from campaigns.engine.changes import Change, compare, fold, reverse
from campaigns.engine.records import Json
from campaigns.store.upgrades.format_2 import RewordEvents
from campaigns.store.upgrades.format_3 import SeparateSavageFights
from campaigns.store.upgrades.step import Step

# The first leads from format 1 to format 2.
STEPS: tuple[type[Step], ...] = (RewordEvents, SeparateSavageFights)
FORMAT = len(STEPS) + 1


class Upgrade:
    """Brings one campaign's data from its format to the newest, in place. Give it the log's events in order.

    `on_copy` is told the size of each copy that is made of a record, which is where the time goes.
    """

    def __init__(self, game: str, format: int, on_copy: Callable[[int], None] = lambda size: None) -> None:
        self._steps = [step(game) for step in STEPS[format - 1 :]]
        self._replays = [_Replay(step, on_copy) for step in self._steps if step.kinds]

    def record(self, record: Json) -> None:
        for step in self._steps:
            if record.get("kind") in step.kinds:
                step.record(record)

    def command(self, entry: Json) -> None:
        for step in self._steps:
            step.command(entry)

    def event(self, event: Json) -> None:
        for step in self._steps:
            step.event(event)

    def changes(self, changes: list[Change]) -> list[Change]:
        """The next event's changes, in the newest format."""
        for replay in self._replays:
            changes = replay.rewrite(changes)
        return changes

    def draft(self, draft: Json) -> None:
        self.command(draft["attempt"])
        for event in draft["so_far"]:
            self.event(event)

    def records_held(self) -> Iterable[Json]:
        """What it is keeping in memory."""
        return (record for replay in self._replays for record in replay.records.values())


class _Replay:
    """Rewrites the log's changes for one step.

    It folds the log as it goes, upgrades a record as it was before and after each event, and compares them.
    So undo leads to exactly what the step would have made of the earlier record.
    """

    def __init__(self, step: Step, on_copy: Callable[[int], None]) -> None:
        self.step, self.on_copy = step, on_copy
        self.records: dict[int, Json] = {}  # Those of the step's kinds, in the older format.

    def rewrite(self, changes: list[Change]) -> list[Change]:
        rewritten: list[Change] = []
        for (id, partly), run in groupby(changes, lambda change: (change["id"], bool(change["field"]))):
            together = list(run)
            rewritten += self._fields(id, together) if partly else map(self._whole, together)
        return rewritten

    def _whole(self, change: Any) -> Any:
        sides = [side for side in ("before", "after") if side in change]
        if not any(change[side]["kind"] in self.step.kinds for side in sides):
            return change
        fold([change], self.records)
        return change | {side: self._upgraded(change[side]) for side in sides}

    def _fields(self, id: int, changes: list[Change]) -> list[Change]:
        if id not in self.records:
            return changes
        # The log may never have shown a field that came later with a default, until it changed.
        before = self._upgraded(fold(reverse(changes), self.records)[id])
        after = self._upgraded(fold(changes, self.records)[id])
        # Sorted, since the two databases order a record's keys differently.
        return sorted(compare(id, before, after), key=lambda change: change["field"])

    def _upgraded(self, record: Json) -> Json:
        text = msgspec.json.encode(record)
        self.on_copy(len(text))
        copy: Json = msgspec.json.decode(text)
        self.step.record(copy)
        return copy
