"""Django finds an app's models here; each lives with its subject."""

from campaigns.log.models import Draft, Entry, Mention, StoredEvent, StoredRecord
from campaigns.notes.models import Note
from campaigns.people.models import Campaign, Membership, Seat, SheetLink

__all__ = [
    "Campaign",
    "Draft",
    "Entry",
    "Membership",
    "Mention",
    "Note",
    "Seat",
    "SheetLink",
    "StoredEvent",
    "StoredRecord",
]
