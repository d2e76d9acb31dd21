"""The words by which an ability's rules touch harm, healing and Fear in the Adventure Edition."""

from campaigns.characters.rules.resistance import TIRING
from campaigns.engine.terms import switch, tag, target
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.terms import trait_target

NEVER_BLEEDS = switch("never_bleeds", "never Bleeds Out", game=SWADE)
MENDED_BY_REPAIR = switch("mended_by_repair", "is mended by Repair, and not by Healing or rest", game=SWADE)
ONLY_MAGIC_HEALS = switch("only_magic_heals", "is healed only by magic", game=SWADE)
NO_GOLDEN_HOUR = switch("no_golden_hour", "has no Golden Hour", game=SWADE)
UNSTOPPABLE = switch("unstoppable", "takes 1 Wound an attack at most, after any Soak", game=SWADE)

KNOCKOUT_ROLLS = trait_target("knockout", "rolls against a knockout", game=SWADE)
RADIATION_ROLLS = trait_target("radiation", "radiation rolls", game=SWADE)
FEAR_TABLE = target("fear_table", "the Fear table", game=SWADE, adding="on the Fear table")
AGAINST_FATIGUE = tag(TIRING, "against Fatigue", game=SWADE)
