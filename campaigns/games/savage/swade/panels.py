from campaigns.engine.records import Json
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.conviction import may_spend
from campaigns.games.savage.swade.rules.sheet import SwadeSheet
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/games/savage/_rank.html", "advancement", game=SWADE)
def standing(viewer: Viewer, character: SwadeSheet) -> Json:
    return {"rank": character.rank, "next_rank": character.next_rank}


@panel("campaigns/games/savage/swade/_conviction.html", "under_conditions", order=11, game=SWADE)
def conviction(viewer: Viewer, character: SwadeSheet) -> Json | None:
    """Only in a fight, where it is urgent. The sheet's menu always has it."""
    urgent = not viewer.read_only and may_spend(viewer.state, character) and viewer.state.in_fight(character)
    return {"holder": character} if urgent else None
