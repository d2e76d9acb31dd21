"""Finding and ordering records by name, here and not in SQL: SQLite folds the case of A to Z only."""

from collections.abc import Collection

from django.db.models import QuerySet

from campaigns.engine.characters import Character
from campaigns.engine.text import fold
from campaigns.store.models import Campaign, StoredRecord


def named(rows: QuerySet[StoredRecord], words: str) -> QuerySet[StoredRecord]:
    """Those with these words in their name."""
    if not words:
        return rows
    wanted = fold(words)
    found = [number for number, name in rows.values_list("number", "name") if wanted in fold(name)]
    return rows.filter(number__in=found)


def names_on(campaign: Campaign, shelf: str, but: Collection[int] = ()) -> list[tuple[int, str]]:
    """A shelf's characters as choices for a form, without loading their sheets."""
    rows = campaign.records.filter(family=Character.family, shelf=shelf, archived=False)
    choices = [(id, name) for id, name in rows.values_list("number", "name") if id not in but]
    return sorted(choices, key=lambda choice: (fold(choice[1]), choice[0]))
