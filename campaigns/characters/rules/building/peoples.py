"""Peoples: what a character has by birth or by manufacture, before he spends a point."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from campaigns.characters.rules.building.creation import CONCEPT, CREATION
from campaigns.characters.rules.building.review import Finding
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable, key_of
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.options import HouseTable
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.text import fold
from campaigns.engine.wording import listed

C = TypeVar("C", bound=Character)

LONGEST_LIST = 300

_COMMA = re.compile(r"[,;](?![^()]*\))")  # Not one in brackets: Weakness (Fire, Cold).


@dataclass(frozen=True)
class People:
    name: str
    abilities: str = ""  # Names from the ability tables, with commas between.
    traits: str = ""  # Those that start higher, such as “Vigor d6”.
    free: int = 0  # The Edges or Talents that he chooses for nothing.
    body: Literal["flesh", "mechanoid"] = "flesh"

    @property
    def mechanoid(self) -> bool:
        return self.body == "mechanoid"


class PeopleRules(ABC, Generic[C]):
    """How one game reads a row of its table of peoples."""

    kinds: tuple[Kind, ...]  # Of the abilities that a people can have. A name with no row is of the first.
    table: HouseTable[People]

    @abstractmethod
    def read_trait(self, text: str) -> tuple[str, int]:
        """A trait, and the steps by which it starts above anyone else's. Refuses what it cannot read."""

    @abstractmethod
    def shift(self, sheet: C, trait: str, old: int, new: int) -> None:
        """Change the steps that his people gives a trait, and keep those that he bought."""

    def doubt(self, trait: str) -> str:
        """Why a trait that can be read looks mistyped, if it does."""
        return ""

    def head_starts(self, people: People) -> dict[str, int]:
        return dict(map(self.read_trait, entries(people.traits)))

    def kind_of(self, table: AbilityTable, entry: str) -> Kind | None:
        held = table.match(self.kinds[0], entry)
        return held.row.kind if held else None


PEOPLES: Registry[PeopleRules[Any]] = Registry("rules of peoples")
ANYONE = People("")  # In a game that has no peoples.


def entries(cell: str) -> list[str]:
    return [entry for part in _COMMA.split(cell) if (entry := " ".join(part.split()))]


def peoples_of(state: State) -> list[People]:
    rules = PEOPLES.find(state.game)
    return state.table(rules.table) if rules else []


def people_named(state: State, name: str) -> People | None:
    return next((people for people in peoples_of(state) if fold(people.name) == fold(name.strip())), None)


def people_of(state: State, sheet: Character) -> People:
    """The one that his sheet names, or else the first. A Mechanoid is of a people of Mechanoids."""
    named = people_named(state, sheet.race)
    likely = [*([named] if named else []), *peoples_of(state), ANYONE]
    return next((people for people in likely if people.mechanoid or not sheet.mechanoid), likely[0])


def abilities_of(state: State, people: People) -> list[tuple[Kind, str]]:
    if not people.abilities:
        return []
    rules, table = PEOPLES.for_game(state.game), state.ability_table()
    return [(rules.kind_of(table, entry) or rules.kinds[0], entry) for entry in entries(people.abilities)]


def innate(state: State, sheet: Character) -> list[tuple[Kind, str]]:
    """The abilities that his people gives, whether or not his sheet lists them."""
    return abilities_of(state, people_of(state, sheet))


def head_starts(state: State, sheet: Character) -> dict[str, int]:
    """The steps that his people gives each trait for nothing. Its cap is higher by as many."""
    rules = PEOPLES.find(state.game)
    return rules.head_starts(people_of(state, sheet)) if rules else {}


def chosen(state: State, sheet: Character) -> list[tuple[Kind, str]]:
    """His entries, less one for each that his people gives."""
    return _paired_off(state, sheet)[0]


def lacking(state: State, sheet: Character) -> list[tuple[Kind, str]]:
    """What his people gives, and his sheet does not list."""
    return _paired_off(state, sheet)[1]


def _paired_off(state: State, sheet: Character) -> tuple[list[tuple[Kind, str]], list[tuple[Kind, str]]]:
    """His entries that are no gift of his people, and the gifts that he lacks.

    A gift can be in another list than its row's: a stat block mixes them, and a row can come or go.
    """
    own, missing = sheet.names(), []
    for kind, entry in innate(state, sheet):
        lists = (kind, *PEOPLES.for_game(state.game).kinds)
        same = (each for of in lists for each in own if each[0] == of and key_of(each[1]) == key_of(entry))
        if found := next(same, None):
            own.remove(found)
        else:
            missing.append((kind, entry))
    return own, missing


def people_faults(state: State, sheet: Character) -> list[Finding]:
    """Where a sheet that was typed, or made before the table changed, is not as its people are."""
    people, faults = people_of(state, sheet), []
    if names := [entry for _, entry in lacking(state, sheet)]:
        faults.append(f"The sheet lacks what this people ({people.name}) has: {listed(names)}.")
    if people.mechanoid and not sheet.mechanoid:
        faults.append(f"The sheet is not marked as a Mechanoid's, as this people ({people.name}) is.")
    return [Finding(CONCEPT, text) for text in faults]


def table_for(state: State, sheet: Character, referee: bool) -> AbilityTable:
    """The rows that his names are linked to: those that the author may know of, and his people's."""
    known = state.ability_table(referee)
    given = [] if referee else [state.ability_table().match(*each) for each in innate(state, sheet)]
    rows = [held.row for held in given if held]
    return AbilityTable([*known.rows.values(), *rows]) if rows else known


def change_people(state: State, sheet: Character, name: str) -> None:
    """Swap his people's gifts for another's, and keep what he chose. The caller links his names."""
    if (people := people_named(state, name)) is None:
        raise Refused(f"This campaign has no people called “{name[:80]}”.", "race")
    rules, creation = PEOPLES.for_game(state.game), CREATION.for_game(state.game)
    names = abilities_of(state, people) + chosen(state, sheet)
    old, new = head_starts(state, sheet), rules.head_starts(people)
    for kind in rules.kinds:
        creation.set_names(sheet, kind, [text for listed_as, text in names if listed_as == kind])
    for trait in old | new:
        rules.shift(sheet, trait, old.get(trait, 0), new.get(trait, 0))
    sheet.race, sheet.mechanoid = people.name, people.mechanoid
