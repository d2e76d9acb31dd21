"""What a game offers at each step of the builder, or for an Advance. The pages know no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaigns.engine.abilities import Ability, Kind


@dataclass(frozen=True)
class Ladder:
    """A trait, and the values that it can have."""

    name: str
    rungs: Sequence[str]  # From the lowest. "" is not having it.
    value: str
    group: str = ""  # A heading, such as “Agility d8” over its skills.
    dear_from: int | None = None  # The place of the first rung that costs more than one point.


@dataclass(frozen=True)
class Choice:
    """An ability that can be picked."""

    entry: str  # As the sheet would list it, before any subject: “Mean (Minor)”.
    row: Ability
    missing: Sequence[str] = ()  # What he lacks for it, such as “Fighting d8”.
    needs_subject: bool = False  # The name takes one in brackets, as Trademark Weapon does.
    subjects: Sequence[str] = ()  # Those to offer. With none, it is typed.
    note: str = ""  # Such as “2 points”.


@dataclass(frozen=True)
class Picker:
    kind: Kind
    label: str
    chosen: Sequence[str]  # His entries of this kind.
    choices: Sequence[Choice]  # Those that he qualifies for come first.
    single: bool = False  # A new one takes the place of the old.
    given: Sequence[str] = ()  # Among the chosen, those that come with his people.
    typed: str = ""  # An example, where a name that is not listed can be typed.


@dataclass(frozen=True)
class Step:
    """The builder puts its own steps round a game's: who he is comes first, and his gear last."""

    key: str
    title: str
    advice: str = ""
    ladders: Sequence[Ladder] = field(default_factory=tuple)
    pickers: Sequence[Picker] = field(default_factory=tuple)
    adds_traits: str = ""  # An example, where a trait that is not listed can be typed.
