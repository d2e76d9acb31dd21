"""Saving pictures. Each is encoded first, so that nobody waits for the campaign's lock meanwhile."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import Count, Sum

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.registry import Registry
from campaigns.pictures.encoding import MEGABYTE, Encoded
from campaigns.pictures.models import Picture, Portrait, Rendition
from campaigns.pictures.selectors import portrait_picture
from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign
from campaigns.store.viewer import Viewer

# In a campaign's file they take a third more, which leaves room for its log within that file's limit.
MOST_KEPT_BYTES = 120 * MEGABYTE
MOST_KEPT = 2000
NO_ROOM = f"A campaign holds {MOST_KEPT:,} pictures, of {MOST_KEPT_BYTES // MEGABYTE} MB in all."

# Whatever else keeps a portrait lets go of it when it is deleted for good.
ON_PORTRAIT_DELETED: Registry[Callable[[Portrait], None]] = Registry("keeper of portraits")


def save_picture(campaign: Campaign, encoded: Encoded) -> Picture:
    """The campaign's copy of it, made if there is room. Call it under the campaign's lock."""
    if kept := campaign.pictures.filter(digest=encoded.digest).first():
        return kept
    used = campaign.pictures.aggregate(length=Sum("length", default=0), count=Count("pk"))
    too_large = used["length"] + len(encoded.files["full"]) > MOST_KEPT_BYTES
    if too_large or used["count"] >= MOST_KEPT:
        raise Refused(
            f"There is no room for another picture. {NO_ROOM} "
            "Remove some from portraits or journal entries, and then delete them for good."
        )
    return create_picture(campaign, encoded)


@transaction.atomic
def create_picture(campaign: Campaign, encoded: Encoded) -> Picture:
    picture = campaign.pictures.create(
        digest=encoded.digest, width=encoded.width, height=encoded.height, length=len(encoded.files["full"])
    )
    Rendition.objects.bulk_create(
        Rendition(picture=picture, size=size, data=data) for size, data in encoded.files.items()
    )
    return picture


def delete_unused(campaign: Campaign) -> None:
    """Delete the pictures that nothing shows or could show again."""
    uses = [relation for relation in Picture._meta.related_objects if relation.related_model is not Rendition]
    campaign.pictures.filter(**{relation.name: None for relation in uses}).delete()


def set_portrait(campaign: Campaign, subject: int, picture: Encoded | Picture | None) -> None:
    """The one that he had is kept, to be chosen again."""
    with revising(campaign):
        campaign.portraits.filter(subject=subject).update(removed=True)
        if isinstance(picture, Encoded):
            picture = save_picture(campaign, picture)
        if picture:
            Portrait.objects.update_or_create(
                campaign=campaign, subject=subject, picture=picture, defaults={"removed": False}
            )


def delete_earlier_portraits(campaign: Campaign, subject: int) -> None:
    with revising(campaign):
        earlier = campaign.portraits.filter(subject=subject, removed=True)
        for portrait in earlier:
            for let_go in ON_PORTRAIT_DELETED.values():
                let_go(portrait)
        earlier.delete()
        delete_unused(campaign)


def copy_portrait(viewer: Viewer, original: Character, subject: int) -> None:
    """For a new character made from another. From then on each has his own."""
    if picture := portrait_picture(viewer, original):
        set_portrait(viewer.campaign, subject, picture)
