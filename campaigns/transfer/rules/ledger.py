"""A file's records at one moment of its history, each vetted as it is put in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from campaigns.engine.changes import Change, fold
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.prompts import QUESTIONS, Answer
from campaigns.engine.records import KINDS, WORLD, Json, Prompt, Record, World, decode, encode
from campaigns.engine.sources import DiceSource, RollsWanted, SeededDice
from campaigns.games.rules import Game
from campaigns.transfer.rules.reading import NEWER, at, quoted
from campaigns.transfer.rules.vetting import check_known, offered, vet_record, within

# Checking may read this many bytes of records for each byte of the file. Real play needs under ten.
WORK_A_BYTE = 300


@contextmanager
def trying(what: str) -> Iterator[None]:
    """Run rules on a file's data. If they break on it, the data is at fault."""
    try:
        yield
    except Refused:
        raise
    except Exception as error:
        raise Refused(f"{what} cannot be used ({type(error).__name__}: {str(error)[:100]}).") from None


class Ledger:
    """It is also a Store, which hands out copies, so that rules can be tried on it."""

    def __init__(self, game: Game[Any], last_id: int, size: int) -> None:
        self.game, self.last_id = game, last_id
        self.records: dict[int, Record] = {}
        self.shelves: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self.sound_tables: dict[str, str] = {}
        self._texts: dict[int, bytes] = {}
        self._timed: set[int] = set()
        self._needed_by: dict[int, set[int]] = defaultdict(set)
        self._vetting = WORLD
        self._tried: set[object] = set()
        self._work_left = WORK_A_BYTE * size

    def open(self, records: dict[int, Json]) -> None:
        """Put in a file's present state."""
        self.put({**records})
        for id, data in records.items():
            if unknown := _dropped(data, self._data(id)):
                raise Refused(f"Record {id}: It has an unknown field, {quoted(unknown)}. {NEWER}")
        with trying("What is due on the clock"):
            upcoming(self.play(SeededDice(0)))

    def put(self, changed: dict[int, Json | None]) -> None:
        """Replace some records, None removing one, and refuse the result unless it is sound."""
        to_vet, fights = set(changed), {getattr(self.records.get(WORLD), "fight", None)}
        for id, data in changed.items():
            with at(f"Record {id}"):
                before = self.records.get(id)
                self._replace(id, data)
            if type(before) is not type(self.records.get(id)):
                to_vet |= self._needed_by.pop(id, set())
        world = self.records.get(WORLD)
        if not isinstance(world, World):
            raise Refused(f"Record {WORLD}, the world, is missing.")
        if world.fight not in fights:
            to_vet |= {id for id in (*fights, world.fight) if id is not None}
        for id in sorted(id for id in to_vet if id in self.records):
            with at(f"Record {id}"):
                self._vetting = id
                vet_record(self.records[id], self)
        for prompt in world.prompts:
            with at(f"Prompt {prompt.id}"):
                self._try_prompt(prompt)

    def after(self, changes: list[Change]) -> dict[int, Json | None]:
        """The records that the changes touch, as they would then be."""
        ids = {change["id"] for change in changes}
        with trying("A change"):
            folded = fold(changes, {id: self._data(id) for id in ids if id in self.records})
        return {id: folded.get(id) for id in ids}

    def read(self, id: int, data: Json) -> Record:
        if not isinstance(data, dict):
            raise Refused("It is not a record.")
        check_known(data.get("kind"), KINDS, self.game, "kind of record")
        record = decode(data)
        if record.id != id:
            raise Refused(f"It calls itself record {record.id}.")
        return record

    def need(self, kind: type[Record] | tuple[type[Record], ...], ids: int | Iterable[int] | None) -> None:
        """The record that is being vetted refers to these."""
        for id in [ids] if isinstance(ids, int) else ids or ():
            if not isinstance(self.records.get(id), kind):
                wanted = " or ".join(
                    k.__name__.lower() for k in (kind if isinstance(kind, tuple) else [kind])
                )
                raise Refused(f"It refers to {wanted} {id}, which is not in the file.")
            self._needed_by[id].add(self._vetting)

    def issued(self, ids: Iterable[int | None]) -> None:
        """An id above the counter would be given out again."""
        for id in ids:
            if not 0 <= (id or 0) <= self.last_id:
                raise Refused(f"The id {id} is not between 0 and the file's last_id, {self.last_id}.")

    def play(self, dice: DiceSource) -> Play:
        return Play(self.game, dice, store=self, last_id=self.last_id, logged=False)

    def by_id(self, ids: Iterable[int]) -> list[Record]:
        return [decode(self._data(id)) for id in ids if id in self.records]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        held = self.shelves[family]
        return self.by_id(id for shelf in shelves or held for id in held.get(shelf, ()))

    def timed(self) -> list[Record]:
        return self.by_id(self._timed)

    def _data(self, id: int) -> Json:
        self._work_left -= len(self._texts[id])
        if self._work_left < 0:
            raise TooMuchWork
        data: Json = msgspec.json.decode(self._texts[id])
        return data

    def _replace(self, id: int, data: Json | None) -> None:
        if old := self.records.pop(id, None):
            self.shelves[old.family][old.shelf].discard(id)
            self._timed.discard(id)
        if data is None:
            return
        self.records[id] = record = self.read(id, data)
        self._texts[id] = msgspec.json.encode(encode(record))
        if not record.archived:
            self.shelves[record.family][record.shelf].add(id)
            if record.timed:
                self._timed.add(id)

    def _try_prompt(self, prompt: Prompt) -> None:
        """A prompt's data has no type, so each shape of it is given every answer once."""
        offered(QUESTIONS, prompt.kind, self.game, "prompt")
        within(max(self.last_id, 10**6), "A number", _numbers(prompt.data))
        with trying("Its data"):
            options = QUESTIONS[prompt.kind].options(self.play(SeededDice(0)), prompt)
            for option in options:
                trial = (prompt.kind, option.value, _shape(prompt.data))
                if not option.why_not and trial not in self._tried:
                    self._tried.add(trial)
                    with stopping_short():
                        Answer(prompt=prompt.id, choice=option.value).run(self.play(SeededDice(0)))


class TooMuchWork(Refused):
    def __init__(self) -> None:
        super().__init__("Its records are so large, and change so often, that checking would take too long.")


@contextmanager
def stopping_short() -> Iterator[None]:
    """A rule that is tried may refuse, or wait for dice, as it could at the table."""
    try:
        with suppress(RollsWanted):
            yield
    except TooMuchWork:
        raise
    except Refused:
        pass


def _dropped(filed: Any, kept: Any) -> str | None:
    """A field that reading has lost."""
    if isinstance(filed, list) and isinstance(kept, list):
        filed, kept = dict(enumerate(filed)), dict(enumerate(kept))
    if isinstance(filed, dict) and isinstance(kept, dict):
        for key, value in filed.items():
            if lost := _dropped(value, kept[key]) if key in kept else str(key):
                return lost
    return None


def _shape(value: Any) -> object:
    if isinstance(value, dict):
        return frozenset((key, _shape(part)) for key, part in value.items())
    return tuple(map(_shape, value)) if isinstance(value, list) else type(value)


def _numbers(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers(part)
    elif isinstance(value, int | float):
        yield value
