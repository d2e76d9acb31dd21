"""Saving a campaign or a character from a file."""

import secrets
from collections.abc import Iterator
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.utils import timezone
from msgspec.structs import asdict

from campaigns.accounts.models import User
from campaigns.characters.rules.state import Role as CharacterRole
from campaigns.engine.errors import Refused
from campaigns.engine.records import to_json
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from campaigns.games.registry import GAMES
from campaigns.journal.models import JournalEntry
from campaigns.log.models import Draft, Entry
from campaigns.log.services import Outcome, perform
from campaigns.log.store import append_events, revising, save_records
from campaigns.notes.models import Note
from campaigns.notes.services import write_note
from campaigns.people.models import Campaign, Membership, Role
from campaigns.people.viewer import Viewer
from campaigns.transfer.checks import CheckedCampaign, check_campaign, check_note
from campaigns.transfer.exports import names_in_use
from campaigns.transfer.rules.characters import ImportCharacter
from campaigns.transfer.rules.files import CHARACTER, CharacterFile, FiledEntry
from campaigns.transfer.rules.history import History
from campaigns.transfer.rules.reading import at, open_file, read

EVENTS_AT_ONCE = 500
ABANDONED_AFTER = timedelta(days=1)


def import_campaign(data: bytes, referee: User, key: str = "", *, any_size: bool = False) -> Campaign:
    """Make a new campaign from a file, or raise Refused having saved nothing.

    SQLite has one writer, so the log is saved in short transactions, and other tables play on meanwhile.
    Until the last, the campaign has no member and no revision, and so nobody can see it.
    The same file, sent again with the same `key`, gives the campaign that it has already made.
    """
    key = _once(key, data)
    made = Campaign.objects.filter(memberships__user=referee, entries__key=key)
    if earlier := made.first():
        return earlier
    checked = check_campaign(data, any_size=any_size)
    unfinished = Campaign.objects.filter(revision=0, memberships=None)
    unfinished.filter(created_at__lt=timezone.now() - ABANDONED_AFTER).delete()
    file = checked.file
    campaign = Campaign.objects.create(name=file.name, game=file.game, last_id=file.last_id)
    try:
        for entries in _batches(checked.history):
            _save_entries(campaign, entries)
        campaign.save()
        campaign.entries.filter(number=1).update(key=key)
        with transaction.atomic():
            User.objects.select_for_update().get(pk=referee.pk)
            if earlier := made.first():
                return earlier
            with revising(campaign):
                _save_the_present(campaign, checked)
                Membership.objects.create(campaign=campaign, user=referee, role=Role.REFEREE)
    finally:
        unfinished.filter(pk=campaign.pk).delete()
    return campaign


def _batches(history: History) -> Iterator[list[FiledEntry]]:
    batch, events = [], 0
    for number in range(1, len(history.log) + 1):
        batch.append(history.entry(number))
        events += len(batch[-1].events)
        if events >= EVENTS_AT_ONCE or number == len(history.log):
            yield batch
            batch, events = [], 0


def _once(key: str, data: bytes) -> str:
    """A form's one-time key, for this file alone: its page may be gone back to, to send another."""
    return sha256(sha256(data).digest() + key.encode()).hexdigest() if key else _new_key()


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _save_entries(campaign: Campaign, filed: list[FiledEntry]) -> None:
    entries = []
    for entry in filed:
        values = asdict(entry) | {"faces": to_json(entry.faces), "key": _new_key()}
        del values["events"]
        entries.append(Entry(campaign_id=campaign.pk, **values))
    with transaction.atomic():
        Entry.objects.bulk_create(entries)
        pairs = zip(entries, filed, strict=True)
        append_events(campaign, [(saved, event) for saved, entry in pairs for event in entry.events])
    campaign.last_entry = filed[-1].number


def _save_the_present(campaign: Campaign, checked: CheckedCampaign) -> None:
    save_records(campaign, checked.records)
    # A row that is in use becomes the campaign's own, unless the shared tables here have the very same.
    used = names_in_use(checked.records)
    shared = {row.name: row.gear() for row in table_of(None).filter(game=campaign.game)}
    own = [r for r in checked.equipment if r.name.casefold() not in used or shared.get(r.name) != r.gear()]
    for row in own:
        row.campaign = campaign
    for page in checked.journal:
        page.campaign = campaign
    JournalEntry.objects.bulk_create(checked.journal, batch_size=500)
    Equipment.objects.bulk_create(own, batch_size=500)
    Note.objects.bulk_create(Note(campaign=campaign, **asdict(note)) for note in checked.notes)
    for draft in checked.drafts:
        Draft.objects.create(campaign=campaign, key=_new_key(), **to_json(draft))


def import_character(
    viewer: Viewer, data: bytes, role: CharacterRole | None = None, key: str = ""
) -> Outcome:
    """Add the character by a command that can be undone. The first record added is he."""
    key, data = _once(key, data), open_file(data, CHARACTER)
    with at("The file"):
        file = read(data, CharacterFile)
    if file.game != viewer.campaign.game:
        raise Refused(
            f"This character is for {GAMES[file.game].title}, and the campaign is {viewer.game.title}."
        )
    notes = {False: file.notes, True: file.referee_notes}
    for text in notes.values():
        check_note(text)
    with transaction.atomic():
        outcome = perform(viewer, ImportCharacter(sheet=file.character, records=file.records, role=role), key)
        for secret, text in notes.items():
            if text and not outcome.repeated:
                write_note(viewer.campaign, outcome.added[0].id, text, secret=secret)
    return outcome
