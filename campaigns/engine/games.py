"""The seam between Voidscreen and a game. Each game implements Game in its folder under campaigns/games/."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeVar

from campaigns.engine.abilities import Kind
from campaigns.engine.characters import WORSE, Character, Condition, Effect, Item
from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import DiceStyle, parse_expression
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.wording import count_of

C = TypeVar("C", bound=Character)


@dataclass(frozen=True)
class Vital:
    """One figure on a character's card."""

    label: str
    value: int
    maximum: int | None = None
    style: Literal["number", "bar", "pips", "flag"] = "number"
    sum: str = ""  # How it is worked out.


def flags_of(character: Character) -> list[Vital]:
    """Those that a card has in every game."""
    flags = {"Spent": character.spent and character.state != "dead", "Suit holed": character.leaking}
    return [Vital(label, 1, style="flag") for label, raised in flags.items() if raised]


@dataclass(frozen=True)
class Starter:
    """An NPC that a new campaign's library begins with. Its gear is named from the starter catalogue."""

    values: Json
    gear: Sequence[str] = field(default_factory=tuple)


@dataclass(frozen=True)
class Label:
    """How the log speaks of one field of a sheet.

    A flag's name follows "now" or "no longer". Prose is not quoted. Of "each", only the changed entries show.
    """

    name: str
    style: Literal["value", "flag", "prose", "each", "answers"] = "value"
    blank: str = "none"  # What no value means.
    words: dict[str, str] = field(default_factory=dict)  # For stored values that are not fit to show.
    passing: bool = False  # It is the state of the moment, such as a wound, and no part of his build.


@dataclass(frozen=True)
class Progress:
    """What a character's advancement is counted in."""

    field: str = "experience"  # On his sheet, and in an award.
    label: str = "Experience"
    unit: str = ""  # The noun for one, if it has a plural.
    most: int = 10**9

    def of(self, holder: object) -> int:
        count: int = getattr(holder, self.field)
        return count

    def words(self, count: int) -> str:
        words = count_of(abs(count), self.unit) if self.unit else f"{abs(count)} {self.label.lower()}"
        return f"−{words}" if count < 0 else words


class Game(ABC, Generic[C]):
    key: ClassVar[str]  # Stored with each campaign and in its files. Each edition has its own.
    system: ClassVar[str]
    edition: ClassVar[str] = ""  # Where the system has more than one.
    title: ClassVar[str]
    character_type: type[C]
    money: ClassVar[str]
    weight: ClassVar[str]
    weight_unit: ClassVar[str] = ""
    two_weapons: ClassVar[bool] = False  # Whether he can hold a second one, in the off hand.
    dice: ClassVar[DiceStyle] = DiceStyle()
    progress: ClassVar[Progress] = Progress()
    advantage_dice: ClassVar[bool] = False
    leaders: ClassVar[bool] = False  # Whether a rule can be for those whom its bearer leads.
    ability_kinds: ClassVar[Sequence[Kind]] = ("condition",)  # Those that its tables hold.
    traits: ClassVar[Sequence[str]]  # What anyone can be asked to roll.
    hardiness: ClassVar[str]  # The trait that resists radiation.
    nimbleness: ClassVar[str]  # The trait that puts out a fire.
    medicine: ClassVar[str]  # The trait that treats a poison.
    search_skill: ClassVar[str]
    hide_skill: ClassVar[str]
    effect_targets: ClassVar[dict[str, str]]  # Every game has "all" and "radiation".
    common_conditions: ClassVar[Sequence[str]] = ()  # They head the condition list.
    rare_conditions: ClassVar[Sequence[str]] = ()  # Abilities give them, so a fighter's menu does not.
    # Targets that a plain roll has only if the table says so, each with the words of its tick.
    doubtful_targets: ClassVar[dict[str, str]] = {}
    sheet_labels: ClassVar[dict[str, Label]]  # For each field of its own that a person can edit.
    passing_sources: ClassVar[Collection[str]] = ()  # Of the effects that its order of play gives and ends.
    starters: ClassVar[Sequence[Starter]]
    rules_pages: ClassVar[Sequence[str]] = ()  # Its own in docs/rules/, in order. The rest are every game's.

    @cached_property
    def scopes(self) -> tuple[str, ...]:
        """Where a registry looks for this game's things, in order: its edition, its system, the shared."""
        return (f"{self.system}/{self.edition}", self.system, "")

    def traits_of(self, character: C) -> Sequence[str]:
        return self.traits

    def roll_targets(self, trait: str) -> tuple[str, ...]:
        """What a rule can name to touch a plain roll of this trait."""
        return ("all", trait.lower())

    @abstractmethod
    def roll_request(
        self,
        state: State,
        character: C,
        trait: str,
        purpose: str = "",
        modifiers: Sequence[Modifier] = (),
        ticks: Collection[int] = (),
        advantage: int = 0,
        *,
        also: str = "",
        tags: Collection[str] = (),
    ) -> RollRequest:
        """A plain roll of a trait, with the penalties and effects that the character has now.

        `also` is a further target of the rules that touch it, and `tags` are what is true of it.
        """

    @abstractmethod
    def successes(self, roll: Roll, bonus: int = 0) -> int:
        """0 for a failure, 1 for a success, and one more for each raise."""

    def outcome(self, roll: Roll) -> str:
        return "success" if self.successes(roll) else "failure"

    @abstractmethod
    def hurt(self, play: Play, character: C, damage: int, piercing: int = 0, cause: str = "") -> None:
        """Damage from no attacker, by the usual injury rules. `piercing` is the armor that it ignores."""

    @abstractmethod
    def sicken(self, play: Play, character: C, wounds: int) -> None:
        """Wounds from within, all at once."""

    def injure(self, play: Play, character: C) -> None:
        """One wound from a hazard. It cannot be soaked, and all that usually follows a wound does."""
        self.sicken(play, character, 1)

    def next_wound(self, character: C) -> str:
        """What one more would do to him, in a few words."""
        return "1 wound"

    def fall(self, play: Play, character: C, state: Condition) -> None:
        """Worsen his state, with no wound and no table. The caller tells of it."""
        character.state = max(character.state, state, key=WORSE.index)

    def let_go(self, play: Play, character: C) -> None:
        """He has fallen, and that has been told. End whatever he had to be up for."""

    def breath(self, character: C) -> int:
        """The rounds for which he can hold it."""
        return 8

    @abstractmethod
    def heal(self, play: Play, character: C, wounds: int) -> None:
        """Remove wounds with no roll, and whatever ends with them. It tells of this."""

    def rest(self, play: Play, character: C, seconds: int) -> None:
        """What a rest of this length restores. The caller has moved the clock."""

    def settle(self, play: Play, character: C, before: C | None = None) -> None:
        """Bring a sheet within its limits after a change of gear, or after an edit of `before`."""

    def take_off_allowances(self, character: C, before: C) -> None:
        """A name on his sheet has its first rule. Keep what `before` allowed for it from counting twice."""

    def natural_gear(self, character: C) -> list[Gear]:
        """What the text of his sheet says that his body has, such as claws."""
        return []

    def refresh(self, character: C) -> None:
        """Fill what a new character starts with in full."""

    def calm(self, character: C) -> None:
        """Clear from a copy of a sheet whatever passes within a round, other than its effects."""

    def shed(self, character: C, effect: Effect) -> None:
        """Take back from a copy of a sheet what an effect that it is losing did to it."""

    def forget_wounds(self, character: C) -> None:
        """Clear from a copy of a sheet whatever its wounds left behind."""

    @abstractmethod
    def health(self, character: C) -> str:
        """The one word that players get for an NPC who is up."""

    @abstractmethod
    def vitals(self, state: State, character: C) -> list[Vital]: ...

    @abstractmethod
    def stat_block(self, character: C) -> str:
        """The sheet as plain text."""

    def cautions(self, character: C) -> list[str]:
        """What is unusual about a build. These never refuse it."""
        return []

    def load_limit(self, character: C) -> int | None:
        return None

    def describe(self, item: Item) -> str:
        """An item's figures in a few words."""
        return item.gear.damage

    def shortfall(self, character: C, item: Item) -> str:
        """What he lacks to use it well, or nothing."""
        return ""

    def weapon_worth(self, character: C, item: Item) -> tuple[float, ...]:
        """Of two weapons, a new character holds the one that is worth more to him."""
        return (parse_expression(item.gear.damage or "0", strength=self.dice.strength).average(),)

    def reroll_offer(self, state: State, character: C) -> str:
        """The label of a reroll that he could pay for now, or nothing."""
        return ""

    def worth(self, roll: Roll) -> tuple[int, ...]:
        """Of two tries at a roll, the one that is worth more is kept."""
        return (roll.total,)

    def failed_critically(self, roll: Roll) -> bool:
        """As far as its dice tell. No reroll of such a one is free."""
        return False

    def check_failure(self, play: Play, roll: Roll, *, only_if_it_succeeds: bool = False) -> bool:
        """The same, after throwing any further die that it takes to be sure.

        With `only_if_it_succeeds`, none is thrown for a roll that has failed anyway.
        """
        return self.failed_critically(roll)

    def pay_for_reroll(self, play: Play, character: C) -> None:
        raise Refused(f"{self.title} has no rerolls.")

    def new_night(self, play: Play) -> None:
        """Reset what lasts for one game night."""


GAMES: Registry[Game[Any]] = Registry("game")


def game_choices() -> list[tuple[str, str]]:
    return [(key, game.title) for key, game in GAMES.items()]
