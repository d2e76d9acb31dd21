"""Checking a file's log: that it gives the records, and that undo and redo lead only to sound states."""

from collections.abc import Iterable
from random import Random

import msgspec
from msgspec import Raw

from campaigns.engine.changes import Change, fold, reverse
from campaigns.engine.characters import Character
from campaigns.engine.commands import COMMANDS, Command, execute, load_command, require_of_game
from campaigns.engine.dice import Faces
from campaigns.engine.dice_sources import TableDice
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused
from campaigns.engine.events import AMENDED, EVENT_TYPES, REDONE, UNDONE, Event
from campaigns.engine.records import Json, Record
from campaigns.engine.validation.events import check_facts
from campaigns.engine.validation.records import check_faces, check_known, check_pool
from campaigns.engine.validation.validator import RecordValidator, stopping_short, trying
from campaigns.engine.validation.values import DEEPEST, at, quoted
from campaigns.features.transfer.files.reading import ANY_SIZE, check_date, read
from campaigns.features.transfer.files.room import Room
from campaigns.features.transfer.files.schema import MOST_EVENTS, FiledEntry

_REPLAYS = {UNDONE.kind, REDONE.kind, AMENDED.kind}
_MOST_COUNT = 9999
_LATEST_CLOCK = 10**12


class History:
    def __init__(self, validator: RecordValidator, log: list[Raw], room: Room, *, any_size: bool) -> None:
        self.validator, self.log, self.room, self.any_size = validator, log, room, any_size
        self.kinds: dict[int, type[Record]] = {}  # Of every record that there has ever been.
        self.stack: dict[str, list[int]] = {"done": [], "undone": []}
        self.event_count = 0

    def check_entries(self) -> None:
        folded: dict[int, Json] = {}
        for number, raw in enumerate(self.log, 1):
            with at(f"Log entry {number}"):
                self._take_in(read(raw, FiledEntry, self.room), number, folded)
            with at(f"The records after log entry {number}"):
                self.room.watch(folded.values())
            if self.event_count > MOST_EVENTS and not self.any_size:
                raise Refused(f"The log is too long: {MOST_EVENTS:,} events at most. {ANY_SIZE}")
        for id in sorted(folded.keys() | self.validator.records.keys()):
            with at(f"Record {id}"):
                if self._record(id, folded.get(id)) != self.validator.records.get(id):
                    raise Refused("The log does not lead to it as it stands. Was the file edited?")

    def check_undo(self) -> None:
        """Redo to the end, then undo to the start. The validator is left there."""
        for number in self.stack["undone"]:
            with at(f"Redoing log entry {number}"):
                self._step(number, changes_of(self.entry(number)))
        for number in reversed(self.stack["done"] + self.stack["undone"]):
            entry = self.entry(number)
            with at(f"Undoing log entry {number}"):
                self._step(number, reverse(changes_of(entry)))
                rerollable = any(roll.request.rerollable for event in entry.events for roll in event.rolls)
                if rerollable and self.validator.untried("entry", entry.command):
                    self.try_command(load_command(entry.command, entry.inputs), entry.faces, rolling=False)

    def entry(self, number: int) -> FiledEntry:
        return msgspec.json.decode(self.log[number - 1], type=FiledEntry)

    def read_command(self, code: str, inputs: Json, faces: dict[str, Faces]) -> Command:
        check_known(code, COMMANDS, self.validator.game, "command")
        command = load_command(code, inputs)
        require_of_game(command, self.validator.game)
        for each in faces.values():
            check_faces(each)
        return command

    def try_command(self, command: Command, faces: dict[str, Faces], *, rolling: bool) -> None:
        """One that could be run again. Unless `rolling`, it stops at the first roll that it lacks."""
        play = self.validator.play(TableDice(faces, lambda _: not rolling, Random(0)))
        with trying("Its command"), stopping_short():
            command.title(play)
            execute(command, play)

    def check_event(self, event: Event) -> None:
        check_known(event.kind, EVENT_TYPES, self.validator.game, "kind of event")
        check_facts(event)
        if not (0 <= event.clock <= _LATEST_CLOCK and 0 <= event.night <= _MOST_COUNT):
            raise Refused("An event's clock or game night is out of range.")
        for roll in event.rolls:
            check_pool(roll.request.pool)
            for faces in (roll.faces, *roll.set_aside):
                check_faces(faces)

    def once_held(self, kind: type[Record], ids: Iterable[int | None]) -> None:
        """The log and the notes outlast a record whose making was undone."""
        for id in ids:
            if id is not None and not (id in self.kinds and issubclass(self.kinds[id], kind)):
                raise Refused(f"It refers to {kind.__name__.lower()} {id}, which is not in the file.")

    def _take_in(self, entry: FiledEntry, number: int, folded: dict[int, Json]) -> None:
        self._check_entry(entry, number)
        self._fold(changes_of(entry), folded)
        for n, event in enumerate(entry.events, 1):
            with at(f"Event {n}, {quoted(event.kind)}"):
                self._check_cast(event)
                self.check_event(event)
        self.event_count += len(entry.events)

    def _step(self, number: int, changes: list[Change]) -> None:
        self.validator.step(changes)
        self.room.admit(self.log[number - 1])
        self.room.watch(self.validator.records.values())

    def _check_entry(self, entry: FiledEntry, number: int) -> None:
        if entry.number != number:
            raise Refused(f"It is numbered {entry.number}. An entry is missing or out of order.")
        check_date(entry.at)
        if entry.command not in _REPLAYS or entry.standing != "fixed":
            self.read_command(entry.command, entry.inputs, entry.faces)
        if entry.standing == "done" and self.stack["undone"] and changes_of(entry):
            raise Refused("It stands, but follows one that is waiting to be redone.")
        self.stack.get(entry.standing, []).append(number)

    def _fold(self, changes: list[Change], folded: dict[int, Json]) -> None:
        self.validator.issued(change["id"] for change in changes)
        for change in changes:
            id = change["id"]
            if len(change["field"]) > DEEPEST:
                raise Refused(f"A change is nested more than {DEEPEST} levels deep.")
            if change["field"]:
                self.once_held(Record, [id])
            elif "after" in change:
                with at(f"Record {id}"):
                    kind = type(self.validator.read(id, change["after"]))
                if self.kinds.setdefault(id, kind) is not kind:
                    raise Refused(f"Record {id} was once a {self.kinds[id].kind}, and an id is never reused.")
        with trying("A change"):
            fold(changes, folded)

    def _check_cast(self, event: Event) -> None:
        rollers = [id for roll in event.rolls for id in (roll.request.who, roll.request.against_of)]
        self.once_held(Character, [event.actor, event.target, *event.others, *event.cast, *rollers])
        self.once_held(Encounter, event.encounters)

    def _record(self, id: int, data: Json | None) -> Record | None:
        return None if data is None else self.validator.read(id, data)


def changes_of(entry: FiledEntry) -> list[Change]:
    return [change for event in entry.events for change in event.changes]
