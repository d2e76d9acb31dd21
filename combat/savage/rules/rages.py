"""The blows of a rage that go astray."""

from collections.abc import Callable

from campaigns.engine.dice import Roll
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.moods import SWINGS_BLINDLY
from combat.savage.rules.moments import Attacked

_RULE = "triggers#rage"
ASTRAY = EventType(
    "savage.blind_swing",
    "attack",
    "{actor} swings blindly, and hits a neighbour at random: friend or foe.",
    aside="If anyone else is adjacent, deal the damage by hand.",
    rule=_RULE,
    tone="bad",
)


def swing_blindly(goes_astray: Callable[[Play, Roll], bool], play: Play, attacked: Attacked) -> None:
    if attacked.melee and not attacked.repeats and attacked.attacker.switch(SWINGS_BLINDLY):
        for roll in attacked.rolls:
            if goes_astray(play, roll):
                play.log(ASTRAY, attacked.attacker)
