"""The odds that Nomad's forms and prompts show."""

from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.chances import reaches
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.nomad.rules.harm import Treat
from campaigns.games.nomad.rules.throws import TARGET
from campaigns.store.viewer import Viewer
from combat.nomad.rules.attack import Attack
from combat.nomad.rules.duel import EFFORTS, PARRY, RIPOSTE
from combat.nomad.rules.odds import critical_chance, hit_chance, natural_to_parry, parry_odds
from combat.odds.previews import PROMPT_ODDS, Figures, answer_odds, command_odds, worded


def _swing(request: RollRequest) -> Figures:
    return {"Hit": hit_chance(request), "Critical": critical_chance(request)}


@command_odds(RollTrait, Treat, game="nomad")
def throw(viewer: Viewer, state: State, command: Command, requests: list[RollRequest]) -> str:
    (request,) = requests
    return worded({"Success": reaches(request, request.against or TARGET)})


@command_odds(Attack, game="nomad")
def attack(viewer: Viewer, state: State, command: Attack, requests: list[RollRequest]) -> str:
    return worded(_swing(*requests))


@answer_odds(RIPOSTE)
def riposte(state: State, prompt: Prompt, requests: list[RollRequest]) -> Figures:
    return _swing(*requests)


def parry(viewer: Viewer, prompt: Prompt) -> dict[str, Figures]:
    """For every effort, even one that he has too few dice for."""
    natural = natural_to_parry(viewer.state, prompt)
    odds = {effort: parry_odds(effort, natural) for effort in EFFORTS}
    return {effort: {"Parry": each.parry, "Fumble": each.fumble} for effort, each in odds.items()}


PROMPT_ODDS.add(PARRY.kind, parry, "nomad")
