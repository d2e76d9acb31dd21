"""What a creature's attack carries besides its damage: poison, disease, paralysis or a stunning blow."""

import re
from collections.abc import Callable
from contextlib import suppress

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS, IMMUNITIES
from campaigns.characters.rules.venom import envenom
from campaigns.engine.abilities import CHOSEN
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gathering import Applied, naming
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.terms import TARGETS
from campaigns.games.savage.rules.blows import AFTER_HARM, AFTER_HIT, HARMLESS, Blow
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import successes, trait_roll

PARALYSES, STUNS = "paralyses", "stuns"  # Each edition declares these switches in its own words.

for _key in (AILMENTS, HARDSHIPS):
    trait_target(_key, TARGETS[_key].label)
IMMUNITIES.add(HARMLESS, HARMLESS, "savage")

# By the switch: the victim's roll against it, and what a failure does.
SEIZURES: Registry[Callable[[Play, Savage, Applied], None]] = Registry("result of a paralysis or a stun")

_RULE = "triggers#poison-disease-and-paralysis"
RESISTED = EventType("savage.affliction_resisted", "harm", "{actor} throws off {what}.", rule=_RULE)
# Nothing tells this now, but a stored log can hold it.
EventType(
    "savage.afflicted", "harm", "{actor} is {what}. The referee says what that does.", rule=_RULE, tone="bad"
)
DISABLED = EventType(
    "savage.disabled", "harm", "{actor} is {what}.", "For {rounds:round}.", rule=_RULE, tone="bad"
)

_ROUNDS = re.compile(r"\b([0-9]{0,2}d[0-9]{1,2}(?:[+-][0-9]{1,2})?|[0-9]{1,3})\s*rounds?\b", re.IGNORECASE)


def _immune(victim: Savage, cause: str) -> bool:
    """Only an immunity that names it counts."""
    named = victim.in_force("switch", (HARMLESS,), [naming(cause), naming(f"{cause}s")])
    return any(CHOSEN in each.rule.when for each in named)


def _carried(play: Play, blow: Blow, key: str) -> Applied | None:
    foe = play.find(Savage, blow.foe)
    return foe.switch(key, blow.tags) if foe else None


@AFTER_HARM.register
def poison_and_disease(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    envenom(play, victim, play.find(Savage, blow.foe), blow.tags)


@AFTER_HARM.register
def paralysis(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    source = _carried(play, blow, PARALYSES)
    if source and victim.up and not _immune(victim, "paralysis"):
        SEIZURES.of(victim)[PARALYSES](play, victim, source)


@AFTER_HIT.register
def stun(play: Play, victim: Savage, blow: Blow) -> None:
    source = _carried(play, blow, STUNS)
    if source and victim.up and not _immune(victim, "stun"):
        SEIZURES.of(victim)[STUNS](play, victim, source)


def failed_roll(play: Play, victim: Savage, source: Applied) -> Roll | None:
    """His Vigor roll against it, or nothing if he resists."""
    roll = play.roll(trait_roll(victim, "Vigor", extra=[source.modifier()] if source.value else []))
    if not successes(roll):
        return roll
    play.log(RESISTED, victim, rolls=[roll], what="the numbness")
    return None


def overcome(play: Play, victim: Savage, source: Applied, usual: str, result: str) -> int:
    """For how many rounds, or 0 if he resists. The sheet can list them: Paralysis (1d6 rounds)."""
    lasting = parse_expression(usual)
    if listed := _ROUNDS.search(source.subject):
        with suppress(Refused):
            lasting = parse_expression(listed[1])
    if (failure := failed_roll(play, victim, source)) is None:
        return 0
    rolls = [failure]
    if lasting.sides:
        request = RollRequest("Rounds", Pool(lasting.sides), victim.id, modifiers(("", lasting.bonus)))
        rolls.append(play.roll(request))
    rounds = max(1, rolls[1].total if lasting.sides else lasting.bonus)
    play.log(DISABLED, victim, rolls=rolls, what=result, rounds=rounds)
    return rounds
