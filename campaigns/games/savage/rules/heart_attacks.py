"""The worst result of the Fear table."""

from collections.abc import Callable

from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.characters.rules.harm import worsen
from campaigns.engine.characters import Character, Effect
from campaigns.engine.dice import Pool, Roll, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.games.savage.rules.last_breath import cheats_death
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from campaigns.games.savage.rules.wounds import fall, lose_hold

HEART_ATTACK = "heart attack"  # The effect's source.
TO_SURVIVE, TO_TREAT = -2, -4

_RULE = "savage#fear"
STRICKEN = EventType(
    "savage.heart_fails",
    "harm",
    "{actor} is down, and dying of a heart attack.",
    "Dead in {rounds:round}, unless a Healing roll at −4 succeeds.",
    rule=_RULE,
    tone="bad",
)
DIED = EventType("savage.heart_stops", "harm", "{actor} dies of a heart attack.", rule=_RULE, tone="bad")


def heart_attack(weather: Callable[[Play, Savage, Roll], None], play: Play, character: Savage) -> None:
    """`weather` is what follows if his heart holds. It tells of the Vigor roll."""
    vigor = play.roll(
        trait_roll(character, "Vigor", "Heart attack", extra=modifiers(("Heart attack", TO_SURVIVE)))
    )
    if successes(vigor):
        weather(play, character, vigor)
        return
    rounds = play.roll(RollRequest("Rounds to live", Pool((6, 6)), character.id))
    fall(play, character, "down")
    ends_at = play.now + rounds.total * ROUND
    attach(play, character, Effect(name="Heart attack", ends="time", ends_at=ends_at, source=HEART_ATTACK))
    play.log(STRICKEN, character, rolls=[vigor, rounds], rounds=rounds.total)
    lose_hold(play, character)


def _run_out(play: Play, character: Character, effect: Effect) -> None:
    """Ended before its time, by treatment or by the referee, it spares him. So does his being got up."""
    if effect.ends_at is not None and play.now >= effect.ends_at and character.state in ("down", "bleeding"):
        if cheats_death(play, play.get(Savage, character.id)):
            return
        worsen(play, character, "dead")
        play.get(Savage, character.id).bleeds_at = None
        play.log(DIED, character)


CLEANUPS.add(HEART_ATTACK, _run_out)
