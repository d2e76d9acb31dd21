"""Saving pictures. Each is encoded first, so that nobody waits for the campaign's lock meanwhile."""

from django.db.models import Sum

from campaigns.engine.errors import Refused
from campaigns.pictures.encoding import MEGABYTE, Encoded
from campaigns.pictures.models import Picture, Portrait, Rendition
from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign

# In a campaign's file they take a third more, which leaves room for its log within that file's limit.
MOST_IN_A_CAMPAIGN = 120 * MEGABYTE
NO_ROOM = f"A campaign holds {MOST_IN_A_CAMPAIGN // MEGABYTE} MB of pictures."


def save_picture(campaign: Campaign, encoded: Encoded) -> Picture:
    """The campaign's copy of it, made if need be. Call it under the campaign's lock."""
    if kept := campaign.pictures.filter(digest=encoded.digest).first():
        return kept
    length = len(encoded.files["full"])
    if campaign.pictures.aggregate(used=Sum("length", default=0))["used"] + length > MOST_IN_A_CAMPAIGN:
        raise Refused(
            f"There is no room for it. {NO_ROOM} Remove some from portraits or journal entries, "
            "and then delete them for good."
        )
    picture = campaign.pictures.create(
        digest=encoded.digest, width=encoded.width, height=encoded.height, length=length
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
        campaign.portraits.filter(subject=subject, removed=True).delete()
        delete_unused(campaign)
