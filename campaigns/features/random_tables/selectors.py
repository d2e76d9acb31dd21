from fractions import Fraction
from typing import Any

from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.chances import percent
from campaigns.features.random_tables.rules.dice import read_dice
from campaigns.features.random_tables.rules.reading import Row
from campaigns.features.random_tables.rules.tables import RandomTable
from campaigns.store.models import StoredRecord
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact


@redact.register
def _table(table: RandomTable, viewer: Viewer) -> RandomTable | None:
    return table if viewer.referee else None


@compiled
def _names(campaign: int, *, archived: bool) -> QuerySet[Any, Any]:
    rows = StoredRecord.objects.filter(campaign_id=campaign, family=RandomTable.family, archived=archived)
    return rows.values_list("number", "name")


def table_names(viewer: Viewer, *, archived: bool = False) -> list[tuple[int, str]]:
    """Each id and name, by name. No rows are loaded, since every fight page asks."""

    def read() -> list[tuple[int, str]]:
        return sorted(_names(viewer.campaign.pk, archived=archived), key=lambda row: row[1].casefold())

    return viewer.once(("random tables", archived), read) if viewer.referee else []


def rows_with_chances(table: RandomTable) -> list[tuple[Row, str]]:
    """Each row, and its chance with no modifier."""
    dice = read_dice(table.dice)
    chances = {id(row): Fraction(0) for row in table.rows}
    for total in dice.totals:
        chances[id(table.row_for(total))] += dice.chance(total)
    return [(row, percent(chances[id(row)])) for row in table.rows]
