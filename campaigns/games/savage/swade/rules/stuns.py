"""Being Stunned: what comes with it, and coming round."""

from collections.abc import Iterator

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import GIVERS, end_effects, renew
from campaigns.engine.characters import Character, Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import PRONE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.swade.rules.states import (
    DISTRACTED,
    IS_PRONE,
    IS_STUNNED,
    ON_STUNNED,
    STAYS_STUNNED,
    UNSTUN,
    VULNERABLE,
    turns_on,
)

_RULE = "swade-states#stunned"
CAME_ROUND = EventType("savage.came_round", "harm", "{actor} comes round.", rule=_RULE, tone="good")
STILL_STUNNED = EventType("savage.still_stunned", "harm", "{actor} is still Stunned.", rule=_RULE)


def _stun(play: Play, character: Character, effect: Effect) -> None:
    if effect.ends == "hand" and not play.in_fight(character):
        effect.recurs_at = play.now + ROUND
    renew(play, character, effect)
    if not character.switch(IS_PRONE):
        impose(play, character, PRONE)
    impose(play, character, DISTRACTED)
    for follow in ON_STUNNED.of(play.game).values():
        follow(play, play.get(Savage, character.id))


GIVERS.add(IS_STUNNED, _stun, SWADE)


def roll_to_come_round(play: Play, character: Savage) -> None:
    """The free roll as his turn begins."""
    if not (character.up and character.switch(IS_STUNNED)) or character.switch(STAYS_STUNNED):
        return
    roll = play.roll(trait_roll(character, "Vigor", "Recovery from Stunned", also=[UNSTUN]))
    result = successes(roll)
    play.log(CAME_ROUND if result else STILL_STUNNED, character, rolls=[roll])
    if result:
        end_effects(play, character, lambda effect: turns_on(effect, IS_STUNNED))
        impose(play, character, VULNERABLE, ends="this turn" if result > 1 else None)


def _passing(state: State) -> Iterator[Due]:
    """Outside a fight it lasts a round, as Shaken does."""
    for character in state.all(Savage, timed=True):
        for effect in character.effects.values():
            stunned = effect.recurs_at is not None and turns_on(effect, IS_STUNNED)
            if stunned and not (state.in_fight(character) or character.switch(STAYS_STUNNED)):
                yield Due(effect.recurs_at or 0, f"{effect.name} ends", character.id, effect.id)


def _pass(play: Play, due: Due) -> None:
    """With no Pace to count, he gets up too."""
    character = play.get(Savage, due.who)
    end_effects(play, character, lambda e: e.id == due.ref or (character.up and turns_on(e, IS_PRONE)))


Timer("savage.stunned", Order.EFFECTS, _passing, _pass)
