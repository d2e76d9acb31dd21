"""Pictures as one viewer may see them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.common.queries import compiled
from campaigns.engine.characters import Character
from campaigns.engine.registry import Registry
from campaigns.pictures.models import Picture, Portrait
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.links import link

# Each kind of thing that has pictures says whether it shows this one to someone who is no referee.
SHOWN_BY: Registry[Callable[[Viewer, Picture], bool]] = Registry("use of pictures")


@dataclass(slots=True)
class ShownPicture:
    small: str
    medium: str
    full: str
    width: int
    height: int


def shown_picture(viewer: Viewer, digest: str, width: int, height: int) -> ShownPicture:
    def address(size: str) -> str:
        if viewer.token:
            return reverse("linked_picture", args=[viewer.token, digest, size])
        return link(viewer, "picture", digest, size)

    return ShownPicture(address("small"), address("medium"), address("full"), width, height)


def may_see(viewer: Viewer, picture: Picture) -> bool:
    return viewer.referee or any(shows(viewer, picture) for shows in SHOWN_BY.values())


@compiled
def _portraits(campaign: int) -> QuerySet[Any, Any]:
    current = Portrait.objects.filter(campaign_id=campaign, removed=False)
    return current.values_list("subject", "picture__digest", "picture__width", "picture__height")


def _portrait(viewer: Viewer, character: Character) -> tuple[str, int, int] | None:
    """One query serves every character on a page, and every page at this revision."""
    by_subject = viewer.once("portraits", lambda: {row[0]: row[1:] for row in _portraits(viewer.campaign.pk)})
    return by_subject.get(character.id)


def _in_sight(viewer: Viewer, character: Character) -> bool:
    return viewer.linked in (None, character.id) and bool(labels([character], viewer))


def portrait_of(viewer: Viewer, id: int) -> ShownPicture | None:
    """His own or, for a copy in a fight that has none, his original's."""
    character = viewer.state.find(Character, id)
    found = _portrait(viewer, character) if character and _in_sight(viewer, character) else None
    return found and shown_picture(viewer, *found)


def portrait_picture(viewer: Viewer, character: Character) -> Picture | None:
    found = _portrait(viewer, character)
    return found and viewer.campaign.pictures.filter(digest=found[0]).first()


def _shown_as_a_portrait(viewer: Viewer, picture: Picture) -> bool:
    subjects = list(picture.portraits.values_list("subject", flat=True))
    if viewer.member and not viewer.characters.isdisjoint(subjects):
        return True  # His player chooses among the earlier ones too.
    copies = viewer.campaign.records.filter(family=Character.family, data__original__in=subjects)
    ids = [*subjects, *copies.values_list("number", flat=True)] if subjects else []
    for character in filter(None, (viewer.state.find(Character, id) for id in ids)):
        if (
            _in_sight(viewer, character)
            and (found := _portrait(viewer, character))
            and picture.digest in found
        ):
            return True
    return False


SHOWN_BY.add("portrait", _shown_as_a_portrait)
