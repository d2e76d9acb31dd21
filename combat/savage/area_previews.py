"""The odds that the forms for area attacks show."""

from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from combat.odds.previews import command_odds, worded
from combat.savage.rules.manoeuvres.areas import AreaAttack, AreaDamage
from combat.savage.rules.odds import success_chance


@command_odds(AreaAttack, game="savage")
def area_attack(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    return worded({"On target": success_chance(requests[0]), "Raise": success_chance(requests[0], 1)})


@command_odds(AreaDamage, game="savage")
def area_damage(viewer: Viewer, state: State, command: AreaDamage, requests: list[RollRequest]) -> str:
    dives = [request for request in requests if request.against is not None]
    chances = [worded({state.get(Savage, dive.who).name: success_chance(dive)}) for dive in dives]
    return f"Gets clear: {' · '.join(chances)}" if chances else ""
