"""Every change to an adventure. Each is made under the campaign's lock, so open pages show it at once."""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.engine.errors import KeyReused, Overwriting, Refused
from campaigns.engine.records import Json, Record
from campaigns.features.adventures.models import (
    MOST_ADVENTURES,
    MOST_ATTACHMENTS,
    MOST_SCENES,
    Adventure,
    AdventureScene,
    Attachment,
    Written,
)
from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign
from campaigns.store.records import state_of

W = TypeVar("W", bound=Written)


def write_adventure(campaign: Campaign, title: str, notes: str = "", *, key: str = "") -> Adventure:
    values = {"title": title, "notes": notes}
    with revising(campaign):
        if earlier := _first_try(campaign.adventures.all(), key, values):
            return earlier
        adventure = Adventure(campaign=campaign, key=key, **values)
        _check_room(adventure)
        adventure.save()
        return adventure


def write_scene(
    adventure: Adventure,
    title: str,
    read_aloud: str = "",
    notes: str = "",
    *,
    before: int | None = None,
    key: str = "",
) -> AdventureScene:
    """It goes last, unless `before` names a scene."""
    values = {"title": title, "read_aloud": read_aloud, "notes": notes}
    with revising(adventure.campaign):
        if earlier := _first_try(adventure.scenes.all(), key, values):
            return earlier
        scene = AdventureScene(adventure=adventure, position=0, key=key, **values)
        _check_room(scene)
        scene.save()
        _place(scene, before)
        return scene


def edit(campaign: Campaign, written: Written, edits: Json, seen: Json | None = None) -> None:
    """`seen` is what the editor started from. Another's edit of the same field is never overwritten."""
    with revising(campaign):
        written.refresh_from_db()
        if written.archived and edits.get("archived") is False:
            _check_room(written)
        for name, value in edits.items():
            if seen is not None and (now := getattr(written, name)) not in (seen.get(name), value):
                raise Overwriting(now, name)
            setattr(written, name, value)
        written.save(update_fields=list(edits))


def move_scene(scene: AdventureScene, before: int | None) -> None:
    """Put it before another scene, or last."""
    with revising(scene.adventure.campaign):
        _place(scene, before)


def attach(scene: AdventureScene, records: Iterable[int] = (), handouts: Iterable[int] = ()) -> None:
    """What it has already is left as it is."""
    campaign = scene.adventure.campaign
    with revising(campaign):
        had = list(scene.attachments.values_list("record", "handout"))
        wanted = [*((id, None) for id in records), *((None, pk) for pk in handouts)]
        new = [pair for pair in dict.fromkeys(wanted) if pair not in had]
        # The referee cannot see those that were undone, so he could not make room by taking them out.
        standing = state_of(campaign).many(Record, [id for id, _ in had if id is not None])
        if len(standing) + sum(id is None for id, _ in had) + len(new) > MOST_ATTACHMENTS:
            raise Refused(f"A scene holds {MOST_ATTACHMENTS} things. Take one out first.")
        Attachment.objects.bulk_create([Attachment(scene=scene, record=id, handout_id=pk) for id, pk in new])


def detach(scene: AdventureScene, attachment: int) -> None:
    with revising(scene.adventure.campaign):
        scene.attachments.filter(pk=attachment).delete()


def _first_try(rows: QuerySet[W], key: str, values: Json) -> W | None:
    """What a form made, if it is being sent again."""
    earlier = rows.filter(key=key).first() if key else None
    if earlier and any(getattr(earlier, name) != value for name, value in values.items()):
        raise KeyReused
    return earlier


def _check_room(written: Written) -> None:
    match written:
        case AdventureScene() if written.adventure.scenes.filter(archived=False).count() >= MOST_SCENES:
            raise Refused(f"An adventure has {MOST_SCENES} scenes at most. Go on in a new one.")
        case Adventure() if written.campaign.adventures.filter(archived=False).count() >= MOST_ADVENTURES:
            raise Refused(f"A campaign holds {MOST_ADVENTURES} adventures. Delete one first.")


def _place(scene: AdventureScene, before: int | None) -> None:
    """Deleted scenes keep their places, to be restored to."""
    others = list(scene.adventure.scenes.exclude(pk=scene.pk).only("adventure", "position"))
    order = [other.pk for other in others]
    others.insert(order.index(before) if before in order else len(order), scene)
    for position, each in enumerate(others, 1):
        each.position = position
    AdventureScene.objects.bulk_update(others, ["position"])
