"""Where a note is read, and who may read it there."""

from typing import NamedTuple

from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Record
from campaigns.features.notes.models import Note
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.links import link


class NotePage(NamedTuple):
    kind: str
    name: str
    url: str


def page_of(viewer: Viewer, note: Note) -> NotePage | None:
    """The page that has the note. A player has only the notes on his own characters' sheets."""
    if not viewer.referee and (note.secret or note.subject not in viewer.characters):
        return None
    # A note outlasts a subject whose making was undone.
    subject = viewer.state.find(Record, note.subject)
    if subject is None or not (shown := redact(subject, viewer)):
        return None
    url = link(viewer, subject.page if isinstance(subject, Encounter) else "sheet", subject.id)
    return NotePage("Referee's notes" if note.secret else "Notes", shown.name, url)
