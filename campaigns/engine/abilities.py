"""An ability is data: a name with rules. Edges, Talents, powers and conditions are all of this one shape."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.powers import Power
from campaigns.engine.records import Name

Kind = Literal["edge", "hindrance", "special", "power", "condition", "talent", "archetype"]
How = Literal["add", "step", "advantage", "multiply", "cancel", "halve", "reroll", "switch"]
Whose = Literal["own", "against", "allies"]
Mark = Literal["source", "core", "unconfirmed", "house"]
Grade = Literal["", "minor", "major", "either"]
Word = Annotated[str, Meta(max_length=40)]

KINDS: dict[Kind, str] = {
    "edge": "Edge",
    "hindrance": "Hindrance",
    "special": "Special Ability",
    "power": "Power",
    "condition": "Condition",
    "talent": "Talent",
    "archetype": "Archetype",
}
MARKS: dict[Mark, str] = {"source": "Source", "core": "Core", "unconfirmed": "unconfirmed", "house": "House"}
GRADES: dict[Grade, str] = {"minor": "Minor", "major": "Major", "either": "Minor or Major"}
# In a rule's `what` or `when`: whatever the sheet names in brackets, as in Trademark Weapon (Katana).
CHOSEN = "chosen"
WHOLLY = 99  # As much as a rule can cancel.
MOST_RULES = 20

Figure = Annotated[int, Meta(ge=-WHOLLY, le=WHOLLY)]


@dataclass(kw_only=True)
class Rule:
    """What it touches, when, and how. Its words are a game's terms, and one that is not does nothing."""

    what: Word
    how: How = "add"
    value: Figure = 0
    penalty: Word = ""  # The kind that it cancels or halves.
    when: Annotated[list[Word], Meta(max_length=6)] = field(default_factory=list)  # Tags, all needed.
    tick: Name = ""  # A circumstance that only the table can know of, such as "in towns".
    whose: Whose = "own"  # The bearer's rolls and figures, rolls made against him, or those whom he leads.
    by_number: bool = False  # Its value is multiplied by the number in the name, as in Size +4.


Rules = Annotated[list[Rule], Meta(max_length=MOST_RULES)]
Names = Annotated[list[Name], Meta(max_length=12)]


@dataclass(kw_only=True)
class Ability:
    """A row of the ability tables. With no rules and no power it is played at the table."""

    name: Annotated[str, Meta(min_length=1, max_length=80)]
    kind: Kind
    rules: Rules = field(default_factory=list)
    mark: Mark = "house"
    aliases: Names = field(default_factory=list)  # What else people type for it.
    replaces: Names = field(default_factory=list)  # Those that do nothing beside it, such as its plain form.
    requires: Names = field(default_factory=list)  # Such as "Seasoned", "Agility d8" or "Rich or Noble".
    repeatable: bool = False  # It counts each time that a sheet lists it.
    number: Figure = 0  # Stands in where the name on a sheet has none.
    power: Power | None = None
    grade: Grade = ""  # Of a Hindrance.
    excludes: Names = field(default_factory=list)  # Nobody takes both. Either row can say so.
    subjects: Names = field(default_factory=list)  # What it can name in brackets, if only some things.

    @property
    def chooses(self) -> bool:
        """Whether it is about something that the sheet names in brackets."""
        return bool(self.subjects) or any(CHOSEN in (rule.what, *rule.when) for rule in self.rules)


@dataclass(kw_only=True)
class Held:
    """A name on a sheet, with a copy of its row, so that editing the table changes no game."""

    entry: Name  # The beginning of the text on the sheet.
    listed_as: Kind  # A stat block often lists an Edge among its Special Abilities.
    row: Ability
    number: Figure = 0
    subject: Name = ""
    idle_for: Name = ""  # The ability on the same sheet that counts in its place.

    @property
    def rules(self) -> list[Rule]:
        """With the sheet's number in them, less those that lack the number or the trait that they need."""
        return [
            replace(rule, value=rule.value * self.number, by_number=False) if rule.by_number else rule
            for rule in self.row.rules
            if (self.number or not rule.by_number or rule.how == "switch")
            and (self.subject or rule.what != CHOSEN or self.row.power)
        ]
