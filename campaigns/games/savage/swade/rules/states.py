"""The Adventure Edition's states. Give one with `impose(play, character, DISTRACTED)`, and no more.

One state can imply another, so each is a switch that counts once, however many conditions turn it on.
"""

from collections.abc import Callable, Collection

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.effects import GIVERS, LINGERS, USUAL_ENDINGS, renew
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import BY_TURNS, Character, Effect
from campaigns.engine.dice import Modifier
from campaigns.engine.effects import WAYS_OUT
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.engine.terms import penalty, switch
from campaigns.games.savage.rules.conditions import (
    CANNOT_MOVE,
    ENTANGLED,
    HANDICAPS,
    IN_COVER,
    OPENINGS,
    PRONE,
    TARGET_MARKS,
)
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import PARRY, Savage
from campaigns.games.savage.rules.shorthand import condition
from campaigns.games.savage.rules.terms import AREA, DAMAGE, trait_target

DISTRACTED = penalty("Distracted", game=SWADE)
VULNERABLE, STUNNED, BOUND = "Vulnerable", "Stunned", "Bound"
DISTRACTION, OPENING = -2, 2

IS_DISTRACTED = switch("distracted", "−2 to all Trait rolls, as Distracted", game=SWADE)
IS_VULNERABLE = switch("vulnerable", "+2 to rolls against them, as Vulnerable", game=SWADE)
IS_STUNNED = switch("stunned", "falls prone, is Distracted, and rolls Vigor each turn to recover", game=SWADE)
STAYS_STUNNED = switch("stays_stunned", "makes no roll to recover from Stunned", game=SWADE)
IS_HELD = switch("held", "lasts until an escape", game=SWADE)
IS_BOUND = switch("bound", "can do nothing physical but try to escape", game=SWADE)
IS_PRONE = switch("prone", "stands up for 2″ of Pace", game=SWADE)
PASSES = switch("passes", "ends with their next turn", game=SWADE)
UNSTUN = trait_target("unstun", "recovery from Stunned", adding="to recover from Stunned", game=SWADE)

ALREADY = EventType(
    "savage.state_stands",
    "effect",
    "{actor} is already {effect}, and for longer.",
    rule="swade-states#distracted-and-vulnerable",
    tone="quiet",
)

ON_STUNNED: Registry[Callable[[Play, Savage], None]] = Registry("consequence of being Stunned")

_PINNED = (turn_on(CANNOT_MOVE), turn_on(IS_VULNERABLE))
_HELD = (turn_on(IS_HELD), turn_on(LINGERS))

stock(
    SWADE,
    condition(DISTRACTED, turn_on(IS_DISTRACTED), turn_on(PASSES)),
    condition(VULNERABLE, turn_on(IS_VULNERABLE), turn_on(PASSES)),
    condition(STUNNED, turn_on(CANNOT_ACT), *_PINNED, turn_on(IS_STUNNED)),
    condition(ENTANGLED, *_PINNED, *_HELD),
    condition(BOUND, turn_on(IS_BOUND), turn_on(IS_DISTRACTED), *_PINNED, *_HELD),
    condition(
        PRONE,
        add(-2, PARRY),
        add(-2, "fighting"),
        turn_on(IN_COVER, 4),
        add(-4, DAMAGE, AREA, whose="against"),
        turn_on(IS_PRONE),
    ),
)


def turns_on(effect: Effect, key: str) -> bool:
    return any(rule.what == key for rule in effect.rules)


def distraction(character: Savage, tags: Collection[str]) -> list[Modifier]:
    """On each of his Trait rolls."""
    found = character.switch(IS_DISTRACTED)
    return [Modifier(DISTRACTED, DISTRACTION, found.of)] if found else []


def vulnerability(target: Savage) -> list[Modifier]:
    """On each roll against him. With the Drop, which is larger, it does not count."""
    found = target.switch(IS_VULNERABLE)
    return [Modifier(VULNERABLE, OPENING, found.of)] if found else []


def _give_in_passing(play: Play, character: Character, new: Effect) -> None:
    """It resets the timer, but never cuts short one that was given for longer."""
    same = [e for e in character.effects.values() if key_of(e.name) == key_of(new.name) and e.rules]
    if any(_outlasts(play, old, new) for old in same):
        play.log(ALREADY, character, effect=new.name, secret=new.of is not None)
    else:
        renew(play, character, new)


def _outlasts(play: Play, old: Effect, new: Effect) -> bool:
    if old.ends in BY_TURNS:
        return (old.ends, new.ends) == ("next turn", "this turn")
    return new.ends in BY_TURNS and (old.ends_at is None or old.ends_at > play.now + ROUND)


HANDICAPS.add(IS_DISTRACTED, distraction, SWADE)
OPENINGS.add(IS_VULNERABLE, vulnerability, SWADE)
TARGET_MARKS.add(VULNERABLE, lambda target: any(not each.of for each in vulnerability(target)), SWADE)
USUAL_ENDINGS.add(PASSES, "next turn", SWADE)
GIVERS.add(PASSES, _give_in_passing, SWADE)
WAYS_OUT.add(IS_STUNNED, "until recovery", SWADE)
WAYS_OUT.add(IS_HELD, "until escape", SWADE)
WAYS_OUT.add(IS_PRONE, "until standing", SWADE)
