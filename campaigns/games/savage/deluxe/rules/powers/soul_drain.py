"""Reaching for more Power Points, at the risk of a wound."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import require_able
from campaigns.engine.commands import Command
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.games.savage.rules.knockouts import knock_out
from campaigns.games.savage.rules.powers.points import change_points
from campaigns.games.savage.rules.powers.terms import RULES, SOUL_DRAIN
from campaigns.games.savage.rules.sheet import OWN_POINTS
from campaigns.games.savage.rules.traits import outcome, savage, successes, trait_roll
from campaigns.games.savage.rules.wounds import fall, lose_hold, wound

SOUL_DRAINED = EventType(
    "savage.soul_drained",
    "roll",
    "{actor} reaches for more power: {outcome}.",
    "{gained:Power Point} gained.",
    rule=f"{RULES}power-points",
)


@dataclass(kw_only=True)
class DrainSoul(Command):
    """It is no action, so that he can cast with the points at once."""

    code = "savage.drain_soul"
    label = "Reach for Power Points"
    by_owner = True

    who: CharacterId
    points: Annotated[int, Meta(ge=1, le=30)]
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        if not character.switch(SOUL_DRAIN):
            raise Refused(f"{character.name} has no ability that allows that.")
        require_able(character)
        if self.points > (spent := character.power_spent.get(OWN_POINTS, 0)):
            raise Refused(f"{character.name} has room for {spent} more at most.", "points")
        extra = modifiers(("Points wanted", -self.points))
        roll = play.roll(trait_roll(character, "Spirit", extra=extra, ticks=self.ticks))
        gained = change_points(play, character, OWN_POINTS, self.points) if successes(roll) else 0
        play.log(SOUL_DRAINED, character, rolls=[roll], outcome=outcome(roll), gained=gained)
        if not gained:
            wound(play, character, 1)
        if roll.total <= 1 and character.up:
            fall(play, character, "down")
            knock_out(play, character)
            lose_hold(play, character)
