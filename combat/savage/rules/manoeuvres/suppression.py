"""Suppressive fire: spraying an area to keep heads down."""

from dataclasses import dataclass

from campaigns.characters.rules.inventory import fire
from campaigns.engine.characters import Item
from campaigns.engine.dice import Roll
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes
from combat.savage.rules.manoeuvres.places import AreaAttempt, AtAPlace, roll_to_land

_RULE = "manoeuvres#suppressive-fire"
SPRAYED = EventType(
    "savage.suppressed", "attack", "{actor} lays down fire on {others}, with {weapon}.", rule=_RULE
)
WASTED = EventType("savage.not_suppressed", "attack", "{actor}'s suppressive fire goes wide.", rule=_RULE)
NERVE = EventType("savage.under_fire", "attack", "{actor} {how}.", rule=_RULE)


@dataclass(kw_only=True)
class Suppressing(AtAPlace):
    label = "Suppressive fire"
    needs_a_fight = True

    def rounds(self, weapon: Item) -> int:
        raise NotImplementedError

    def pin_down(self, play: Play, attempt: AreaAttempt, roll: Roll, crowd: list[Savage]) -> None:
        """What a roll that is on target does to them."""
        raise NotImplementedError

    def run(self, play: Play) -> None:
        attempt, crowd = self.begin(play)
        attacker, _, weapon, _ = attempt.armed
        assert weapon
        if unfit := [each for each in crowd if each is attacker or not each.up]:
            raise Refused(
                f"{unfit[0].name} cannot be kept down by this. Choose others who are up.", "targets"
            )
        fire(play, attacker, weapon, self.rounds(weapon))
        roll = roll_to_land(play, attempt.request())
        if successes(roll):
            play.log(SPRAYED, attacker, others=crowd, rolls=[roll], weapon=weapon.name)
            self.pin_down(play, attempt, roll, crowd)
        else:
            play.log(WASTED, attacker, rolls=[roll])
