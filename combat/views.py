"""The fight page and the table view."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import cards
from campaigns.visibility.sightings import others_seen_in
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from combat.board import FIGHT_PAGES, board_of
from combat.rules.fights import Fight

Tab("Table", "table", 10)


def fight_context(viewer: Viewer, fight: Fight) -> Json:
    board, pages = board_of(fight, viewer), FIGHT_PAGES.for_game(viewer.game)
    if board is None:
        raise Http404
    context: Json = {"board": board, "fight": fight, "pages": pages}
    if board.may_act and not viewer.state.world.prompts:
        context |= pages.turn_context(viewer, fight, board)
    if fight.status == "ended" and not viewer.referee:
        listed = [row.card.id for row in board.rows]
        context["also_seen"] = sorted(others_seen_in(viewer, fight.id, listed).values())
    return context


@campaign_view()
@require_safe
def fight_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    fight = viewer.state.get(Fight, id)
    return page(request, viewer, f"combat/{fight.status}.html", fight_context(viewer, fight))


@campaign_view()
@require_safe
def table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Whatever is going on: the running fight, or else the party and the campaign's log."""
    if isinstance(fight := viewer.state.fight, Fight):
        return page(request, viewer, "combat/running.html", fight_context(viewer, fight))
    return page(request, viewer, "combat/table.html", {"party": cards(viewer.state.party(), viewer)})
