"""Who is not aware of an attack."""

from collections.abc import Collection

from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import UNAWARE
from campaigns.games.savage.rules.attack_terms import DROP
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.reactions import fighter_of


def _off_guard(state: State, victim: Savage, tags: Collection[str]) -> bool:
    fighter = fighter_of(state, victim)
    return DROP in tags or bool(fighter and fighter.surprised)


UNAWARE.add("off guard", _off_guard, SWADE)
