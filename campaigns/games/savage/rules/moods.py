"""Rage that a wound brings on, and courage from a bottle. Each is a condition, whose row has the figures."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.terms import switch
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import savage, successes, trait_roll

RAGING, FORTIFIED = "Raging", "Fortified"

RAGES = switch("rages", f"when wounded, rolls Smarts or is {RAGING}", game="savage")
SWINGS_BLINDLY = switch("swings_blindly", "a Fighting die of 1 hits a random neighbour", game="savage")
DRINKS = switch("drinks", f"a stiff drink leaves them {FORTIFIED} for an hour", game="savage")

KEPT_TEMPER = EventType("savage.kept_temper", "harm", "{actor} masters the pain.", rule="triggers#rage")
ENRAGED = EventType("savage.enraged", "harm", "{actor} flies into a rage!", rule="triggers#rage")
DRANK = EventType("savage.drank", "effect", "{actor} takes a stiff drink.", rule="triggers#a-stiff-drink")


@AFTER_HARM.register
def rage(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    if not (wounds and victim.up and victim.switch(RAGES)) or condition_on(victim, RAGING):
        return
    roll = play.roll(trait_roll(victim, "Smarts"))
    if successes(roll):
        play.log(KEPT_TEMPER, victim, rolls=[roll], secret=victim.npc)
    else:
        play.log(ENRAGED, victim, rolls=[roll])
        impose(play, victim, RAGING)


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
