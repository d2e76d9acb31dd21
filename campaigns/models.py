"""Django finds an app's models here; each lives with its subject."""

from campaigns.features.adventures.models import Adventure, AdventureScene, Attachment
from campaigns.features.builder.models import CharacterDraft
from campaigns.features.calls.models import DismissedCall
from campaigns.features.journal.models import Illustration, JournalEntry
from campaigns.features.members.models import Invitation, ReturnCode
from campaigns.features.notes.models import Note
from campaigns.pictures.models import Picture, Portrait, Rendition
from campaigns.store.models import (
    Campaign,
    ChangedFigure,
    Draft,
    Entry,
    Membership,
    Mention,
    Removal,
    ScreenLink,
    Seat,
    SheetLink,
    StoredEvent,
    StoredRecord,
)

__all__ = [
    "Adventure",
    "AdventureScene",
    "Attachment",
    "Campaign",
    "ChangedFigure",
    "CharacterDraft",
    "DismissedCall",
    "Draft",
    "Entry",
    "Illustration",
    "Invitation",
    "JournalEntry",
    "Membership",
    "Mention",
    "Note",
    "Picture",
    "Portrait",
    "Removal",
    "Rendition",
    "ReturnCode",
    "ScreenLink",
    "Seat",
    "SheetLink",
    "StoredEvent",
    "StoredRecord",
]
