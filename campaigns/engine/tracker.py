"""Collects one command's events, each with the changes to records that led up to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from campaigns.engine.changes import Change, compare
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.events import CastSnapshot, Event, EventType
from campaigns.engine.records import Json, Record
from campaigns.engine.state import State


@dataclass
class _Pending:
    event: Event
    snapshots: dict[int, bytes]  # As JSON, which is read back only if the record has changed.
    recording: list[int] = field(default_factory=list)
    fight: int | None = None
    fighters: frozenset[int] = frozenset()


class ChangeTracker:
    def __init__(self) -> None:
        self.before: dict[int, Json | None] = {}  # Each record as it was loaded; None if it is new.
        self._pending: list[_Pending] = []
        self._run: dict[tuple[object, ...], _Pending] = {}

    def add(
        self,
        state: State,
        event_type: EventType,
        event: Event,
        records: Sequence[Record],
        recording: Sequence[Record],
    ) -> None:
        fight = state.fight
        watched = [state.world, *records, *recording, *([fight] if fight else [])]
        snapshots = {record.id: msgspec.json.encode(record) for record in watched}
        key = (event.kind, event.actor, event.target, event.secret, *event.encounters)
        if event_type.sums and (earlier := self._run.get(key)):
            _extend(earlier.event, event, event_type)
            earlier.snapshots |= snapshots
            return
        for character in state.many(Character, _subjects(event)):
            event.cast[character.id] = CastSnapshot(character.name, character.npc, character.unseen)
        pending = _Pending(event, snapshots, [record.id for record in recording])
        if fight:
            pending.fight, pending.fighters, event.round = fight.id, frozenset(fight.members), fight.round
        self._pending.append(pending)
        if event_type.sums:
            self._run[key] = pending
        else:
            self._run.clear()

    def events(self, state: State) -> list[Event]:
        if not self._pending:
            return []
        # Whatever no event named is put down to the last one, so that no change escapes the log.
        self._pending[-1].snapshots = {id: msgspec.json.encode(r) for id, r in state.records.items()}
        current, latest = dict(self.before), dict[int, bytes]()
        for pending in self._pending:
            event = pending.event
            event.changes = []
            for id, text in pending.snapshots.items():
                if text != latest.get(id):
                    latest[id] = text
                    snapshot = msgspec.json.decode(text) | {"kind": state.records[id].kind}
                    event.changes += compare(id, current[id], snapshot)
                    current[id] = snapshot
            for id in pending.recording:
                event.changes.append(Change(id=id, field=[], before=current[id], after=current[id]))
            _file(pending, state)
        return [pending.event for pending in self._pending]


def _subjects(event: Event) -> list[int]:
    return [id for id in (event.actor, event.target, *event.others) if id is not None]


def _extend(run: Event, event: Event, event_type: EventType) -> None:
    run.rolls += event.rolls
    for name, value in event.facts.items():
        if name in event_type.sums:
            run.facts[name] += value
        elif not name.endswith("before"):
            run.facts[name] = value


def _file(pending: _Pending, state: State) -> None:
    """Put the event in the running fight's log if it touches the fight, and decide whether it is secret."""
    event = pending.event
    touched = {change["id"] for change in event.changes}
    named = state.many(Encounter, event.encounters)
    # A plan for another fight may name a fighter, and is still no part of this one.
    if not named or any(encounter.status != "prepared" for encounter in named):
        touched.update(event.cast)
    if (
        pending.fight
        and pending.fight not in event.encounters
        and touched & {pending.fight, *pending.fighters}
    ):
        event.encounters.append(pending.fight)
    if pending.fight not in event.encounters:
        event.round = None
    cast = event.cast.values()
    offstage = not any(encounter.public for encounter in state.many(Encounter, event.encounters))
    if cast and all(snapshot.hidden or (snapshot.npc and offstage) for snapshot in cast):
        event.secret = True
