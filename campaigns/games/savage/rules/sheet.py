"""A character in Savage Worlds, and the values derived from his sheet."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from campaigns.engine.abilities import Kind
from campaigns.engine.characters import Character, Item
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.gametime import HOUR, LONGEST_SPAN
from campaigns.engine.gear import LOCATIONS
from campaigns.engine.ids import Id
from campaigns.engine.records import Count, Name, Seconds
from campaigns.engine.terms import penalty, switch, tag, target
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.ladder import DIE_PATTERN, half, read_die, stepped
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die

LACKING = "n/a"  # An attribute that a creature does not have.
MOST_WOUNDS = 3
GOLDEN_HOUR = HOUR  # How long a wound can be treated, or healed by a lesser power.
BENNIES = 3
NPC_BENNIES = 2
USUAL_PACE = 6
USUAL_RUNNING_DIE = 6
JOKERS_LUCK = "joker"  # The effect's source.
UNTIL_UNSHAKEN = "until unshaken"  # An effect's source too.
MOST_POWER_POINTS = 999
OWN_POINTS = "Power Points"
# The field that lists each kind of ability.
LISTS: dict[Kind, str] = {
    "edge": "edges",
    "hindrance": "hindrances",
    "special": "special_abilities",
    "power": "powers",
}
AN_EXTRA = "A player character is usually a Wild Card, and this one is an Extra."

PARRY = target("parry", "Parry", game="savage")
TOUGHNESS = target("toughness", "Toughness", game="savage")
PACE = target("pace", "Pace", "add", "multiply", game="savage", steady=True)
CHARISMA = target("charisma", "Charisma", game=DELUXE)
SIZE = target("size", "Size", game="savage", steady=True)
NATURAL_ARMOR = target("armor", "Armor", game="savage", adding="Armor all over", steady=True)
EXTRA_BENNIES = target("bennies", "Bennies each game night", game="savage", steady=True)
POWER_POINTS = target("power_points", "Power Points", game="savage", adding="Power Points", steady=True)
COUNTS_AS_ARMED = switch("counts_as_armed", "is never an unarmed defender", game="savage")
REGENERATES = switch("regenerates", "rolls Vigor each round to heal wounds", game="savage")
WOUNDS = penalty("Wounds", game="savage")
LOAD = penalty("Load", game="savage")
JOKER = tag("joker", "on a Joker", game="savage", standing=True)
UNENCUMBERED = tag("unencumbered", "while unencumbered", game="savage", standing=True)
TWO_WEAPONS = tag("two_weapons", "with a weapon in each hand", game="savage", standing=True)

Attribute = Annotated[str, Meta(pattern=rf"^(?:{DIE_PATTERN}|{LACKING})\Z")]
Skill = Annotated[str, Meta(pattern=rf"^{DIE_PATTERN}\Z")]
Adjustment = Annotated[int, Meta(ge=-9999, le=9999)]
Location = Literal["head", "torso", "arms", "legs"]
Phrase = Annotated[str, Meta(max_length=5000)]


@dataclass(kw_only=True)
class Casting:
    """A power of his that is still at work."""

    id: int
    name: Name
    power: Name  # Its row's name.
    until: Seconds
    began: Seconds
    bearers: dict[int, int] = field(default_factory=dict)  # Who has each of its effects, by the effect's id.
    upkeep: Count = 0
    every: Annotated[int, Meta(ge=0, le=LONGEST_SPAN)] = 0  # The seconds that it buys.
    kept: bool = False  # He means to pay its upkeep.
    maintained: bool = False  # He has begun to.


@dataclass(kw_only=True)
class Savage(Character):
    """What both editions have. Each has a subclass, which is the kind of record."""

    scopes: ClassVar[tuple[str, ...]]  # His game's, so that a rule that has only him can ask a registry.
    skill_list: ClassVar[SkillList]
    critical_failures_bind: ClassVar[bool]  # One cannot be rerolled, and an Extra can have one.
    rerolls_any_damage: ClassVar[bool]  # For a Benny, with no ability.
    imitated_by: ClassVar = {
        **{figure: {figure} for figure in (PARRY, TOUGHNESS, PACE, EXTRA_BENNIES)},
        NATURAL_ARMOR: {TOUGHNESS},
    }

    wild_card: bool = False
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
    powers: list[Phrase] = field(default_factory=list)
    power_points: Annotated[int, Meta(ge=0, le=MOST_POWER_POINTS)] | None = None
    # By the power, where each has points of its own; or else under OWN_POINTS.
    power_spent: dict[Name, Annotated[int, Meta(ge=1, le=9999)]] = field(default_factory=dict)
    recharging_since: Seconds | None = None
    castings: list[Casting] = field(default_factory=list)
    charisma: Adjustment = 0
    base_pace: Count = USUAL_PACE
    parry_adjustment: Adjustment = 0
    toughness_adjustment: Adjustment = 0
    armor_adjustment: Adjustment = 0  # A thick hide, say. AP reduces it like any Armor.
    bennies_a_night: Count | None = None
    bennies: Count = 0
    shaken: bool = False
    shaken_at: Seconds | None = None  # When he was last Shaken outside a fight.
    bleeds_at: Seconds | None = None  # His next Bleeding Out roll.
    wounded_at: list[Seconds] = field(default_factory=list)  # When he took his latest wounds.
    treated_by: list[Id] = field(default_factory=list)  # Who has tried Healing since his last wound.
    mending_since: Seconds | None = None  # When his five days of natural healing began.

    def __post_init__(self) -> None:
        super().__post_init__()
        self.skills = dict(sorted((self.skill_list.name(name), die) for name, die in self.skills.items()))

    def names(self) -> list[tuple[Kind, str]]:
        lists: dict[Kind, list[str]] = {
            "edge": self.edges,
            "hindrance": self.hindrances,
            "special": self.special_abilities,
            "power": self.powers,
        }
        return [(kind, text) for kind, texts in lists.items() for text in texts]

    def fits(self, tag: str) -> bool:
        if tag == JOKER:
            return self.under(JOKERS_LUCK)
        if tag == TWO_WEAPONS:
            return bool(self.weapon and self.second_weapon)
        return tag == UNENCUMBERED and not self.load_penalty

    def roll_targets(self, trait: str) -> tuple[str, ...]:
        """What a rule can name to touch his rolls of this trait."""
        return self.skill_list.targets(trait)

    def linked_attribute(self, trait: str) -> str:
        """An attribute itself, or the one that this skill rests on for him."""
        return self.skill_list.attribute(trait)

    def sheet_modifiers(self, trait: str, tags: Collection[str], ticks: Collection[int]) -> list[Modifier]:
        """What his edition adds to a Trait roll from the rest of his sheet, such as for his load."""
        raise NotImplementedError

    def written_die(self, trait: str) -> Die | None:
        """As the sheet has it. None is unskilled."""
        text = getattr(self, trait.lower()) if trait in ATTRIBUTES else self.skills.get(trait, LACKING)
        return None if text == LACKING else read_die(text)

    def write_die(self, trait: str, die: Die) -> None:
        if trait in ATTRIBUTES:
            setattr(self, trait.lower(), str(die))
        else:
            self.skills[trait] = str(die)

    def die(self, trait: str, steps: int | None = None) -> Die | None:
        """As it stands now, after injuries and abilities. `steps` are those that his rules give one roll."""
        die = self.written_die(trait)
        name = trait.lower()
        if not (steps or self.effects or self.touches((name,))):
            return die
        steps = (self.total("step", name) if steps is None else steps) + self.bonus(f"{name}_die")
        if die is None:  # The first step up teaches a skill.
            return stepped(Die(SIDES[0], 0), steps - 1) if steps > 0 and trait not in ATTRIBUTES else None
        return stepped(die, steps) if steps else die

    def under(self, source: str) -> bool:
        """Whether he has an effect from this source."""
        return bool(self.effects) and any(effect.source == source for effect in self.effects.values())

    @property
    def wears_off(self) -> bool:
        mending = self.wounds and self.switch(REGENERATES)
        keeping = self.castings and any(each.kept for each in self.castings)
        if self.shaken or self.power_spent or keeping or mending:
            return True
        return super().wears_off or self.under(UNTIL_UNSHAKEN)

    @property
    def full_bennies(self) -> int:
        """A number on the sheet is the whole of it, Luck and all."""
        if self.bennies_a_night is not None:
            return self.bennies_a_night
        usual = self.wild_card * (NPC_BENNIES if self.npc else BENNIES)
        return max(0, usual + self.bonus(EXTRA_BENNIES))

    @property
    def full_power_points(self) -> int:
        """A number on the sheet is the whole of it, Edges and all."""
        if self.power_points is not None:
            return self.power_points
        return max(0, min(MOST_POWER_POINTS, self.bonus(POWER_POINTS)))

    def date_wounds(self, before: int, now: int) -> None:
        """Keep a time for each of his wounds, as far as that is known. The newest is the first to heal."""
        gained = self.wounds - before
        self.wounded_at = self.wounded_at[:gained] if gained < 0 else self.wounded_at + [now] * gained
        self.wounded_at = self.wounded_at[-self.wounds :] if self.wounds else []
        if gained > 0 or not self.wounds:
            self.treated_by = []

    def fresh_wounds(self, now: int) -> int:
        return min(self.wounds, sum([0 <= now - at < GOLDEN_HOUR for at in self.wounded_at]))

    @property
    def rank(self) -> str:
        raise NotImplementedError

    @property
    def advanced(self) -> bool:
        """Whether anything has been awarded towards it."""
        raise NotImplementedError

    @property
    def size(self) -> int:
        return self.bonus(SIZE)

    @property
    def scale(self) -> int:
        """What his Size is worth in an attack: the target's Scale is added, and the attacker's taken off."""
        return 0

    @property
    def size_words(self) -> str:
        """His Size, where it is a figure that his sheet should show."""
        return ""

    @property
    def wounds_held(self) -> int:
        """As many as he can have and stay up."""
        return MOST_WOUNDS if self.wild_card else 0

    @property
    def most_wounds(self) -> int:
        """As many as his sheet can show. An Extra keeps the one that put him down."""
        return self.wounds_held + (not self.wild_card)

    @property
    def weapon(self) -> Item | None:
        item = self.in_hand
        return item if item and not item.broken else None

    @property
    def second_weapon(self) -> Item | None:
        item = self.off_hand
        return item if item and not item.broken else None

    def strength_for(self, item: Item) -> Die | None:
        """The die that is compared with its minimum Strength."""
        return self.die("Strength")

    def too_weak_for(self, item: Item) -> int:
        """The die sizes by which his Strength falls short of its minimum."""
        raise NotImplementedError

    def shortfall(self, item: Item) -> str:
        """The minimum Strength of an item that he is too weak for, or nothing."""
        raise NotImplementedError

    @property
    def load_limit(self) -> int | None:
        """What he carries freely, in pounds. A creature with no Strength has no limit."""
        raise NotImplementedError

    @property
    def load_penalty(self) -> int:
        raise NotImplementedError

    def burden_cautions(self) -> list[str]:
        """What his load and his gear cost him, in a sentence each."""
        raise NotImplementedError

    def armor_over(self, location: str, sealed: bool) -> Iterator[Item]:
        """What he has on that protects this place."""
        for item in self.items.values():
            gear = item.gear
            if (
                gear.protection
                and item.ready
                and location in gear.locations
                and (gear.enclosing or not sealed)
            ):
                yield item

    def layered(self, natural: list[int], worn: list[int]) -> int:
        """What his natural or magical Armor and the pieces over one place come to."""
        raise NotImplementedError

    def armor_at(self, location: str, *, sealed: bool = False) -> int:
        """Natural or magical Armor covers everything."""
        if location == "gap":
            return 0
        if location in ("weakest", "sealed"):
            return min(self.armor_at(each, sealed=location == "sealed") for each in LOCATIONS)
        natural = [each.value for each in self.modifiers(NATURAL_ARMOR)]
        worn = [item.gear.protection for item in self.armor_over(location, sealed)] if self.items else []
        best = self.layered([value for value in natural if value > 0], worn)
        return max(0, best + sum([value for value in natural if value < 0]) + self.armor_adjustment)

    @property
    def armor(self) -> int:
        """The torso's."""
        return self.armor_at("torso")

    def parries_with(self, item: Item) -> bool:
        """Whether its bonus counts. A penalty always does."""
        return not self.too_weak_for(item)

    @property
    def parry_parts(self) -> list[Modifier]:
        gear = [
            (item.name, item.gear.parry)
            for item in self.items.values()
            if item.gear.parry and item.ready and (item.gear.parry < 0 or self.parries_with(item))
        ]
        own = modifiers(
            ("half Fighting", half(self.die("Fighting"))), *gear, ("sheet", self.parry_adjustment)
        )
        return own + self.modifiers(PARRY)

    @property
    def bulk(self) -> int:
        """What Size adds to Toughness by itself, where its rules do not add that."""
        return 0

    @property
    def toughness_parts(self) -> list[Modifier]:
        own = (
            ("half Vigor", half(self.die("Vigor"))),
            ("Size", self.bulk),
            ("Armor", self.armor),
            ("sheet", self.toughness_adjustment),
        )
        return modifiers(*own) + self.modifiers(TOUGHNESS)

    @property
    def parry(self) -> int:
        return 2 + sum([part.value for part in self.parry_parts])

    def bare_toughness(self, tags: Collection[str] = ()) -> int:
        """Without Armor, against a blow with these tags."""
        own = 2 + half(self.die("Vigor")) + self.bulk + self.toughness_adjustment
        return own + self.bonus(TOUGHNESS, tags=tags)

    @property
    def toughness(self) -> int:
        """Armor included."""
        return self.bare_toughness() + self.armor

    @property
    def total_charisma(self) -> int:
        return 0

    def slowed(self, pace: int) -> int:
        """What his gear leaves of this Pace."""
        return pace

    @property
    def pace(self) -> int:
        """Each wound takes 1 off it, but neither they nor his gear take the last."""
        pace, wounds = max(0, self.base_pace + self.bonus(PACE)), modifiers((WOUNDS, -self.wound_penalty))
        lost = sum([each.value for each in wounds + self.reliefs(wounds, ("all",))])
        faster = max([1, *(each.value for each in self.in_force("multiply", (PACE,)))])
        return max(min(pace, 1), self.slowed(pace) + lost) * faster

    @property
    def running_die(self) -> int:
        """Its sides."""
        raise NotImplementedError

    @property
    def running_modifiers(self) -> list[Modifier]:
        return []

    @property
    def wound_penalty(self) -> int:
        return min(self.wounds, MOST_WOUNDS)
