"""A rage and a stiff drink in the Adventure Edition, where both end in Fatigue."""

from collections.abc import Iterator

from campaigns.characters.rules.effects import AFTER_GAIN, CLEANUPS, end_effects
from campaigns.characters.rules.fatigue import tire
from campaigns.characters.rules.prompts import unless_lapsed
from campaigns.engine.characters import Character, Effect, FatigueLevel
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.engine.play import Play
from campaigns.engine.prompts import Option, Policy, Question
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.moods import (
    RAGES,
    RAGING,
    SWINGS_BLINDLY,
    can_rage,
    fly_into_rage,
    keep_temper,
)
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import ON_FALLING

FURY, DRINK = "fury", "drink"  # The effects' sources.
BOUT = 5 * ROUND  # A rage has two.
HANGOVER = 4 * HOUR

switch(RAGES, f"when Shaken or wounded by damage, rolls Smarts or is {RAGING}", game=SWADE)
switch(SWINGS_BLINDLY, "a Critical Failure at Fighting hits someone at random", game=SWADE)
BURNS_OUT = switch("burns_out", "1 Fatigue after 5 rounds; another, and it ends, after 10", game=SWADE)
HANGS_OVER = switch("hangs_over", "when its time is up, 1 Fatigue for 4 hours", game=SWADE)


def _options(state: State, prompt: Prompt) -> list[Option]:
    return [
        Option("resist", "Resist", "1", "roll Smarts"),
        Option("yield", "Give in", "2", f"and be {RAGING}"),
    ]


def _answer(play: Play, prompt: Prompt, choice: str) -> None:
    if can_rage(character := play.get(Savage, prompt.who)):
        (keep_temper if choice == "resist" else fly_into_rage)(play, character)


RAGE = Question(
    "rage",
    "Rage",
    "{who} is hurt, and a rage is rising.",
    _options,
    unless_lapsed(_answer),
    rule="swade-harm#rage",
    game=SWADE,
    roll="Smarts",
    policies={
        "resist": Policy("Resist", lambda *_: "resist"),
        "yield": Policy("Give in", lambda *_: "yield"),
    },
    concerns=lambda character: any(character.rules_on((RAGES,))),
)


def _provoke(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    """An NPC is not asked, since a prompt would give his ability away."""
    if not can_rage(victim) or any(p.kind == RAGE.kind and p.who == victim.id for p in play.world.prompts):
        return
    if victim.npc and not victim.standing.get(RAGE.kind):
        keep_temper(play, victim)
    else:
        RAGE.ask(play, victim, None, {})


def _set_going(play: Play, character: Character) -> None:
    """However he came by the condition."""
    for effect in character.effects.values() if character.touches((BURNS_OUT, HANGS_OVER)) else ():
        switches = {rule.what for rule in effect.rules} if effect.source == "condition" else set()
        if BURNS_OUT in switches:
            effect.source, effect.began_at, effect.recurs_at = FURY, play.now, play.now + BOUT
        elif HANGS_OVER in switches:
            effect.source = DRINK


def _bouts(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        for effect in character.effects.values():
            if effect.source == FURY and effect.recurs_at is not None:
                yield Due(effect.recurs_at, f"{effect.name} tires", character.id, effect.id, "owner")


def _burn_out(play: Play, due: Due) -> None:
    character = play.get(Savage, due.who)
    rage = character.effects[due.ref]
    rage.recurs_at = play.now + BOUT
    tire(play, character, FatigueLevel(cause=rage.name))
    if play.now - (rage.began_at or 0) > BOUT:
        end_effects(play, character, lambda effect: effect is rage)


def _subside(play: Play, character: Savage) -> None:
    end_effects(play, character, lambda effect: effect.source == FURY)


def _sober_up(play: Play, character: Character, drink: Effect) -> None:
    """Another drink, or the referee's ending this one, comes before its time is up."""
    if drink.ends_at is not None and drink.ends_at <= play.now:
        tire(play, character, FatigueLevel(cause="Drink", source=DRINK, goes_at=play.now + HANGOVER))


AFTER_HARM.add("rage", _provoke, SWADE)
AFTER_GAIN.add("moods", _set_going, SWADE)
ON_FALLING.add("rage", _subside, SWADE)
CLEANUPS.add(DRINK, _sober_up)
Timer("savage.rage", Order.EFFECTS, _bouts, _burn_out)
