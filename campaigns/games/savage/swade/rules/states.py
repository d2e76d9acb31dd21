"""The Adventure Edition's states. Give one with `impose(play, character, DISTRACTED)`, and no more."""

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, ENTANGLED, IN_COVER, PRONE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import PARRY
from campaigns.games.savage.rules.shorthand import condition
from campaigns.games.savage.rules.terms import ATTACK

DISTRACTED, VULNERABLE, STUNNED, BOUND = "Distracted", "Vulnerable", "Stunned", "Bound"

IS_VULNERABLE = switch("vulnerable", "is Vulnerable", game=SWADE)
IS_STUNNED = switch("stunned", "rolls Vigor each turn to come round", game=SWADE)
IS_BOUND = switch("bound", "can do nothing physical but try to escape", game=SWADE)

_OPEN = (turn_on(IS_VULNERABLE), add(2, ATTACK, whose="against"))

stock(
    SWADE,
    condition(DISTRACTED, add(-2, "all")),
    condition(VULNERABLE, *_OPEN),
    condition(STUNNED, turn_on(IS_STUNNED), turn_on(CANNOT_ACT), turn_on(CANNOT_MOVE)),
    condition(ENTANGLED, turn_on(CANNOT_MOVE), *_OPEN),
    condition(BOUND, turn_on(IS_BOUND), turn_on(CANNOT_MOVE), add(-2, "all"), *_OPEN, replaces=ENTANGLED),
    condition(PRONE, add(-2, PARRY), add(-2, "fighting"), turn_on(IN_COVER, 4)),
)
