"""A rage in a fight: the blows that go astray, and coming out of it."""

from collections.abc import Callable
from dataclasses import dataclass

from campaigns.engine.commands import Command
from campaigns.engine.dice import Roll
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.moods import SWINGS_BLINDLY, rage_of, try_to_calm
from campaigns.games.savage.rules.traits import savage
from combat.rules.fights import passing_fight, running_fight
from combat.savage.rules.hold import act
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


@dataclass(kw_only=True)
class CalmDown(Command):
    """It takes his whole turn."""

    code = "savage.calm_down"
    label = "Try to calm down"
    by_owner = True

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        rage_of(character)
        fight = running_fight(play) if play.in_fight(character) else passing_fight(play, [character.id])
        act(play, fight, character)
        try_to_calm(play, character)
