from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.features.links.mentions import mentions
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/links/_mentions.html", "sheet", "encounter", order=85)
def mentioned_in(viewer: Viewer, subject: Character | Encounter) -> Json | None:
    """A running fight's page has no room to spare."""
    if isinstance(subject, Encounter) and subject.status == "running":
        return None
    found = mentions(viewer, subject.name)
    return {"mentions": found} if found else None


@panel("campaigns/links/_item_mentions.html", "item_menu", order=90)
def item_mentioned_in(viewer: Viewer, row: InventoryRow) -> Json | None:
    found = mentions(viewer, row.item.name)
    return {"mentions": found} if found else None
