"""The words by which an ability's rules touch an attack in the Adventure Edition alone."""

from campaigns.engine.dice import Modifier
from campaigns.engine.gathering import naming
from campaigns.engine.terms import switch, tag
from campaigns.games.savage.rules.attack_terms import AIMS, EXTRA_FIGHTING_DIE, SWEEP
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage

# Deluxe has these three too, with other figures.
switch(
    EXTRA_FIGHTING_DIE,
    "as a limited action, {signed} to the number of Fighting dice in an attack",
    game=SWADE,
)
switch(SWEEP, "as a limited action, one Fighting roll against all in Reach, at −2", game=SWADE)
switch(AIMS, "as the first action, half of Aim's benefit on a single attack", game=SWADE)

AIMING = switch("aiming", "has Aim on the first action of the turn", game=SWADE)
ALWAYS_WILD = switch("always_wild", "every melee attack is a Wild Attack", game=SWADE)
DOUBLE_TAPS = switch(
    "double_taps", "can fire twice the rounds for +1 to a single shot and its damage", game=SWADE
)
FIRES_FASTER = switch("fires_faster", "+1 Rate of Fire on a Shooting attack, {value} a turn", game=SWADE)
PAIRS_BLOWS = switch("pairs_blows", "a Fighting attack with the other hand is no further action", game=SWADE)
PAIRS_SHOTS = switch("pairs_shots", "a ranged attack with the other hand is no further action", game=SWADE)
UNARMED_STEPS = switch(
    "unarmed_steps", "{signed} to the size of the damage die (a d4 is the first)", game=SWADE
)
SPARES_ALLIES = switch("spares_allies", "a Sweep leaves out allies", game=SWADE)
READIED_PARRY = switch("readied_parry", "{signed} Parry", game=SWADE)
RETRIES = switch("retries", "once a fight, rolls an attack again", game=SWADE)
FOILS = switch("foils", "once a fight, a foe rolls an attack again", game=SWADE)
MOUNTED = switch("mounted", "fights with Riding if that is lower, and can be thrown", game=SWADE)

AWARE = tag("aware", "if they are aware of it", game=SWADE)
MOBILE = tag("mobile", "while free to move", game=SWADE)
EXPOSED = tag("exposed", "with the Drop or against the Vulnerable", game=SWADE)
GUARDED = tag("guarded", "unless with the Drop or against the Vulnerable", game=SWADE)
TWO_HANDED = tag("two_handed", "with a two-handed weapon", game=SWADE)
# A hit that gains by one of these uses it up.
FIRST_BLOW = tag("first_blow", "on a Joker's first hit in melee", game=SWADE)
FIRST_SHOT = tag("first_shot", "on a Joker's first hit at range", game=SWADE)
ONCE_A_FIGHT = tag("once_a_fight", "once a fight", game=SWADE)


def readied_parry(character: Savage) -> list[Modifier]:
    """What his abilities add to Parry for a weapon that he holds. Two such weapons do not add up."""
    if not character.touches((READIED_PARRY,)):
        return []
    held = [naming(weapon.name) for weapon in (character.weapon, character.second_weapon) if weapon]
    found = character.switch(READIED_PARRY, held)
    return [found.modifier()] if found else []
