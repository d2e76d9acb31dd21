"""The Special Abilities that are the same in both editions, and parts of those that are nearly so."""

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS
from campaigns.characters.rules.venom import INFECTS, POISONS
from campaigns.engine.abilities import CHOSEN, Rule
from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.games.savage.rules.afflictions import PARALYSES, STUNS
from campaigns.games.savage.rules.blows import FROM_A_FOE, HARDY, HARMLESS, WEAKNESS
from campaigns.games.savage.rules.fight_terms import ENGULFS
from campaigns.games.savage.rules.shorthand import special
from campaigns.games.savage.rules.terms import (
    AREA,
    DAMAGE,
    MELEE,
    NATURAL,
    POWER,
    UNARMED,
    UNSHAKE,
)

BITES = "Bite/Claws, Bite/Claw, Bite and Claws"
CLAWS = "Claw, Claws/Bite, Claw/Bite, Claws and Bite"
BREATHS = "Fiery Breath, Fire Breath, Breath Weapon"
_POISONS = (
    "Venom, Poisonous, Venomous, Mild Poison, Knockout Poison, Sleep Poison, Paralysing Poison, "
    "Paralyzing Poison, Paralytic Poison, Lethal Poison, Deadly Poison"
)

SWARMING = (
    add(2, UNSHAKE),
    turn_on(ENGULFS),
    turn_on(HARMLESS, 0, FROM_A_FOE),
    *(turn_on(WEAKNESS, 0, tag) for tag in (AREA, POWER, UNARMED)),
    turn_on(WEAKNESS, tick="from anything else but a blade or a point"),
)


def _carried(affliction: str) -> list[Rule]:
    return [turn_on(affliction, 1, tag, by_number=True) for tag in (NATURAL, MELEE)]


def against_its_source(bonus: int) -> list[Rule]:
    rolls = [add(bonus, kind, CHOSEN) for kind in (HARDSHIPS, AILMENTS)]
    return [*rolls, add(-bonus, DAMAGE, CHOSEN, whose="against")]


stock(
    "savage",
    special("Hardy", turn_on(HARDY)),
    special(
        "Ethereal†",
        turn_on(HARMLESS, 0, FROM_A_FOE),
        turn_on(WEAKNESS, 0, POWER),
        turn_on(WEAKNESS, tick="from other magic"),
    ),
    special(
        "Weakness†",
        turn_on(WEAKNESS, 0, CHOSEN),
        add(1, DAMAGE, CHOSEN, whose="against", by_number=True),
        aliases="Weaknesses",
    ),
    special("Infection†", *_carried(INFECTS), aliases="Disease"),
    special("Paralysis†", *_carried(PARALYSES)),
    special("Poison†", *_carried(POISONS), aliases=_POISONS),
    special("Stun†", *_carried(STUNS)),
    special("Aquatic"),
    special("Flight†", aliases="Fly, Flying"),
)
