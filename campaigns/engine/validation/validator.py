"""A file's records at one moment of its history, validated as they change."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.changes import Change
from campaigns.engine.clock import upcoming
from campaigns.engine.dice_sources import DiceSource, RollsWanted, SeededDice
from campaigns.engine.errors import Refused
from campaigns.engine.games import Game
from campaigns.engine.ids import RefersTo
from campaigns.engine.play import Play
from campaigns.engine.prompts import QUESTIONS, Answer
from campaigns.engine.records import KINDS, WORLD, Json, Prompt, Record, World, decode, encode
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.validation.edits import OUT_OF_STEP, Edit, edit, net
from campaigns.engine.validation.records import (
    check_known,
    references,
    validate,
    validate_field,
    validate_whole,
)
from campaigns.engine.validation.values import NEWER, at, quoted


@contextmanager
def trying(what: str) -> Iterator[None]:
    """Run rules on a file's data. If they break on it, the data is at fault."""
    try:
        yield
    except Refused:
        raise
    except Exception as error:
        raise Refused(f"{what} cannot be used ({type(error).__name__}: {str(error)[:100]}).") from None


def stopping_short() -> suppress:
    """A rule that is tried may refuse, or wait for dice, as it could at the table."""
    return suppress(Refused, RollsWanted)


class RecordValidator:
    """The records, kept sound. A step costs in proportion to its changes, however large the records are.

    It is also a Store, which hands out copies, so that rules can be tried on it.
    """

    def __init__(self, game: Game[Any], last_id: int) -> None:
        self.game, self.last_id = game, last_id
        self.records: dict[int, Record] = {}
        self.shelves: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._references: Counter[int] = Counter()  # How many there are to each record.
        self._tried: set[object] = set()

    @property
    def world(self) -> World:
        world = self.records.get(WORLD)
        if not isinstance(world, World):
            raise Refused(f"Record {WORLD}, the world, is missing.")
        return world

    def open(self, records: Iterable[Json]) -> None:
        """Put in a file's present state. Each record has an id of its own."""
        for data in records:
            with at(f"Record {data['id']}"):
                record = self.read(data["id"], data)
                if unknown := _dropped(data, encode(record)):
                    raise Refused(f"It has an unknown field, {quoted(unknown)}. {NEWER}")
            self._add(record)
        world = self.world
        for id, record in sorted(self.records.items()):
            with at(f"Record {id}"):
                validate_whole(record, self)
        self._try_prompts(world.prompts)
        with trying("What is due on the clock"):
            upcoming(self.play(SeededDice(0)))

    def step(self, changes: list[Change]) -> None:
        """Apply an entry's changes, and refuse unless the result is sound.

        They must reverse exactly, so that no order of undo and redo finds a new state.
        """
        with trying("A change"):
            changes = net(changes)
        fight = self.world.fight
        edits: list[Edit] = []
        for change in changes:
            with at(f"Record {change['id']}"):
                if change["field"]:
                    edits.append(self._edit(change))
                else:
                    self._replace(change)
        replaced = [change["id"] for change in changes if not change["field"]]
        world = self.world
        for id in replaced:
            with at(f"Record {id}"):
                if id in self.records:
                    validate_whole(self.records[id], self)
                elif self._references[id]:
                    raise Refused("It would be gone, while another record refers to it.")
        self._validate_edits(edits)
        if world.fight != fight:
            for id in (id for id in (fight, world.fight) if id is not None and id in self.records):
                with at(f"Record {id}"):
                    validate(self.records[id], self)
        if WORLD in replaced or any(each.name == "prompts" for each in edits):
            self._try_prompts(world.prompts)

    def read(self, id: int, data: Json) -> Record:
        if not isinstance(data, dict):
            raise Refused("It is not a record.")
        check_known(data.get("kind"), KINDS, self.game, "kind of record")
        record = decode(data)
        if record.family == "character" and not isinstance(record, self.game.character_type):
            raise Refused(f"It is a character of another edition than {self.game.title}.")
        if record.id != id:
            raise Refused(f"It calls itself record {record.id}.")
        return record

    def need(self, target: RefersTo, id: int) -> None:
        record = self.records.get(id)
        names = {getattr(kind, name, None) for kind in type(record).__mro__ for name in ("kind", "family")}
        if names.isdisjoint(target.kinds):
            raise Refused(f"It refers to {target} {id}, which is not in the file.")

    def issued(self, ids: Iterable[int | None]) -> None:
        """An id above the counter would be given out again."""
        for id in ids:
            if not 0 <= (id or 0) <= self.last_id:
                raise Refused(f"The id {id} is not between 0 and the file's last_id, {self.last_id}.")

    def untried(self, *sort: object) -> bool:
        """True the first time that it is asked. A rule reads whole records, so each sort is tried once."""
        first = sort not in self._tried
        self._tried.add(sort)
        return first

    def play(self, dice: DiceSource) -> Play:
        return Play(self.game, dice, store=self, last_id=self.last_id, logged=False)

    def by_id(self, ids: Iterable[int]) -> list[Record]:
        return [decode(encode(self.records[id])) for id in ids if id in self.records]

    def by_family(self, family: str, shelves: tuple[str, ...]) -> list[Record]:
        held = self.shelves[family]
        return self.by_id(id for shelf in shelves or held for id in held.get(shelf, ()))

    def timed(self) -> list[Record]:
        return self.by_id(id for id, record in self.records.items() if record.timed and not record.archived)

    def ability_table(self, game: Game[Any], referee: bool) -> AbilityTable:
        return starter_table(game)

    def _add(self, record: Record) -> None:
        self.records[record.id] = record
        self._shelve(record)
        self._references.update(references(record))

    def _shelve(self, record: Record) -> None:
        if not record.archived:
            self.shelves[record.family][record.shelf].add(record.id)

    def _unshelve(self, record: Record) -> None:
        self.shelves[record.family][record.shelf].discard(record.id)

    def _replace(self, change: Change) -> None:
        id = change["id"]
        old = self.records.pop(id, None)
        if old != (self.read(id, change["before"]) if "before" in change else None):
            raise Refused(OUT_OF_STEP)
        if old:
            self._unshelve(old)
            self._references.subtract(references(old))
        if "after" in change:
            self._add(self.read(id, change["after"]))

    def _edit(self, change: Change) -> Edit:
        record = self.records.get(change["id"])
        if record is None:
            raise Refused(OUT_OF_STEP)
        self._unshelve(record)
        made = edit(record, change)
        self._shelve(record)
        self._references.subtract(references(made.before, made.holders[-1], made.name))
        self._references.update(references(made.after, made.holders[-1], made.name))
        return made

    def _validate_edits(self, edits: list[Edit]) -> None:
        for each in edits:
            with at(f"Record {each.holders[0].id}"):
                validate_field(each.holders[-1], each.name, each.after, self)
        holders = {id(holder): (each.holders[0], holder) for each in edits for holder in each.holders}
        for record, holder in holders.values():
            with at(f"Record {record.id}"):
                validate(holder, self)

    def _try_prompts(self, prompts: list[Prompt]) -> None:
        for prompt in prompts:
            if self.untried("prompt", prompt.kind):
                with at(f"Prompt {prompt.id}"), trying("Its data"):
                    for option in QUESTIONS.of(self.game)[prompt.kind].options(
                        self.play(SeededDice(0)), prompt
                    ):
                        with stopping_short():
                            Answer(prompt=prompt.id, choice=option.value).run(self.play(SeededDice(0)))


def _dropped(filed: Any, kept: Any) -> str | None:
    """A field that reading has lost."""
    if isinstance(filed, list) and isinstance(kept, list):
        return next(filter(None, map(_dropped, filed, kept)), None)
    if isinstance(filed, dict) and isinstance(kept, dict):
        for key, value in filed.items():
            if lost := _dropped(value, kept[key]) if key in kept else str(key):
                return lost
    return None
