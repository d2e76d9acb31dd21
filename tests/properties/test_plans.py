"""Whatever is tapped, Finish stores the sheet that was shown, and no cent is made or lost."""

from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.money import cents
from campaigns.engine.games import GAMES
from campaigns.features.builder.rules import changes
from tests.campaigns.features.builder.plans import Building, ware
from tests.properties.building import for_sale, tap
from tests.table import Table


def without_ids(sheet):
    items = [replace(item, id=0) for item in sheet.items.values()]
    return replace(sheet, id=0, items=dict(enumerate(items)), provisional=False)


@pytest.mark.parametrize("game", GAMES)
def test_finish_stores_what_was_shown_and_money_and_cost_make_the_funds(db, game):
    table = Table(game)
    ware(table, "Bead", cost="0.10")
    player, wares = table.player(), for_sale(table)

    @settings(
        max_examples=25,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],  # Shrinking takes minutes.
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def build_and_rebuild(data):
        def pick(things):
            return things[data.draw(st.integers(0, len(things) - 1))]

        with transaction.atomic():
            who = None
            for name in ("Ana", "Bea", "Cyd"):
                building, state = Building(table, player, who), table.state
                changes.set_name(building.plan, name)
                for _ in range(data.draw(st.integers(2, 8))):
                    tap(state, building.plan, wares, pick, referee=False)
                shown = building.stored().sheet
                hero = table[who := building.finish()]
                assert without_ids(hero) == without_ids(shown)
                cost = sum(cents(wares[line.name].cost) * line.quantity for line in building.plan.cart)
                funds = cents(hero.outfit.funds)
                assert (cents(hero.money), cents(hero.outfit.owed)) == (
                    max(0, funds - cost),
                    max(0, cost - funds),
                )
                held = sum(
                    cents(item.gear.cost) * item.quantity for item in hero.items.values() if item.listed
                )
                assert held == cost == cents(hero.outfit.cost)
            transaction.set_rollback(True)

    build_and_rebuild()
