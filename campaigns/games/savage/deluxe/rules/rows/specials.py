"""Special Abilities."""

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS, LIFELESS, NEVER_AILS
from campaigns.characters.rules.venom import INFECTS, POISONS
from campaigns.engine.abilities import CHOSEN, WHOLLY, Rule
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.afflictions import PARALYSES, STUNS
from campaigns.games.savage.rules.attack_terms import (
    GLOOM,
    HEAVY_ATTACKS,
    LIGHT_PENALTY,
    NO_CALLED_SHOT_BONUS,
    STOMPS,
)
from campaigns.games.savage.rules.blows import FROM_A_FOE, HARDY, HARMLESS, HEAVY_ARMOR, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fear import FEARLESS
from campaigns.games.savage.rules.fight_terms import BREATHES, ENGULFS
from campaigns.games.savage.rules.healing import MENDS_DAILY
from campaigns.games.savage.rules.sheet import (
    NATURAL_ARMOR,
    PARRY,
    REGENERATES,
    SIZE,
    TOUGHNESS,
    WOUNDS,
)
from campaigns.games.savage.rules.shorthand import special
from campaigns.games.savage.rules.terms import (
    AREA,
    ATTACK,
    DAMAGE,
    MELEE,
    NATURAL,
    POWER,
    RANGED,
    UNARMED,
    UNSHAKE,
)

_LIFELESS = (turn_on(NO_CALLED_SHOT_BONUS), turn_on(NEVER_AILS), cancel(WOUNDS), turn_on(LIFELESS))
_POISONS = (
    "Venom, Poisonous, Venomous, Mild Poison, Knockout Poison, Sleep Poison, Paralysing Poison, "
    "Paralyzing Poison, Paralytic Poison, Lethal Poison, Deadly Poison"
)
_UNSEEN, _WHOLLY_UNSEEN = "after winning Stealth against Notice", "after winning it with a raise"


def _carried(affliction: str) -> list[Rule]:
    return [turn_on(affliction, 1, tag, by_number=True) for tag in (NATURAL, MELEE)]


def _against_its_source(bonus: int) -> list[Rule]:
    rolls = [add(bonus, kind, CHOSEN) for kind in (HARDSHIPS, AILMENTS)]
    return [*rolls, add(-bonus, DAMAGE, CHOSEN, whose="against")]


BODIES = (
    special("Armor†", add(1, NATURAL_ARMOR, by_number=True), aliases="Armour, Natural Armor, Armored"),
    special(
        "Heavy Armor†", turn_on(HEAVY_ARMOR), add(1, NATURAL_ARMOR, by_number=True), aliases="Heavy Armour"
    ),
    special("Size†", add(1, SIZE, by_number=True), add(1, TOUGHNESS, by_number=True)),
    special("Small", add(-2, ATTACK, whose="against")),
    special("Large", add(2, ATTACK, whose="against")),
    special("Huge", add(4, ATTACK, whose="against"), replaces="Large"),
    special(
        "Gargantuan†",
        add(4, ATTACK, RANGED, whose="against"),
        turn_on(HEAVY_ATTACKS),
        turn_on(HEAVY_ARMOR),
        turn_on(STOMPS, 0, MELEE, tick="stomping"),
    ),
    special("Construct†", add(2, UNSHAKE), *_LIFELESS),
    special("Elemental", turn_on(FEARLESS), *_LIFELESS),
    special("Undead", add(2, TOUGHNESS), add(2, UNSHAKE), *_LIFELESS),
    special("Hardy", turn_on(HARDY)),
    special(
        "Swarm†",
        add(2, PARRY),
        add(2, UNSHAKE),
        turn_on(ENGULFS),
        turn_on(HARMLESS, 0, FROM_A_FOE),
        *(turn_on(WEAKNESS, 0, tag) for tag in (AREA, POWER, UNARMED)),
        turn_on(WEAKNESS, tick="from anything else but a blade or a point"),
    ),
)

DEFENCES = (
    special("Environmental Resistance†", *_against_its_source(4), repeatable=True),
    special("Environmental Weakness†", *_against_its_source(-4), repeatable=True),
    special(
        "Ethereal†",
        turn_on(HARMLESS, 0, FROM_A_FOE),
        turn_on(WEAKNESS, 0, POWER),
        turn_on(WEAKNESS, tick="from other magic"),
    ),
    special("Immunity", turn_on(HARMLESS, 0, CHOSEN), aliases="Immune, Immunities"),
    special(
        "Invulnerability†",
        turn_on(UNWOUNDABLE),
        turn_on(WEAKNESS, tick="from its weakness"),
        aliases="Invulnerable",
    ),
    special(
        "Regeneration (Fast)†",
        turn_on(REGENERATES),
        add(2, UNSHAKE),
        turn_on(WEAKNESS, tick="from its weakness"),
        aliases="Fast Regeneration",
    ),
    special("Regeneration (Slow)†", turn_on(MENDS_DAILY), aliases="Slow Regeneration"),
    special(
        "Weakness†",
        turn_on(WEAKNESS, 0, CHOSEN),
        add(1, DAMAGE, CHOSEN, whose="against", by_number=True),
        aliases="Weaknesses",
    ),
)

ATTACKS = (
    # These three act as the natural weapon that is made of them.
    special("Bite†", aliases="Bite/Claws, Bite/Claw, Bite and Claws"),
    special("Claws†", aliases="Claw, Claws/Bite, Claw/Bite, Claws and Bite"),
    special("Horns†", aliases="Horn"),
    special("Tentacles†"),
    special("Breath†", turn_on(BREATHES), aliases="Fiery Breath, Fire Breath, Breath Weapon"),
    special("Infection†", *_carried(INFECTS), aliases="Disease"),
    special("Paralysis†", *_carried(PARALYSES)),
    special("Poison†", *_carried(POISONS), aliases=_POISONS),
    special("Stun†", *_carried(STUNS)),
)

MOVEMENT_AND_SENSES = (
    special("Aquatic"),
    special(
        "Burrow†",
        add(2, ATTACK, MELEE, tick=_UNSEEN),
        add(2, DAMAGE, MELEE, tick=_UNSEEN),
        add(4, ATTACK, MELEE, tick=_WHOLLY_UNSEEN),
        add(4, DAMAGE, MELEE, tick=_WHOLLY_UNSEEN),
        aliases="Burrowing",
    ),
    special("Flight†", aliases="Fly, Flying"),
    special("Wall Walker"),
    special("Infravision", rule("halve", 0, ATTACK, penalty=LIGHT_PENALTY, tick="against a warm target")),
    special("Low Light Vision", cancel(LIGHT_PENALTY, WHOLLY, "all", GLOOM)),
)

stock(DELUXE, *BODIES, *DEFENCES, *ATTACKS, *MOVEMENT_AND_SENSES)
