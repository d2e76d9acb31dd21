from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json, Record
from campaigns.notes.services import read_note
from campaigns.people.viewer import Viewer
from campaigns.web.frame import panel


@panel("sheet", "campaigns/notes/_notes.html", order=80)
def sheet_notes(viewer: Viewer, character: Character) -> Json:
    return {"subject": character.id, "text": read_note(viewer.campaign, character.id, secret=False)}


@panel("sheet", "campaigns/notes/_referee_notes.html", order=81)
@panel("encounter", "campaigns/notes/_referee_notes.html", order=80)
def referee_notes(viewer: Viewer, record: Record) -> Json | None:
    if not viewer.referee:
        return None
    return {"subject": record.id, "text": read_note(viewer.campaign, record.id, secret=True)}
