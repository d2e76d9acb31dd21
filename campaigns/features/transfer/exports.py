"""Writing a campaign or a character as a file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

import msgspec

from campaigns.characters.rules.rolls import NOTED
from campaigns.common.snapshots import snapshot
from campaigns.engine.decoding import read_event
from campaigns.engine.errors import Refused
from campaigns.engine.events import Event
from campaigns.engine.records import Json, Record, encode, to_json
from campaigns.engine.validation.events import check_facts
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import within_reach
from campaigns.features.notes.services import read_note
from campaigns.features.transfer.abilities import abilities_in_use, filed_abilities
from campaigns.features.transfer.adventures import FiledAdventure, filed_adventures
from campaigns.features.transfer.files.schema import (
    CAMPAIGN,
    CHARACTER,
    PAGE_COLUMNS,
    CharacterFile,
    FiledAbility,
    FiledDraft,
    FiledEntry,
    FiledGear,
    FiledNote,
    FiledPortrait,
)
from campaigns.features.transfer.pictures import (
    filed_illustrations,
    filed_pictures,
    filed_portraits,
    full_size,
)
from campaigns.features.transfer.rules import pack
from campaigns.pictures.selectors import portrait_picture
from campaigns.store.models import Campaign, StoredEvent
from campaigns.store.records import DatabaseStore
from campaigns.store.upgrades.chain import FORMAT
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import own_sheet

ENTRIES_AT_ONCE = 500
# Keys are sorted, so that either database gives the same bytes.
_encode = msgspec.json.Encoder(order="deterministic").encode


@dataclass(kw_only=True)
class Contents:
    """One moment of a campaign, less its log and its pictures."""

    name: str
    game: str
    last_id: int
    records: list[Record]
    equipment: list[FiledGear]
    abilities: list[FiledAbility]
    notes: list[Json]
    journal: list[Json]
    portraits: list[FiledPortrait]
    adventures: list[FiledAdventure]
    drafts: list[Json]


def write_campaign(campaign: Campaign, file: IO[bytes]) -> None:
    """Write one moment of it, and keep nobody waiting. Its log so far can change only in its standings."""
    with TemporaryFile() as pictures:
        with snapshot():
            campaign = Campaign.objects.get(pk=campaign.pk)
            contents = read_contents(campaign, pictures)
            standings = dict(campaign.entries.values_list("number", "standing"))
        write_file(contents, _log(campaign, standings), pictures, file)


def read_contents(campaign: Campaign, pictures: IO[bytes]) -> Contents:
    """Call it within a snapshot. The pictures go into a file of their own, since they can be large."""
    name, last_id = Campaign.objects.values_list("name", "last_id").get(pk=campaign.pk)
    records = DatabaseStore(campaign).everything()
    used, rows = names_in_use(records), within_reach(campaign)
    gear = {row.name.casefold(): row for row in rows if row.campaign_id or row.name.casefold() in used}
    _write_rows(pictures, "pictures", filed_pictures(campaign))
    return Contents(
        name=name,
        game=campaign.game,
        last_id=last_id,
        records=records,
        equipment=[_filed(gear[key]) for key in sorted(gear)],
        abilities=filed_abilities(campaign, abilities_in_use(records)),
        notes=[*map(dict, campaign.notes.order_by("subject", "secret").values(*FiledNote.__struct_fields__))],
        journal=_journal(campaign),
        portraits=filed_portraits(campaign),
        adventures=filed_adventures(campaign),
        drafts=[*map(dict, campaign.drafts.order_by("pk").values(*FiledDraft.__struct_fields__))],
    )


def write_file(contents: Contents, log: Iterable[Json], pictures: IO[bytes], file: IO[bytes]) -> None:
    heading = {"format": CAMPAIGN, "version": FORMAT, "name": contents.name, "game": contents.game}
    file.write(msgspec.json.encode(heading | {"last_id": contents.last_id}).removesuffix(b"}"))
    _write_rows(file, "records", map(encode, contents.records))
    for section in ("equipment", "abilities", "notes", "journal", "portraits", "adventures", "drafts"):
        _write_rows(file, section, getattr(contents, section))
    _write_rows(file, "log", log)
    pictures.seek(0)
    copyfileobj(pictures, file)  # Last, so that the rest is easy to read.
    file.write(b"}\n")


def _journal(campaign: Campaign) -> list[Json]:
    pictures = filed_illustrations(campaign)
    rows = campaign.journal.order_by("created_at", "pk").values_list("pk", *PAGE_COLUMNS)
    return [dict(zip(PAGE_COLUMNS, row, strict=True), pictures=pictures.get(pk, [])) for pk, *row in rows]


def names_in_use(records: Iterable[Record]) -> set[str]:
    """The case-folded names of the equipment rows that anyone has an item from."""
    held = (item for record in records for item in getattr(record, "items", {}).values())
    return {item.name.casefold() for item in held if item.listed}


def _filed(row: Equipment) -> FiledGear:
    return FiledGear(**asdict(row.gear()), offered=row.public)


def _write_rows(file: IO[bytes], name: str, rows: Iterable[object]) -> None:
    file.write(f',\n"{name}":['.encode())
    for n, row in enumerate(rows):
        file.write((b",\n" if n else b"\n") + _encode(row))
    file.write(b"]")


def _log(campaign: Campaign, standings: dict[int, str]) -> Iterator[Json]:
    columns = [name for name in FiledEntry.__struct_fields__ if name != "events"]
    for first in range(1, campaign.last_entry + 1, ENTRIES_AT_ONCE):
        last = min(first + ENTRIES_AT_ONCE - 1, campaign.last_entry)
        rows = campaign.entries.filter(number__range=(first, last)).order_by("number")
        entries = {entry.pop("id"): entry for entry in map(dict, rows.values("id", *columns))}
        events = defaultdict(list)
        stored = StoredEvent.objects.filter(entry__in=list(entries)).order_by("number")
        for entry_id, body, rolls, changes in stored.values_list("entry", "body", "rolls", "changes"):
            events[entry_id].append(_event(body, rolls) | {"changes": changes})
        for id, entry in entries.items():
            yield entry | {"standing": standings[entry["number"]], "events": events[id]}


def _event(body: Json, rolls: list[Json]) -> Json:
    """A damaged event would keep the whole file from being imported, so it goes as a note to the referee."""
    event, filed = read_event(body, rolls), body | {"rolls": rolls}
    try:
        check_facts(event)
    except Refused:
        text = f"This event could not be read: {_encode(filed).decode()}"
        note = Event(kind=NOTED.kind, clock=event.clock, night=event.night, secret=True, facts={"text": text})
        return dict(to_json(note))
    return filed


def character_file(viewer: Viewer, id: int) -> CharacterFile:
    """Only a referee's has the referee's notes, radiation and mutations."""
    _, character = own_sheet(viewer, id)
    sheet, records = pack(viewer.state, character, secrets=viewer.referee)
    portrait = portrait_picture(viewer, character)
    return CharacterFile(
        format=CHARACTER,
        version=FORMAT,
        game=viewer.campaign.game,
        character=sheet,
        records=records,
        notes=read_note(viewer.campaign, id, secret=False),
        referee_notes=read_note(viewer.campaign, id, secret=True) if viewer.referee else "",
        portrait=full_size(portrait) if portrait else None,
    )


def as_text(file: CharacterFile) -> bytes:
    return msgspec.json.format(_encode(file), indent=2) + b"\n"
