from campaigns.engine.characters import Character
from campaigns.engine.records import Json, Record
from campaigns.features.notes.services import read_note
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/notes/_notes.html", "sheet", order=80)
def sheet_notes(viewer: Viewer, character: Character) -> Json:
    return {"subject": character.id, "text": read_note(viewer.campaign, character.id, secret=False)}


@panel("campaigns/notes/_referee_notes.html", "sheet", "encounter", order=81)
def referee_notes(viewer: Viewer, record: Record) -> Json | None:
    if not viewer.referee:
        return None
    return {"subject": record.id, "text": read_note(viewer.campaign, record.id, secret=True)}
