"""A character in the Adventure Edition."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, modifiers, signed
from campaigns.engine.gathering import ANY_PENALTY
from campaigns.engine.gear import LOCATIONS
from campaigns.engine.records import Name
from campaigns.engine.terms import penalty, switch, tag, target
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.ladder import read_die, rung, stepped
from campaigns.games.savage.rules.ranks import ADVANCES_A_RANK, RANK_NAMES, rank_at
from campaigns.games.savage.rules.sheet import LOAD, SIZE, USUAL_RUNNING_DIE, Savage
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import SIDES, Die
from campaigns.games.savage.swade.rules.attack_terms import readied_parry
from campaigns.games.savage.swade.rules.harm_terms import AGAINST_FATIGUE
from campaigns.games.savage.swade.rules.manoeuvre_terms import LEAST_SIZE
from campaigns.games.savage.swade.rules.sizes import NORMAL_SIZES, band_of

MOST_ADVANCES = 999
MOST_CONVICTION = 99
LEAST_DIE = "d4"
POUNDS_A_STEP = 20  # What he carries freely, for each step of his Strength die.
LOAD_PENALTY = 2
CRAWLING_LOAD, MOST_LOAD = 3, 4  # In multiples of his limit.

BUILD = target("build", "Size, within −1 to 3", game=SWADE, steady=True)
WOUNDS_HELD = target("wounds_held", "the Wounds that can be held", game=SWADE, steady=True)
RUNNING_STEPS = target("running_steps", "the running die", "step", game=SWADE, steady=True)
RUNNING_ROLLS = target("running_rolls", "running rolls", game=SWADE, steady=True)
CARRYING = target("carrying", "Strength, for load and minimum Strength", "step", game=SWADE, steady=True)
WEARING = target("wearing", "Strength, for worn gear", "step", game=SWADE, steady=True)
BOTH_PARRY = switch("both_parry", "the Parry of both weapons counts", game=SWADE)
STRONG_ATHLETE = switch("strong_athlete", "Athletics is linked to Strength; throws +1/+2/+4″", game=SWADE)
HALF_PACE = switch("half_pace", "moves at half Pace", game=SWADE)
AS_AN_EXTRA = tag("extra", "as an Extra", game=SWADE, standing=True)
HEAVY_GEAR = penalty("Heavy gear", game=SWADE)
penalty(ANY_PENALTY, game=SWADE)

SKILLS = SkillList(
    SWADE,
    {
        "Agility": "Athletics, Boating, Driving, Fighting, Piloting, Riding, Shooting, Stealth, Thievery",
        "Smarts": "Academics, Battle, Common Knowledge, Electronics, Gambling, Hacking, Healing, Language, "
        "Notice, Occult, Psionics, Repair, Research, Science, Spellcasting, Survival, Taunt, Weird Science",
        "Spirit": "Faith, Focus, Intimidation, Performance, Persuasion",
    },
    arcane=("Faith", "Focus", "Psionics", "Spellcasting", "Weird Science"),
    optional=("Language",),
    throwing="Athletics",
    example="Language (Cant)",
    core=("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth"),
)


@dataclass(kw_only=True)
class SwadeSheet(Savage):
    kind = "savage.swade_character"
    scopes = (SWADE, "savage", "")
    skill_list = SKILLS
    critical_failures_bind = rerolls_any_damage = True

    charisma: Annotated[int, Meta(ge=0, le=0)] = 0  # This edition has none.
    lacks: Annotated[list[Name], Meta(max_length=5)] = field(default_factory=list)  # Of the core skills.
    advances: Annotated[int, Meta(ge=0, le=MOST_ADVANCES)] = 0
    conviction: Annotated[int, Meta(ge=0, le=MOST_CONVICTION)] = 0  # His tokens.

    def __post_init__(self) -> None:
        """He has each core skill, but for those that he is said to lack and has no better than a d4 in."""
        super().__post_init__()
        written = {SKILLS.spelled(name): die for name, die in self.skills.items()}
        skills = dict.fromkeys(SKILLS.core, LEAST_DIE) | written
        self.lacks = [name for name in SKILLS.core if name in self.lacks and skills[name] == LEAST_DIE]
        self.skills = {name: skills[name] for name in sorted(skills) if name not in self.lacks}

    def fits(self, tag: str) -> bool:
        return not self.wild_card if tag == AS_AN_EXTRA else super().fits(tag)

    def linked_attribute(self, trait: str) -> str:
        return "Strength" if trait == "Athletics" and self.switch(STRONG_ATHLETE) else SKILLS.attribute(trait)

    def roll_targets(self, trait: str) -> tuple[str, ...]:
        targets = SKILLS.targets(trait)
        if trait == "Athletics" and self.switch(STRONG_ATHLETE):
            return tuple(each for each in targets if each != "agility_skills")
        return targets

    def sheet_modifiers(self, trait: str, tags: Collection[str], ticks: Collection[int]) -> list[Modifier]:
        if self.items and self.linked_attribute(trait) == "Agility":
            return modifiers((LOAD, -self.load_penalty), (HEAVY_GEAR, -self.gear_penalty))
        if trait == "Vigor" and AGAINST_FATIGUE in tags:
            return modifiers((LOAD, -self.load_penalty))
        return []

    @property
    def rank(self) -> str:
        return rank_at(self.advances)

    @property
    def next_rank(self) -> tuple[str, int] | None:
        """Its name, and the Advances that reach it."""
        step = self.advances // ADVANCES_A_RANK + 1
        return (RANK_NAMES[step], step * ADVANCES_A_RANK) if step < len(RANK_NAMES) else None

    @property
    def advanced(self) -> bool:
        return bool(self.advances)

    def _sizes(self) -> tuple[int, int]:
        """His Size, and what it adds to Toughness. A slight build costs Toughness even at the least Size."""
        if not (self.effects or self.touches((SIZE, BUILD, LEAST_SIZE))):
            return 0, 0
        listed = [held for held in self.abilities if not (held.idle_for or held.row.power)]
        born = sum([rule.value for held in listed for rule in held.rules if rule.what == SIZE])
        least, build = self.switch(LEAST_SIZE), self.bonus(BUILD)
        lacking = max(0, least.value - born) if least else 0
        low, high = (limit - born - lacking for limit in NORMAL_SIZES)
        size, built = self.bonus(SIZE) + lacking, max(min(0, low), min(build, max(0, high)))
        return size + built, size + min(built, build)

    @property
    def size(self) -> int:
        return self._sizes()[0]

    @property
    def size_words(self) -> str:
        size, band = self.size, band_of(self.size)
        return f"{signed(size)} ({band.name})" if band.scale else signed(size) if size else ""

    @property
    def scale(self) -> int:
        return band_of(self.size).scale

    @property
    def bulk(self) -> int:
        return self._sizes()[1]

    @property
    def wounds_held(self) -> int:
        usual = super().wounds_held
        return max(usual, usual + band_of(self.size).wounds + self.bonus(WOUNDS_HELD))

    def _strength(self, *targets: str) -> Die | None:
        strength, steps = self.die("Strength"), self.total("step", *targets)
        return stepped(strength, steps) if strength and steps else strength

    def strength_for(self, item: Item) -> Die | None:
        return self._strength(CARRYING, WEARING) if _is_worn(item) else self._strength(CARRYING)

    def _minimum_strength(self, item: Item) -> Die:
        listed = read_die(item.gear.min_strength or LEAST_DIE)
        return stepped(listed, 1) if self._is_outer_layer(item) else listed

    def too_weak_for(self, item: Item) -> int:
        needs = rung(self._minimum_strength(item))
        return max(0, needs - rung(strength)) if needs and (strength := self.strength_for(item)) else 0

    def shortfall(self, item: Item) -> str:
        return str(self._minimum_strength(item)) if self.too_weak_for(item) else ""

    def _is_outer_layer(self, item: Item) -> bool:
        """Whether it is the heaviest of several pieces over one place. That needs more Strength."""
        armor = [each.id for each in self.items.values() if each.gear.protection and each.ready]
        if len(armor) < 2 or item.id not in armor:
            return False
        places = (list(self.armor_over(place, False)) for place in LOCATIONS if place in item.gear.locations)
        return any(len(pieces) > 1 and max(pieces, key=_heft) is item for pieces in places)

    @property
    def too_heavy(self) -> list[Item]:
        """What he wears and is too weak for."""
        worn = [item for item in self.items.values() if item.ready and _is_worn(item)]
        return [item for item in worn if self.too_weak_for(item)]

    @property
    def gear_penalty(self) -> int:
        return sum(map(self.too_weak_for, self.too_heavy))

    @property
    def load_limit(self) -> int | None:
        strength = self._strength(CARRYING)
        return POUNDS_A_STEP * (1 + rung(strength)) if strength else None

    @property
    def _loads(self) -> float:
        """His load, in multiples of his limit. It is 0 for one that is light for anyone."""
        if (load := self.load) <= POUNDS_A_STEP or (limit := self.load_limit) is None:
            return 0
        return load / limit

    @property
    def load_penalty(self) -> int:
        return LOAD_PENALTY if self._loads > 1 else 0

    @property
    def overloaded(self) -> bool:
        return self._loads >= CRAWLING_LOAD

    def burden_cautions(self) -> list[str]:
        cautions = []
        if self.load_penalty:
            cost = f"−{LOAD_PENALTY} to Pace, running, Agility and its skills, and Vigor against Fatigue."
            if self._loads > MOST_LOAD:
                cost += " That is more than can be lifted."
            elif self.overloaded:
                cost += " At three times the limit Pace is 1, and walking soon calls for Vigor rolls."
            cautions.append(f"A load of {self.load:,g} lb is over the limit of {self.load_limit}: {cost}")
        if heavy := self.too_heavy:
            cautions.append(
                f"Strength is too low for {' and '.join(item.name for item in heavy)}: "
                f"−{self.gear_penalty} to Pace, and to Agility and its skills."
            )
        return cautions

    def layered(self, natural: list[int], worn: list[int]) -> int:
        """The second piece adds half, and a third nothing. A hide or a power adds in full."""
        best, second, *_ = *sorted(worn, reverse=True), 0, 0
        return sum(natural) + best + second // 2

    def parries_with(self, item: Item) -> bool:
        if item.place == "off hand" and item.gear.kind == "weapon" and not self.switch(BOTH_PARRY):
            return False
        return super().parries_with(item)

    @property
    def parry_parts(self) -> list[Modifier]:
        return super().parry_parts + readied_parry(self)

    def slowed(self, pace: int) -> int:
        return 1 if self.overloaded else pace - self.load_penalty - self.gear_penalty

    @property
    def pace(self) -> int:
        return -(-super().pace // 2) if self.switch(HALF_PACE) else super().pace

    @property
    def _running_rung(self) -> int:
        return SIDES.index(USUAL_RUNNING_DIE) + self.total("step", RUNNING_STEPS)

    @property
    def running_die(self) -> int:
        return SIDES[max(0, min(self._running_rung, len(SIDES) - 1))]

    @property
    def running_modifiers(self) -> list[Modifier]:
        """A step off either end of the ladder is worth 1."""
        beyond = self._running_rung - SIDES.index(self.running_die)
        return modifiers(("Running die", beyond), (LOAD, -self.load_penalty)) + self.modifiers(RUNNING_ROLLS)


def _is_worn(item: Item) -> bool:
    """A shield is strapped on, and counts as worn wherever the sheet has it."""
    return item.gear.kind != "weapon" and (item.gear.kind in ("armor", "shield") or item.place == "worn")


def _heft(item: Item) -> tuple[int, int]:
    return rung(read_die(item.gear.min_strength or LEAST_DIE)), item.gear.protection
