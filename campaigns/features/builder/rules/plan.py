"""What a draft keeps: all that its owner has chosen so far."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from campaigns.characters.rules.building.creation import CreationRules, creation_rules
from campaigns.characters.rules.building.peoples import change_people, peoples_of
from campaigns.engine.bounds import Quantity
from campaigns.engine.careers import MOST_PURCHASES, Points
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Json, Name, encode
from campaigns.engine.state import State

SHARED_FIELDS = ("name", "description", "race", "mechanoid")


@dataclass(kw_only=True)
class Line:
    """One thing in the cart."""

    name: Name
    quantity: Quantity = 1  # With any that a reopened character has bought already.
    gear: Gear | None = None  # Its row as last seen, for those that are still to be bought.


@dataclass(kw_only=True)
class Choices:
    values: Json = field(default_factory=dict)  # The sheet's built fields.
    cart: Annotated[list[Line], Meta(max_length=MOST_PURCHASES)] = field(default_factory=list)
    points: Points = 0  # Those that are turned into funds.

    def line(self, name: str) -> Line | None:
        return next((line for line in self.cart if line.name.casefold() == name.casefold()), None)

    def quantity(self, name: str) -> int:
        return line.quantity if (line := self.line(name)) else 0


@dataclass(kw_only=True)
class Plan(Choices):
    who: CharacterId | None = None  # The character whom it reopens.
    seen: Choices = field(default_factory=Choices)  # His, when the plan last looked at his sheet.


def rules_of(state: State) -> CreationRules[Any]:
    if rules := creation_rules(state):
        return rules
    raise Refused(f"{state.game.title} has no builder.")


def built_fields(state: State) -> tuple[str, ...]:
    return (*SHARED_FIELDS, *rules_of(state).built_fields)


def built_values(state: State, sheet: Character) -> Json:
    data = encode(sheet)
    return {name: data[name] for name in built_fields(state)}


def new_plan(state: State) -> Plan:
    blank = state.game.character_type(**deepcopy(rules_of(state).blank(state)))
    if peoples := peoples_of(state):
        change_people(state, blank, peoples[0].name)
    return Plan(values=built_values(state, blank))
