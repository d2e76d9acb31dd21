"""What a fighter attacks with, and its dice."""

import re
from typing import Literal, NamedTuple

from campaigns.engine.characters import Item
from campaigns.engine.expressions import Expression, parse_expression
from campaigns.engine.gear import Gear, MinStrength
from campaigns.games.savage.rules.sheet import COUNTS_AS_ARMED, Savage

Skill = Literal["", "Fighting", "Shooting", "Throwing"]

FIGHTING: Skill = "Fighting"
SHOOTING: Skill = "Shooting"
THROWING: Skill = "Throwing"
Makeshift = Literal["", "light", "medium", "heavy"]

# Whatever he snatches up, by its weight: its die, which is its minimum Strength too, and its range.
MAKESHIFTS: dict[Makeshift, tuple[MinStrength, str]] = {
    "light": ("d4", "3/6/12"),
    "medium": ("d6", "2/4/8"),
    "heavy": ("d8", "1/2/4"),
}
LONGER_THAN_AN_ARM = 6  # A class of concealment.
_TWO_HANDS = re.compile(r"\b(?:both|two|2)[ -]hand", re.IGNORECASE)


class Armed(NamedTuple):
    attacker: Savage
    skill: Skill
    weapon: Item | None  # None is bare hands.
    off_hand: bool = False

    @property
    def melee(self) -> bool:
        return self.skill == FIGHTING

    @property
    def trait(self) -> str:
        """The skill that he rolls. What a throw is made with depends on the edition."""
        return self.attacker.skill_list.throwing if self.skill == THROWING else self.skill

    @property
    def name(self) -> str:
        return self.weapon.name if self.weapon else "bare hands"

    @property
    def damage(self) -> Expression:
        return written_damage(self.weapon)

    @property
    def too_weak(self) -> int:
        """By how many die sizes."""
        return self.attacker.too_weak_for(self.weapon) if self.weapon else 0

    @property
    def two_handed(self) -> bool:
        """The tables have no column for it. Its name or its notes say so, unless it is a long gun."""
        if self.weapon is None:
            return False
        gear = self.weapon.gear
        long_gun = self.skill == SHOOTING and gear.concealment == LONGER_THAN_AN_ARM
        return long_gun or bool(_TWO_HANDS.search(f"{self.weapon.name} {gear.notes}"))

    @property
    def used_up(self) -> bool:
        """A grenade is. A thrown knife can be picked up."""
        gear = self.weapon and self.weapon.gear
        thrown = gear and self.skill == gear.attack_skill == THROWING and not gear.natural
        return bool(thrown) and not self.damage.strength


def written_damage(weapon: Item | None) -> Expression:
    return parse_expression((weapon.gear.damage or "0") if weapon else "Str", strength=True)


def skills_for(weapon: Item | None) -> list[Skill]:
    """How it can be used, its own skill first. Where that is only a guess, any is allowed."""
    if weapon is None:
        return [FIGHTING]
    gear, own = weapon.gear, weapon.gear.attack_skill
    if own == FIGHTING and not gear.ranged:
        return [FIGHTING]
    others = [THROWING if own == FIGHTING else FIGHTING] if gear.skill else [THROWING, SHOOTING, FIGHTING]
    return [own, *[skill for skill in others if skill != own]]


def for_melee(weapon: Item | None) -> bool:
    """Fighting with a gun, a bow or a grenade in hand is fighting unarmed."""
    if weapon is None:
        return False
    skill = weapon.gear.attack_skill
    return skill == FIGHTING or (skill == THROWING and written_damage(weapon).strength)


def arm(attacker: Savage, skill: Skill = "", off_hand: bool = False) -> Armed:
    """With what one hand holds, by default used with its own skill."""
    weapon = attacker.second_weapon if off_hand else attacker.weapon
    skill = skill or (weapon.gear.attack_skill if weapon else FIGHTING)
    return Armed(attacker, skill, weapon if skill != FIGHTING or for_melee(weapon) else None, off_hand)


def improvise(attacker: Savage, weight: Makeshift, skill: Skill) -> Armed:
    """With something that is not on his sheet, swung unless it is thrown."""
    die, reach = MAKESHIFTS[weight]
    gear = Gear(name=f"a {weight} object", kind="weapon", damage=f"Str+{die}", range=reach, min_strength=die)
    return Armed(attacker, THROWING if skill == THROWING else FIGHTING, Item(id=0, gear=gear))


def usual_arm(attacker: Savage) -> Armed:
    """With his main hand, unless only the other holds a weapon."""
    return arm(attacker, off_hand=not attacker.weapon and bool(attacker.second_weapon))


def melee_weapons(character: Savage) -> list[Item]:
    """Those that he has ready. Claws always are."""
    return [
        item
        for item in character.items.values()
        if item.gear.kind == "weapon"
        and not item.broken
        and (item.place in ("hand", "off hand") or item.gear.natural)
        and for_melee(item)
    ]


def arm_for_melee(attacker: Savage) -> Armed:
    """With whatever he has ready for it, his main hand first and his off hand last."""
    order = {"hand": 0, "off hand": 2}
    weapon = min(melee_weapons(attacker), key=lambda item: order.get(item.place, 1), default=None)
    return Armed(attacker, FIGHTING, weapon, weapon is not None and weapon.place == "off hand")


def is_unarmed_defender(attacker: Savage, target: Savage, improvising: bool = False) -> bool:
    """As far as can be seen. A defender's own ability takes the bonus back in the sum."""
    if target.shield or melee_weapons(target):
        return False
    return bool(improvising or melee_weapons(attacker) or attacker.switch(COUNTS_AS_ARMED))
