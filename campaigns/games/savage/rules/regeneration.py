"""Wounds that close by themselves, a roll each round, in a fight or out of one."""

from collections.abc import Callable, Iterator

from campaigns.characters.rules.effects import GAINED, attach
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import AFTER_HARM, WEAKNESS, Blow, met_with
from campaigns.games.savage.rules.healing import MOST_HEALED, heal
from campaigns.games.savage.rules.sheet import REGENERATES, Savage
from campaigns.games.savage.rules.traits import outcome, successes, trait_roll
from campaigns.games.savage.rules.wounds import HEALING_INJURY

LASTING_WOUND = "Lasting wound"

# Each says whether his turn brings the roll, so that the clock must not.
ROLLS_ON_HIS_TURN: Registry[Callable[[State, Savage], bool]] = Registry("turn that regenerates")

KNITS = EventType(
    "savage.regenerates",
    "harm",
    "{actor} rolls Vigor to mend: {outcome}.",
    rule="triggers#regeneration",
    tone="quiet",
)


def _lasting(character: Savage) -> list[Effect]:
    return [e for e in character.effects.values() if (e.name, e.source) == (LASTING_WOUND, HEALING_INJURY)]


@AFTER_HARM.register
def note_lasting_wounds(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    """Those that its weakness deals have to heal as anyone's do."""
    if not (wounds and victim.active and victim.switch(REGENERATES)):
        return
    victim.mending_since = play.now
    if WEAKNESS in met_with(victim, blow):
        for _ in range(min(wounds, victim.wounds - len(_lasting(victim)))):
            attach(play, victim, Effect(name=LASTING_WOUND, source=HEALING_INJURY, of=victim.id))
            play.log(GAINED, victim, effect=LASTING_WOUND, secret=victim.npc)


def _is_mending(character: Savage) -> bool:
    return character.wounds > len(_lasting(character)) and bool(character.switch(REGENERATES))


def regenerate(play: Play, character: Savage) -> None:
    if not _is_mending(character):
        return
    character.mending_since = play.now
    roll = play.roll(trait_roll(character, "Vigor"))
    closed = min(successes(roll), MOST_HEALED, character.wounds - len(_lasting(character)))
    play.log(KNITS, character, rolls=[roll], outcome=outcome(roll), secret=character.npc)
    heal(play, character, closed, treated=False)


def _rolls(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if _is_mending(character) and not any(
            rolls(state, character) for rolls in ROLLS_ON_HIS_TURN.of(character).values()
        ):
            at = (character.mending_since or 0) + ROUND
            yield Due(at, "Regeneration roll", character.id, audience="owner")


def _roll(play: Play, due: Due) -> None:
    regenerate(play, play.get(Savage, due.who))


Timer("savage.regeneration", Order.EFFECTS, _rolls, _roll)
