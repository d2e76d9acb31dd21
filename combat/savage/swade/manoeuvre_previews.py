"""The odds that the forms of the Adventure Edition's manoeuvres show."""

from campaigns.engine.chances import reaches
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.store.viewer import Viewer
from combat.odds.previews import COMMAND_ODDS, command_odds, worded
from combat.odds.sight import as_known, may_know
from combat.savage.area_previews import area_attack
from combat.savage.previews import attempts_of, proviso
from combat.savage.rules.odds import success_chance
from combat.savage.swade.contest_previews import contest
from combat.savage.swade.rules.disarms import Disarm
from combat.savage.swade.rules.monsters import Breathe, Stomp
from combat.savage.swade.rules.objects import Smash, thing_damage
from combat.savage.swade.rules.pushes import Push
from combat.savage.swade.rules.suppression import Suppress

command_odds(Breathe, Stomp, game=SWADE)(area_attack)
COMMAND_ODDS.add(Push.code, contest(lambda state, push: (("Wins", "Raise"), push.futile(state))), SWADE)


@command_odds(Disarm, game=SWADE)
def disarm(viewer: Viewer, state: State, command: Disarm, requests: list[RollRequest]) -> str:
    attempts = attempts_of(viewer, state, command.attack(state))
    request = as_known(viewer, attempts[0].to_land()[0])
    if not may_know(viewer, request):
        return ""
    return worded({"Hit": success_chance(request)}) + proviso(viewer, attempts)


@command_odds(Suppress, game=SWADE)
def suppress(viewer: Viewer, state: State, command: Suppress, requests: list[RollRequest]) -> str:
    figures = {"Distracts": success_chance(requests[0]), "Hits": success_chance(requests[0], 1)}
    return f"{worded(figures)}, before cover"


@command_odds(Smash, game=SWADE)
def smash(viewer: Viewer, state: State, command: Smash, requests: list[RollRequest]) -> str:
    attempt = command.attempt(viewer.state)
    to_hit, enough = command.to_hit(attempt), reaches(thing_damage(attempt), command.hardness)
    return worded({"Breaks": success_chance(to_hit) * enough if to_hit else enough})
