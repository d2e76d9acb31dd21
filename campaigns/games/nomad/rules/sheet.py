"""A character in Faster Than Light: Nomad, and the values derived from his sheet."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.characters import Character, Item
from campaigns.engine.records import Count, Name

SKILLS = ("Combat", "Knowledge", "Physical", "Social", "Stealth", "Technology", "Vehicles")
MARTIAL_ARTIST = "Martial Artist"
SPACE_MONK = "Space Monk"
ARCHETYPES = ("Agent", "Diplomat", MARTIAL_ARTIST, "Outsider", "Soldier", SPACE_MONK)
STARTING_POINTS = 5

Skill = Annotated[int, Meta(ge=0, le=99)]


def is_rapier(item: Item | None) -> bool:
    return item is not None and item.gear.special == "laser_rapier"


@dataclass(kw_only=True)
class Nomad(Character):
    kind = "nomad.character"

    archetype: Name = ""
    dark: bool = False
    talents: list[Name] = field(default_factory=list)
    combat: Skill = 0
    knowledge: Skill = 0
    physical: Skill = 0
    social: Skill = 0
    stealth: Skill = 0
    technology: Skill = 0
    vehicles: Skill = 0
    stamina: Count = 0
    parry_dice: Count = 0
    stamina_override: Count | None = None
    encumbrance_override: Count | None = None
    unarmed_damage: Name = "1d6"

    def skill(self, name: str) -> int:
        level: int = getattr(self, name.lower())
        return level

    @property
    def martial_artist(self) -> bool:
        return self.archetype.casefold() == MARTIAL_ARTIST.casefold()

    @property
    def space_monk(self) -> bool:
        return self.archetype.casefold() == SPACE_MONK.casefold()

    @property
    def full_stamina(self) -> int:
        return 14 + 3 * self.physical if self.stamina_override is None else self.stamina_override

    @property
    def encumbrance_limit(self) -> int:
        return 10 + 2 * self.physical if self.encumbrance_override is None else self.encumbrance_override

    @property
    def parry_pool(self) -> int:
        return self.combat + (self.shield is not None)

    @property
    def protection(self) -> int:
        return max(0, self.armor + self.bonus("protection"))

    @property
    def weapon(self) -> Item | None:
        """What he is armed with. A broken weapon or an unlit rapier is no weapon."""
        item = self.in_hand
        if item is None or item.broken or (is_rapier(item) and not item.lit):
            return None
        return item

    @property
    def wields_rapier(self) -> bool:
        return is_rapier(self.weapon)
