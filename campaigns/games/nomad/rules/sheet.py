"""A character in Faster Than Light: Nomad, and the values derived from his sheet."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.abilities import Kind
from campaigns.engine.characters import Character, Item
from campaigns.engine.records import Count, Name
from campaigns.engine.terms import switch, target

SKILLS = ("Combat", "Knowledge", "Physical", "Social", "Stealth", "Technology", "Vehicles")
HIGHEST_SKILL = 99

PARRIES_UNARMED = switch("martial_artist", "parries and ripostes unarmed, and breaks no weapon", game="nomad")
WIELDS_RAPIERS = switch("space_monk", "can light and use a Laser Rapier", game="nomad")
FULL_STAMINA = target("stamina", "full Stamina", game="nomad", steady=True)
PARRY_DICE = target("parry_dice", "Parry Dice", game="nomad", steady=True)
ENCUMBRANCE = target("encumbrance", "the Encumbrance limit", game="nomad", steady=True)

Skill = Annotated[int, Meta(ge=0, le=HIGHEST_SKILL)]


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

    def names(self) -> list[tuple[Kind, str]]:
        archetype: list[tuple[Kind, str]] = [("archetype", self.archetype)] if self.archetype else []
        return archetype + [("talent", talent) for talent in self.talents]

    def skill(self, name: str) -> int:
        level: int = getattr(self, name.lower())
        return level

    @property
    def martial_artist(self) -> bool:
        return bool(self.switch(PARRIES_UNARMED))

    @property
    def space_monk(self) -> bool:
        return bool(self.switch(WIELDS_RAPIERS))

    @property
    def full_stamina(self) -> int:
        if self.stamina_override is not None:
            return self.stamina_override
        return max(1, 14 + 3 * self.physical + self.bonus(FULL_STAMINA))

    @property
    def encumbrance_limit(self) -> int:
        if self.encumbrance_override is not None:
            return self.encumbrance_override
        return max(0, 10 + 2 * self.physical + self.bonus(ENCUMBRANCE))

    @property
    def parry_pool(self) -> int:
        return max(0, self.combat + (self.shield is not None) + self.bonus(PARRY_DICE))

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
