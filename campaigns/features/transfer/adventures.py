"""The adventures in a campaign's file."""

from collections import defaultdict
from typing import Annotated

import msgspec
from msgspec import Meta

from campaigns.engine.errors import Refused
from campaigns.engine.records import Record
from campaigns.engine.validation.values import at
from campaigns.features.adventures.models import (
    LONGEST_TEXT,
    MOST_ADVENTURES,
    MOST_SCENES,
    Adventure,
    AdventureScene,
    Attachment,
)
from campaigns.features.journal.models import LONGEST_TITLE
from campaigns.features.transfer.files.history import History
from campaigns.features.transfer.files.reading import read_rows
from campaigns.features.transfer.files.schema import CampaignFile, Part
from campaigns.store.models import Campaign

ROWS_AT_ONCE = 100

Title = Annotated[str, Meta(max_length=LONGEST_TITLE, pattern=r"\S")]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class FiledScene(Part, kw_only=True):
    title: Title
    read_aloud: Text = ""
    notes: Text = ""
    done: bool = False
    archived: bool = False
    records: list[int] = []  # The ids of its fights, hazards, NPCs and tables.
    handouts: list[int] = []  # Their places in the file's journal, from 1.


class FiledAdventure(Part, kw_only=True):
    title: Title
    notes: Text = ""
    archived: bool = False
    scenes: list[FiledScene] = []


def filed_adventures(campaign: Campaign) -> list[FiledAdventure]:
    places = {pk: place for place, pk in enumerate(_journal(campaign), 1)}
    held = defaultdict(list)
    for attachment in Attachment.objects.filter(scene__adventure__campaign=campaign):
        held[attachment.scene_id].append(attachment)

    def filed(scene: AdventureScene) -> FiledScene:
        return FiledScene(
            title=scene.title,
            read_aloud=scene.read_aloud,
            notes=scene.notes,
            done=scene.done,
            archived=scene.archived,
            records=[each.record for each in held[scene.pk] if each.record is not None],
            handouts=[places[each.handout_id] for each in held[scene.pk] if each.handout_id],
        )

    return [
        FiledAdventure(
            title=each.title,
            notes=each.notes,
            archived=each.archived,
            scenes=[*map(filed, each.scenes.all())],
        )
        for each in campaign.adventures.prefetch_related("scenes")
    ]


def check_adventures(file: CampaignFile, history: History) -> None:
    standing = 0
    for place, adventure in read_rows(file.adventures, FiledAdventure, "Adventure", history.room):
        with at(place):
            standing += not adventure.archived
            if standing > MOST_ADVENTURES:
                raise Refused(f"A campaign holds {MOST_ADVENTURES} adventures.")
            if sum(not scene.archived for scene in adventure.scenes) > MOST_SCENES:
                raise Refused(f"It has too many scenes: {MOST_SCENES} at most.")
            for number, scene in enumerate(adventure.scenes, 1):
                with at(f"Scene {number}"):
                    _check_scene(scene, file, history)


def _check_scene(scene: FiledScene, file: CampaignFile, history: History) -> None:
    history.once_held(Record, scene.records)
    if stray := [place for place in scene.handouts if not 1 <= place <= len(file.journal)]:
        raise Refused(f"It refers to journal entry {stray[0]}, which is not in the file.")
    if any(len(set(ids)) < len(ids) for ids in (scene.records, scene.handouts)):
        raise Refused("It holds the same thing twice.")


def save_adventures(campaign: Campaign, file: CampaignFile) -> None:
    """After the journal, whose entries were saved in the file's order."""
    journal = list(campaign.journal.order_by("pk").values_list("pk", flat=True))
    for row in file.adventures:
        filed = msgspec.json.decode(row, type=FiledAdventure)
        adventure = Adventure.objects.create(
            campaign=campaign, title=filed.title, notes=filed.notes, archived=filed.archived
        )
        scenes = [
            AdventureScene(
                adventure=adventure,
                position=position,
                title=scene.title,
                read_aloud=scene.read_aloud,
                notes=scene.notes,
                done=scene.done,
                archived=scene.archived,
            )
            for position, scene in enumerate(filed.scenes, 1)
        ]
        AdventureScene.objects.bulk_create(scenes, ROWS_AT_ONCE)
        attachments: list[Attachment] = []
        for saved, scene in zip(scenes, filed.scenes, strict=True):
            attachments += [Attachment(scene=saved, record=id) for id in scene.records]
            attachments += [
                Attachment(scene=saved, handout_id=journal[place - 1]) for place in scene.handouts
            ]
        Attachment.objects.bulk_create(attachments, ROWS_AT_ONCE)


def _journal(campaign: Campaign) -> list[int]:
    """In the order in which it is filed."""
    return list(campaign.journal.order_by("created_at", "pk").values_list("pk", flat=True))
