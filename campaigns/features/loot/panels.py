from campaigns.characters.actions.play import playable
from campaigns.characters.rules.inventory import separable
from campaigns.characters.rules.money import Stash, stash_of
from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.engine.text import fold
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.panels import panel


@redact.register
def _stash(stash: Stash, viewer: Viewer) -> Stash | None:
    return stash if viewer.member else None


@panel("campaigns/loot/_stash.html", "home", "table", order=60)
def stash(viewer: Viewer, subject: None) -> Json | None:
    shown = redact(stash_of(viewer.state), viewer)
    if shown is None:
        return None
    items = sorted(shown.items.values(), key=lambda item: fold(item.name))
    return {"stash": shown, "stashed": [(item, viewer.game.describe(item)) for item in items]}


@panel("campaigns/loot/_stash.html", "sheet_gear", order=60)
def stash_on_a_sheet(viewer: Viewer, character: Character) -> Json | None:
    shown: Json | None = None if character.npc else stash(viewer, None)
    return shown if shown and (shown["stashed"] or shown["stash"].money) else None


@panel("campaigns/loot/_item_menu.html", "item_menu", order=10)
def item_menu(viewer: Viewer, row: InventoryRow) -> Json | None:
    return {"row": row} if playable(row.character) and separable(row.item) else None
