"""Pictures as one viewer may see them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.urls import reverse

from campaigns.common.queries import compiled
from campaigns.engine.characters import Character
from campaigns.engine.registry import Registry
from campaigns.pictures.encoding import SIDES
from campaigns.pictures.models import Picture, Rendition
from campaigns.store.models import Campaign
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.links import link

# Each kind of thing that has pictures says whether it shows this one to someone who is no referee.
SHOWN_BY: Registry[Callable[[Viewer, Picture], bool]] = Registry("use of pictures")
# By the name of their relation, the models whose pictures no referee sees and no file holds.
PRIVATE_USES: Registry[type[Model]] = Registry("private use of pictures")
_COLUMNS = [field.attname for field in Picture._meta.concrete_fields]


@dataclass(slots=True)
class ShownPicture:
    small: str
    medium: str
    full: str
    width: int
    height: int

    @property
    def srcset(self) -> str:
        scale = SIDES["medium"] / max(self.width, self.height)
        medium = f"{self.medium} {max(1, round(self.width * scale))}w, " if scale < 1 else ""
        return f"{medium}{self.full} {self.width}w"


def shown_picture(viewer: Viewer, picture: Picture) -> ShownPicture:
    def address(size: str) -> str:
        if viewer.token:
            return reverse("linked_picture", args=[viewer.token, picture.digest, size])
        return link(viewer, "picture", picture.digest, size)

    return ShownPicture(address("small"), address("medium"), address("full"), picture.width, picture.height)


def referees_pictures(campaign: Campaign) -> QuerySet[Picture]:
    """Those that anything but a private use shows, or could show again."""
    used = Q()
    for use in Picture._meta.related_objects:
        if use.related_model is not Rendition and use.name not in PRIVATE_USES:
            used |= Q(Exists(use.field.model._default_manager.filter(**{use.field.name: OuterRef("pk")})))
    return campaign.pictures.filter(used)


def may_see(viewer: Viewer, picture: Picture) -> bool:
    if viewer.referee and referees_pictures(viewer.campaign).filter(pk=picture.pk).exists():
        return True
    return any(shows(viewer, picture) for shows in SHOWN_BY.values())


@compiled
def _current(campaign: int) -> QuerySet[Any, Any]:
    rows = Picture.objects.filter(portraits__campaign=campaign, portraits__removed=False)
    return rows.values_list("portraits__subject", *_COLUMNS)


def _portraits(viewer: Viewer) -> dict[int | None, Picture]:
    rows = _current(viewer.campaign.pk)
    return {subject: Picture.from_db(DEFAULT_DB_ALIAS, _COLUMNS, values) for subject, *values in rows}


def portrait_picture(viewer: Viewer, character: Character) -> Picture | None:
    """His own or, for a copy in a fight that has none, his original's. One query serves a whole revision."""
    by_subject = viewer.remember("portraits", lambda: _portraits(viewer))
    picture = by_subject.get(character.id) or by_subject.get(character.original)
    in_sight = picture and viewer.linked in (None, character.id) and labels([character], viewer)
    return picture if in_sight else None


def portrait_of(viewer: Viewer, id: int) -> ShownPicture | None:
    character = viewer.state.find(Character, id)
    picture = portrait_picture(viewer, character) if character else None
    return shown_picture(viewer, picture) if picture else None


def _shown_as_a_portrait(viewer: Viewer, picture: Picture) -> bool:
    subjects = list(picture.portraits.values_list("subject", flat=True))
    if viewer.member and not viewer.characters.isdisjoint(subjects):
        return True  # His player chooses among the earlier ones too.
    copies = viewer.campaign.records.filter(family=Character.family, data__original__in=subjects)
    bearers = viewer.state.many(Character, [*subjects, *copies.values_list("number", flat=True)])
    return any(portrait_picture(viewer, character) == picture for character in bearers)


SHOWN_BY.add("portrait", _shown_as_a_portrait)
