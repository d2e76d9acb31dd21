"""The list of characters, and the sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.characters.offers import newer_rows
from campaigns.characters.rules.edits import SHARED_LABELS, describe_value
from campaigns.characters.rules.inventory import grown_on, usual_place
from campaigns.characters.wording import SHEET_WORDING
from campaigns.engine.ability_names import heading
from campaigns.engine.characters import PLACES, Character, Effect, Item
from campaigns.engine.dice import signed
from campaigns.engine.gear import CONCEALMENT
from campaigns.engine.records import Json
from campaigns.store.names import named
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import Card, own_sheet
from campaigns.web.access import campaign_view
from campaigns.web.frame import page
from campaigns.web.listing import FindForm, Listing
from campaigns.web.menus import Tab

Tab("Characters", "characters", 20)

SHELVES = {"pc": "Party", "npc": "NPCs", "library": "NPC library", "archived": "Archived"}
SHEET_TABS = {"play": "Play", "abilities": "Abilities", "gear": "Gear", "health": "Health", "story": "Story"}


@dataclass
class InventoryRow:
    character: Character
    item: Item
    figures: str
    size: str  # Blank for what is part of him.
    ready_in: str  # Where one tap would put it.
    outdated: bool
    shortfall: str  # What he lacks to use it well.
    fits_off_hand: bool

    @property
    def ready_label(self) -> str:
        return {"hand": "Ready", "worn": "Wear"}.get(self.ready_in, "Stow")


@dataclass
class Profile:
    """A character in the list of them."""

    card: Card
    concept: list[str]
    summary: str
    player: str


def _summary(character: Character) -> str:
    names = [heading(text) for kind, text in character.names() if kind != "archetype"]
    return character.description or ", ".join(names)


def _profiles(viewer: Viewer, cards: Iterable[Card]) -> list[Profile]:
    """The party knows who its heroes are. The rest is for whoever may read the sheet."""
    wording = SHEET_WORDING.for_game(viewer.game)
    players = dict(viewer.campaign.seats.values_list("character", "member__user__username"))
    return [
        Profile(
            card,
            wording.concept(viewer.state.get(Character, card.id)) if card.sheet or not card.npc else [],
            _summary(card.sheet) if card.sheet else "",
            players.get(card.id, ""),
        )
        for card in cards
    ]


@campaign_view()
@require_safe
def character_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shelves = SHELVES if viewer.referee else {"pc": SHELVES["pc"]}
    shelf = request.GET["shelf"] if request.GET.get("shelf") in shelves else "pc"
    form = FindForm(request.GET)
    rows = viewer.campaign.records.filter(family=Character.family, archived=shelf == "archived")
    if shelf != "archived":
        rows = rows.filter(shelf=shelf)
    listing = Listing(viewer, named(rows, form.wanted).order_by(Lower("name"), "number"))
    shown = listing.page(request)
    context = {"shelves": shelves, "shelf": shelf, "form": form, "page": shown}
    context["profiles"] = _profiles(viewer, shown)
    context["new_role"] = "pc" if shelf == "archived" else shelf
    return page(request, viewer, "campaigns/characters/list.html", context)


def _is_boon(effect: Effect) -> bool:
    """Whether it only adds to his figures, or takes from those of his foes."""
    gains = [value > 0 for value in effect.modifiers.values()]
    for rule in effect.rules:
        gains.append(rule.how in ("add", "step") and (rule.value > 0) != (rule.whose == "against"))
    return bool(gains) and all(gains)


def sheet_context(viewer: Viewer, id: int) -> Json:
    card, character = own_sheet(viewer, id)
    game, wording = viewer.game, SHEET_WORDING.for_game(viewer.game)
    limit = game.load_limit(character)
    return {
        "card": card,
        "sheet": character,
        "game": game,
        "tabs": SHEET_TABS,
        "concept": wording.concept(character),
        "description": character.description,
        "boons": {id for id, effect in character.effects.items() if _is_boon(effect)},
        "sums": [vital for vital in card.vitals if vital.sum],
        "playable": character.in_play,
        "load_limit": limit,
        "overloaded": limit is not None and character.load > limit,
        "cautions": game.cautions(character),
        "standing": character.standing and describe_value(SHARED_LABELS["standing"], character.standing),
        "inventory": _inventory(viewer, character),
    }


def _inventory(viewer: Viewer, character: Character) -> list[tuple[str, list[InventoryRow]]]:
    game, items = viewer.game, character.items.values()
    newer = newer_rows(viewer, list(items))
    places: dict[str, list[InventoryRow]] = {place: [] for place in PLACES}
    for item in items:
        ready_in = {"carried": usual_place(item.gear), "confiscated": ""}.get(item.place, "carried")
        size = f"{CONCEALMENT[item.gear.concealment]}, {signed(item.gear.concealment)} to spot"
        spare = item.gear.kind == "weapon" and item.place not in ("off hand", "confiscated")
        places[item.place].append(
            InventoryRow(
                character,
                item,
                figures=game.describe(item),
                size="" if item.gear.natural else size,
                ready_in="" if ready_in == item.place or grown_on(item.gear) else ready_in,
                outdated=item.id in newer,
                shortfall=game.shortfall(character, item),
                fits_off_hand=game.two_weapons and spare,
            )
        )
    return [(label, places[place]) for place, label in PLACES.items() if places[place]]


@campaign_view()
@require_safe
def sheet(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    context = sheet_context(viewer, id)
    context["player"] = (
        viewer.campaign.seats.filter(character=id).values_list("member__user__username", flat=True).first()
    )
    return page(request, viewer, "campaigns/characters/sheet.html", context)


@campaign_view()
@require_safe
def stat_block(request: HttpRequest, viewer: Viewer, id: int) -> HttpResponse:
    text = viewer.game.stat_block(sheet_context(viewer, id)["sheet"])
    return HttpResponse(text, "text/plain; charset=utf-8")
