"""Whether a stored campaign is sound: its rows can be read, and its log leads to valid records."""

from collections.abc import Iterator
from contextlib import suppress

from campaigns.common.snapshots import snapshot
from campaigns.engine.changes import fold
from campaigns.engine.commands import load_command
from campaigns.engine.decoding import BAD_DATA, read_event
from campaigns.engine.errors import Refused
from campaigns.engine.events import AMENDED, REDONE, UNDONE
from campaigns.engine.games import GAMES
from campaigns.engine.records import Json, Record, decode, encode
from campaigns.engine.validation.events import check_facts
from campaigns.engine.validation.validator import RecordValidator
from campaigns.store.log import in_batches
from campaigns.store.models import Campaign
from campaigns.store.records import LISTED


def faults_in(campaign: Campaign) -> list[str]:
    """Each as a sentence that says where it is. Play can go on meanwhile."""
    with snapshot():
        campaign = Campaign.objects.get(pk=campaign.pk)
        return [
            *_faults_in_records(campaign),
            *_faults_in_log(campaign),
            *(
                f"Record {id}: The log does not lead to it as it stands."
                for id in sorted(out_of_step(campaign))
            ),
        ]


def out_of_step(campaign: Campaign) -> set[int]:
    """The ids of the records that are not what folding the log gives."""
    folded: dict[int, Json] = {}
    for batch in in_batches(campaign.events.values("number", "changes")):
        for event in batch:
            with suppress(*BAD_DATA):  # Whatever it would have changed is then out of step.
                fold(event["changes"], folded)
    stored = dict(campaign.records.values_list("number", "data"))
    return {id for id in folded.keys() | stored.keys() if not _same(folded.get(id), stored.get(id))}


def _same(logged: Json | None, stored: Json | None) -> bool:
    with suppress(*BAD_DATA):
        return logged is not None and stored is not None and decode(logged) == decode(stored)
    return False


def _faults_in_records(campaign: Campaign) -> Iterator[str]:
    records: list[Record] = []
    rows = list(campaign.records.order_by("number"))
    for row in rows:
        try:
            records.append(record := decode(row.data))
        except BAD_DATA as error:
            yield f"Record {row.number}: It cannot be read ({error})."
            continue
        if record.id != row.number or any(getattr(row, name) != getattr(record, name) for name in LISTED):
            yield f"Record {row.number}: It is not listed as what it is."
    # One that cannot be read would be reported again by each that refers to it.
    if len(records) == len(rows):
        try:
            RecordValidator(GAMES[campaign.game], campaign.last_id).open(map(encode, records))
        except Refused as refusal:
            yield refusal.message


def _faults_in_log(campaign: Campaign) -> Iterator[str]:
    commands = campaign.entries.exclude(command__in=[UNDONE.kind, REDONE.kind, AMENDED.kind])
    for batch in in_batches(commands.values("number", "command", "inputs")):
        for entry in batch:
            try:
                load_command(entry["command"], entry["inputs"])
            except (Refused, *BAD_DATA) as error:
                yield f"Log entry {entry['number']}: Its command cannot be read ({error})."
    for batch in in_batches(campaign.events.values("number", "body", "rolls")):
        for event in batch:
            try:
                check_facts(read_event(event["body"], event["rolls"]))
            except Refused as refusal:
                yield f"Event {event['number']}: {refusal.message}"
