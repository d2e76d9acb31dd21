"""Each table's latest changes, and taking one back. `campaign=None` means the shared tables."""

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.text import Truncator

from campaigns.engine.errors import Refused, Stale
from campaigns.equipment.layouts import COLUMNS
from campaigns.equipment.models import Equipment, TableChange, columns_of
from campaigns.equipment.reversals import Edit, Reversal, plan_reversal
from campaigns.equipment.selectors import table_of
from campaigns.store.models import Campaign

CHANGES_KEPT = 50


def changes_of(campaign: Campaign | None) -> QuerySet[TableChange]:
    """Newest first."""
    return TableChange.objects.filter(campaign=campaign).defer("edits")


def record(campaign: Campaign | None, edits: list[Edit], author: str, summary: str) -> None:
    """Remember a change that has been saved in this transaction, and forget the oldest."""
    if edits:
        TableChange.objects.create(
            campaign=campaign, author=author, summary=summary, edits=msgspec.to_builtins(edits)
        )
        surplus = changes_of(campaign).values_list("pk", flat=True)[CHANGES_KEPT:]
        changes_of(campaign).filter(pk__in=list(surplus)).delete()


def write(campaign: Campaign | None, edits: list[Edit]) -> None:
    """Make each row as its edit leaves it. A deleted row comes back under its old id."""
    table_of(campaign).filter(pk__in=[edit.id for edit in edits if not edit.after]).delete()
    rows = [
        Equipment(pk=edit.id, campaign=campaign, game=row.game, offered=row.offered, **columns_of(row.gear))
        for edit in edits
        if (row := edit.after)
    ]
    # An upsert, because bulk_update builds a CASE for every cell.
    Equipment.objects.bulk_create(
        rows, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=[*COLUMNS, "offered"]
    )


def preview_reversal(change: TableChange) -> Reversal:
    table = {row.pk: row.version() for row in table_of(change.campaign)}
    return plan_reversal(msgspec.convert(change.edits, list[Edit]), table)


def take_back(change: TableChange, previewed: str, author: str, *, overwrite: bool = False) -> None:
    """`previewed` is the digest of the reversal that was agreed to. This too can be taken back."""
    stale = Stale("The table has changed since that preview, so nothing was taken back. Check this one.")
    try:
        with transaction.atomic():
            list(table_of(change.campaign).select_for_update().values_list("pk"))
            reversal = preview_reversal(change)
            if previewed != reversal.digest:
                raise stale
            edits = reversal.overwriting if overwrite else reversal.sparing
            if not edits:
                raise Refused("There is nothing of that change to take back.")
            write(change.campaign, edits)
            record(change.campaign, edits, author, Truncator(f"Took back: {change.summary}").chars(400))
    except IntegrityError:
        raise stale from None
