"""The odds of a Trick."""

from campaigns.engine.dice import RollRequest
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from combat.odds.previews import Figures, answer_odds, command_odds, worded
from combat.savage.deluxe.rules.tricks import RULING, TRICKED, Trick
from combat.savage.rules.odds import opposed_chance


def _trick(state: State, actor: RollRequest, target: RollRequest) -> Figures:
    if state.get(Savage, target.who).under(TRICKED):
        return {}
    return {
        "Works": opposed_chance(actor, target, 0, state),
        "Shakes": opposed_chance(actor, target, 1, state),
    }


@command_odds(Trick, game=DELUXE, blanks={"description": "Not yet described"})
def trick(viewer: Viewer, state: State, command: Trick, requests: list[RollRequest]) -> str:
    return worded(_trick(state, *requests))


@answer_odds(RULING)
def ruling(state: State, prompt: Prompt, requests: list[RollRequest]) -> Figures:
    return _trick(state, *requests)
