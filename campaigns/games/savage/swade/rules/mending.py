"""Natural healing in the Adventure Edition, where a Critical Failure makes things worse."""

from collections.abc import Iterator

from campaigns.characters.rules.effects import attach, end_effects
from campaigns.characters.rules.harm import CAME_ROUND, CRISES, perish
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY, HOUR
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.healing import HEALING_RULES, MENDS_DAILY, HealingRules
from campaigns.games.savage.rules.knockouts import wake
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, successes, trait_roll
from campaigns.games.savage.rules.wounds import (
    HEALING_INJURY,
    WOUNDED,
    add_wounds,
    fall,
    lose_hold,
    with_wound,
    would_fall,
)
from campaigns.games.savage.swade.rules.harm_terms import MENDED_BY_REPAIR, ONLY_MAGIC_HEALS

SINKING = "Sinking"
CRISIS = 12 * HOUR

MENDS_SOONER = switch("mends_sooner", "rolls for natural healing every {value} days", game=SWADE)

_RULE = "swade-harm#natural-healing"
SANK = EventType(
    "savage.sinking",
    "harm",
    "{actor} takes a turn for the worse, and is down.",
    "Vigor every 12 hours: a failure is death.",
    rule=_RULE,
    tone="bad",
)
LINGERED = EventType("savage.lingers", "harm", "{actor} rolls Vigor to live: {outcome}.", rule=_RULE)


class SwadeHealing(HealingRules):
    def why_no_mending(self, character: Savage) -> str:
        if character.switch(MENDS_DAILY):
            return ""
        if character.switch(MENDED_BY_REPAIR):
            return f"{character.name} does not heal, and has to be repaired."
        return f"Only magic heals {character.name}." if character.switch(ONLY_MAGIC_HEALS) else ""

    def mending(self, character: Savage) -> int:
        sooner = [
            each.value * DAY for each in character.in_force("switch", (MENDS_SOONER,)) if each.value > 0
        ]
        return min([super().mending(character), *sooner])

    def relapse(self, play: Play, character: Savage) -> None:
        before, falls = character.wounds, would_fall(character, 1)
        add_wounds(play, character, 1)
        play.log(WOUNDED, character, fate=" anew", before=before, after=character.wounds)
        if falls and not _sinking(character):
            fall(play, character, "down")
            worst = with_wound(character.wounds)  # Healing that Wound ends it.
            sinking = Effect(name=SINKING, source=HEALING_INJURY, subject=worst, recurs_at=play.now + CRISIS)
            attach(play, character, sinking)
            play.log(SANK, character)
            lose_hold(play, character)


def _sinking(character: Savage) -> Effect | None:
    effects = character.effects.values()
    return next((e for e in effects if e.source == HEALING_INJURY and e.recurs_at is not None), None)


def _crises(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if character.effects and (sinking := _sinking(character)):
            at = state.now if character.up else sinking.recurs_at or 0
            yield Due(at, "Vigor roll to live", character.id, sinking.id)


def _crisis(play: Play, due: Due) -> None:
    character = play.get(Savage, due.who)
    sinking = character.effects[due.ref]
    if not character.up:  # Or else the referee has got him up.
        roll = play.roll(trait_roll(character, "Vigor", "Vigor to live"))
        sinking.recurs_at = play.now + CRISIS
        play.log(LINGERED, character, rolls=[roll], outcome=outcome(roll))
        if not successes(roll):
            perish(play, character, "their Wounds")
        if successes(roll) < 2:
            return
        _wake(play, character)
    end_effects(play, character, lambda effect: effect is sinking)


def _wake(play: Play, character: Savage) -> None:
    if character.state == "down":
        wake(character)
        if character.up:
            play.log(CAME_ROUND, character)


HEALING_RULES.add(SWADE, SwadeHealing())
CRISES.add(SINKING, lambda character: 6 * CRISIS if _sinking(character) else 0, SWADE)
Timer("savage.sinking", Order.SICKNESS, _crises, _crisis)
