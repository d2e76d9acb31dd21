"""A campaign's records and house rows, as another edition has them, and the list of what that took."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.engine.abilities import KINDS, Ability
from campaigns.engine.ability_faults import identity
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character, CharacterRecord
from campaigns.engine.conversions import Conversion, Remarks, convert
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.options import HOUSE_TABLES, SETTINGS, Setting
from campaigns.engine.records import Json, Record, World, to_json
from campaigns.engine.state import State
from campaigns.features.transfer.files.schema import FiledAbility

WHOLE = "The campaign"


@dataclass
class Subject:
    """One heading of the list."""

    name: str
    character: int | None = None
    remarks: Remarks = field(default_factory=Remarks)


@dataclass
class Report:
    original: str  # The other campaign's name.
    edition: str
    subjects: list[Subject]


COPIED = EventType(
    "campaign.copied",
    "table",
    "Copied from {original}, a {edition} campaign. Settings has the list of what was converted.",
    audience="referee",
    tone="quiet",
    facts=Report,
)


class Converter:
    def __init__(self, conversion: Conversion, shared: AbilityTable) -> None:
        """`shared` are the other edition's rows."""
        self.conversion, self.source, self.target = conversion, conversion.source, conversion.target
        self._shared = shared
        self._own: list[tuple[FiledAbility, Ability]] = []  # Each as it was, and as it is there.
        self._subjects: dict[str | int, Subject] = {}
        self._order: dict[str | int, int] = {}

    def about(self, name: str) -> Remarks:
        return self._subjects.setdefault(name, Subject(name)).remarks

    def subjects(self) -> list[Subject]:
        """The party comes first."""
        keys = sorted(self._subjects, key=lambda key: self._order.get(key, 1))
        return [self._subjects[key] for key in keys if self._subjects[key].remarks]

    def rows(self, rows: list[FiledAbility]) -> list[FiledAbility]:
        """The campaign's own rows of the ability tables. Convert them before the records that use them."""
        remarks = self.about("House abilities")
        for row in rows:
            self._own.append((row, self.conversion.row(row.ability(), remarks)))
            if identity(row) in self._shared.rows:
                remarks.flag(
                    f"The house {KINDS[row.kind]} {row.name} hides this edition's own. "
                    "Delete it under Abilities to play by the book."
                )
        return [FiledAbility(**vars(new), offered=old.offered) for old, new in self._own]

    def records(self, records: list[Record]) -> list[Record]:
        characters = {record.id: record for record in records if isinstance(record, Character)}
        whole = self._table(lambda row: True)
        return [self._record(record, characters, whole) for record in records]

    def _table(self, known: Callable[[FiledAbility], bool]) -> AbilityTable:
        return AbilityTable([*self._shared.rows.values(), *(new for old, new in self._own if known(old))])

    def _record(self, record: Record, characters: dict[int, Character], table: AbilityTable) -> Record:
        if isinstance(record, World):
            return replace(record, settings=self._settings(record), tables=self._tables(record, table))
        if isinstance(record, Character) and not record.npc:
            # A player who has only typed the name of a row that is not offered must not be given it.
            held = [each.row for each in record.abilities]
            table = self._table(lambda row: row.offered or row.ability() in held)
        who = characters.get(record.character if isinstance(record, CharacterRecord) else record.id)
        remarks = self._about(who) if who else self.about(record.name or WHOLE)
        converted: Record = convert(record, self.conversion, table, remarks)
        return converted

    def _about(self, who: Character) -> Remarks:
        if who.role == "copy" and who.archived:  # His fight is over, and no list shows him.
            return Remarks()
        where = "archived" if who.archived else {"library": "library", "copy": "in a fight"}.get(who.role)
        self._order[who.id] = 0 if who.role == "pc" and not who.archived else 2
        name = f"{who.name} ({where})" if where else who.name
        return self._subjects.setdefault(who.id, Subject(name, who.id)).remarks

    def _settings(self, world: World) -> Json:
        remarks, theirs = self.about("Settings"), SETTINGS.of(self.target)
        kept: Json = {}
        for key, old in SETTINGS.of(self.source).items():
            value, new = world.settings.get(key, old.default), theirs.get(key)
            if new and new.bounds and new.default != old.default:
                kept |= _rebased(old, new, value, remarks)
            elif key in world.settings and new and new.allows(value):
                kept[key] = value
            elif new and new.default != value:
                remarks.flag(f"“{new.label}” was {_word(old, value)}, and is {_word(new, new.default)} here.")
            elif not new and value != old.default:
                remarks.flag(f"“{old.label}” was {_word(old, value)}. This edition has no such setting.")
        for key, new in theirs.items():
            if key not in SETTINGS.of(self.source):
                remarks.tell(f"“{new.label}” is new, and is {_word(new, new.default)}.")
        return kept

    def _tables(self, world: World, abilities: AbilityTable) -> dict[str, list[Json]]:
        state, theirs, kept = State(self.source, records=[world]), HOUSE_TABLES.of(self.target), {}
        for key in world.tables:
            table, remarks = HOUSE_TABLES.of(self.source)[key], self.about("House tables")
            try:
                if key not in theirs:
                    raise Refused("This edition has no such table.")
                rows = [convert(row, self.conversion, abilities, remarks) for row in state.table(table)]
                theirs[key].check(rows)
                kept[key] = to_json(rows)
            except Refused as refusal:
                remarks.flag(f"Your changes to “{table.title}” stay in the old campaign. {refusal.message}")
        return kept


def _rebased(old: Setting[int], new: Setting[int], value: int, remarks: Remarks) -> Json:
    """A number whose default differs between the editions stays as far from the default as it was."""
    assert new.bounds
    moved = int(max(new.bounds.low or 0, min(new.bounds.high, value + new.default - old.default)))
    said = f"“{new.label}” was {old.word(value)}, and is {new.word(moved)} here"
    if value == old.default:
        remarks.tell(f"{said}.")
        return {}
    remarks.flag(f"{said}: the book's {old.word(old.default)} has become {new.word(new.default)}.")
    return {new.key: moved}


def _word(setting: Setting[Any], value: Any) -> str:
    if setting.bounds:
        return setting.word(value)
    return f"“{setting.choices[value]}”" if setting.choices else "on" if value else "off"
