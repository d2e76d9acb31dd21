"""The page on which Advances are spent, and the panels that lead to it."""

import secrets
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.characters.picker import Option, options
from campaigns.characters.rules.advances.counting import (
    advancement_rules,
    as_of,
    earned,
    next_number,
    recorded,
)
from campaigns.characters.rules.advances.spending import player_may_take_back, which, why_not_take_back
from campaigns.characters.rules.advances.ways import Way
from campaigns.characters.rules.building.acceptance import digest
from campaigns.characters.rules.building.requirements import choices_for
from campaigns.engine.abilities import KINDS
from campaigns.engine.careers import Advance
from campaigns.engine.characters import Character
from campaigns.engine.errors import Missing
from campaigns.engine.records import Json
from campaigns.engine.wording import count_of, listed
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.panels import panel


@dataclass(frozen=True)
class Spent:
    """A line in the list of what his Advances bought."""

    advance: Advance
    which: str
    rank: str
    bought: str

    @property
    def digest(self) -> str:
        return digest(self.advance.bought)


@dataclass(frozen=True)
class Offer:
    way: Way
    picker: list[Option] | None
    closed: str  # Why he can have none of it.
    listed_only: bool = False


def to_spend(viewer: Viewer, sheet: Character) -> str:
    """What waits for him, if the viewer can deal with it."""
    if not (sheet.advances_left > 0 or sheet.advances_spent) or not _acts_for(viewer, sheet):
        return ""
    if sheet.advances_left > 0:
        return f"{count_of(sheet.advances_left, 'Advance')} to spend"
    owed, rules = sum(each.owed for each in sheet.advances_spent), advancement_rules(viewer.game)
    if not (owed and rules and rules.owed_kind):
        return ""
    return f"{count_of(owed, KINDS[rules.owed_kind].lower())} to choose"


def _acts_for(viewer: Viewer, sheet: Character) -> bool:
    """Whoever has only a sheet's link can read it, and do nothing."""
    return (
        bool(viewer.member) and sheet.in_play and viewer.controls(sheet.id) and not viewer.campaign.archived
    )


def ledger(viewer: Viewer, sheet: Character) -> Json | None:
    """What `_ledger.html` shows: the newest first."""
    if not (rules := advancement_rules(viewer.game)):
        return None
    state, spent = viewer.state, sheet.advances_spent
    may_take_back = bool(spent) and _acts_for(viewer, sheet)
    may_take_back = may_take_back and (viewer.referee or player_may_take_back(state, sheet))
    return {
        "who": sheet.id,
        "spent": [Spent(a, which(a), rules.rank(a.number), listed(a.bought)) for a in reversed(spent)],
        "unlisted": next_number(state, sheet) - 1 - recorded(sheet),
        "earned": earned(state, sheet),
        "granted": rules.granted,
        "left": max(0, sheet.advances_left),
        "owing": max(0, -sheet.advances_left),
        "to_spend": to_spend(viewer, sheet),
        "may_take_back": may_take_back,
        "why_not": why_not_take_back(state, sheet) if may_take_back else "",
    }


@panel("campaigns/advancement/_unspent.html", "above_sheet", order=60)
def unspent(viewer: Viewer, sheet: Character) -> Json | None:
    words = to_spend(viewer, sheet) if sheet.active else ""
    return {"who": sheet.id, "words": words} if words and not viewer.state.in_fight(sheet) else None


@panel("campaigns/advancement/_unspent_tag.html", "under_conditions", order=90)
def unspent_in_a_fight(viewer: Viewer, sheet: Character) -> Json | None:
    """It takes no more room there than a condition does."""
    words = to_spend(viewer, sheet) if sheet.active else ""
    return {"who": sheet.id, "words": words} if words and viewer.state.in_fight(sheet) else None


@panel("campaigns/advancement/_waiting.html", "home", "characters", order=12)
def waiting(viewer: Viewer, subject: None) -> Json | None:
    if viewer.state.fight:
        return None
    heroes = [(hero, words) for hero in viewer.state.living_party() if (words := to_spend(viewer, hero))]
    return {"heroes": heroes} if heroes else None


def _offer(viewer: Viewer, way: Way) -> Offer:
    if way.choices is not None:
        return Offer(way, options(way.choices, viewer.game), way.closed, not (viewer.referee or way.typed))
    reasons = [each.closed for each in way.options]
    too_few = not way.typed and reasons.count("") < way.picks
    return Offer(way, None, way.closed or (" ".join(filter(None, reasons)) if too_few else ""))


@campaign_view()
@require_safe
def advance_page(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    card, sheet = own_sheet(viewer, id)
    if not (rules := advancement_rules(viewer.game)):
        raise Missing(f"{viewer.game.title} has no Advances.")
    state, number = viewer.state, next_number(viewer.state, sheet)
    context: Json = {"card": card, "ledger": ledger(viewer, sheet), "key": secrets.token_urlsafe(12)}
    context["strict"] = not viewer.referee
    if to_spend(viewer, sheet):
        table = state.ability_table(viewer.referee)
        if (kind := rules.owed_kind) and (owing := next((a for a in sheet.advances_spent if a.owed), None)):
            choices = choices_for(state, as_of(state, sheet, owing.number), table, kind)
            context["owed"] = {
                "advance": owing,
                "words": count_of(owing.owed, KINDS[kind].lower()),
                "label": f"{KINDS[kind].lower()}s",
                "options": options(choices, viewer.game),
            }
        if sheet.advances_left > 0:
            offers = [_offer(viewer, way) for way in rules.ways(state, sheet, number, table)]
            context |= {"number": number, "rank": rules.rank(number), "offers": offers}
    return page(request, viewer, "campaigns/advancement/advance.html", context)
