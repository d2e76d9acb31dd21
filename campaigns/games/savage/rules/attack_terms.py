"""The words by which an ability's rules touch an attack. The attack itself is in combat/."""

from campaigns.engine.effects import AGAINST
from campaigns.engine.terms import penalty, switch, tag, target
from campaigns.games.savage.rules.editions import DELUXE, SWADE

RANGE = penalty("Range", game="savage")
LIGHT_PENALTY = penalty("Light", game="savage")
OFF_HAND = penalty("Off hand", game="savage")
SECOND_WEAPON = penalty("Second weapon", game=DELUXE)
AUTOMATIC_FIRE = penalty("Automatic fire", game=DELUXE)
RECOIL = penalty("Recoil", game=SWADE)
UNSTABLE = penalty("Unstable platform", game="savage")
IMPROVISED = penalty("Improvised weapon", game="savage")
FRENZY_PENALTY = penalty("Frenzy", game=DELUXE)
SWEEP_PENALTY = penalty("Sweep", game="savage")
RUNNING = penalty("Running", game="savage")

GANG_UP = target("gang_up", "the bonus for ganging up", game="savage", against=True)

EXTRA_FIGHTING_DIE = switch("extra_fighting_die", "can roll an extra Fighting die, at −2", game=DELUXE)
SWEEP = switch("sweep", "can make one Fighting roll against all adjacent, at −2", game=DELUXE)
AIMS = switch("aims", "a single shot counts as aimed", game=DELUXE)
DODGES = switch("dodges", "−{value} to ranged attacks against them (not added to cover)", game=SWADE)
NO_CALLED_SHOT_BONUS = switch("no_called_shot_bonus", "called shots do no extra damage", game="savage")
HEAVY_ATTACKS = switch("heavy_attacks", "attacks as a Heavy Weapon", game="savage")
UNARMED_DIE = switch("unarmed_die", "unarmed damage is Str+d{value}", game="savage")
RAISE_DIE = switch("raise_die", "a raise adds a d{value} to damage", game="savage")
EXTRA_DAMAGE_DIE = switch("extra_damage_die", "+1d{value} damage", game="savage")
PIERCING = switch("piercing", "attacks have AP {value} at least", game="savage")
STOMPS = switch("stomps", "adds its Size to damage, less the victim's", game=DELUXE)

MUCH_LARGER = tag("much_larger", "against a foe 3 Sizes larger", game="savage")
DROP = tag("drop", "with the Drop", game="savage")
GLOOM = tag("gloom", "in dim or dark light", game="savage")
OUTARMED = tag("outarmed", "against one weapon and no shield", game="savage")


def against(id: int) -> str:
    """The tag of a roll that is aimed at this character."""
    return f"{AGAINST}{id}"
