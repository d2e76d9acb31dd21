"""Stocking the shared tables with each system's starter rows."""

from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, transaction

from campaigns.common.migrating import stopped_short
from campaigns.engine.gear import Gear
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.models import Equipment, Stocked, columns_of


@cache
def starter_rows(game: str) -> tuple[Gear, ...]:
    table = read_table(LAYOUTS[game].starter.read_bytes(), game)
    if table.faults:
        raise ValueError(f"{LAYOUTS[game].starter}: {table.faults[0]}")
    return tuple(row.over() for row in table.rows)


def stock(using: str = DEFAULT_DB_ALIAS) -> None:
    """Add each starter row that these tables have never had. From then on it is the administrator's."""
    with transaction.atomic(using):
        stocked = set(Stocked.objects.using(using).values_list("game", "name"))
        new = [
            (game, gear)
            for game in LAYOUTS
            for gear in starter_rows(game)
            if (game, gear.name) not in stocked
        ]
        if not new:
            return
        shared = Equipment.objects.using(using).filter(campaign=None)
        taken = {(game, name.casefold()) for game, name in shared.values_list("game", "name")}
        shared.bulk_create(
            Equipment(game=game, **columns_of(gear))
            for game, gear in new
            if (game, gear.name.casefold()) not in taken
        )
        Stocked.objects.using(using).bulk_create(Stocked(game=game, name=gear.name) for game, gear in new)


def stock_after_migration(**signal: Any) -> None:
    if not stopped_short("equipment", signal):
        stock(signal["using"])
