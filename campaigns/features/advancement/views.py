from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.characters.rules.money import written
from campaigns.engine.characters import Character
from campaigns.engine.dice import signed
from campaigns.engine.records import Json
from campaigns.features.advancement.selectors import career
from campaigns.features.advancement.spending_views import ledger
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.panels import panel


@panel("campaigns/advancement/_sheet.html", "sheet", order=20)
def advancement(viewer: Viewer, character: Character) -> Json | None:
    """A game adds its own terms, such as Rank, in the `advancement` slot."""
    count = viewer.game.progress.of(character)
    if character.npc and not (count or character.advances_left or character.advances_spent):
        return None
    return {"earner": character, "progress": count, "ledger": ledger(viewer, character)}


@campaign_view()
@require_safe
def career_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    card, sheet = own_sheet(viewer, id)
    nights = [
        {
            "number": night.number,
            "lines": night.lines,
            "progress": night.progress,
            "progress_gained": night.progress_gained and signed(night.progress_gained),
            "money": written(night.money),
            "money_gained": night.money_gained
            and f"{'+' if night.money_gained > 0 else '−'}{written(abs(night.money_gained))}",
        }
        for night in career(viewer, id)
    ]
    context = {"card": card, "nights": nights, "ledger": ledger(viewer, sheet)}
    return page(request, viewer, "campaigns/advancement/career.html", context)
