"""A character in Deluxe."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.terms import switch
from campaigns.games.savage.deluxe.rules.experience import rank
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.ladder import read_die
from campaigns.games.savage.rules.sheet import CHARISMA, LOAD, USUAL_RUNNING_DIE, Savage
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import SIDES

POUNDS_A_SIDE = 5  # What he carries freely, for each side of his Strength die.
MOST_LOAD_PENALTY = 4
BURDENED = ("Agility", "Strength")  # Load weighs on these, and on their skills.
CHARMING = ("Persuasion", "Streetwise")

LOAD_LIMIT = switch("load_limit", "carries {value} lb for each side of the Strength die", game=DELUXE)
RUNNING_DIE = switch("running_die", "runs with a d{value}", game=DELUXE)

SKILLS = SkillList(
    DELUXE,
    {
        "Agility": "Boating, Driving, Fighting, Lockpicking, Piloting, Riding, Shooting, Stealth, Swimming, "
        "Throwing",
        "Smarts": "Gambling, Healing, Investigation, Knowledge, Notice, Psionics, Repair, Spellcasting, "
        "Streetwise, Survival, Taunt, Tracking, Weird Science",
        "Spirit": "Faith, Guts, Intimidation, Persuasion",
        "Strength": "Climbing",
    },
    arcane=("Faith", "Psionics", "Spellcasting", "Weird Science"),
    optional=("Knowledge", "Guts"),
    throwing="Throwing",
    example="Knowledge (Law)",
)


@dataclass(kw_only=True)
class DeluxeSheet(Savage):
    kind = "savage.character"
    scopes = (DELUXE, "savage", "")
    skill_list = SKILLS
    critical_failures_bind = rerolls_any_damage = False
    imitated_by: ClassVar = Savage.imitated_by | {CHARISMA: {"persuasion", "streetwise"}}

    def sheet_modifiers(self, trait: str, tags: Collection[str], ticks: Collection[int]) -> list[Modifier]:
        if trait in CHARMING:
            return modifiers(("Charisma", self.charisma)) + self.modifiers(CHARISMA, ticks=ticks)
        return modifiers((LOAD, -self.load_penalty)) if SKILLS.attribute(trait) in BURDENED else []

    @property
    def total_charisma(self) -> int:
        return self.charisma + self.bonus(CHARISMA)

    @property
    def rank(self) -> str:
        return rank(self.experience)

    @property
    def advanced(self) -> bool:
        return bool(self.experience)

    def shortfall(self, item: Item) -> str:
        return item.gear.min_strength if item.gear.kind != "armor" and self.too_weak_for(item) else ""

    def too_weak_for(self, item: Item) -> int:
        if not item.gear.min_strength or (strength := self.strength_for(item)) is None:
            return 0
        return max(0, SIDES.index(read_die(item.gear.min_strength).sides) - SIDES.index(strength.sides))

    @property
    def load_limit(self) -> int | None:
        if (strength := self.die("Strength")) is None:
            return None
        brawn = self.switch(LOAD_LIMIT)
        return max(1, (brawn.value if brawn else POUNDS_A_SIDE) * (strength.sides + max(0, strength.bonus)))

    @property
    def load_penalty(self) -> int:
        """1 for each further multiple of his limit that he has begun."""
        if (load := self.load) <= POUNDS_A_SIDE * SIDES[0] or (limit := self.load_limit) is None:
            return 0
        return min(MOST_LOAD_PENALTY, ceil(load / limit) - 1)

    def burden_cautions(self) -> list[str]:
        if not (penalty := self.load_penalty):
            return []
        stuck = " That can be lifted, but not carried." if penalty == MOST_LOAD_PENALTY else ""
        return [
            f"A load of {self.load:,g} lb is over the limit of {self.load_limit}: "
            f"−{penalty} to Agility, Strength and their skills.{stuck}"
        ]

    def layered(self, natural: list[int], worn: list[int]) -> int:
        """Only the best counts."""
        return max([0, *natural, *worn])

    @property
    def running_die(self) -> int:
        """Of several, one that slows him counts: a lame runner is lame, however fleet."""
        sides = [each.value for each in self.in_force("switch", (RUNNING_DIE,)) if each.value > 1]
        if not sides:
            return USUAL_RUNNING_DIE
        return min(sides) if min(sides) < USUAL_RUNNING_DIE else max(sides)
