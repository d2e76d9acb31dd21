from campaigns.engine.characters import Character
from campaigns.engine.conversions import campaign_conversion
from campaigns.engine.records import Json
from campaigns.features.transfer.copies import report_of
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/transfer/_export_campaign.html", "settings_buttons")
def export_campaign(viewer: Viewer, subject: None) -> Json:
    return {}


@panel("campaigns/transfer/_editions.html", "settings_buttons", order=60)
def editions(viewer: Viewer, subject: None) -> Json:
    conversion = campaign_conversion(viewer.game)
    may_start = viewer.member is not None and viewer.member.user.is_referee
    return {
        "offer": conversion.offer if conversion and may_start else "",
        "copied": report_of(viewer.campaign),
    }


@panel("campaigns/transfer/_export_character.html", "sheet_menu", order=90)
def export_character(viewer: Viewer, character: Character) -> Json:
    return {"exported": character.id}


@panel("campaigns/transfer/_import_character.html", "characters_buttons", "welcome", order=60)
def import_character(viewer: Viewer, subject: None) -> Json | None:
    return None if viewer.read_only else {}
