"""Deluxe's powers. No public source confirms all of any one, so each is marked unconfirmed."""

from functools import partial

from campaigns.characters.rules.resistance import ADAPTED
from campaigns.engine.abilities import CHOSEN, WHOLLY
from campaigns.engine.powers import Range
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.attack_terms import LIGHT_PENALTY, RANGE, RUNNING
from campaigns.games.savage.rules.blows import HARMLESS, WEAKNESS
from campaigns.games.savage.rules.conditions import ASLEEP, ENTANGLED, HELD_FAST, PRONE
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fight_terms import REDRAWS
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
from campaigns.games.savage.rules.powers.terms import (
    DAMAGE_FIELD,
    ON_A_ONE,
    RAISED,
    REDRAWS_HIGH,
    SECOND_TURN,
    UNRAISED,
)
from campaigns.games.savage.rules.sheet import NATURAL_ARMOR, PACE, PARRY, SIZE, TOUGHNESS
from campaigns.games.savage.rules.terms import AREA, ATTACK, DAMAGE, POWER

BANDS: Range = "in bands"

_power = partial(power_row, "unconfirmed")


def _rounds(upkeep: int = 1) -> Fields:
    return {"duration": "3 rounds", "upkeep": upkeep}


def _lasts(duration: str, every: str = "") -> Fields:
    return {"duration": duration, "upkeep": 1, "upkeep_every": every or duration}


_KNOCKS_DOWN = resisted("Strength") | PARTLY | {"does": "throw", "dice": "2d6", "condition": PRONE}
_DARKSIGHT = [
    rule("halve", 0, "all", UNRAISED, penalty=LIGHT_PENALTY),
    cancel(LIGHT_PENALTY, WHOLLY, "all", RAISED),
]

# fmt: off
stock(
    DELUXE,
    _power("Armor, Armour", "N", 2, "touch", _rounds(), adds(2, 4, NATURAL_ARMOR)),
    _power("Banish", "V", 3, SM, opposed("Spirit"), does="banish"),
    _power("Barrier", "S", 1, SM, _rounds(), most=20, each="section"),
    _power("Beast Friend", "N", 3, "special", duration="10 minutes", most_extra=40),
    _power("Blast", "S", 2, BANDS, short_range=24, area="medium", does="damage", dice="2d6", heavy=True,
           large_cost=2, stronger_cost=2, stronger_dice="3d6"),
    _power("Blind", "N", 2, BANDS, resisted("Agility", -2),
           [add(-2, PARRY), add(-6, "all", ON_A_ONE, tick="needing sight")],
           does="shake", medium_cost=2, large_cost=4),
    _power("Bolt", "N", 1, BANDS, does="damage", dice="2d6", most=3, each="shot", unit="bolt",
           stronger_cost=1, stronger_dice="3d6"),
    _power("Boost/Lower Trait, Boost, Lower", "N", 2, SM, _rounds(), opposed("Spirit", "reversed"), STEPS,
           two_ways="Boost Trait / Lower Trait", stacks=True, swift=True),
    _power("Burrow", "N", 3, SM2, _rounds(2)),
    _power("Burst", "N", 2, "cone", opposed("Agility"), does="damage", dice="2d10", heavy=True),
    _power("Confusion", "N", 1, SM2, resisted("Smarts", -2), does="shake", most=5),
    _power("Damage Field", "S", 4, "touch", _rounds(2),
           [turn_on(DAMAGE_FIELD, 6, UNRAISED), turn_on(DAMAGE_FIELD, 8, RAISED)]),
    _power("Darksight", "N", 1, "touch", _lasts("1 hour"), _DARKSIGHT),
    _power("Deflection", "N", 2, "touch", _rounds(), adds(-2, -4, ATTACK, whose="against"),
           adds(2, 4, TOUGHNESS, AREA), swift=True),
    _power("Detect/Conceal Arcana", "N", 2, "sight", _rounds(), two_ways="Detect Arcana / Conceal Arcana",
           reverse_duration="1 hour", reverse_upkeep_every="1 hour"),
    _power("Disguise", "S", 3, "touch", _lasts("10 minutes"), most_extra=2),
    _power("Dispel", "S", 3, SM, opposed("arcane skill"), does="dispel"),
    _power("Divination", "H", 5, "self", duration="1 minute"),
    _power("Drain Power Points", "H", 3, SM, opposed("arcane skill"), does="drain", dice="1d6+1 / 1d8+2"),
    _power("Elemental Manipulation", "N", 1, SM2, _rounds()),
    _power("Entangle", "N", 2, SM, opposed("Agility"), condition=f"{ENTANGLED} / {HELD_FAST}",
           medium_cost=2),
    _power("Environmental Protection", "N", 2, "touch", _lasts("1 hour", "1 hour / 2 hours"),
           [turn_on(ADAPTED)]),
    _power("Farsight", "S", 3, "touch", _rounds(), PARTLY, [rule("halve", 0, "all", penalty=RANGE)]),
    _power("Fear", "N", 2, SM2, area="large", does="frighten", raise_modifier=-2),
    _power("Fly, Flight", "V", 3, "touch", _rounds(), stronger_cost=3),
    _power("Greater Healing", "V", 10, "touch", PARTLY, does="heal", any_wounds=True, purges=20,
           stronger_cost=10, stronger_modifier=-4),
    _power("Growth/Shrink", "S", 2, SM, _rounds(2), opposed("Spirit", "unwilling"),
           [add(1, SIZE), rule("step", 1, "strength"), add(1, TOUGHNESS)],
           two_ways="Growth / Shrink", most=10, each="step", unit="Size"),
    _power("Havoc", "S", 2, SM2, _KNOCKS_DOWN, area="medium", large_cost=2),
    _power("Healing, Heal", "N", 3, "touch", does="heal", swift=True),
    _power("Intangibility", "H", 5, "touch", _rounds(2),
           [turn_on(HARMLESS), turn_on(WEAKNESS, 0, POWER), turn_on(WEAKNESS, tick="by magic")]),
    _power("Invisibility", "S", 5, "self", _rounds(), PARTLY, adds(-4, -6, ATTACK, whose="against")),
    _power("Light/Obscure", "N", 2, SM, _lasts("30 minutes", "10 minutes"), area="large",
           two_ways="Light / Obscure", reverse_duration="3 rounds", reverse_upkeep_every="1 round"),
    _power("Mind Reading", "N", 3, SM, opposed("Smarts")),
    _power("Pummel", "S", 2, "cone", _KNOCKS_DOWN),
    _power("Puppet", "V", 3, SM, _rounds(), opposed("Spirit")),
    _power("Quickness", "S", 4, "touch", _rounds(2), [turn_on(SECOND_TURN), turn_on(REDRAWS, 7, RAISED)]),
    _power("Shape Change", "N", 3, "self", _lasts("1 minute"), most_extra=4),
    _power("Slow", "S", 1, SM2, _rounds(2), opposed("Spirit"), PARTLY, [turn_on(REDRAWS_HIGH, 10, RAISED)]),
    _power("Slumber", "S", 2, SM2, _lasts("1 minute"), resisted("Spirit"), area="medium", condition=ASLEEP),
    _power("Smite", "N", 2, "touch", _rounds(), adds(2, 4, DAMAGE, CHOSEN), swift=True),
    _power("Speak Language", "N", 1, "touch", duration="10 minutes"),
    _power("Speed", "N", 1, "touch", _rounds(),
           [rule("multiply", 2, PACE), cancel(RUNNING, WHOLLY, "all", RAISED)], swift=True),
    _power("Stun", "N", 2, BANDS, resisted("Vigor"), area="medium", does="shake"),
    _power("Succor, Succour", "N", 1, "touch", does="relieve"),
    _power("Summon Ally", "N", 3, SM, _rounds(), most_extra=20),
    _power("Telekinesis", "S", 5, SM, _rounds(), opposed("Spirit", "unwilling")),
    _power("Teleport", "S", 3, "self", most=10, each="step", unit="jump"),
    _power("Wall Walker", "N", 2, "touch", _rounds()),
    _power("Warrior's Gift", "S", 4, "touch", _rounds(), does="lend an Edge"),
    _power("Zombie", "V", 3, SM, duration="1 hour / 1d6 hours / 1 day", most=20, each="step", unit="corpse"),
)
# fmt: on
