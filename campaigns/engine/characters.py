"""What every character has, whatever the game."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.abilities import Held, Kind, Rule
from campaigns.engine.careers import MOST_ADVANCES_KEPT, Advance, Outfit
from campaigns.engine.gathering import Bearer
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Count, Name, Record, Seconds

Condition = Literal["up", "down", "bleeding", "dead"]
Place = Literal["hand", "off hand", "worn", "carried", "confiscated"]
Role = Literal["pc", "npc", "library", "copy"]  # A copy is made for one fight, and archived with it.
# "turn" is as his next turn begins. "next turn" is as it ends, and becomes "this turn" once it has begun.
Ending = Literal["hand", "turn", "fight", "time", "next turn", "this turn"]
Money = Annotated[float, Meta(ge=0, le=1e12)]

LONGEST_DESCRIPTION = 50_000
WORSE: tuple[Condition, ...] = ("up", "down", "bleeding", "dead")
PLACES: dict[Place, str] = {
    "hand": "In hand",
    "off hand": "In the off hand",
    "worn": "Worn",
    "carried": "Carried",
    "confiscated": "Confiscated",
}
HANDS: tuple[Place, ...] = ("hand", "off hand")
BY_TURNS: tuple[Ending, ...] = ("turn", "next turn", "this turn")
WITHIN_FIGHT: tuple[Ending, ...] = (*BY_TURNS, "fight")
IN_PLAY = ("pc", "npc", "copy")


@dataclass(kw_only=True)
class Item:
    id: int
    gear: Gear  # A copy of the table's row, so that editing the table changes no game.
    listed: bool = True  # False for a one-off, which has no row to be refreshed from.
    quantity: Count = 1
    place: Place = "carried"
    broken: bool = False
    lit: bool = False
    shots_fired: Count = 0
    concealed: bool = False  # Under a long coat or in a concealed holster.
    air_used: Annotated[int, Meta(ge=0, le=10**8)] = 0  # In seconds.
    holed: bool = False  # Of a sealed suit.

    @property
    def name(self) -> str:
        return self.gear.name

    @property
    def ready(self) -> bool:
        return self.place in ("hand", "off hand", "worn") and not self.broken

    @property
    def weight(self) -> float:
        """What the whole stack adds to his load."""
        return (
            0 if self.place == "confiscated" or self.gear.natural else self.gear.encumbrance * self.quantity
        )

    @property
    def shots_left(self) -> int:
        return max(0, self.gear.shots - self.shots_fired)

    @property
    def air_left(self) -> int:
        """In seconds, in each one of the stack."""
        return max(0, self.gear.full_air - self.air_used)


@dataclass(kw_only=True)
class Effect:
    id: int = 0
    name: Name
    modifiers: dict[str, int] = field(default_factory=dict)  # By the game's effect targets.
    rules: list[Rule] = field(default_factory=list)  # Those of a condition's or a power's row.
    subject: Name = ""  # What its rules have chosen, such as a weapon.
    by: int | None = None  # Who holds him, leads him or keeps it up. It may outlive that character.
    of: int | None = None  # Whose sheet its name gives away, if onlookers cannot tell that it is there.
    tick: bool = False  # Offered on each roll, rather than always on.
    once: bool = False  # The first roll of his that it counts in uses it up.
    ends: Ending = "hand"
    ends_at: Seconds | None = None  # For one that goes by his turns, only if he is in no fight by then.
    began_at: Seconds | None = None  # Only where its age matters, as a poison's does to a healer.
    recurs_at: Seconds | None = None  # When it next does its harm, as fire does each round.
    source: str = "condition"  # Or "talent", "injury" and so on.
    note: str = ""


@dataclass(kw_only=True)
class FatigueLevel:
    cause: Name = ""  # As a sheet shows it. Blank if it was set by hand, or nobody knows.
    source: Name = ""  # The rule that will take it away. With none, only the referee does.
    goes_at: Seconds | None = None


@dataclass(kw_only=True)
class Counter:
    id: int
    name: Name
    value: Count
    maximum: Count


@dataclass(kw_only=True)
class Character(Record, Bearer):
    family = "character"

    role: Role = "pc"
    hidden: bool = False
    original: CharacterId | None = None  # Of a copy in a fight, which shows his portrait.
    state: Condition = "up"
    wounds: Count = 0
    fatigue: Annotated[int, Meta(ge=0, le=2)] = 0
    # The latest of his levels, oldest first, and the third too. Any others have no known cause.
    fatigue_levels: Annotated[list[FatigueLevel], Meta(max_length=3)] = field(default_factory=list)
    spent: bool = False  # He holds a third level, which keeps him down.
    fainted: bool = False  # He is down, and no wound keeps him so.
    description: Annotated[str, Meta(max_length=LONGEST_DESCRIPTION)] = ""
    race: Name = ""  # His people.
    mechanoid: bool = False
    money: Money = 0.0
    experience: Annotated[int, Meta(ge=0, le=10**9)] = 0
    provisional: bool = False  # A player made him, and the referee has not accepted him yet.
    outfit: Outfit | None = None  # If he was made in the builder.
    # Any that he has earned, and that are neither left nor listed, count as spent. Below 0, he owes some.
    advances_left: Annotated[int, Meta(ge=-MOST_ADVANCES_KEPT, le=10**9)] = 0
    advances_spent: Annotated[list[Advance], Meta(max_length=MOST_ADVANCES_KEPT)] = field(
        default_factory=list
    )
    items: dict[int, Item] = field(default_factory=dict)
    effects: dict[int, Effect] = field(default_factory=dict)
    counters: dict[int, Counter] = field(default_factory=dict)
    abilities: list[Held] = field(default_factory=list)  # For those of his `names` that have a row.
    standing: dict[str, str] = field(default_factory=dict)  # A policy for each kind of prompt.

    def __post_init__(self) -> None:
        # PostgreSQL does not keep the order of JSON keys.
        self.items = dict(sorted(self.items.items()))
        self.effects = dict(sorted(self.effects.items()))
        self.counters = dict(sorted(self.counters.items()))

    @property
    def shelf(self) -> str:
        return self.role

    @property
    def timed(self) -> bool:
        if self.role == "library" or self.state == "dead":
            return False
        tired = self.fatigue_levels and any(level.goes_at is not None for level in self.fatigue_levels)
        return self.state == "bleeding" or bool(tired) or self.wears_off

    @property
    def wears_off(self) -> bool:
        """Whether he is under anything that time alone may end."""
        return bool(self.effects) and any(
            effect.ends_at is not None or effect.ends in BY_TURNS or effect.recurs_at is not None
            for effect in self.effects.values()
        )

    @property
    def npc(self) -> bool:
        return self.role != "pc"

    @property
    def unseen(self) -> bool:
        return self.role == "library" or (self.npc and self.hidden)

    @property
    def in_play(self) -> bool:
        return not self.archived and self.role != "library"

    @property
    def active(self) -> bool:
        """Nothing happens to the dead, nor to anyone who is out of play."""
        return self.in_play and self.state != "dead"

    @property
    def up(self) -> bool:
        return self.state == "up"

    @property
    def in_hand(self) -> Item | None:
        """The weapon in his main hand, usable or not."""
        return self._held_in("hand")

    @property
    def off_hand(self) -> Item | None:
        return self._held_in("off hand")

    def _held_in(self, place: Place) -> Item | None:
        for item in self.items.values():
            if item.place == place and item.gear.kind == "weapon":
                return item
        return None

    @property
    def spare_weapons(self) -> list[Item]:
        weapons = [item for item in self.items.values() if item.gear.kind == "weapon" and not item.broken]
        return [weapon for weapon in weapons if weapon.place in ("carried", "worn")]

    @property
    def shield(self) -> Item | None:
        for item in self.items.values():
            if item.gear.kind == "shield" and item.ready:
                return item
        return None

    @property
    def leaking(self) -> bool:
        """Whether he is wearing a sealed suit that is holed."""
        return any(
            item.holed and item.gear.sealed and item.place == "worn" and not item.broken
            for item in self.items.values()
        )

    @property
    def armor(self) -> int:
        """Armor does not stack: the best piece worn counts."""
        best = 0
        for item in self.items.values():
            if item.gear.protection > best and item.ready:
                best = item.gear.protection
        return best

    @property
    def load(self) -> float:
        return round(sum([item.weight for item in self.items.values()]), 2)

    def names(self) -> list[tuple[Kind, str]]:
        """The abilities that his sheet lists, as they were typed."""
        return []


@dataclass(kw_only=True)
class CharacterRecord(Record):
    """What a feature keeps about one character, apart from his sheet. A referee's export has it too."""

    character: CharacterId

    @property
    def shelf(self) -> str:
        return str(self.character)

    def export_with_character(self) -> None:
        """On a copy, clear whatever refers to the rest of the campaign."""
