"""Writing to the equipment tables. `campaign=None` means the shared ones."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from campaigns.engine.errors import Refused, Stale
from campaigns.equipment.models import Equipment, Upload, columns_of
from campaigns.equipment.rules.layouts import COLUMNS
from campaigns.equipment.rules.plans import Plan, Rows, plan_import
from campaigns.equipment.rules.tables import Table, read_table
from campaigns.equipment.selectors import table_of
from campaigns.people.models import Campaign

UPLOADS_LAST = timedelta(days=1)
UPLOADS_EACH = 5


def preview_import(table: Table, campaign: Campaign | None) -> Plan:
    shared = _by_name(table_of(None).filter(game=campaign.game)) if campaign else None
    return plan_import(table, _by_name(table_of(campaign)), shared)


def _by_name(rows: Iterable[Equipment]) -> Rows:
    return {(row.game, row.name.casefold()): row.gear() for row in rows}


def import_table(table: Table, campaign: Campaign | None, previewed: str | None = None) -> Plan:
    """Save all of the rows or none. `previewed` is the digest of the plan that was agreed to."""
    stale = Stale("The table has changed since that preview, so nothing was saved. Check this one.")
    try:
        with transaction.atomic():
            held = table_of(campaign).select_for_update().values_list("pk", "game", "name")
            ids = {(game, name.casefold()): pk for pk, game, name in held}
            plan = preview_import(table, campaign)
            if plan.faults:
                raise Refused("\n".join(["Nothing was saved.", *map(str, plan.faults)]))
            if previewed not in (None, plan.digest):
                raise stale
            rows = [
                Equipment(
                    pk=ids.get((change.game, change.after.name.casefold())),
                    game=change.game,
                    campaign=campaign,
                    **columns_of(change.after),
                )
                for change in (*plan.new, *plan.changed)
            ]
            new, changed = rows[: len(plan.new)], rows[len(plan.new) :]
            Equipment.objects.bulk_create(new, batch_size=500)
            # An upsert, because bulk_update builds a CASE for every cell.
            Equipment.objects.bulk_create(
                changed, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=COLUMNS
            )
    except IntegrityError:
        raise stale from None
    return plan


def keep_upload(upload: Upload) -> None:
    """Hold a file for its preview, and let go of those that were abandoned."""
    upload.save()
    surplus = Upload.objects.filter(user=upload.user).order_by("-created_at").values_list("pk", flat=True)
    Upload.objects.filter(pk__in=list(surplus[UPLOADS_EACH:])).delete()
    Upload.objects.filter(created_at__lt=timezone.now() - UPLOADS_LAST).delete()


def table_in(upload: Upload) -> Table:
    return read_table(bytes(upload.content), upload.game or None)


def import_upload(upload: Upload, previewed: str) -> Plan:
    plan = import_table(table_in(upload), upload.campaign, previewed)
    upload.delete()
    return plan


def save_row(row: Equipment) -> None:
    """Save a row that has been cleaned. Only a name taken in the meantime can still stop it."""
    try:
        with transaction.atomic():
            row.save()
    except IntegrityError:
        raise Refused(f"This table already has an item called “{row.name}”.", "name") from None
