"""The Special Abilities that are the Adventure Edition's own."""

from campaigns.characters.rules.resistance import LIFELESS, NEVER_AILS
from campaigns.engine.abilities import CHOSEN, Ability
from campaigns.engine.starter_abilities import add, cancel, stock, turn_on
from campaigns.games.savage.rules.attack_terms import (
    HEAVY_ATTACKS,
    NO_CALLED_SHOT_BONUS,
)
from campaigns.games.savage.rules.blows import HARMLESS, HEAVY_ARMOR, UNWOUNDABLE, WEAKNESS
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.healing import MENDS_DAILY
from campaigns.games.savage.rules.sheet import (
    COUNTS_AS_ARMED,
    NATURAL_ARMOR,
    REGENERATES,
    TOUGHNESS,
    WOUNDS,
)
from campaigns.games.savage.rules.shorthand import special
from campaigns.games.savage.rules.specials import BITES, BREATHS, CLAWS, SWARMING, against_its_source
from campaigns.games.savage.rules.terms import (
    ATTACK,
    DAMAGE,
    MELEE,
    NATURAL,
    UNSHAKE,
)
from campaigns.games.savage.swade.rules import harm_terms as harm
from campaigns.games.savage.swade.rules.attack_terms import GUARDED
from campaigns.games.savage.swade.rules.contest_terms import GRAPPLE, HOLDS_MANY
from campaigns.games.savage.swade.rules.manoeuvre_terms import HAS_BREATH, LEAST_SIZE, MORE_ACTIONS, TRAMPLES
from campaigns.games.savage.swade.rules.powers.terms import RESISTING_POWERS

_LIFELESS = (cancel(WOUNDS, 1), turn_on(NO_CALLED_SHOT_BONUS), turn_on(NEVER_AILS), turn_on(LIFELESS))
_BLOODLESS = (add(2, UNSHAKE), *_LIFELESS, turn_on(harm.NEVER_BLEEDS))
_ITS_WEAKNESS = turn_on(WEAKNESS, tick="from its weakness")
_ALSO_RESISTED = (RESISTING_POWERS, harm.RADIATION_ROLLS)
_ARMED = turn_on(COUNTS_AS_ARMED)
_UNNOTICED = "after winning Stealth against Notice, where a raise is the Drop"


def _environmental(name: str, bonus: int) -> Ability:
    rules = *against_its_source(bonus), *(add(bonus, rolls, CHOSEN) for rolls in _ALSO_RESISTED)
    return special(f"Environmental {name}", *rules, repeatable=True)


BODIES = (
    special(
        "Heavy Armor", turn_on(HEAVY_ARMOR), add(1, NATURAL_ARMOR, by_number=True), aliases="Heavy Armour"
    ),
    special(
        "Gargantuan†",
        turn_on(LEAST_SIZE, 12),
        turn_on(HEAVY_ARMOR),
        turn_on(HEAVY_ATTACKS),
        turn_on(TRAMPLES),
    ),
    special("Construct†", *_BLOODLESS, turn_on(harm.MENDED_BY_REPAIR), turn_on(harm.NO_GOLDEN_HOUR)),
    special("Elemental", *_LIFELESS),
    special("Undead†", add(2, TOUGHNESS), *_BLOODLESS, turn_on(harm.ONLY_MAGIC_HEALS)),
    special("Swarm†", *SWARMING),
)

DEFENCES = (
    _environmental("Resistance", 4),
    _environmental("Weakness", -4),
    special("Immunity†", turn_on(HARMLESS, 0, CHOSEN), aliases="Immune, Immunities"),
    special("Invulnerability", turn_on(UNWOUNDABLE), _ITS_WEAKNESS, aliases="Invulnerable"),
    special("Regeneration (Fast)", turn_on(REGENERATES), _ITS_WEAKNESS, aliases="Fast Regeneration"),
    special("Regeneration (Slow)", turn_on(MENDS_DAILY), aliases="Slow Regeneration"),
    special("Unstoppable†", turn_on(harm.UNSTOPPABLE), _ITS_WEAKNESS),
)

ATTACKS = (
    # The damage of these three is that of the natural weapon that is made of them.
    special("Bite", _ARMED, aliases=f"{BITES}, Fangs"),
    special("Claws", _ARMED, aliases=f"{CLAWS}, Talons"),
    special(
        "Horns†",
        _ARMED,
        add(4, DAMAGE, MELEE, NATURAL, tick="with horns, after running 5″ or more"),
        aliases="Horn, Gore, Antlers, Tusks",
    ),
    special(
        "Tentacles‡",
        turn_on(MORE_ACTIONS, 1, by_number=True),
        add(2, GRAPPLE),
        turn_on(HOLDS_MANY),
        aliases="Tentacle",
    ),
    special("Breath‡", turn_on(HAS_BREATH), aliases=f"{BREATHS}, Breath Attack, Frost Breath, Acid Breath"),
)

MOVEMENT = (
    special("Burrow†", add(2, ATTACK, MELEE, GUARDED, tick=_UNNOTICED), aliases="Burrowing"),
    special("Wall Walker†", aliases="Wall Crawler"),
)

stock(SWADE, *BODIES, *DEFENCES, *ATTACKS, *MOVEMENT)
