"""The conditions that Savage Worlds' tables begin with, and the switches that only they turn on."""

from collections.abc import Callable, Collection

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.fatigue import TIRES
from campaigns.engine.dice import Modifier
from campaigns.engine.registry import Registry
from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import PACE, PARRY, Savage
from campaigns.games.savage.rules.shorthand import condition
from campaigns.games.savage.rules.terms import ACTION, REACTION

SHAKES = switch("shakes", "is Shaken at once, until a Spirit roll or a Benny", game="savage")
CANNOT_MOVE = switch("cannot_move", "cannot move", game="savage")
NO_RECOVERY = switch("no_recovery", "makes no roll to recover from Shaken", game="savage")
IN_COVER = switch("cover", "has −{value} cover from shots, if none is better", game="savage")

PRONE, HELD, ENTANGLED, HELD_FAST = "Prone", "Held", "Entangled", "Held fast"
HELPLESS, ASLEEP, REELING = "Helpless", "Asleep", "Reeling"

_HAMPERED = (add(-2, "agility_skills"), add(-2, "strength_skills"))

# Each gives what a character's state does to any Trait roll of his, or to any roll that is made against him.
HANDICAPS: Registry[Callable[[Savage, Collection[str]], list[Modifier]]] = Registry("handicap of a state")
OPENINGS: Registry[Callable[[Savage], list[Modifier]]] = Registry("opening in a defence")
# By the word that follows his name in a list of targets: whether anyone can see that it is true of him.
TARGET_MARKS: Registry[Callable[[Savage], object]] = Registry("mark on a target")
TARGET_MARKS.add("Shaken", lambda character: character.shaken, "savage")


def handicaps(character: Savage, tags: Collection[str] = ()) -> list[Modifier]:
    return [each for find in HANDICAPS.of(character).values() for each in find(character, tags)]


def openings(target: Savage) -> list[Modifier]:
    return [each for find in OPENINGS.of(target).values() for each in find(target)]


stock(
    "savage",
    condition("Shaken", turn_on(SHAKES)),
    condition("Fatigue", turn_on(TIRES)),
    condition(HELPLESS, turn_on(CANNOT_ACT), turn_on(CANNOT_MOVE)),
    condition(ASLEEP, turn_on(CANNOT_ACT), turn_on(CANNOT_MOVE)),
)
stock(
    DELUXE,
    condition(PRONE, add(-2, PARRY), add(-2, "fighting"), turn_on(IN_COVER, 2)),
    condition(HELD, add(-4, ACTION), add(-4, REACTION), turn_on(CANNOT_MOVE)),
    condition(f"{ENTANGLED}†", add(-2, PACE), *_HAMPERED),
    condition(f"{HELD_FAST}†", turn_on(CANNOT_MOVE), *_HAMPERED, replaces=ENTANGLED),
    condition(REELING, turn_on(NO_RECOVERY)),
)
