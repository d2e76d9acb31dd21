"""A game's table of peoples on the settings page, and what is checked when it is saved."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any

from campaigns.characters.rules.building.peoples import LONGEST_LIST, People, PeopleRules, entries
from campaigns.engine.ability_names import LONGEST, heading
from campaigns.engine.errors import Refused
from campaigns.engine.options import Column, HouseTable, cell
from campaigns.engine.state import State
from campaigns.engine.text import fold

MOST_PEOPLES = 40
MOST_FREE = 9


def people_table(
    rules: PeopleRules[Any], game: str, default: Sequence[People], *, free: str, ability: str, trait: str
) -> HouseTable[People]:
    """`free` heads the column of what he chooses for nothing. `ability` and `trait` are examples."""
    return HouseTable(
        "peoples",
        "Peoples",
        [
            Column("name", "People"),
            Column("body", "Body", choices={"flesh": "flesh", "mechanoid": "Mechanoid"}, usual="flesh"),
            Column("abilities", "Abilities", optional=True, width=4, names=rules.kinds, example=ability),
            Column("traits", "Starts with", optional=True, example=trait),
            Column("free", free, number=True, usual=0),
        ],
        default,
        partial(_check, rules),
        help="What a new character can be. A sheet that names none is of the first. "
        "Players see all of this, and a change alters no sheet.",
        game=game,
        order=5,
        doubts=partial(_doubts, rules),
    )


def _check(rules: PeopleRules[Any], rows: Sequence[People]) -> None:
    if not 1 <= len(rows) <= MOST_PEOPLES:
        raise Refused(f"The table needs from 1 to {MOST_PEOPLES} peoples.")
    for n, people in enumerate(rows):
        if not 1 <= len(people.name) <= LONGEST or people.name != people.name.strip():
            raise Refused(f"Give each people a name of up to {LONGEST} characters.", cell(n, "name"))
        if any(fold(people.name) == fold(other.name) for other in rows[:n]):
            raise Refused(f"There are two peoples called {people.name}.", cell(n, "name"))
        if max(len(people.abilities), len(people.traits)) > LONGEST_LIST:
            raise Refused(f"Keep each list for {people.name} to {LONGEST_LIST} characters.")
        if any(len(entry) > LONGEST for entry in entries(people.abilities)):
            raise Refused(
                f"Keep each ability to {LONGEST} characters, with commas between.", cell(n, "abilities")
            )
        if not 0 <= people.free <= MOST_FREE:
            raise Refused(f"Enter a whole number from 0 to {MOST_FREE}.", cell(n, "free"))
        try:
            traits = [rules.read_trait(entry)[0] for entry in entries(people.traits)]
        except Refused as refusal:
            raise Refused(refusal.message, cell(n, "traits")) from None
        if twice := next((trait for trait in traits if traits.count(trait) > 1), None):
            raise Refused(f"{twice} is there twice.", cell(n, "traits"))


def _doubts(rules: PeopleRules[Any], state: State, rows: Sequence[People]) -> Iterator[str]:
    table = state.ability_table()
    names = [row.name for kind in rules.kinds for row in table.of_kind(kind)]
    for people in rows:
        for entry in entries(people.abilities):
            if not rules.kind_of(table, entry):
                near = get_close_matches(heading(entry).title(), names, 1, 0.75)
                advice = f"Did you mean {near[0]}?" if near else "Write it under Abilities to give it a rule."
                yield f"{people.name}: “{entry}” is in no ability table. {advice}"
        yield from (f"{people.name}: {why}" for why in map(rules.doubt, rules.head_starts(people)) if why)
