"""What a Savage Worlds stat block says."""

from dataclasses import dataclass, field

from campaigns.engine.bounds import Quantity
from campaigns.engine.gear import Gear

ATTRIBUTES = ("Agility", "Smarts", "Spirit", "Strength", "Vigor")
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
    hindrances: list[str] = field(default_factory=list)
    edges: list[str] = field(default_factory=list)
    gear: list[Carried] = field(default_factory=list)
    money: float = 0.0
    special_abilities: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
