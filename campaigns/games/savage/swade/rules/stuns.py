"""Being Stunned: what comes with it, and coming round."""

from collections.abc import Iterator

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import AFTER_GAIN, GIVERS, end_effects, renew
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
        impose(play, character, PRONE).recurs_at = effect.recurs_at
    impose(play, character, DISTRACTED)
    for follow in ON_STUNNED.of(play.game).values():
        follow(play, play.get(Savage, character.id))


def _floors(effect: Effect) -> bool:
    return turns_on(effect, IS_STUNNED) or turns_on(effect, IS_PRONE)


def _hold_down(play: Play, character: Character) -> None:
    """While he can make no roll against it, the end of the fight does not get him up."""
    for effect in character.effects.values() if character.switch(STAYS_STUNNED) else ():
        if effect.ends == "fight" and _floors(effect):
            effect.ends, effect.recurs_at = "hand", play.now


GIVERS.add(IS_STUNNED, _stun, SWADE)
AFTER_GAIN.add("paralysis", _hold_down, SWADE)


def roll_to_come_round(play: Play, character: Savage) -> None:
    """The free roll as his turn begins."""
    if not (character.up and character.switch(IS_STUNNED)) or character.switch(STAYS_STUNNED):
        return
    for effect in character.effects.values():  # Now that he can roll, the end of the fight gets him up.
        if effect.ends == "hand" and effect.recurs_at is not None and _floors(effect):
            effect.ends = "fight"
    roll = play.roll(trait_roll(character, "Vigor", "Recovery from Stunned", also=[UNSTUN]))
    result = successes(roll)
    play.log(CAME_ROUND if result else STILL_STUNNED, character, rolls=[roll])
    if result:
        end_effects(play, character, lambda effect: turns_on(effect, IS_STUNNED))
        impose(play, character, VULNERABLE, ends="this turn" if result > 1 else None)


def _passing(state: State) -> Iterator[Due]:
    """Outside a fight it lasts a round, as Shaken does. If it has ended sooner, he has still to get up."""
    for character in state.all(Savage, timed=True):
        for effect in character.effects.values():
            if effect.recurs_at is None or state.in_fight(character) or character.switch(STAYS_STUNNED):
                continue
            rises = turns_on(effect, IS_PRONE) and character.up and not character.switch(IS_STUNNED)
            if rises or turns_on(effect, IS_STUNNED):
                yield Due(effect.recurs_at, f"{effect.name} ends", character.id, effect.id)


def _pass(play: Play, due: Due) -> None:
    """With no Pace to count, he gets up too."""
    character = play.get(Savage, due.who)
    end_effects(play, character, lambda e: e.id == due.ref or (character.up and turns_on(e, IS_PRONE)))


Timer("savage.stunned", Order.EFFECTS, _passing, _pass)
