"""A rage in Deluxe: which blows go astray, and coming out of it."""

from dataclasses import dataclass
from functools import partial

from campaigns.engine.commands import Command
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.moods import rage_of, try_to_calm
from campaigns.games.savage.rules.traits import savage, shows_a_one
from combat.rules.fights import passing_fight, running_fight
from combat.savage.rules.hold import act
from combat.savage.rules.moments import AFTER_ATTACK
from combat.savage.rules.rages import swing_blindly

AFTER_ATTACK.add("swing_blindly", partial(swing_blindly, lambda play, roll: shows_a_one(roll)), DELUXE)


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
