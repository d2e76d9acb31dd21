"""Cooperative rolls: each success and raise of a helper's is +1."""

from dataclasses import dataclass

from campaigns.engine.dice import Modifier, Roll, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.cooperation import MOST_HELP, UNLIMITED, HelpedRoll
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes

HELP = "help"  # The effect's source.

NO_HELP = EventType(
    "savage.no_help", "roll", "{actor} is no help to {target} with {trait}.", rule="savage#cooperative-rolls"
)
HELPED = EventType(
    "savage.helped",
    "roll",
    "{actor} helps {target} with {trait}: {bonus:signed}.",
    rule="savage#cooperative-rolls",
    tone="good",
)


def check_helper(play: Play, helper: Savage, trait: str) -> None:
    if helper.die(trait) is None:
        play.warn(f"{helper.name} helped with {trait}, unskilled.")


def lend(play: Play, lead: Savage, trait: str, roll: Roll, so_far: int) -> int:
    """Tell of a helper's roll. Returns all the help that the lead now has."""
    helper, total = play.get(Savage, roll.request.who), so_far + successes(roll)
    total = total if trait == UNLIMITED else min(total, MOST_HELP)
    play.log(
        HELPED if successes(roll) else NO_HELP, helper, lead, rolls=[roll], trait=trait, bonus=total - so_far
    )
    return total


@dataclass(kw_only=True)
class Cooperate(HelpedRoll):
    """The modifier is for them all, since the task is the same."""

    code = "savage.cooperate"
    label = "Cooperative roll"
    in_fights = "Help"

    def help(self, play: Play, lead: Savage, trait: str, helpers: list[Savage]) -> list[Modifier]:
        bonus = 0
        for helper in helpers:
            check_helper(play, helper, trait)
        requests = [play.game.roll_request(play, each, trait, "", self.extra, self.ticks) for each in helpers]
        for roll in play.roll_all(requests):
            bonus = lend(play, lead, trait, roll, bonus)
        return modifiers(("Help", bonus))
