"""A row of the equipment tables, as the rules see it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.gametime import HOUR

Kind = Literal["weapon", "armor", "shield", "gear"]
SharedSpecial = Literal[
    "",
    "suit",
    "radiation_screen",
    "detector",
    "purge_pill",
    "good_purge_pill",
    "radcake",
    "concealing",
    "natural",
    "spare_air",
    "suit_patch",
]
Special = Literal["", "laser_rapier", SharedSpecial]
Band = Annotated[int, Meta(ge=-5, le=5)] | None
Covers = Annotated[str, Meta(pattern=r"^((head|torso|arms|legs)(, (torso|arms|legs)){0,3})?$")]
MinStrength = Literal["", "d4", "d6", "d8", "d10", "d12"]
AttackSkill = Literal["Fighting", "Shooting", "Throwing"]
WeaponSkill = Literal["", AttackSkill]
Blast = Literal["", "small", "medium", "large", "cone"]

LOCATIONS = ("head", "torso", "arms", "legs")
USUAL_AIR = 8  # Hours, in a sealed suit or in spare air.
BANDS = ("close", "near", "far", "distant")
CONCEALMENT = {
    -6: "a fingertip",
    -4: "a palm",
    -2: "a pocket",
    0: "a belt",
    2: "a forearm",
    4: "an arm",
    6: "longer than an arm",
}
_BOW = re.compile(r"\b(?:(?:long|short|cross|war)?bow|sling(?:shot)?)s?\b", re.IGNORECASE)
_GRENADE = re.compile(r"grenade(?!s?[ ,-]*(?:launcher|gun|rifle|pistol))", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _likeliest_skill(name: str, damage: str, has_shots: bool, thrown: bool) -> AttackSkill:
    """For a weapon that has a range."""
    if _BOW.search(name):
        return "Shooting"
    if thrown or (not has_shots and _GRENADE.search(name)):
        return "Throwing"
    return "Fighting" if "str" in damage.lower() else "Shooting"


@dataclass(kw_only=True)
class Gear:
    """Each field is the column of the same name in the equipment tables."""

    name: Annotated[str, Meta(min_length=1, max_length=80)]
    kind: Kind = "gear"
    damage: Annotated[str, Meta(max_length=40)] = ""
    encumbrance: Annotated[float, Meta(ge=0, le=100_000)] = 0.0  # Or weight.
    cost: Annotated[float, Meta(ge=0, le=1e10)] | None = None  # None is priceless or unpriced.
    concealment: Literal[-6, -4, -2, 0, 2, 4, 6] = 0
    notes: Annotated[str, Meta(max_length=2000)] = ""
    protection: Annotated[int, Meta(ge=0, le=99)] = 0  # Or Armor.
    shots: Annotated[int, Meta(ge=0, le=9999)] = 0
    radiation: Annotated[int, Meta(ge=0, le=20)] = 0
    special: Special = ""
    sealed: bool = False  # A suit that keeps its air in, and vacuum, cold and heat out.
    air: Annotated[float, Meta(ge=0, le=10_000)] = 0.0  # In hours. See `full_air`.
    # A system's Layout says which of the rest it uses.
    # A band holds net Advantage dice, or None where the weapon cannot reach.
    age: Annotated[str, Meta(max_length=40)] = ""
    close: Band = None
    near: Band = None
    far: Band = None
    distant: Band = None
    range: Annotated[str, Meta(max_length=40)] = ""
    ap: Annotated[int, Meta(ge=0, le=999)] = 0
    rate_of_fire: Annotated[int, Meta(ge=1, le=10)] = 1
    parry: Annotated[int, Meta(ge=-9, le=9)] = 0
    covers: Covers = ""  # Blank for what its kind would cover.
    min_strength: MinStrength = ""
    skill: WeaponSkill = ""  # Blank for the one that its range and damage suggest.
    blast: Blast = ""  # An area weapon's template.
    heavy: bool = False  # A Heavy Weapon, or Heavy Armor.

    @property
    def natural(self) -> bool:
        """Whether it is part of its bearer, as claws are."""
        return self.special == "natural"

    @property
    def bow(self) -> bool:
        """Whether its name is that of a bow, a crossbow or a sling."""
        return bool(_BOW.search(self.name))

    @property
    def locations(self) -> tuple[str, ...]:
        """Where its Armor counts."""
        if self.covers:
            return tuple(location for location in LOCATIONS if location in self.covers)
        return LOCATIONS if self.sealed or self.special in ("suit", "natural") else ("torso",)

    @property
    def enclosing(self) -> bool:
        """Whether its Armor counts against a blast. What is sealed is, but so is much that leaks air."""
        return self.sealed or self.special in ("suit", "natural") or len(self.locations) == len(LOCATIONS)

    @property
    def supplies_air(self) -> bool:
        """Whether whoever wears it breathes from it. Spare air has to be moved into something that does."""
        return self.sealed or (self.air > 0 and self.special != "spare_air")

    @property
    def full_air(self) -> int:
        """In seconds. A sealed suit and spare air hold the usual amount unless their row gives another."""
        usual = USUAL_AIR if self.sealed or self.special == "spare_air" else 0
        return round((self.air or usual) * HOUR)

    @property
    def attack_skill(self) -> AttackSkill:
        """The skill that it is usually used with. A Fighting weapon with a range can also be thrown."""
        if self.skill:
            return self.skill
        if not self.ranged:
            return "Fighting"
        return _likeliest_skill(self.name, self.damage, bool(self.shots), self.notes.startswith("Thrown"))

    @property
    def reach(self) -> dict[str, int]:
        return {band: dice for band in BANDS if (dice := getattr(self, band)) is not None}

    @property
    def ranged(self) -> bool:
        return bool(self.range) or (self.close, self.near, self.far, self.distant) != (None,) * 4
