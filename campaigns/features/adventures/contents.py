"""What a scene has ready, sorted for showing. The packages above register their kinds of encounter."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from operator import attrgetter

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Record
from campaigns.engine.registry import Registry
from campaigns.features.adventures.models import AdventureScene, Attachment
from campaigns.features.adventures.rules import MeetNpc
from campaigns.features.journal.selectors import ShownEntry
from campaigns.features.random_tables.rules.tables import RandomTable
from campaigns.pictures.selectors import portrait_of
from campaigns.store.models import Standing
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact

ENCOUNTER_KINDS: Registry["EncounterKind"] = Registry("kind of encounter for a scene", attrgetter("order"))


@dataclass(frozen=True)
class EncounterKind:
    """Making one lets a scene hold such encounters, and start them."""

    record: type[Encounter]
    label: str
    order: int
    icon: str
    start: str  # The slug of a form that takes `encounter` and `go`, and leads to its page.
    start_label: str
    new: str = ""  # The slug of a `ForScene` form that prepares one.

    def __post_init__(self) -> None:
        ENCOUNTER_KINDS.add(self.label, self)


def kind_of(record: Record) -> EncounterKind | None:
    return next((kind for kind in ENCOUNTER_KINDS.values() if isinstance(record, kind.record)), None)


@dataclass(slots=True)
class HeldEncounter:
    attachment: int
    encounter: Encounter
    kind: EncounterKind
    npcs: list[str]


@dataclass(slots=True)
class HeldNpc:
    attachment: int
    character: Character
    met: bool
    pictured: bool


@dataclass(slots=True)
class HeldHandout:
    attachment: int
    entry: ShownEntry


@dataclass(slots=True)
class HeldTable:
    attachment: int
    table: RandomTable


@dataclass
class Contents:
    encounters: list[HeldEncounter] = field(default_factory=list)
    npcs: list[HeldNpc] = field(default_factory=list)
    handouts: list[HeldHandout] = field(default_factory=list)
    tables: list[HeldTable] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> list[tuple[str, str]]:
        """Each thing's kind and name."""
        return [
            *((held.kind.label, held.encounter.name) for held in self.encounters),
            *(("NPC", held.character.name) for held in self.npcs),
            *(("Handout", held.entry.title) for held in self.handouts),
            *(("Table", held.table.name) for held in self.tables),
        ]


def contents_of(viewer: Viewer, scenes: list[AdventureScene]) -> list[Contents]:
    """For each scene. A record whose making was undone is left out, and comes back with Redo."""
    state, found = viewer.state, {scene.pk: Contents() for scene in scenes}
    attachments = list(Attachment.objects.filter(scene__in=list(found)).select_related("handout"))
    records = state.many(Record, [each.record for each in attachments if each.record is not None])
    state.load(id for record in records if isinstance(record, Encounter) for id in record.members)
    met = _met(viewer) if any(isinstance(record, Character) for record in records) else set()
    for each in attachments:
        contents, record = found[each.scene_id], state.find(Record, each.record)
        if each.handout:
            contents.handouts.append(HeldHandout(each.pk, redact(each.handout, viewer)))
        elif isinstance(record, Character):
            pictured = bool(portrait_of(viewer, record.id))
            contents.npcs.append(HeldNpc(each.pk, record, record.id in met and not record.hidden, pictured))
        elif isinstance(record, RandomTable):
            contents.tables.append(HeldTable(each.pk, record))
        elif isinstance(record, Encounter) and (kind := kind_of(record)):
            npcs = _counted([member for member in state.many(Character, record.members) if member.npc])
            contents.encounters.append(HeldEncounter(each.pk, record, kind, npcs))
    return list(found.values())


def _counted(npcs: list[Character]) -> list[str]:
    """The copies Thug 1 and Thug 2 are “Thug × 2”."""
    alike = defaultdict(list)
    for npc in npcs:
        alike[re.sub(r" [0-9]+$", "", npc.name) if npc.role == "copy" else npc.name].append(npc.name)
    return [f"{kind} × {len(names)}" if len(names) > 1 else names[0] for kind, names in alike.items()]


def _met(viewer: Viewer) -> set[int]:
    meetings = viewer.campaign.entries.filter(command=MeetNpc.code, standing=Standing.DONE)
    return viewer.once("NPCs met", lambda: set(meetings.values_list("inputs__who", flat=True)))
