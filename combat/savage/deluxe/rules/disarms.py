"""Deluxe's Disarm: a blow to the arm, whose damage his Strength has to reach."""

from dataclasses import dataclass

from campaigns.engine.characters import Item
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.traits import trait_roll
from combat.savage.rules.attack import FOLLOW_THROUGH, Attack, deliver
from combat.savage.rules.hits import carry_out
from combat.savage.rules.manoeuvres.base import intangible
from combat.savage.rules.manoeuvres.disarms import Disarming, droppable, hold_on
from combat.savage.rules.situation import CalledShot


@dataclass(kw_only=True)
class Disarm(Disarming):
    code = "savage.disarm"

    def called_shot(self, weapon: Item) -> CalledShot:
        return "arm"

    def run(self, play: Play) -> None:
        deliver(play, [self.begin(play)])


def _knock_away(play: Play, attack: Attack) -> None:
    (attempt,), ticks = attack.attempts(play), attack.situation.ticks
    actor, (target,) = attempt.armed.attacker, attempt.targets
    # It is made before the blow's own wounds count against him.
    grip, weapon = trait_roll(target, "Strength", "Grip", ticks=ticks), droppable(target)
    futile = intangible(target, actor, attempt.tags(target), ticks)
    (made,) = carry_out(play, [attempt])
    if futile or not (made.damage and weapon):
        return
    grip.against = made.damage[0]
    hold_on(play, actor, target, weapon, grip)


FOLLOW_THROUGH.add("disarm", _knock_away, DELUXE)
