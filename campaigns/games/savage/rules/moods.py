"""Rage that a wound brings on, and courage from a bottle. Each is a condition, whose row has the figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.characters.rules.effects import end_effects
from campaigns.engine.characters import Effect
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, Roll
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, savage, successes, trait_roll

RAGING, FORTIFIED = "Raging", "Fortified"

RAGES = "rages"  # Each edition declares these two switches, in its own words.
SWINGS_BLINDLY = "swings_blindly"
DRINKS = switch("drinks", f"a stiff drink leaves them {FORTIFIED} for an hour", game="savage")

KEPT_TEMPER = EventType("savage.kept_temper", "harm", "{actor} masters the pain.", rule="triggers#rage")
ENRAGED = EventType("savage.enraged", "harm", "{actor} flies into a rage!", rule="triggers#rage")
CALMING = EventType("savage.calming", "roll", "{actor} tries to calm down: {outcome}.", rule="triggers#rage")
DRANK = EventType("savage.drank", "effect", "{actor} takes a stiff drink.", rule="triggers#a-stiff-drink")


def fly_into_rage(play: Play, character: Savage, rolls: Sequence[Roll] = ()) -> None:
    play.log(ENRAGED, character, rolls=rolls)
    impose(play, character, RAGING)


def keep_temper(play: Play, character: Savage) -> None:
    """He tries to."""
    roll = play.roll(trait_roll(character, "Smarts"))
    if successes(roll):
        play.log(KEPT_TEMPER, character, rolls=[roll], secret=character.npc)
    else:
        fly_into_rage(play, character, [roll])


def can_rage(character: Savage) -> bool:
    return bool(character.switch(RAGES)) and character.up and not condition_on(character, RAGING)


def rage_of(character: Savage) -> Effect:
    if (rage := condition_on(character, RAGING)) is None:
        raise Stale(f"{character.name} is not {RAGING}.")
    return rage


def try_to_calm(play: Play, character: Savage) -> None:
    rage = rage_of(character)
    roll = play.roll(trait_roll(character, "Smarts", extra=[Modifier("Calming down", -2)]))
    play.log(CALMING, character, rolls=[roll], outcome=outcome(roll))
    if successes(roll):
        end_effects(play, character, lambda effect: effect is rage)


@dataclass(kw_only=True)
class Drink(Command):
    code = "savage.drink"
    label = "Take a stiff drink"
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        drinker = savage(play, self.who)
        if not drinker.switch(DRINKS):
            raise Refused(f"A drink changes none of {drinker.name}'s figures.")
        require_able(drinker)
        play.log(DRANK, drinker)
        impose(play, drinker, FORTIFIED, ends="time", ends_at=play.now + HOUR)
