"""What an attacker can do only so often: on a Joker's first hit, or once a fight."""

from msgspec.structs import replace

from campaigns.engine.dice import Roll
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import EXTRA_DAMAGE_DIE
from campaigns.games.savage.rules.sheet import JOKER, Savage
from campaigns.games.savage.rules.traits import is_critical
from campaigns.games.savage.swade.rules.attack_terms import (
    FIRST_BLOW,
    FIRST_SHOT,
    FOILS,
    ONCE_A_FIGHT,
    RETRIES,
)
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.hits import struck_by
from combat.savage.swade.rules.fights import Limit

LIMITS = {
    FIRST_BLOW: Limit("first blow", "round"),
    FIRST_SHOT: Limit("first shot", "round"),
    ONCE_A_FIGHT: Limit("once a fight", "fight"),
}
_ONCE = LIMITS[ONCE_A_FIGHT]
_SELDOM = (RETRIES, FOILS, EXTRA_DAMAGE_DIE)

_RULE = "swade-attacks#attacks"
RETRIED = EventType("savage.retried", "attack", "{actor} would miss, and rolls again.", rule=_RULE)
FOILED = EventType("savage.foiled", "attack", "{actor} would hit {target}, and must roll again.", rule=_RULE)


def unused_tags(state: State, attacker: Savage) -> list[str]:
    """Only those that a rule of his waits for."""
    wanted = {tag for each in attacker.rules_on(None) for tag in each.rule.when if tag in LIMITS}
    if wanted and not attacker.fits(JOKER):
        wanted &= {ONCE_A_FIGHT}
    return [tag for tag in sorted(wanted) if not LIMITS[tag].used(state, attacker)]


def use_up(play: Play, attempt: Attempt, tags: list[str]) -> None:
    """Those that a hit with these tags has gained by."""
    attacker, ticks = attempt.armed.attacker, attempt.situation.ticks
    for tag in list(attempt.moment.unused):
        waiting = {each.rule.what for each in attacker.rules_on(None) if tag in each.rule.when}
        if any(tag in each.rule.when for each in attacker.in_force(None, waiting, tags, ticks)):
            LIMITS[tag].use(play, attacker)
            attempt.moment.unused.remove(tag)


def spent_ticks(state: State, character: Savage) -> list[int]:
    if not (character.touches(_SELDOM) and _ONCE.used(state, character)):
        return []
    return [
        character.tick_id(each)
        for each in character.rules_on(_SELDOM)
        if each.rule.what != EXTRA_DAMAGE_DIE or ONCE_A_FIGHT in each.rule.when
    ]


def require_unspent(play: Play, attempt: Attempt) -> None:
    ticks = set(attempt.situation.ticks)
    for character in (attempt.armed.attacker, *attempt.targets) if ticks else ():
        if not ticks.isdisjoint(spent_ticks(play, character)):
            raise Refused(f"{character.name} can do that only once a fight, and already has.", "ticks")


def throw_again(play: Play, attempt: Attempt, roll: Roll) -> Roll:
    """A wholly missed attack, if the attacker would have it so, or a hit if its target would."""
    attacker, ticks = attempt.armed.attacker, attempt.situation.ticks

    def may(character: Savage, switch: str) -> bool:
        return bool(character.switch(switch, (), ticks)) and not _ONCE.used(play, character)

    def again(event_type: EventType, by: Savage, target: Savage) -> Roll:
        _ONCE.use(play, by)
        if by is attacker and ONCE_A_FIGHT in attempt.moment.unused:
            attempt.moment.unused.remove(ONCE_A_FIGHT)
        play.log(event_type, attacker, target, rolls=[roll])
        return play.roll(replace(attempt.requests()[0]))

    if may(attacker, RETRIES) and not struck_by(attempt, roll) and not is_critical(play, roll):
        roll = again(RETRIED, attacker, attempt.targets[0])
    foiler = next((each for each in struck_by(attempt, roll) if may(each, FOILS)), None)
    if foiler and not is_critical(play, roll):
        roll = again(FOILED, foiler, foiler)
    return roll


def may_be_thrown_again(attempt: Attempt) -> bool:
    ticks = attempt.situation.ticks
    foiled = any(target.switch(FOILS, (), ticks) for target in attempt.targets)
    return foiled or bool(attempt.armed.attacker.switch(RETRIES, (), ticks))
