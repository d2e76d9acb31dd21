"""A campaign's records as rules and pages read them: loaded when first asked for, and only once."""

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import msgspec

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Missing
from campaigns.engine.gametime import moment
from campaigns.engine.options import HouseTable, Setting
from campaigns.engine.records import WORLD, Record, World
from campaigns.engine.starter_abilities import starter_table

if TYPE_CHECKING:
    from campaigns.engine.games import Game

R = TypeVar("R", bound=Record)
T = TypeVar("T")

_ID, _TIMED = attrgetter("id"), attrgetter("timed")


class Store(Protocol):
    def by_id(self, ids: list[int]) -> Iterable[Record]: ...

    def by_family(self, family: str, shelves: tuple[str, ...]) -> Iterable[Record]:
        """Those that are not archived; on one of the shelves, if any are named."""

    def timed(self) -> Iterable[Record]:
        """All that the clock has to look at, of every family."""

    def ability_table(self, game: "Game[Any]", referee: bool) -> AbilityTable:
        """The rows that a referee, or a player, may know of."""


class State:
    def __init__(self, game: "Game[Any]", store: Store | None = None, records: Iterable[Record] = ()) -> None:
        """With no store, `records` is all that there is."""
        self.game = game
        self.store = store
        self.records: dict[int, Record] = {}
        self.moving_from: int | None = None  # Where the clock stood, while it is being moved.
        self._families: dict[str, list[Record]] = {}
        self._asked: set[object] = set()
        self._ability_tables: dict[bool, AbilityTable] = {}
        self._keep(records)

    @cached_property
    def world(self) -> World:
        return self.get(World, WORLD)

    @property
    def now(self) -> int:
        return self.world.clock

    @property
    def fight(self) -> Encounter | None:
        return self.find(Encounter, self.world.fight)

    def when(self, clock: int) -> str:
        return moment(self.world.start + clock)

    def find(self, kind: type[R], id: int | None) -> R | None:
        if id is None:
            return None
        if (record := self.records.get(id)) is None:
            self.load([id])
            record = self.records.get(id)
        return record if isinstance(record, kind) else None

    def get(self, kind: type[R], id: int | None) -> R:
        record = None if id is None else self.records.get(id)
        if isinstance(record, kind):
            return record
        if (record := self.find(kind, id)) is None:
            raise Missing(f"There is no such {getattr(kind, 'family', 'thing')} in this campaign.")
        return record

    def many(self, kind: type[R], ids: Iterable[int]) -> list[R]:
        """In the order given, less any that do not exist."""
        ids = list(ids)
        if not all(map(self.records.__contains__, ids)):
            self.load(ids)
        return [record for record in map(self.records.get, ids) if isinstance(record, kind)]

    def all(self, kind: type[R], *shelves: str, timed: bool = False) -> list[R]:
        """Those that are not archived, in the order of their creation."""
        if timed:
            self._load_timed()
        elif self.store and (kind.family, shelves) not in self._asked:
            self._asked.add((kind.family, shelves))
            self._keep(self.store.by_family(kind.family, shelves))
        if kind.family not in self._families:
            return []
        found = [
            record
            for record in self._families[kind.family]
            if isinstance(record, kind)
            and not record.archived
            and (not shelves or record.shelf in shelves)
            and (not timed or record.timed)
        ]
        return sorted(found, key=_ID)

    def anything_timed(self) -> bool:
        self._load_timed()
        return any(map(_TIMED, self.records.values()))

    def party(self) -> list[Character]:
        return self.all(Character, "pc")

    def living_party(self) -> list[Character]:
        return [character for character in self.party() if character.state != "dead"]

    def in_fight(self, character: Character) -> bool:
        fight = self.fight
        return fight is not None and character.id in fight.members

    def setting(self, setting: Setting[T]) -> T:
        value: T = self.world.settings.get(setting.key, setting.default)
        return value

    def table(self, table: HouseTable[T]) -> list[T]:
        rows = self.world.tables.get(table.key)
        if rows is None:
            return list(table.default)
        return [msgspec.convert(row, type(table.default[0])) for row in rows]

    def ability_table(self, referee: bool = True) -> AbilityTable:
        """The campaign's rows as they are now, or with no store the game's starter rows."""
        if referee not in self._ability_tables:
            table = self.store.ability_table(self.game, referee) if self.store else starter_table(self.game)
            self._ability_tables[referee] = table
        return self._ability_tables[referee]

    def load(self, ids: Iterable[int]) -> None:
        """Fetch in one go what would otherwise be fetched one by one."""
        if self.store and (new := [id for id in ids if id not in self.records and id not in self._asked]):
            self._asked.update(new)
            self._keep(self.store.by_id(new))

    def _load_timed(self) -> None:
        if self.store and "timed" not in self._asked:
            self._asked.add("timed")
            self._keep(self.store.timed())

    def _keep(self, records: Iterable[Record]) -> None:
        for record in records:
            if record.id not in self.records:
                self.records[record.id] = record
                self._families.setdefault(record.family, []).append(record)
                self._loaded(record)

    def _loaded(self, record: Record) -> None:
        pass
