"""A character in Savage Worlds, and the values derived from his sheet."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from campaigns.engine.characters import Character, Item
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.engine.records import Count, Name, Seconds
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die

SKILLS = (
    *("Boating", "Climbing", "Driving", "Fighting", "Gambling", "Healing", "Intimidation", "Investigation"),
    *("Lockpicking", "Notice", "Persuasion", "Piloting", "Repair", "Riding", "Shooting", "Stealth"),
    *("Streetwise", "Survival", "Swimming", "Taunt", "Throwing", "Tracking"),
)
LACKING = "n/a"  # An attribute that a creature does not have.
MOST_WOUNDS = 3
BENNIES = 3

_DIE = r"d(4|6|8|10|12)([+-][1-9][0-9]?)?"
_USUAL = {name.casefold(): name for name in (*ATTRIBUTES, *SKILLS)} | {"vigour": "Vigor"}
Attribute = Annotated[str, Meta(pattern=rf"^(?:{_DIE}|{LACKING})\Z")]
Skill = Annotated[str, Meta(pattern=rf"^{_DIE}\Z")]
Adjustment = Annotated[int, Meta(ge=-9999, le=9999)]
Phrase = Annotated[str, Meta(max_length=5000)]


@lru_cache(maxsize=256)
def read_die(text: str) -> Die:
    """A trait's die, as people write it: d8, D12 + 2, or just 8."""
    line = "".join(plain_minus(text).lower().split()).removeprefix("1d").removeprefix("d")
    if not (found := re.fullmatch(_DIE, f"d{line}")):
        raise Refused(f"“{text[:20]}” is not a trait die. Write d4, d6, d8, d10, d12 or the like of d12+2.")
    return Die(int(found[1]), int(found[2] or 0))


def trait_name(text: str) -> str:
    """The usual spelling of a trait, where it has one."""
    name = " ".join(text.split())
    return _USUAL.get(name.casefold(), name)


def stepped(die: Die, steps: int) -> Die:
    """Up or down the ladder d4 … d12, d12+1 …, and never below d4."""
    beyond = max(0, die.bonus) if die.sides == SIDES[-1] else 0
    rung, top = max(0, SIDES.index(die.sides) + beyond + steps), len(SIDES) - 1
    return Die(SIDES[min(rung, top)], die.bonus - beyond + max(0, rung - top))


def half(die: Die | None) -> int:
    if die is None:
        return 0
    return (die.sides + (max(0, die.bonus) if die.sides == SIDES[-1] else 0)) // 2


@dataclass(kw_only=True)
class Savage(Character):
    kind = "savage.character"

    wild_card: bool = False
    race: Name = ""
    description: Annotated[str, Meta(max_length=50_000)] = ""
    agility: Attribute = "d6"
    smarts: Attribute = "d6"
    spirit: Attribute = "d6"
    strength: Attribute = "d6"
    vigor: Attribute = "d6"
    animal_smarts: bool = False
    skills: dict[Name, Skill] = field(default_factory=dict)
    edges: list[Phrase] = field(default_factory=list)
    hindrances: list[Phrase] = field(default_factory=list)
    special_abilities: list[Phrase] = field(default_factory=list)
    charisma: Adjustment = 0
    base_pace: Count = 6
    parry_adjustment: Adjustment = 0
    toughness_adjustment: Adjustment = 0
    armor_adjustment: Adjustment = 0  # A thick hide, say. AP reduces it like any Armor.
    bennies_a_night: Count | None = None
    bennies: Count = 0
    shaken: bool = False
    shaken_at: Seconds | None = None  # When he was last Shaken outside a fight.
    bleeds_at: Seconds | None = None  # His next Bleeding Out roll.
    mending_since: Seconds | None = None  # When his five days of natural healing began.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.skills = dict(sorted((trait_name(name), die) for name, die in self.skills.items()))

    def die(self, trait: str) -> Die | None:
        """As it stands now, after injuries. None is unskilled."""
        if trait not in ATTRIBUTES:
            return read_die(self.skills[trait]) if trait in self.skills else None
        name = trait.lower()
        if (text := getattr(self, name)) == LACKING:
            return None
        steps = self.bonus(f"{name}_die") if self.effects else 0
        return stepped(read_die(text), steps) if steps else read_die(text)

    def has_edge(self, name: str) -> bool:
        """However it is capitalised or hyphenated, and whatever note follows it in brackets."""
        return _edge(name) in map(_edge, self.edges)

    def under(self, source: str) -> bool:
        """Whether he has an effect from this source."""
        return bool(self.effects) and any(effect.source == source for effect in self.effects.values())

    @property
    def wears_off(self) -> bool:
        return self.shaken or super().wears_off

    @property
    def full_bennies(self) -> int:
        return BENNIES * self.wild_card if self.bennies_a_night is None else self.bennies_a_night

    @property
    def most_wounds(self) -> int:
        return MOST_WOUNDS if self.wild_card else 1

    @property
    def weapon(self) -> Item | None:
        item = self.in_hand
        return item if item and not item.broken else None

    @property
    def armor(self) -> int:
        return max(0, super().armor + self.armor_adjustment)

    @property
    def parry_parts(self) -> list[Modifier]:
        gear = [(item.name, item.gear.parry) for item in self.items.values() if item.ready]
        own = modifiers(
            ("half Fighting", half(self.die("Fighting"))), *gear, ("sheet", self.parry_adjustment)
        )
        return own + self.modifiers("parry")

    @property
    def toughness_parts(self) -> list[Modifier]:
        own = (
            ("half Vigor", half(self.die("Vigor"))),
            ("Armor", self.armor),
            ("sheet", self.toughness_adjustment),
        )
        return modifiers(*own) + self.modifiers("toughness")

    @property
    def parry(self) -> int:
        return 2 + sum([part.value for part in self.parry_parts])

    @property
    def toughness(self) -> int:
        """Armor included."""
        return 2 + sum([part.value for part in self.toughness_parts])

    @property
    def pace(self) -> int:
        return max(0, self.base_pace + self.bonus("pace"))


@lru_cache(maxsize=512)
def _edge(name: str) -> str:
    """Improved Level Headed is also printed as Imp. Level Headed, and with “Improved” at the end."""
    line = name.casefold()
    plain = re.sub(r"\bimp(?:roved)?\b|[^a-z]", "", line.partition("(")[0])
    return f"improved {plain}" if re.search(r"\bimp(?:roved)?\b", line) else plain
