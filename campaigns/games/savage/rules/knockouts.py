"""Being Incapacitated by a blow that was not meant to kill."""

from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.characters.rules.harm import rise
from campaigns.engine.characters import Character, Effect
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage

KNOCKED_OUT = "knockout"  # The effect's source.
UNCONSCIOUS = "Unconscious"
_RULE = "savage#nonlethal-blows"
FELLED = EventType(
    "savage.knocked_out", "harm", "{actor} is knocked out.", "For {hours:hour}.", rule=_RULE, tone="bad"
)
WOKE = EventType("savage.woke", "harm", "{actor} comes round.", rule=_RULE, tone="good")


def knock_out(play: Play, character: Savage) -> None:
    """He is already down."""
    roll = play.roll(RollRequest("Hours unconscious", Pool((6,)), character.id))
    ends_at = play.now + roll.total * HOUR
    attach(play, character, Effect(name=UNCONSCIOUS, ends="time", ends_at=ends_at, source=KNOCKED_OUT))
    play.log(FELLED, character, rolls=[roll], hours=roll.total)


def forget_knockout(character: Savage) -> None:
    """He is up again, or worse than unconscious."""
    if character.effects:
        character.effects = {id: e for id, e in character.effects.items() if e.source != KNOCKED_OUT}


def wake(character: Savage) -> None:
    """He is no longer down for his wounds. An Extra cannot be up with the one that felled him."""
    rise(character)
    if not character.wild_card:
        character.wounds = min(character.wounds, character.wounds_held)
        character.mending_since = character.mending_since if character.wounds else None


def _come_round(play: Play, character: Character, effect: Effect) -> None:
    sleeper = play.get(Savage, character.id)
    if sleeper.state == "down":
        wake(sleeper)
        if sleeper.up:
            play.log(WOKE, sleeper)


CLEANUPS.add(KNOCKED_OUT, _come_round)
