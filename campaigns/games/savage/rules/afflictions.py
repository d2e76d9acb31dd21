"""What a creature's attack carries besides its damage: poison, disease, paralysis or a stunning blow."""

import re
from contextlib import suppress

from campaigns.characters.rules.conditions import impose_for
from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS, IMMUNITIES
from campaigns.characters.rules.venom import envenom
from campaigns.engine.abilities import CHOSEN
from campaigns.engine.dice import Pool, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gathering import Applied, naming
from campaigns.engine.play import Play
from campaigns.engine.terms import TARGETS, switch
from campaigns.games.savage.rules.blows import AFTER_HARM, AFTER_HIT, HARMLESS, Blow
from campaigns.games.savage.rules.conditions import HELPLESS, REELING
from campaigns.games.savage.rules.shaken import shake
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import trait_target
from campaigns.games.savage.rules.traits import successes, trait_roll

PARALYSES = switch(
    "paralyses",
    "whoever it Shakes or wounds rolls Vigor at {signed} or is Helpless for some rounds",
    game="savage",
)
STUNS = switch("stuns", "whoever it hits rolls Vigor at {signed} or is Shaken for some rounds", game="savage")

for _key in (AILMENTS, HARDSHIPS):
    trait_target(_key, TARGETS[_key].label)
IMMUNITIES.add(HARMLESS, HARMLESS, "savage")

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
    if not source or not victim.up or _immune(victim, "paralysis"):
        return
    if rounds := _overcome(play, victim, source, "2d6", "paralysed"):
        impose_for(play, victim, HELPLESS, rounds)


@AFTER_HIT.register
def stun(play: Play, victim: Savage, blow: Blow) -> None:
    source = _carried(play, blow, STUNS)
    if not source or not victim.up or _immune(victim, "stun"):
        return
    if rounds := _overcome(play, victim, source, "1d6", "stunned, and Shaken"):
        shake(play, victim)
        impose_for(play, victim, REELING, rounds)


def _overcome(play: Play, victim: Savage, source: Applied, usual: str, result: str) -> int:
    """For how many rounds, or 0 if he resists. The sheet can list them: Paralysis (1d6 rounds)."""
    lasting = parse_expression(usual)
    if listed := _ROUNDS.search(source.subject):
        with suppress(Refused):
            lasting = parse_expression(listed[1])
    rolls = [play.roll(trait_roll(victim, "Vigor", extra=[source.modifier()] if source.value else []))]
    if successes(rolls[0]):
        play.log(RESISTED, victim, rolls=rolls, what="the numbness")
        return 0
    if lasting.sides:
        request = RollRequest("Rounds", Pool(lasting.sides), victim.id, modifiers(("", lasting.bonus)))
        rolls.append(play.roll(request))
    rounds = max(1, rolls[1].total if lasting.sides else lasting.bonus)
    play.log(DISABLED, victim, rolls=rolls, what=result, rounds=rounds)
    return rounds
