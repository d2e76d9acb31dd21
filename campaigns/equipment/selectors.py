from django.db.models import F, Q, QuerySet

from campaigns.equipment.models import Equipment
from campaigns.equipment.rules import Gear
from campaigns.people.models import Campaign


def table_of(campaign: Campaign | None) -> QuerySet[Equipment]:
    """A campaign's own rows or, with no campaign, the shared ones."""
    return Equipment.objects.filter(campaign=campaign)


def within_reach(campaign: Campaign) -> QuerySet[Equipment]:
    """The shared rows of the campaign's game, and then its own."""
    rows = Equipment.objects.filter(Q(campaign=None) | Q(campaign=campaign), game=campaign.game)
    return rows.order_by(F("campaign").asc(nulls_first=True))


def catalogue(campaign: Campaign, names: list[str] | None = None) -> dict[str, Gear]:
    """What a campaign can acquire, by case-folded name. Its own row hides a shared one of that name."""
    rows = within_reach(campaign)
    if names is not None:
        # Matched here because SQLite folds the case of ASCII letters only.
        wanted = {name.casefold() for name in names}
        rows = rows.filter(
            pk__in=[pk for pk, name in rows.values_list("pk", "name") if name.casefold() in wanted]
        )
    return dict(sorted({row.name.casefold(): row.gear() for row in rows}.items()))
