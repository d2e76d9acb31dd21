from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/transfer/_export_campaign.html", "settings_buttons")
def export_campaign(viewer: Viewer, subject: None) -> Json:
    return {}


@panel("campaigns/transfer/_export_character.html", "sheet_menu", order=90)
def export_character(viewer: Viewer, character: Character) -> Json:
    return {"exported": character.id}


@panel("campaigns/transfer/_import_character.html", "characters_buttons")
def import_character(viewer: Viewer, subject: None) -> Json | None:
    return {} if viewer.referee and not viewer.read_only else None
