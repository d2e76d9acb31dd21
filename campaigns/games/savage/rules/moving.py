"""Running, and the words by which an ability's rules touch movement."""

from campaigns.engine.dice import Pool, Roll, RollRequest, signed
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import trait_target

EVASION = trait_target("evasion", "rolls to evade an area attack", adding="to evade an area attack")


def running_roll(character: Savage) -> RollRequest:
    return RollRequest("Running", Pool((character.running_die,)), character.id, character.running_modifiers)


def running_words(character: Savage) -> str:
    """Such as “d6” or “d4−1”."""
    bonus = running_roll(character).bonus
    return f"d{character.running_die}{signed(bonus) if bonus else ''}"


def inches_run(roll: Roll) -> int:
    """What a running roll adds to Pace. No penalty takes the last inch."""
    return max(1, roll.total)
