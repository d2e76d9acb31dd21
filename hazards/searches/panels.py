"""What searches add to an inventory."""

from campaigns.characters.views import InventoryRow
from campaigns.engine.dice import signed
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from hazards.searches.rules.searches import concealment, covered


@panel("hazards/_concealed.html", "item")
def concealed_or_confiscated(viewer: Viewer, row: InventoryRow) -> Json | None:
    character, item = row.character, row.item
    held = item.id if viewer.referee and item.place == "confiscated" else None
    if not (item.concealed or held):
        return None
    to_spot = signed(concealment(character, item)) if covered(character, item) else ""
    return {"who": character.id, "concealed": item.concealed, "to_spot": to_spot, "held": held}
