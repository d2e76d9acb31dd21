"""What the Adventure Edition adds to the odds of an attack, and to the public page of a Trait roll's."""

from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.store.viewer import Viewer
from combat.odds.previews import Figures, command_odds
from combat.odds.views import ODDS_QUERIES
from combat.savage.previews import attack_lines, harm_figures
from combat.savage.rules.attack import Attack
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.odds import fall_chance
from combat.savage.views import TRAIT_RULES, Rules

TRAIT_RULES.add("adventure", Rules("Adventure", binding=True))
TRAIT_RULES.add("conviction", Rules("Adventure, with Conviction", binding=True, bonus_die=6))
ODDS_QUERIES.add(SWADE, "?rules=adventure")


@command_odds(Attack, game=SWADE)
def attack(viewer: Viewer, state: State, command: Attack, requests: list[RollRequest]) -> str:
    return attack_lines(viewer, state, command, _harm)


def _harm(state: State, attempt: Attempt, request: RollRequest) -> Figures:
    """With the chance of his fall, where one Wound would not bring it about."""
    figures, (target,) = harm_figures(state, attempt, request), attempt.targets
    sturdy = figures and target.up and target.wounds < target.wounds_held
    if sturdy and (chance := fall_chance(state, attempt, request)) is not None:
        figures["Incapacitated"] = chance
    return figures
