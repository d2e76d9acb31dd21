from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import F, Q, QuerySet

from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.engine.text import fold, has_words
from campaigns.equipment.layouts import COLUMNS, LAYOUTS, SKILL_NAMES
from campaigns.equipment.models import Equipment
from campaigns.equipment.wording import shown, summary
from campaigns.store.models import Campaign

T = TypeVar("T")


def alphabetical(by_name: dict[str, T]) -> dict[str, T]:
    """Épée comes among the Es, and not after Z."""
    return {name: by_name[name] for name in sorted(by_name, key=lambda name: (fold(name), name))}


def table_of(campaign: Campaign | None) -> QuerySet[Equipment]:
    """A campaign's own rows or, with no campaign, the shared ones."""
    return Equipment.objects.filter(campaign=campaign)


def within_reach(campaign: Campaign) -> QuerySet[Equipment]:
    """The shared rows of the campaign's game, and then its own."""
    rows = Equipment.objects.filter(Q(campaign=None) | Q(campaign=campaign), game=campaign.system)
    return rows.order_by(F("campaign").asc(nulls_first=True))


def named(campaign: Campaign, names: Iterable[str]) -> QuerySet[Equipment]:
    """Those within reach that have one of the names. SQLite folds the case of ASCII letters only."""
    rows, wanted = within_reach(campaign), {name.casefold() for name in names}
    return rows.filter(
        pk__in=[pk for pk, name in rows.values_list("pk", "name") if name.casefold() in wanted]
    )


def catalogue(campaign: Campaign, names: list[str] | None = None) -> dict[str, Gear]:
    """A referee's catalogue, by case-folded name. The campaign's own row hides a shared one of that name.

    It has the rows that are not offered, so what a player may open uses `offers.rows_for`.
    """
    rows = within_reach(campaign) if names is None else named(campaign, names)
    return alphabetical({row.name.casefold(): row.gear() for row in rows})


@dataclass(frozen=True)
class Listed:
    row: Equipment
    hides_shared: bool
    skill: str  # The campaign's own word for the row's, if it has one.

    @property
    def figures(self) -> str:
        return summary(self.row.gear(), LAYOUTS[self.row.game], skill=self.skill)

    @property
    def shown(self) -> dict[str, str]:
        gear = self.row.gear()
        return {column: shown(gear, column) for column in COLUMNS}


def listing(campaign: Campaign, search: str = "", kind: str = "", table: str = "") -> list[Listed]:
    """The catalogue's rows that have every word of the search, the campaign's own first."""
    listed: dict[str, Listed] = {}
    skills = SKILL_NAMES.of(GAMES[campaign.game])
    for row in within_reach(campaign):
        name = row.name.casefold()
        listed[name] = Listed(row, hides_shared=name in listed, skill=skills.get(row.skill, ""))
    words = fold(search).split()

    def matches(row: Equipment) -> bool:
        tables = {
            "own": row.campaign_id is not None,
            "shared": row.campaign_id is None,
            "kept": not row.public,
        }
        text = f"{row.name} {row.damage} {row.age} {row.notes}"
        return kind in ("", row.kind) and tables.get(table, True) and has_words(text, words)

    found = [each for each in alphabetical(listed).values() if matches(each.row)]
    return sorted(found, key=lambda each: each.row.campaign_id is None)
