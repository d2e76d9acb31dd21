"""What a Savage Worlds stat block says."""

from dataclasses import dataclass, field

from campaigns.engine.bounds import Quantity
from campaigns.engine.gear import Gear
from campaigns.games.savage.statblocks.text import BULLET, says_something, trimmed

ATTRIBUTES = ("Agility", "Smarts", "Spirit", "Strength", "Vigor")
SKILLS = (
    *("Boating", "Climbing", "Driving", "Fighting", "Gambling", "Healing", "Intimidation", "Investigation"),
    *("Lockpicking", "Notice", "Persuasion", "Piloting", "Repair", "Riding", "Shooting", "Stealth"),
    *("Streetwise", "Survival", "Swimming", "Taunt", "Throwing", "Tracking"),
    *("Athletics", "Common Knowledge", "Electronics", "Hacking", "Research", "Thievery"),
)
# A subject in brackets is part of the name of one of these.
STUDIES = ("Academics", "Battle", "Focus", "Language", "Occult", "Performance", "Science")
CORE_SKILLS = ("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth")
SIDES = (4, 6, 8, 10, 12)


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+}" if self.bonus else f"d{self.sides}"


@dataclass
class Carried:
    gear: Gear
    quantity: Quantity = 1
    off_hand: bool = False
    in_hand: bool = False
    stowed: bool = False  # Only carried, though it could be worn or held.


@dataclass(frozen=True)
class Doubt:
    """A reading that may be wrong."""

    field: str  # The sheet's field that corrects it.
    text: str


@dataclass(kw_only=True)
class StatBlock:
    """None means that the text does not say. Nothing is worked out from a formula."""

    name: str = ""
    description: str = ""
    wild_card: bool | None = None
    race: str = ""
    mechanoid: bool = False
    # By the names in ATTRIBUTES. None is an attribute that the creature lacks: Strength n/a.
    attributes: dict[str, Die | None] = field(default_factory=dict)
    animal_smarts: bool = False
    skills: dict[str, Die] = field(default_factory=dict)
    charisma: int | None = None
    pace: int | None = None
    parry: int | None = None
    toughness: int | None = None  # Armor included.
    armor: int = 0
    bennies: int | None = None
    experience: int | None = None
    advances: int | None = None
    lacks: list[str] = field(default_factory=list)  # Core skills that it is said not to have: Stealth n/a.
    edition: str = ""  # “Deluxe” or “Adventure”.
    hindrances: list[str] = field(default_factory=list)
    edges: list[str] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)
    power_points: int | None = None
    gear: list[Carried] = field(default_factory=list)
    money: float = 0.0
    special_abilities: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list, compare=False)

    def doubt(self, about: str, text: str) -> None:
        self.doubts.append(Doubt(about, text))

    def describe(self, text: str) -> None:
        """Add a paragraph to the description."""
        self.description += f"\n\n{text}" if self.description else text

    def leave(self, text: str) -> None:
        """List the text as unread, unless it is only punctuation."""
        if says_something(text):
            self.unread.append(trimmed(BULLET.sub("", text.strip())))
