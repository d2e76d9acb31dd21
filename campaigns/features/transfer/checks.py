"""A campaign file is untrusted. All of it is checked before any of it is saved."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import Model
from msgspec import Raw

from campaigns.engine.ability_faults import first_fault, identity
from campaigns.engine.changes import reverse
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.ids import ids_of
from campaigns.engine.records import Json, Record
from campaigns.engine.validation.records import check_pool
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import NEWER, at, check_values
from campaigns.equipment.cells import clashes
from campaigns.equipment.models import Equipment, columns_of
from campaigns.features.journal.models import LONGEST_ENTRY, JournalEntry
from campaigns.features.notes.models import LONGEST_NOTE
from campaigns.features.transfer.adventures import check_adventures
from campaigns.features.transfer.files.history import History, changes_of
from campaigns.features.transfer.files.reading import ANY_SIZE, check_date, count_rows, open_file, read_rows
from campaigns.features.transfer.files.room import MOST_FOR_A_RECORD, MOST_WEIGHT, Room
from campaigns.features.transfer.files.schema import (
    CAMPAIGN,
    MEGABYTE,
    MOST_ROWS,
    SHORTEST_ROW,
    CampaignFile,
    FiledAbility,
    FiledDraft,
    FiledGear,
    FiledNote,
    FiledPage,
)
from campaigns.features.transfer.files.upgrading import upgrade_campaign_file
from campaigns.features.transfer.pictures import CheckedPictures
from campaigns.store.running import Attempt
from campaigns.store.upgrades.step import Difference

# A waiting command may be about to make characters, who take the next ids.
_IDS_TO_COME = 100_000
_READ_TOGETHER = ("records", "drafts")
_Outline = msgspec.defstruct("_Outline", [(section, Raw, Raw(b"[]")) for section in MOST_ROWS])


@dataclass
class CheckedCampaign:
    """Its rows are still text. They are read again as they are saved, a few at a time."""

    file: CampaignFile
    history: History
    differences: dict[int, list[Difference]]  # By record, if it was an older file.
    pictures: CheckedPictures


def check_file(data: bytes, *, any_size: bool = False) -> CheckedCampaign:
    """Raises Refused, with the place and the cause of the first fault."""
    data = open_file(data, CAMPAIGN, any_size=any_size)
    room = Room(len(data), None if any_size else MOST_WEIGHT, ANY_SIZE)
    _check_outline(data, room, any_size=any_size)
    with at("The file"):
        file = msgspec.json.decode(data, type=CampaignFile)
        check_values(file.name)
    differences = upgrade_campaign_file(file, len(data), room, any_size=any_size)
    validator = RecordValidator(GAMES[file.game], file.last_id)
    validator.open(_records(file, Room(len(data), None if any_size else MOST_FOR_A_RECORD, ANY_SIZE)))
    _check_equipment(file, room)
    _check_abilities(file, room)
    pictures = CheckedPictures(file.pictures, room)
    _check_journal(file, room, pictures)
    history = History(validator, file.log, room, any_size=any_size)
    history.check_entries()
    _check_notes(file, history)
    check_adventures(file, history)
    pictures.check_portraits(file.portraits, history)
    for place, draft in read_rows(file.drafts, FiledDraft, "Waiting roll", room):
        with at(place):
            _check_draft(draft, history)
    history.check_undo()
    return CheckedCampaign(file, history, differences, pictures)


def equipment_row(system: str, gear: FiledGear) -> Equipment:
    row = Equipment(game=system, **columns_of(gear))
    _clean(row, exclude=["name"])
    return row


def check_note(text: str) -> None:
    if len(text) > LONGEST_NOTE:
        raise Refused(f"A note is too long: {LONGEST_NOTE:,} characters at most.")


def _check_outline(data: bytes, room: Room, *, any_size: bool) -> None:
    """Count each section's rows before they are listed, since even an empty row then takes memory."""
    with at("The file"):
        outline = msgspec.json.decode(data, type=_Outline)
    if len(data.rstrip()) - sum(len(getattr(outline, section)) for section in MOST_ROWS) > MEGABYTE:
        raise Refused(f"The file has a megabyte or more in its name, or under unknown keys. {NEWER}")
    for section, most in MOST_ROWS.items():
        rows = getattr(outline, section)
        with at(f"Under “{section}”"):
            count = count_rows(rows, len(rows) // SHORTEST_ROW if any_size else most)
            if section in _READ_TOGETHER:
                room.admit(rows)
        if count is None:
            advice = "some are empty." if any_size else f"{most:,} at most. {ANY_SIZE}"
            raise Refused(f"The file has too many rows under “{section}”: {advice}")


def _records(file: CampaignFile, room: Room) -> Iterator[Json]:
    taken = set()
    for place, data in read_rows(file.records, Json, "Among the records, row", room):
        if type(id := data.get("id")) is not int or id in taken:
            raise Refused(f"{place}: It needs a whole number of its own as its id.")
        taken.add(id)
        yield data


def _check_equipment(file: CampaignFile, room: Room) -> None:
    system, taken = GAMES[file.game].system, set()
    for place, gear in read_rows(file.equipment, FiledGear, "Equipment row", room):
        with at(place):
            equipment_row(system, gear)
            if gear.name.casefold() in taken or not gear.name.strip():
                raise Refused("It needs a name of its own.")
            if faults := clashes(gear, system):
                raise Refused(" ".join(faults.values()))
        taken.add(gear.name.casefold())


def _check_abilities(file: CampaignFile, room: Room) -> None:
    """Not what a row says of others, which this server may lack. The Abilities page tells of that."""
    taken = set()
    for place, ability in read_rows(file.abilities, FiledAbility, "Ability", room):
        with at(place):
            if fault := first_fault(ability, GAMES[file.game]):
                raise Refused(fault)
            if identity(ability) in taken:
                raise Refused("It needs a name of its own.")
        taken.add(identity(ability))


def _check_journal(file: CampaignFile, room: Room, pictures: CheckedPictures) -> None:
    for place, page in read_rows(file.journal, FiledPage, "Journal entry", room):
        with at(place):
            for moment in filter(None, (page.created_at, page.updated_at, page.shown_at)):
                check_date(moment)
            pictures.check_illustrations(page)
            _clean(JournalEntry(**page.columns()), exclude=["campaign"])
            if len(page.text) > LONGEST_ENTRY:
                raise Refused(f"Its text is too long: {LONGEST_ENTRY:,} characters at most.")


def _clean(row: Model, exclude: list[str]) -> None:
    try:
        row.clean_fields(exclude=exclude)
    except ValidationError as error:
        column, messages = min(error.message_dict.items())
        raise Refused(f"Its {column} cannot be used. {messages[0]}") from None


def _check_notes(file: CampaignFile, history: History) -> None:
    taken = set()
    for place, note in read_rows(file.notes, FiledNote, "Note", history.room):
        with at(place):
            check_note(note.text)
            history.once_held(Record, [note.subject])
            if (note.subject, note.secret) in taken:
                raise Refused(f"Record {note.subject} already has such a note.")
        taken.add((note.subject, note.secret))


def _check_draft(draft: FiledDraft, history: History) -> None:
    attempt = msgspec.convert(draft.attempt, Attempt)
    command = history.read_command(attempt.command, attempt.inputs, attempt.faces)
    history.once_held(Record, ids_of(command, "character"))
    if len(attempt.author.name) > 150:
        raise Refused("Its author's name is too long.")
    for request in draft.wanted:
        check_pool(request.pool)
        if min(request.pool.sides, default=0) < 2:
            raise Refused("It asks for dice that nobody could roll.")
    named = [id for request in draft.wanted for id in (request.who, request.against_of)]
    for event in draft.so_far:
        history.check_event(event)
        named += [event.actor, event.target, *event.others, *event.cast, *event.encounters]
    if stray := [id for id in named if not 0 <= (id or 0) <= history.validator.last_id + _IDS_TO_COME]:
        raise Refused(f"It refers to record {stray[0]}, which is not in the file.")
    if attempt.amends is not None and not 1 <= attempt.amends <= len(history.log):
        raise Refused(f"It amends log entry {attempt.amends}, which is not in the file.")
    if history.validator.untried("draft", attempt.command):
        amended = [number for number in history.stack["done"][-1:] if number == attempt.amends]
        changes = [change for number in amended for change in changes_of(history.entry(number))]
        history.validator.step(reverse(changes))
        history.try_command(command, attempt.faces, rolling=True)
        history.validator.step(changes)
