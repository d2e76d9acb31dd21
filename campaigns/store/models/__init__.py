"""The tables: campaigns and their people, and the records with the log that accounts for them."""

from campaigns.store.models.campaigns import (
    Campaign,
    ChangedFigure,
    Membership,
    Removal,
    Role,
    ScreenLink,
    Seat,
    SheetLink,
)
from campaigns.store.models.log import Draft, Entry, Mention, Standing, StoredEvent, StoredRecord

__all__ = [
    "Campaign",
    "ChangedFigure",
    "Draft",
    "Entry",
    "Membership",
    "Mention",
    "Removal",
    "Role",
    "ScreenLink",
    "Seat",
    "SheetLink",
    "Standing",
    "StoredEvent",
    "StoredRecord",
]
