from campaigns.engine.records import Json
from campaigns.games.savage.deluxe.rules.experience import advances, next_advance, next_rank, rank
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/games/savage/_rank.html", "advancement", game=DELUXE)
def standing(viewer: Viewer, character: Savage) -> Json:
    points = character.experience
    return {
        "rank": rank(points),
        "next_rank": next_rank(points),
        "advances": advances(points),
        "next_advance": next_advance(points),
    }
