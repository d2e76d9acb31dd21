"""Bringing what was made for one edition of a system into another.

A system registers a `Conversion` for each way. A feature registers a case of `convert` for a record, or a
row of a house table, that holds something of an edition's own.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from campaigns.engine.abilities import Ability
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.events import EventType
from campaigns.engine.games import GAMES, Game
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry

CONVERTED = EventType(
    "character.converted", "sheet", "{actor} is converted from {edition}. {remarks}", audience="referee"
)

LONGEST_REMARK = 10_000
Remark = Annotated[str, Meta(max_length=LONGEST_REMARK)]


@dataclass
class Remarks:
    """What a conversion did, in a sentence each. They are for referees."""

    changes: list[Remark] = field(default_factory=list)
    checks: list[Remark] = field(default_factory=list)  # What it could not settle, or had to leave behind.

    def __bool__(self) -> bool:
        return bool(self.changes or self.checks)

    def __str__(self) -> str:
        checks = [f"To check: {text}" for text in self.checks]
        return " ".join([*self.changes, *checks]) or "Nothing had to change."

    def tell(self, text: str) -> None:
        _add(self.changes, text)

    def flag(self, text: str) -> None:
        _add(self.checks, text)


def _add(remarks: list[str], text: str) -> None:
    text = text if len(text) <= LONGEST_REMARK else f"{text[: LONGEST_REMARK - 1]}…"
    if text not in remarks:
        remarks.append(text)


class Conversion(ABC):
    """One way, between two games' keys. It changes nothing that it is given."""

    source_key: ClassVar[str]
    target_key: ClassVar[str]
    from_name: ClassVar[str]  # Each edition, as a sentence names it.
    to_name: ClassVar[str]
    offer: ClassVar[str] = ""  # The words of the button, if a whole campaign can be copied this way.
    suffix: ClassVar[str] = ""  # What tells such a copy's name from the original's.

    @property
    def source(self) -> Game[Any]:
        return GAMES[self.source_key]

    @property
    def target(self) -> Game[Any]:
        return GAMES[self.target_key]

    @abstractmethod
    def sheet(self, character: Any, table: AbilityTable, remarks: Remarks) -> Character:
        """`table` holds the rows that he will play by."""

    @abstractmethod
    def row(self, ability: Ability, remarks: Remarks) -> Ability:
        """A house row, less any rule that could not be played."""

    @abstractmethod
    def modifiers(self, modifiers: dict[str, int], of: str, remarks: Remarks) -> dict[str, int]:
        """By effect target. `of` names what has them."""


CONVERSIONS: Registry[Conversion] = Registry("conversion")  # By the source's key, for the target's edition.


def conversion_between(source: str, target: Game[Any]) -> Conversion | None:
    return CONVERSIONS.of(target).get(source)


def campaign_conversion(source: Game[Any]) -> Conversion | None:
    """The way in which a whole campaign of this game can be copied, if there is one."""
    return next((each for each in CONVERSIONS.everything() if each.offer and each.source is source), None)


@singledispatch
def convert(thing: object, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> Any:
    """It as the other edition has it. Most things are the same in both."""
    return thing


@convert.register
def _character(character: Character, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> Any:
    return conversion.sheet(character, table, remarks)


def log_conversion(play: Play, character: Character, edition: str, remarks: Remarks) -> None:
    play.log(CONVERTED, character, edition=edition, remarks=str(remarks))


def conversion_notice(name: str, edition: str, remarks: Remarks) -> str:
    return f"{name} was converted from {edition}. {remarks}"
