"""The words of Savage Worlds' rules that several modules share: kinds of roll, and what is true of one."""

from campaigns.engine.abilities import CHOSEN, How
from campaigns.engine.terms import tag, target
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.statblocks.block import ATTRIBUTES

TRAIT_HOWS: tuple[How, ...] = ("add", "step", "cancel", "halve", "reroll")


def trait_target(
    key: str, label: str, *, adding: str = "", against: bool = False, game: str = "savage"
) -> str:
    """Declare a kind of Trait roll, which `trait_roll` is given in `also`."""
    return target(key, label, *TRAIT_HOWS, game=game, adding=adding, against=against)


trait_target("all", "all Trait rolls")
trait_target(CHOSEN, "rolls of the trait in brackets")
for _attribute in ATTRIBUTES:
    trait_target(_attribute.lower(), f"{_attribute} rolls")

ACTION = trait_target("action", "actions")
REACTION = trait_target("free_attack", "free attacks")
ATTACK = trait_target("attack", "attacks", against=True)
UNSHAKE = trait_target("unshake", "recovery from Shaken", adding="to recover from Shaken")
DAMAGE = target("damage", "damage", "add", "multiply", game="savage", against=True)

MELEE = tag("melee", "in melee", game="savage")
RANGED = tag("ranged", "at range", game="savage")
UNARMED = tag("unarmed", "unarmed", game="savage")
NATURAL = tag("natural", "unarmed or with a natural weapon", game="savage")
MUSCLE = tag("muscle", "where Strength adds to it", game=SWADE)
CALLED_SHOT = tag("called_shot", "on a called shot", game="savage")
AREA = tag("area", "from an area attack", game="savage")
HEAVY = tag("heavy", "from a Heavy Weapon", game="savage")
POWER = tag("power", "from a power", game="savage")
OPPOSED_ROLL = tag("opposed", "in an opposed roll", game="savage")
