"""The Special Abilities that are Deluxe's own."""

from campaigns.characters.rules.resistance import LIFELESS, NEVER_AILS
from campaigns.engine.abilities import CHOSEN, WHOLLY
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.deluxe.rules.manoeuvre_terms import BREATHES
from campaigns.games.savage.rules.attack_terms import (
    GLOOM,
    HEAVY_ATTACKS,
    LIGHT_PENALTY,
    NO_CALLED_SHOT_BONUS,
    STOMPS,
)
from campaigns.games.savage.rules.blows import HARMLESS, HEAVY_ARMOR, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fear import FEARLESS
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
from campaigns.games.savage.rules.specials import BITES, BREATHS, CLAWS, SWARMING, against_its_source
from campaigns.games.savage.rules.terms import (
    ATTACK,
    DAMAGE,
    MELEE,
    RANGED,
    UNSHAKE,
)

_LIFELESS = (turn_on(NO_CALLED_SHOT_BONUS), turn_on(NEVER_AILS), cancel(WOUNDS), turn_on(LIFELESS))
_UNSEEN, _WHOLLY_UNSEEN = "after winning Stealth against Notice", "after winning it with a raise"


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
    special(
        "Swarm†",
        add(2, PARRY),
        *SWARMING,
    ),
)

DEFENCES = (
    special("Environmental Resistance†", *against_its_source(4), repeatable=True),
    special("Environmental Weakness†", *against_its_source(-4), repeatable=True),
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
)

ATTACKS = (
    # These three act as the natural weapon that is made of them.
    special("Bite†", aliases=BITES),
    special("Claws†", aliases=CLAWS),
    special("Horns†", aliases="Horn"),
    special("Tentacles†"),
    special("Breath†", turn_on(BREATHES), aliases=BREATHS),
)

MOVEMENT_AND_SENSES = (
    special(
        "Burrow†",
        add(2, ATTACK, MELEE, tick=_UNSEEN),
        add(2, DAMAGE, MELEE, tick=_UNSEEN),
        add(4, ATTACK, MELEE, tick=_WHOLLY_UNSEEN),
        add(4, DAMAGE, MELEE, tick=_WHOLLY_UNSEEN),
        aliases="Burrowing",
    ),
    special("Wall Walker"),
    special("Infravision", rule("halve", 0, ATTACK, penalty=LIGHT_PENALTY, tick="against a warm target")),
    special("Low Light Vision", cancel(LIGHT_PENALTY, WHOLLY, "all", GLOOM)),
)

stock(DELUXE, *BODIES, *DEFENCES, *ATTACKS, *MOVEMENT_AND_SENSES)
