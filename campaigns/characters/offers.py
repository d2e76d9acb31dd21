"""The equipment tables, as one viewer may know them."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from campaigns.characters.rules.money import Owner, stash_of
from campaigns.engine.characters import Character, Item
from campaigns.engine.gear import Gear
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import alphabetical, named, table_of, within_reach
from campaigns.store.viewer import Viewer


def rows_for(viewer: Viewer) -> dict[str, Equipment]:
    """The rows that the viewer can find, add or buy, by case-folded name."""
    return alphabetical({row.name.casefold(): row for row in _known(viewer)})


def rows_called(viewer: Viewer, names: Iterable[str]) -> dict[str, Equipment]:
    """Those of the same rows that have these names, without loading the rest."""
    known, wanted = _known(viewer), {name.casefold() for name in names}
    pks = [pk for pk, name in known.values_list("pk", "name") if name.casefold() in wanted]
    return {row.name.casefold(): row for row in known.filter(pk__in=pks)}


def names_for(viewer: Viewer) -> list[str]:
    """The same rows' names, without loading the rest."""
    return list({name.casefold(): name for name in _known(viewer).values_list("name", flat=True)}.values())


def _known(viewer: Viewer) -> QuerySet[Equipment]:
    """A player knows the rows that are offered, and those that he or the stash holds an exact copy of.

    Any other row hides no shared one from him, so that no gap in his lists betrays it.
    """
    rows = within_reach(viewer.campaign)
    if viewer.referee:
        return rows
    held = _held(viewer)
    namesakes = table_of(viewer.campaign).filter(offered=False, name__in={gear.name for gear in held})
    owned = [row.pk for row in namesakes if row.gear() in held]
    return rows.filter(Q(campaign=None) | Q(offered=True) | Q(pk__in=owned))


def _held(viewer: Viewer) -> list[Gear]:
    holders: list[Owner] = [*viewer.state.many(Character, viewer.characters), stash_of(viewer.state)]
    return [item.gear for holder in holders for item in holder.items.values() if item.listed]


def newer_rows(viewer: Viewer, items: list[Item]) -> dict[int, Equipment]:
    """For a referee, the row that each outdated item could take its values from, by the item's id.

    A row that is not offered outdates no item that still matches the shared row behind it.
    """
    names = {item.name.casefold() for item in items if item.listed}
    if not viewer.referee or not names:
        return {}
    rows = list(named(viewer.campaign, names))
    latest = {row.name.casefold(): row for row in rows}
    public = {row.name.casefold(): row.gear() for row in rows if row.public}
    return {
        item.id: latest[name]
        for item in items
        if item.listed
        and (name := item.name.casefold()) in latest
        and item.gear not in (latest[name].gear(), public.get(name))
    }
