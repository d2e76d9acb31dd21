"""A campaign's records and house rows, as another edition has them, and the list of what that took."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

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

A = TypeVar("A", bound=Ability)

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
    def __init__(self, conversion: Conversion) -> None:
        self.conversion, self.source, self.target = conversion, conversion.source, conversion.target
        self._subjects: dict[str | int, Subject] = {}
        self._order: dict[str | int, int] = {}

    def about(self, name: str) -> Remarks:
        return self._subjects.setdefault(name, Subject(name)).remarks

    def subjects(self) -> list[Subject]:
        """The party comes first."""
        keys = sorted(self._subjects, key=lambda key: self._order.get(key, 1))
        return [self._subjects[key] for key in keys if self._subjects[key].remarks]

    def rows(self, rows: list[A], shared: AbilityTable) -> list[A]:
        """The campaign's own rows of the ability tables. `shared` are the other edition's."""
        remarks, converted = self.about("House abilities"), []
        for row in rows:
            new = self.conversion.row(row, remarks)
            converted.append(replace(row, **vars(new)))
            if identity(row) in shared.rows:
                remarks.flag(
                    f"The house {KINDS[row.kind]} {row.name} hides this edition's own. "
                    "Delete it under Abilities to play by the book."
                )
        return converted

    def records(self, records: list[Record], table: AbilityTable) -> list[Record]:
        characters = {record.id: record for record in records if isinstance(record, Character)}
        return [self._record(record, characters, table) for record in records]

    def _record(self, record: Record, characters: dict[int, Character], table: AbilityTable) -> Record:
        if isinstance(record, World):
            return replace(record, settings=self._settings(record), tables=self._tables(record, table))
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
        remarks, theirs, kept = self.about("Settings"), SETTINGS.of(self.target), {}
        for key, old in SETTINGS.of(self.source).items():
            value, new = world.settings.get(key, old.default), theirs.get(key)
            fits = new and type(value) is type(new.default) and value in (new.choices or (True, False))
            if key in world.settings and fits:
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


def _word(setting: Setting[Any], value: Any) -> str:
    return f"“{setting.choices[value]}”" if setting.choices else "on" if value else "off"
