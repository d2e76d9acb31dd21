"""The steps in order, and running a campaign's data through them."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

import msgspec

from campaigns.engine.changes import Change, compare, fold, reverse
from campaigns.engine.records import Json, to_json
from campaigns.store.upgrades.format_2 import RewordEvents
from campaigns.store.upgrades.format_3 import SeparateSavageFights
from campaigns.store.upgrades.format_4 import GiveNamesRules
from campaigns.store.upgrades.format_5 import SealSpaceSuits
from campaigns.store.upgrades.format_6 import AddAdventureEdition
from campaigns.store.upgrades.step import Difference, Step

# The first leads from format 1 to format 2.
STEPS: tuple[type[Step], ...] = (
    RewordEvents,
    SeparateSavageFights,
    GiveNamesRules,
    SealSpaceSuits,
    AddAdventureEdition,
)
FORMAT = len(STEPS) + 1

Meter = Callable[[int], None]


class Upgrade:
    """Brings one campaign's data from its format to the newest, in place.

    Give it the log first and in order, each command before its changes, and then the records.
    `on_copy` is told the size of each copy that is made of a record, which is where the time goes,
    and `on_growth` how many bytes a record or a change has gained.
    """

    def __init__(
        self, game: str, format: int, on_copy: Meter = lambda size: None, on_growth: Meter = lambda size: None
    ) -> None:
        self._steps, self._on_growth = [step(game) for step in STEPS[format - 1 :]], on_growth
        self._replays = [_Replay(step, on_copy, on_growth) for step in self._steps if step.kinds]

    def record(self, record: Json) -> list[Difference]:
        """Returns what the referee is to be told of it. Nobody looks again at a finished fight's copies."""
        differences: list[Difference] = []
        for step in self._steps:
            if record.get("kind") in step.kinds:
                before = to_json(record)
                step.record(record)
                self._on_growth(_size(record) - _size(before))
                if not (record.get("archived") and record.get("role") == "copy"):
                    differences += step.differences(before, record)
        return differences

    def command(self, entry: Json) -> None:
        for step in self._steps:
            step.command(entry)

    def event(self, event: Json) -> None:
        for step in self._steps:
            step.event(event)

    def equipment(self, row: Json) -> None:
        for step in self._steps:
            step.equipment(row)

    def changes(self, changes: list[Change], entry: int) -> list[Change]:
        """The next event's changes, in the newest format. `entry` is the number of its log entry."""
        for replay in self._replays:
            changes = replay.rewrite(changes, entry)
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

    def __init__(self, step: Step, on_copy: Meter, on_growth: Meter) -> None:
        self.step, self.on_copy, self.on_growth = step, on_copy, on_growth
        self.records: dict[int, Json] = {}  # Those of the step's kinds, in the older format.

    def rewrite(self, changes: list[Change], entry: int) -> list[Change]:
        rewritten: list[Change] = []
        for (id, partly), run in groupby(changes, lambda change: (change["id"], bool(change["field"]))):
            together = list(run)
            rewritten += self._fields(id, together) if partly else [self._whole(c, entry) for c in together]
        return rewritten

    def _whole(self, change: Any, entry: int) -> Any:
        sides = [side for side in ("before", "after") if side in change]
        if not any(change[side]["kind"] in self.step.kinds for side in sides):
            return change
        fold([change], self.records)
        if sides == ["after"]:
            self.step.made(change["after"], entry)
        rewritten = change | {side: self._upgraded(change[side]) for side in sides}
        self.on_growth(_size(rewritten) - _size(change))
        return rewritten

    def _fields(self, id: int, changes: list[Change]) -> list[Change]:
        if id not in self.records:
            return changes
        # The log may never have shown a field that came later with a default, until it changed.
        fold(reverse(changes), self.records)
        if self.step.fields and all(change["field"][0] not in self.step.fields for change in changes):
            fold(changes, self.records)
            return changes
        before = self._upgraded(self.records[id])
        after = self._upgraded(fold(changes, self.records)[id])
        # Sorted, since the two databases order a record's keys differently.
        rewritten = sorted(compare(id, before, after), key=lambda change: change["field"])
        self.on_growth(_size(rewritten) - _size(changes))
        return rewritten

    def _upgraded(self, record: Json) -> Json:
        text = msgspec.json.encode(record)
        self.on_copy(len(text))
        copy: Json = msgspec.json.decode(text)
        self.step.record(copy)
        return copy


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))
