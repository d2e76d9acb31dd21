"""The fight page and the table view."""

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import Card, cards
from campaigns.visibility.sightings import others_seen_in
from campaigns.web.access import campaign_view
from campaigns.web.fields import Id
from campaigns.web.frame import page
from campaigns.web.menus import Tab
from combat.actions.library import library_preview
from combat.actions.turns import attack_slug
from combat.board import FIGHT_PAGES, Board, board_of, coming_turns
from combat.rules.fights import Fight
from combat.stat_blocks import stat_block_context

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


def _page(request: HttpRequest, viewer: Viewer, fight: Fight) -> HttpResponse:
    context = fight_context(viewer, fight)
    if fight.status == "running":
        board: Board = context["board"]
        board.chosen = _chosen(request, board)
        context["coming"] = coming_turns(board, viewer)
        if (card := _featured(board)) and card.sheet:
            attacks = {id: attack_slug(viewer, card.sheet, item) for id, item in card.sheet.items.items()}
            context["fighter"] = {"card": card} | stat_block_context(viewer, card.sheet, attacks)
    return page(request, viewer, f"combat/{fight.status}.html", context)


def _chosen(request: HttpRequest, board: Board) -> int | None:
    """Only someone whose sheet the viewer may read. The choice lapses with the turn that it was made in."""
    if request.GET.get("turn") not in (None, str(board.turn_key)):
        return None
    readable = {str(row.card.id): row.card.id for row in board.rows if row.card.sheet}
    return readable.get(request.GET.get("chosen", ""))


def _featured(board: Board) -> Card | None:
    """Whose stat block is shown: the chosen fighter's, the acting one's, or else the viewer's own."""
    readable = {row.card.id: row.card for row in board.rows if row.card.sheet}
    wanted = [board.chosen, board.acting and board.acting.id, *readable]
    return next((readable[id] for id in wanted if id in readable), None)


@campaign_view()
@require_safe
def fight_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    return _page(request, viewer, viewer.state.get(Fight, id))


@campaign_view()
@require_safe
def table(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Whatever is going on: the running fight, or else the party and the campaign's log."""
    if isinstance(fight := viewer.state.fight, Fight):
        return _page(request, viewer, fight)
    return page(request, viewer, "combat/table.html", {"party": cards(viewer.state.party(), viewer)})


@campaign_view(referee=True)
@require_safe
def library_npc(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The stat block of whoever is picked in "Add from the library"."""
    try:
        id = Id(required=False).clean(request.GET.get("template"))
    except ValidationError:
        raise Http404 from None
    return HttpResponse(library_preview(viewer, id) if id else "")
