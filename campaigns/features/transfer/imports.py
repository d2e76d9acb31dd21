"""Saving a campaign or a character from a file."""

import secrets
from collections.abc import Callable, Iterator
from hashlib import sha256
from io import BytesIO
from itertools import chain, count
from typing import TypeVar

import msgspec
from django.db import connection, transaction
from msgspec import Raw
from msgspec.structs import asdict

from campaigns.accounts.models import User
from campaigns.engine.ability_faults import Identity
from campaigns.engine.characters import Role as CharacterRole
from campaigns.engine.conversions import conversion_between
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.records import Json, decode, to_json
from campaigns.engine.validation.values import at
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from campaigns.features.journal.models import JournalEntry
from campaigns.features.notes.models import Note
from campaigns.features.notes.services import write_note
from campaigns.features.transfer.abilities import abilities_in_use, save_abilities
from campaigns.features.transfer.adventures import save_adventures
from campaigns.features.transfer.character_files import read_character_file, unlist_strange_gear
from campaigns.features.transfer.checks import CheckedCampaign, check_file, check_note, equipment_row
from campaigns.features.transfer.exports import names_in_use
from campaigns.features.transfer.files.schema import (
    CampaignFile,
    FiledAbility,
    FiledDraft,
    FiledEntry,
    FiledGear,
    FiledNote,
    FiledPage,
)
from campaigns.features.transfer.files.upgrading import upgrade_character_file
from campaigns.features.transfer.pictures import CheckedPictures
from campaigns.features.transfer.rules import ImportCharacter
from campaigns.features.transfer.unfinished import discard, discard_abandoned, unfinished
from campaigns.pictures.isolation import encode_file
from campaigns.pictures.services import set_portrait
from campaigns.store.campaigns import revising
from campaigns.store.differences import keep_differences
from campaigns.store.log import append_events
from campaigns.store.models import Campaign, Draft, Entry, Membership, Role
from campaigns.store.records import save_records
from campaigns.store.running import Outcome
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer

T = TypeVar("T")

BYTES_AT_ONCE = 2**17
EVENTS_AT_ONCE = 100


def import_campaign(data: bytes, referee: User, key: str = "", *, any_size: bool = False) -> Campaign:
    """Make a new campaign from a file, or raise Refused having saved nothing.

    The same file, sent again with the same `key`, gives the campaign that it has already made.
    """
    key = _once(key, data)
    return made_with(referee, key) or save_campaign(check_file(data, any_size=any_size), referee, key)


def made_with(referee: User, key: str) -> Campaign | None:
    return Campaign.objects.filter(memberships__user=referee, entries__key=key).first()


def save_campaign(
    checked: CheckedCampaign, referee: User, key: str, admit: Callable[[Campaign], None] | None = None
) -> Campaign:
    """SQLite has one writer, so the rows are saved in short transactions, and other tables play on meanwhile.

    Only the last, which gives the campaign its referee and whomever `admit` adds, lets anyone see it.
    """
    file = checked.file
    discard_abandoned()
    campaign = Campaign.objects.create(name=file.name, game=file.game, last_id=file.last_id)
    try:
        _save_the_log(campaign, file)
        _save_the_present(campaign, file, checked.pictures)
        keep_differences(campaign, checked.differences)
        campaign.save()
        campaign.entries.filter(number=1).update(key=key)
        with transaction.atomic():
            User.objects.select_for_update().get(pk=referee.pk)
            if earlier := made_with(referee, key):
                return earlier
            with revising(campaign):
                Membership.objects.create(campaign=campaign, user=referee, role=Role.REFEREE)
                if admit:
                    admit(campaign)
    finally:
        if failed := unfinished().filter(pk=campaign.pk).first():
            discard(failed)
    return campaign


def _batches(rows: list[Raw], kind: type[T]) -> Iterator[list[T]]:
    batch, size = [], 0
    for n, row in enumerate(rows, 1):
        batch.append(msgspec.json.decode(row, type=kind))
        size += len(row)
        if size >= BYTES_AT_ONCE or n == len(rows):
            yield batch
            batch, size = [], 0


def _once(key: str, data: bytes) -> str:
    """A form's one-time key, for this file alone: its page may be gone back to, to send another."""
    return sha256(sha256(data).digest() + key.encode()).hexdigest() if key else _new_key()


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _save_the_log(campaign: Campaign, file: CampaignFile) -> None:
    for filed in _batches(file.log, FiledEntry):
        entries = Entry.objects.bulk_create([_entry(campaign, entry) for entry in filed])
        events = [(saved, event) for saved, each in zip(entries, filed, strict=True) for event in each.events]
        for start in range(0, len(events), EVENTS_AT_ONCE):
            append_events(campaign, events[start : start + EVENTS_AT_ONCE])
    campaign.last_entry = len(file.log)


def _entry(campaign: Campaign, filed: FiledEntry) -> Entry:
    values = asdict(filed) | {"faces": to_json(filed.faces), "key": _new_key()}
    del values["events"]
    return Entry(campaign_id=campaign.pk, **values)


def _save_the_present(campaign: Campaign, file: CampaignFile, pictures: CheckedPictures) -> None:
    used: set[str] = set()
    held: set[Identity] = set()
    for filed in _batches(file.records, Json):
        records = [decode(data) for data in filed]
        save_records(campaign, records)
        used |= names_in_use(records)
        held |= abilities_in_use(records)
    _save_equipment(campaign, file, used)
    for abilities in _batches(file.abilities, FiledAbility):
        save_abilities(campaign, abilities, held)
    pictures.save(campaign)
    for pages in _batches(file.journal, FiledPage):
        entries = [JournalEntry(campaign=campaign, **page.columns()) for page in pages]
        pictures.save_illustrations(JournalEntry.objects.bulk_create(entries), pages)
    save_adventures(campaign, file)
    for notes in _batches(file.notes, FiledNote):
        Note.objects.bulk_create([Note(campaign=campaign, **asdict(note)) for note in notes])
    for drafts in _batches(file.drafts, FiledDraft):
        Draft.objects.bulk_create([Draft(campaign=campaign, key=_new_key(), **to_json(d)) for d in drafts])


def _save_equipment(campaign: Campaign, file: CampaignFile, used: set[str]) -> None:
    """Each row becomes the campaign's own, unless it is in use and the shared tables have the very same."""
    shared = {row.name: row.gear() for row in table_of(None).filter(game=campaign.system)}
    taken: set[str] = set()
    for filed in _batches(file.equipment, FiledGear):
        own = []
        for row in (equipment_row(campaign.system, gear) for gear in filed):
            if not (row.offered and row.name.casefold() in used and shared.get(row.name) == row.gear()):
                row.campaign, row.name = campaign, _free_name(row.name, taken)
                own.append(row)
        Equipment.objects.bulk_create(own)


def _free_name(name: str, taken: set[str]) -> str:
    """Number an item whose name this database cannot tell from another's: İp and ip, on PostgreSQL."""
    for free in chain([name], (f"{name[:74]} {n}" for n in count(2))):
        lowered = (free.replace("İ", "i") if connection.vendor == "postgresql" else free).casefold()
        if lowered not in taken:
            break
    taken.add(lowered)
    return free


def import_character(
    viewer: Viewer, data: bytes, role: CharacterRole | None = None, key: str = "", *, confirmed: bool = True
) -> Outcome:
    """Add the character by a command that can be undone. The first record added is he."""
    key, file = _once(key, data), read_character_file(data)
    if not viewer.referee:
        role, file.records, file.referee_notes = "pc", [], ""
    other = "" if file.game == viewer.campaign.game else file.game
    if other and not conversion_between(other, viewer.game):
        raise Refused(
            f"This character is for {GAMES[file.game].title}, and the campaign is {viewer.game.title}."
        )
    try:
        differences = upgrade_character_file(file)
    except Refused:
        # A slip in editing the file by hand trips the upgrade first, and this can say where it is.
        ImportCharacter(sheet=file.character, records=file.records, game=other).unpack(viewer.state)
        raise
    notes = {False: file.notes, True: file.referee_notes}
    for text in notes.values():
        check_note(text)
    with at("The portrait"):
        portrait = None if file.portrait is None else encode_file(BytesIO(file.portrait), exported=True)
    command = ImportCharacter(sheet=file.character, records=file.records, role=role, game=other)
    # A faulty file is refused before anyone is kept waiting for the lock.
    character, _ = command.unpack(viewer.state)
    if not viewer.referee:
        unlist_strange_gear(viewer, character, command.sheet)
    with transaction.atomic():
        outcome = perform(viewer, command, key, confirmed=confirmed)
        if outcome.repeated:
            return outcome
        keep_differences(viewer.campaign, {outcome.added[0].id: differences})
        for secret, text in notes.items():
            if text:
                write_note(viewer.campaign, outcome.added[0].id, text, secret=secret)
        if portrait:
            set_portrait(viewer.campaign, outcome.added[0].id, portrait)
    return outcome
