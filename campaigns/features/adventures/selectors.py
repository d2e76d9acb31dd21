"""Adventures and their scenes. To anyone but a referee there are none."""

from dataclasses import dataclass
from functools import partial

from django.db.models import Q, QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.errors import Missing
from campaigns.features.adventures.models import Adventure, AdventureScene
from campaigns.store.viewer import Viewer

_STANDING = Q(archived=False, adventure__archived=False)


@dataclass(frozen=True, slots=True)
class Listed:
    """A scene without its texts."""

    pk: int
    number: int
    title: str
    done: bool


@dataclass(frozen=True, slots=True)
class Outline:
    pk: int
    title: str
    scenes: list[Listed]

    @property
    def done(self) -> int:
        return sum(scene.done for scene in self.scenes)

    @property
    def next(self) -> Listed | None:
        """Where the evening goes on: after the last scene that is done, or else at one that was skipped."""
        return self.after(max((scene.number for scene in self.scenes if scene.done), default=0))

    def after(self, number: int) -> Listed | None:
        """The first other scene that is not done, from there on and round to the beginning."""
        waiting = [scene for scene in self.scenes if not scene.done and scene.number != number]
        return min(waiting, key=lambda scene: (scene.number < number, scene.number), default=None)


def adventures(viewer: Viewer) -> QuerySet[Adventure]:
    rows = viewer.campaign.adventures
    return rows.all() if viewer.referee else rows.none()


def scenes(viewer: Viewer) -> QuerySet[AdventureScene]:
    rows = AdventureScene.objects.filter(adventure__campaign=viewer.campaign)
    return rows if viewer.referee else rows.none()


def standing_scenes(viewer: Viewer) -> QuerySet[AdventureScene]:
    """Neither they nor their adventures are deleted."""
    return scenes(viewer).filter(_STANDING).order_by("adventure", "position")


@compiled
def _holding(campaign: int, record: int) -> QuerySet[AdventureScene]:
    rows = AdventureScene.objects.filter(_STANDING, adventure__campaign=campaign, attachments__record=record)
    return rows.order_by("done", "adventure", "position").only("title")


def scenes_holding(viewer: Viewer, record: int) -> list[AdventureScene]:
    """Those that are not done come first."""
    read = partial(_holding, viewer.campaign.pk, record)
    return viewer.once(("scenes holding", record), read) if viewer.referee else []


def find_adventure(viewer: Viewer, pk: int | None) -> Adventure:
    if adventure := adventures(viewer).filter(pk=pk or 0).first():
        return adventure
    raise Missing("There is no such adventure in this campaign.")


def find_scene(viewer: Viewer, pk: int | None) -> AdventureScene:
    if scene := scenes(viewer).select_related("adventure").filter(pk=pk or 0).first():
        return scene
    raise Missing("There is no such scene in this campaign.")


def outlines(viewer: Viewer, which: QuerySet[Adventure]) -> list[Outline]:
    found = {pk: Outline(pk, title, []) for pk, title in which.values_list("pk", "title")}
    rows = scenes(viewer).filter(adventure__in=list(found), archived=False)
    for adventure, pk, title, done in rows.values_list("adventure", "pk", "title", "done"):
        listed = found[adventure].scenes
        listed.append(Listed(pk, len(listed) + 1, title, done))
    return list(found.values())


def outline_of(viewer: Viewer, adventure: int) -> Outline:
    return outlines(viewer, adventures(viewer).filter(pk=adventure))[0]


def in_hand(viewer: Viewer) -> list[Outline]:
    """Those that are not deleted: the ones under way, then those to come, then the finished."""

    def read() -> list[Outline]:
        found = outlines(viewer, adventures(viewer).filter(archived=False))
        return sorted(found, key=lambda each: (bool(each.scenes) and not each.next, not each.done))

    return viewer.once("adventures", read) if viewer.referee else []
