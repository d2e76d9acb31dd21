from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json
from campaigns.people.viewer import Viewer
from campaigns.web.frame import panel


@panel("settings_buttons", "campaigns/transfer/_export_campaign.html")
def export_campaign(viewer: Viewer, subject: None) -> Json:
    return {}


@panel("sheet_menu", "campaigns/transfer/_export_character.html", order=90)
def export_character(viewer: Viewer, character: Character) -> Json:
    return {"exported": character.id}


@panel("characters_buttons", "campaigns/transfer/_import_character.html")
def import_character(viewer: Viewer, subject: None) -> Json | None:
    return {} if viewer.referee and not viewer.read_only else None
