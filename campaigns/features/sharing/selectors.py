"""Which links work now. Their pages and their live streams both ask here."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.engine.characters import Character
from campaigns.store.models import Campaign, ScreenLink, SheetLink, StoredRecord


def why_closed(character: Character) -> str:
    """Why no link shows this sheet for now, or nothing if one may."""
    if character.archived:
        return f"{character.name} is archived"
    if character.role == "library":
        return f"{character.name} is in the library"
    return f"{character.name} is hidden" if character.unseen else ""


def open_sheet_links() -> QuerySet[SheetLink]:
    """Those with no reason to be closed. It is asked in SQL, as every stream is checked each second."""
    in_sight = StoredRecord.objects.filter(
        Q(shelf="pc") | Q(data__hidden=False),
        campaign=OuterRef("campaign"),
        number=OuterRef("character"),
        family=Character.family,
        archived=False,
    ).exclude(shelf="library")
    return SheetLink.objects.filter(Exists(in_sight))


def screen_link_of(campaign: Campaign) -> ScreenLink | None:
    return ScreenLink.objects.filter(campaign=campaign).first()
