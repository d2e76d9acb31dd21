"""The Adventure Edition's powers."""

from typing import Any

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.resistance import ADAPTED
from campaigns.engine.abilities import CHOSEN, WHOLLY, Ability, Rule
from campaigns.engine.powers import Buys, PowerOption, Range
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.attack_terms import LIGHT_PENALTY, RANGE, RUNNING
from campaigns.games.savage.rules.blows import HARMLESS, WEAKNESS
from campaigns.games.savage.rules.conditions import ASLEEP, CANNOT_MOVE, ENTANGLED
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.powers.shorthand import (
    PARTLY,
    SM,
    SM2,
    STEPS,
    Fields,
    adds,
    opposed,
    power_row,
    resisted,
)
from campaigns.games.savage.rules.powers.terms import FIRST_WAY, OPTED, RAISED, SECOND_WAY, UNRAISED
from campaigns.games.savage.rules.sheet import NATURAL_ARMOR, PACE, SIZE, TOUGHNESS, WOUNDS
from campaigns.games.savage.rules.shorthand import condition
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, MELEE, POWER, RANGED
from campaigns.games.savage.rules.traits import FATIGUE
from campaigns.games.savage.swade.rules.contest_terms import GRAPPLE, TEST
from campaigns.games.savage.swade.rules.powers.terms import HOSTILE_POWERS, LINKED, SEARS, SLEEPS
from campaigns.games.savage.swade.rules.sheet import HALF_PACE
from campaigns.games.savage.swade.rules.states import BOUND, DISTRACTED, STUNNED, VULNERABLE

Part = Fields | list[Rule] | PowerOption


def _power(names: str, rank: str, cost: int, range: Range, *parts: Part, **fields: Any) -> Ability:
    options = [part for part in parts if isinstance(part, PowerOption)]
    many = {"most": 20} if any(option.buys == "each further target" for option in options) else {}
    rest = [part for part in parts if not isinstance(part, PowerOption)]
    return power_row("core", names, rank, cost, range, many, *rest, options=options, **fields)


def _lasts(duration: str = "5 rounds") -> Fields:
    return {"duration": duration, "upkeep": 1, "upkeep_every": duration}


def _or_lasts(duration: str) -> Fields:
    return {"reverse_duration": duration, "upkeep": 1, "reverse_upkeep_every": duration}


def _option(name: str, cost: int, buys: Buys = "", **fields: Any) -> PowerOption:
    return PowerOption(name=name, cost=cost, buys=buys, **fields)


def _more(cost: int = 1, **fields: Any) -> PowerOption:
    return _option("More", cost, "each further target", **fields)


def _large(cost: int, **fields: Any) -> PowerOption:
    return _option("Large area", cost, "a large template", **fields)


def _area(cost: int = 2, **fields: Any) -> tuple[PowerOption, PowerOption]:
    return _option("Medium area", cost, "a medium template", **fields), _large(cost + 1, **fields)


def _strong(**fields: Any) -> PowerOption:
    return _option("Strong", 1, "−2 to resist", **fields)


def _forms(*forms: tuple[str, int, str]) -> list[PowerOption]:
    return [_option(name, cost, "another form", rank=rank) for name, cost, rank in forms]


def _cancels(plain: int, raised: int, penalty: str, *when: str) -> list[Rule]:
    return [cancel(penalty, plain, "all", *when, UNRAISED), cancel(penalty, raised, "all", *when, RAISED)]


_FIVE, _TEN_MINUTES, _HOUR = _lasts(), _lasts("10 minutes"), _lasts("1 hour")
_DAMAGES: tuple[Part, ...] = (
    {"does": "damage", "dice": "2d6", "stronger_dice": "3d6"},
    _option("3d6", 2, "its stronger dice"),
)
_SENSES = _option("Share senses", 1)
_SOCIAL = [
    each
    for skill in ("intimidation", "performance", "persuasion", "taunt", "riding")
    for each in adds(1, 2, skill, tick="on its target")
]
_SHAPES = _forms(
    ("Size 0", 2, "Seasoned"),
    ("Size 1 to 2", 5, "Veteran"),
    ("Size 3 to 4", 8, "Heroic"),
    ("Size 5 to 10", 12, "Legendary"),
)
_ALLIES = _forms(("Bodyguard", 2, "Seasoned"), ("Sentinel", 4, "Veteran"), ("Copy of self", 6, "Heroic"))

stock(SWADE, condition(ASLEEP, turn_on(CANNOT_ACT), turn_on(CANNOT_MOVE), turn_on(SLEEPS)))

# fmt: off
stock(
    SWADE,
    _power("Arcane Protection", "N", 1, SM, _FIVE, _more(), adds(-2, -4, HOSTILE_POWERS, whose="against"),
           adds(-2, -4, DAMAGE, POWER, whose="against")),
    _power("Banish", "V", 3, SM, opposed("Spirit"), does="overwhelm"),
    _power("Barrier", "S", 2, SM, _FIVE, _option("2d4 on touch", 1), _option("Hardness 12", 1),
           _option("Shaped", 2), _option("Double size", 1)),
    _power("Beast Friend", "N", 1, SM, _TEN_MINUTES, _SENSES, most=20, each="step", unit="Size"),
    _power("Blast", "S", 3, SM2, *_DAMAGES, _large(1), area="medium"),
    _power("Blind", "N", 2, SM, *_area(), _strong(), adds(-2, -4, ATTACK),
           adds(-2, -4, "all", tick="needing sight, other than attacks"), shaken_off_by="Vigor"),
    _power("Bolt", "N", 1, SM2, *_DAMAGES),
    _power("Boost/Lower Trait, Boost, Lower", "N", 3, SM, _FIVE, STEPS, _more(2), _strong(way="second"),
           two_ways="Boost Trait / Lower Trait", shaken_off_by="Spirit"),
    _power("Burrow", "N", 2, SM, _FIVE, _more(), _option("Through stone", 1)),
    _power("Burst", "N", 2, "cone", *_DAMAGES),
    _power("Confusion", "N", 1, SM, _large(1), area="medium", either=f"{DISTRACTED} / {VULNERABLE}",
           condition=DISTRACTED, reverse_condition=VULNERABLE, both_on_raise=True),
    _power("Damage Field", "S", 4, SM, _FIVE, _option("2d6", 2, "its optional rules"),
           [turn_on(SEARS, 4), turn_on(SEARS, 6, OPTED)]),
    _power("Darksight", "N", 1, SM, _HOUR, _more(), _cancels(4, 6, LIGHT_PENALTY)),
    _power("Deflection", "N", 2, SM, _FIVE, _more(),
           [add(-2, ATTACK, RANGED, FIRST_WAY, whose="against"),
            add(-2, ATTACK, MELEE, SECOND_WAY, whose="against")],
           either="Ranged / Melee", both_on_raise=True),
    _power("Detect/Conceal Arcana", "N", 2, SM, _FIVE, _or_lasts("1 hour"), _more(), *_area(1, way="second"),
           _strong(way="second"), two_ways="Detect Arcana / Conceal Arcana"),
    _power("Disguise", "S", 2, SM, _TEN_MINUTES, _more(), _option("2 Sizes either way", 1)),
    _power("Dispel", "S", 1, SM, opposed("arcane skill"), _option("On an item", 1),
           _option("All powers", 3, "every power"), does="dispel"),
    _power("Divination", "S", 5, "self", _lasts("5 minutes")),
    _power("Drain Power Points", "V", 2, SM, opposed("Spirit"), does="siphon", dice="1d6"),
    _power("Elemental Manipulation", "N", 1, SM, _FIVE),
    _power("Empathy", "N", 1, SM, _FIVE, opposed("Spirit"), _more(), _SOCIAL, on_caster=True),
    _power("Entangle", "N", 2, SM, *_area(), _option("Hardness 10", 1), condition=f"{ENTANGLED} / {BOUND}"),
    _power("Environmental Protection", "N", 2, SM, _HOUR, _more(), [turn_on(ADAPTED)],
           adds(-4, -6, DAMAGE, tick="of that environment's kind", whose="against")),
    _power("Farsight", "S", 2, SM, _FIVE, PARTLY, _more(), [rule("halve", 0, "all", RAISED, penalty=RANGE)]),
    _power("Fear", "N", 2, SM, *_area(), does="frighten", raise_modifier=-2),
    _power("Fly, Flight", "V", 3, SM, _FIVE, _more(2)),
    _power("Growth/Shrink", "S", 2, SM, _FIVE, opposed("Spirit", "unwilling"),
           [add(1, SIZE), rule("step", 1, "strength")],
           two_ways="Growth / Shrink", most=10, each="step", unit="Size"),
    _power("Havoc", "N", 2, SM, resisted("Strength"), PARTLY, _large(1), _strong(), area="medium",
           does="throw", dice="2d6", condition=DISTRACTED, condition_anyway=True),
    _power("Healing, Heal", "N", 3, "touch", _option("Older Wounds", 10, "wounds of any age"),
           _option("Permanent injury", 20, "a permanent injury"),
           _option("Poison or disease", 1, "poison or disease"), does="mend", purges=20),
    _power("Illusion", "N", 3, SM, _FIVE, _option("Sound", 1), _option("Harder to doubt", 2)),
    _power("Intangibility", "V", 5, SM, _FIVE, opposed("Spirit", "unwilling"),
           [turn_on(HARMLESS), turn_on(WEAKNESS, 0, POWER), turn_on(WEAKNESS, tick="by magic"),
            add(-4, DAMAGE, RAISED, whose="against")]),
    _power("Invisibility", "S", 5, SM, _FIVE, PARTLY, _more(3), adds(-4, -6, ATTACK, whose="against"),
           adds(-4, -6, GRAPPLE, whose="against"), adds(-4, -6, TEST, tick="needing sight", whose="against")),
    _power("Light/Darkness", "N", 2, SM, _TEN_MINUTES, _option("Movable", 1), area="large",
           two_ways="Light / Darkness"),
    _power("Mind Link", "N", 1, SM, _lasts("30 minutes"), PARTLY, _more(), [turn_on(LINKED)], base_targets=2),
    _power("Mind Reading", "N", 2, SM, opposed("Smarts")),
    _power("Mind Wipe", "V", 3, SM, opposed("Smarts"), _option("Rewrite", 1), _option("As an action", 2)),
    _power("Object Reading", "S", 2, "touch"),
    _power("Protection", "N", 1, SM, _FIVE, _more(),
           [add(2, NATURAL_ARMOR, UNRAISED), add(2, TOUGHNESS, RAISED)]),
    _power("Puppet", "V", 3, SM, _FIVE, opposed("Spirit"), _more(2)),
    _power("Relief", "N", 1, SM, _more(), _option("Stunned too", 1, "Stunned too", way="first"),
           _cancels(1, 2, WOUNDS, SECOND_WAY), _cancels(1, 2, FATIGUE, SECOND_WAY),
           does="soothe", either="Recover / Numb", reverse_duration="1 hour"),
    _power("Resurrection", "H", 30, "touch", PARTLY, _option("Up to ten years dead", 5), does="revive",
           cast_modifier=-8),
    _power("Shape Change", "N", 3, "self", _FIVE, *_SHAPES),
    _power("Sloth/Speed", "S", 2, SM, _FIVE, PARTLY, _more(way="first"), *_area(way="second"),
           _strong(way="second"), _option("Quickness", 2, "its optional rules", way="first"),
           [rule("multiply", 2, PACE, FIRST_WAY), cancel(RUNNING, WHOLLY, "all", FIRST_WAY, RAISED),
            cancel(MULTI_ACTION, 2, "all", FIRST_WAY, OPTED), turn_on(HALF_PACE, 0, SECOND_WAY)],
           two_ways="Speed / Sloth", shaken_off_by="Spirit"),
    _power("Slumber", "S", 2, SM, _HOUR, resisted("Spirit"), *_area(), condition=ASLEEP),
    _power("Smite", "N", 2, SM, _FIVE, _more(), adds(2, 4, DAMAGE, CHOSEN)),
    _power("Sound/Silence", "N", 1, "Smarts × 5", _or_lasts("5 rounds"), _more(way="second"),
           _option("Movable", 1, way="second"), two_ways="Sound / Silence"),
    _power("Speak Language", "N", 1, SM, _TEN_MINUTES, _more()),
    _power("Stun", "N", 2, SM, resisted("Vigor"), *_area(), condition=STUNNED),
    _power("Summon Ally", "N", 1, SM, _FIVE, *_ALLIES, _option("Claws", 1), _option("Flight", 2), _SENSES),
    _power("Telekinesis", "S", 5, SM2, _FIVE, opposed("Spirit", "unwilling")),
    _power("Teleport", "S", 2, SM, opposed("Spirit", "unwilling"), _more(),
           _option("A foe", 2, "an unwilling target")),
    _power("Wall Walker", "N", 2, SM, _FIVE, PARTLY, _more(), [add(4, "athletics", tick="to cling")]),
    _power("Warrior's Gift", "S", 4, SM, _FIVE, _more(), does="lend an Edge"),
    _power("Zombie", "V", 3, SM, _HOUR, _more(), _option("Small", -1), _option("Armed", 1), _SENSES,
           _option("Permanent", 0), each="section", unit="corpse", most_extra=20),
)
# fmt: on
