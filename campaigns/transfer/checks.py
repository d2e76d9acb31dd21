"""A campaign file is untrusted. All of it is checked before any of it is saved."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import Model
from msgspec import Raw
from msgspec.structs import asdict

from campaigns.engine.changes import reverse
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json, Record
from campaigns.equipment.models import Equipment, columns_of
from campaigns.equipment.rules import Gear
from campaigns.equipment.rules.cells import clashes
from campaigns.games.registry import GAMES
from campaigns.journal.models import LONGEST_ENTRY, JournalEntry
from campaigns.log.services import Attempt
from campaigns.notes.models import LONGEST_NOTE
from campaigns.transfer.rules.files import CAMPAIGN, MOST_ROWS, CampaignFile, FiledDraft, FiledNote, FiledPage
from campaigns.transfer.rules.history import History, changes_of
from campaigns.transfer.rules.ledger import Ledger
from campaigns.transfer.rules.reading import at, check_date, check_values, open_file, read
from campaigns.transfer.rules.vetting import check_pool

T = TypeVar("T")

# A waiting command may be about to make characters, who take the next ids.
_IDS_TO_COME = 100_000


@dataclass
class CheckedCampaign:
    file: CampaignFile
    history: History
    records: list[Record]
    equipment: list[Equipment]
    notes: list[FiledNote]
    journal: list[JournalEntry]
    drafts: list[FiledDraft]


def check_campaign(data: bytes, *, any_size: bool = False) -> CheckedCampaign:
    """Raises Refused, with the place and the cause of the first fault."""
    data = open_file(data, CAMPAIGN, any_size=any_size)
    with at("The file"):
        file = msgspec.json.decode(data, type=CampaignFile)
        check_values(file.name)
    for section, most in MOST_ROWS.items():
        if len(getattr(file, section)) > most:
            raise Refused(f"The file has too many rows under “{section}”: {most:,} at most.")
    ledger = Ledger(GAMES[file.game], file.last_id, len(data))
    records = _records(file, ledger)
    equipment, journal = _equipment(file), _journal(file)
    history = History(ledger, file.log)
    history.check_entries()
    notes, drafts = _notes(file, history), _drafts(file, history)
    history.check_undo()
    return CheckedCampaign(file, history, records, equipment, notes, journal, drafts)


def check_note(text: str) -> None:
    if len(text) > LONGEST_NOTE:
        raise Refused(f"A note is too long: {LONGEST_NOTE:,} characters at most.")


def _rows(raws: list[Raw], kind: type[T], name: str) -> Iterator[tuple[str, T]]:
    for n, raw in enumerate(raws, 1):
        with at(place := f"{name} {n}"):
            row = read(raw, kind)
        yield place, row


def _records(file: CampaignFile, ledger: Ledger) -> list[Record]:
    filed: dict[int, Any] = {}
    for place, data in _rows(file.records, Json, "Among the records, row"):
        if type(id := data.get("id")) is not int or id in filed:
            raise Refused(f"{place}: It needs a whole number of its own as its id.")
        filed[id] = data
    ledger.open(filed)
    return list(ledger.records.values())


def _equipment(file: CampaignFile) -> list[Equipment]:
    rows, taken = [], set[str]()
    for place, gear in _rows(file.equipment, Gear, "Equipment row"):
        row = Equipment(game=file.game, **columns_of(gear))
        # PostgreSQL lowers a dotted capital I to a plain i.
        name = gear.name.replace("İ", "i").casefold()
        with at(place):
            _clean(row, exclude=["name"])
            if name in taken or not name.strip():
                raise Refused("It needs a name of its own.")
            if faults := clashes(gear):
                raise Refused(" ".join(faults.values()))
        taken.add(name)
        rows.append(row)
    return rows


def _journal(file: CampaignFile) -> list[JournalEntry]:
    pages = []
    for place, page in _rows(file.journal, FiledPage, "Journal entry"):
        pages.append(JournalEntry(**asdict(page)))
        with at(place):
            check_date(page.created_at)
            check_date(page.updated_at)
            _clean(pages[-1], exclude=["campaign"])
            if len(page.text) > LONGEST_ENTRY:
                raise Refused(f"Its text is too long: {LONGEST_ENTRY:,} characters at most.")
    return pages


def _clean(row: Model, exclude: list[str]) -> None:
    try:
        row.clean_fields(exclude=exclude)
    except ValidationError as error:
        column, messages = min(error.message_dict.items())
        raise Refused(f"Its {column} cannot be used. {messages[0]}") from None


def _notes(file: CampaignFile, history: History) -> list[FiledNote]:
    notes: dict[tuple[int, bool], FiledNote] = {}
    for place, note in _rows(file.notes, FiledNote, "Note"):
        with at(place):
            check_note(note.text)
            history.once_held(Record, [note.subject])
            if notes.setdefault((note.subject, note.secret), note) is not note:
                raise Refused(f"Record {note.subject} already has such a note.")
    return list(notes.values())


def _drafts(file: CampaignFile, history: History) -> list[FiledDraft]:
    drafts = []
    for place, draft in _rows(file.drafts, FiledDraft, "Waiting roll"):
        with at(place):
            _check_draft(draft, history)
        drafts.append(draft)
    return drafts


def _check_draft(draft: FiledDraft, history: History) -> None:
    attempt = msgspec.convert(draft.attempt, Attempt)
    command = history.read_command(attempt.command, attempt.inputs, attempt.faces)
    history.once_held(Record, [getattr(command, name, None) for name in ("who", "target")])
    if len(attempt.author.name) > 150:
        raise Refused("Its author's name is too long.")
    for ask in draft.wanted:
        check_pool(ask.pool)
        if min(ask.pool.sides, default=0) < 2:
            raise Refused("It asks for dice that nobody could roll.")
    named = [id for ask in draft.wanted for id in (ask.who, ask.against_of)]
    for event in draft.so_far:
        history.check_event(event)
        named += [event.actor, event.target, *event.others, *event.cast, *event.encounters]
    if stray := [id for id in named if not 0 <= (id or 0) <= history.ledger.last_id + _IDS_TO_COME]:
        raise Refused(f"It refers to record {stray[0]}, which is not in the file.")
    if attempt.amends is not None and not 1 <= attempt.amends <= len(history.log):
        raise Refused(f"It amends log entry {attempt.amends}, which is not in the file.")
    amended = [number for number in history.stack["done"][-1:] if number == attempt.amends]
    changes = [change for number in amended for change in changes_of(history.entry(number))]
    history.step(reverse(changes))
    history.try_command(command, attempt.faces, rolling=True)
    history.step(changes)
