"""Copying a campaign to another edition. The copy is written as a file, and checked and saved as any is."""

from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from io import BytesIO
from typing import Any

import msgspec
from django.utils import timezone
from msgspec.structs import replace

from campaigns.abilities.selectors import tables_of
from campaigns.accounts.models import User
from campaigns.common.snapshots import snapshot
from campaigns.engine.changes import Change
from campaigns.engine.conversions import Conversion, Remarks
from campaigns.engine.errors import Refused
from campaigns.engine.events import Event
from campaigns.engine.records import Json, World, encode, to_json
from campaigns.engine.wording import listed
from campaigns.features.home.rules import STARTED, StartCampaign
from campaigns.features.transfer.checks import check_file
from campaigns.features.transfer.conversion import COPIED, WHOLE, Converter, Report
from campaigns.features.transfer.exports import Contents, read_contents, write_file
from campaigns.features.transfer.files.schema import FiledEntry
from campaigns.features.transfer.imports import made_with, save_campaign
from campaigns.store.models import Campaign, Membership, Seat, StoredEvent
from campaigns.store.records import state_of


@dataclass
class _Member:
    row: Membership
    characters: list[int]


def copy_campaign(original: Campaign, conversion: Conversion, referee: User, name: str, key: str) -> Campaign:
    """Raises Refused having saved nothing. The same `key` again gives the copy that it has already made."""
    key = sha256(f"{original.pk}/{key}".encode()).hexdigest()
    if earlier := made_with(referee, key):
        return earlier
    pictures, file = BytesIO(), BytesIO()
    converter = Converter(conversion, tables_of(None, conversion.target_key).referees)
    with snapshot():
        if cause := hindrance_to_copying(original):
            raise Refused(cause)
        contents = read_contents(original, pictures)
        seats = list(original.seats.values_list("member", "character"))
        members = [
            _Member(row, [character for member, character in seats if member == row.pk])
            for row in original.memberships.order_by("pk")
        ]
        _list_what_stays(original, converter.about(WHOLE))
    _convert(contents, converter)
    report = Report(contents.name, conversion.source.title, converter.subjects())
    contents.name, contents.game = name, conversion.target_key
    write_file(contents, [_first_entry(contents, report, referee)], pictures, file)
    checked = check_file(file.getvalue(), any_size=True)  # It is no larger than what the server holds.
    present = {record.id for record in contents.records}
    return save_campaign(checked, referee, key, partial(_seat, members, present))


def hindrance_to_copying(campaign: Campaign) -> str:
    """What is half done by one edition's rules, and so could not be finished by the other's."""
    state = state_of(campaign)
    if state.fight:
        return f"A fight is running: {state.fight.name}. End it first."
    if draft := campaign.drafts.order_by("pk").first():
        return f"A roll is waiting for real dice: {draft.title}. Make it or discard it first."
    return "A prompt is waiting for its answer. Answer it first." if state.world.prompts else ""


def report_of(campaign: Campaign) -> Report | None:
    """The list that was made when it was copied, if it is a copy."""
    first = StoredEvent.objects.filter(campaign=campaign, number=1).values_list("body", flat=True).first()
    return msgspec.convert(first["facts"], Report) if first and first.get("kind") == COPIED.kind else None


def _list_what_stays(original: Campaign, remarks: Remarks) -> None:
    remarks.tell(
        "The log stays in the old campaign, with its undo and its rehearsals. This one's begins here."
    )
    remarks.tell("Everyone has the same role here, and plays the same characters.")
    links = {
        "invitations": original.invitations.filter(expires_at__gt=timezone.now()).exists(),
        "links to sheets": original.sheet_links.exists(),
        "the shared screen's link": hasattr(original, "screen_link"),
    }
    if had := [what for what, exists in links.items() if exists]:
        remarks.flag(f"These still lead to the old campaign, so make new ones: {listed(had)}.")
    for name in tables_of(original.pk, original.game).broken:
        remarks.flag(f"The ability {name} cannot be read, and stays in the old campaign.")


def _convert(contents: Contents, converter: Converter) -> None:
    contents.abilities = converter.rows(contents.abilities)
    contents.records = converter.records(contents.records)
    # What was attached to a record whose making was undone could come back only with the old log.
    present = {record.id for record in contents.records}
    contents.notes = [note for note in contents.notes if note["subject"] in present]
    contents.portraits = [portrait for portrait in contents.portraits if portrait.subject in present]
    for adventure in contents.adventures:
        adventure.scenes = [
            replace(scene, records=[id for id in scene.records if id in present])
            for scene in adventure.scenes
        ]


def _first_entry(contents: Contents, report: Report, referee: User) -> Json:
    """It makes every record, so that the log folds to them. Players are told only that play begins."""
    (world,) = (record for record in contents.records if isinstance(record, World))
    when: dict[str, Any] = {"clock": world.clock, "night": world.night}
    changes = [Change(id=record.id, field=[], after=encode(record)) for record in contents.records]
    entry = FiledEntry(
        number=1,
        command=StartCampaign.code,
        title=StartCampaign.label,
        author=referee.get_username(),
        at=timezone.now(),
        standing="fixed",
        continues=False,
        inputs=to_json(StartCampaign()),
        faces={},
        rerolls=[],
        events=[
            Event(kind=COPIED.kind, **when, secret=True, facts=to_json(report), changes=changes),
            Event(kind=STARTED.kind, **when),
        ],
    )
    return dict(to_json(entry))


def _seat(members: list[_Member], present: set[int], campaign: Campaign) -> None:
    for member in members:
        old = member.row
        new, _ = campaign.memberships.update_or_create(
            user_id=old.user_id,
            defaults={"real_dice": old.real_dice},
            create_defaults={"real_dice": old.real_dice, "role": old.role},
        )
        Seat.objects.bulk_create(
            Seat(campaign=campaign, member=new, character=id) for id in member.characters if id in present
        )
