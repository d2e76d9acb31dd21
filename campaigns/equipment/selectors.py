from django.db.models import F, Q

from campaigns.equipment.models import Equipment
from campaigns.equipment.rules import Gear
from campaigns.people.models import Campaign


def catalogue(campaign: Campaign, names: list[str] | None = None) -> dict[str, Gear]:
    """What a campaign can acquire, by case-folded name. Its own row hides a shared one of that name."""
    rows = Equipment.objects.filter(Q(campaign=None) | Q(campaign=campaign), game=campaign.game)
    if names is not None:
        rows = rows.filter(name__in=names)
    ordered = rows.order_by(F("campaign").asc(nulls_first=True))
    return dict(sorted({row.name.casefold(): row.gear() for row in ordered}.items()))
