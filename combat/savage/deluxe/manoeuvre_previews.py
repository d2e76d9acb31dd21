"""The odds that the forms of Deluxe's manoeuvres show."""

from campaigns.engine.chances import NEVER, reaches
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from combat.odds.previews import command_odds, worded
from combat.odds.sight import sees_numbers
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.deluxe.rules.grapples import Crush, Escape, Grapple
from combat.savage.deluxe.rules.helping import Help
from combat.savage.deluxe.rules.pushes import Push
from combat.savage.deluxe.rules.suppression import Suppress
from combat.savage.deluxe.rules.wills import WillTest
from combat.savage.rules.odds import opposed_chance, success_chance

# What a success is called, and a raise if that does more.
_OUTCOMES: dict[type[Command], tuple[str, ...]] = {
    WillTest: ("Works", "Shakes"),
    Push: ("Wins", "Raise"),
    Crush: ("Wins", "Raise"),
    Escape: ("Breaks free",),
    Grapple: ("Holds", "Shakes"),
    Disarm: ("Hit", "Raise"),
    Help: ("Helps", "Raise"),
    Suppress: ("On target",),
}


@command_odds(*_OUTCOMES, game=DELUXE)
def manoeuvre(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    own, *resistance = requests
    outcomes = _OUTCOMES[type(command)]
    immune = isinstance(command, WillTest) and command.immunity(state.get(Savage, command.target))
    if immune or (isinstance(command, Grapple | Push) and command.futile(state)):
        return worded(dict.fromkeys(outcomes, NEVER))
    figures = {
        name: opposed_chance(own, resistance[0], raises, state) if resistance else success_chance(own, raises)
        for raises, name in enumerate(outcomes)
    }
    unknown = isinstance(command, Disarm) and not sees_numbers(viewer, command.target)
    return worded(figures) + ", as far as you know" * unknown


@command_odds(FullDefense, game=DELUXE)
def full_defense(viewer: Viewer, state: State, command: FullDefense, requests: list[RollRequest]) -> str:
    parry = state.get(Savage, command.who).parry
    return worded({f"Better than Parry {parry}": reaches(requests[0], parry + 1)})
