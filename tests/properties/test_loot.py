from collections import Counter
from contextlib import suppress
from decimal import Decimal

import pytest

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.characters import IN_PLAY, Character
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import Award
from campaigns.store import undo
from tests.properties.evening import move_goods
from tests.properties.play import CASTS, load_subjects, random_table
from tests.slow import seeds

load_subjects()


def wealth(table):
    """Read from the stored rows, in decimals, so that a stray fraction of a cent would show."""
    items, money = Counter(), Decimal(0)
    for data in table.campaign.records.values_list("data", flat=True):
        held = Decimal(repr(data.get("money", 0)))
        assert held == round(held, 2) >= 0
        money += held
        for item in data.get("items", {}).values():
            assert item["quantity"] > 0
            items[item["gear"]["name"], item["broken"], item["shots_fired"]] += item["quantity"]
    return items, money


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("game", CASTS)
def test_moving_items_and_money_and_undoing_it_never_creates_or_loses_any(db, game, seed):
    with random_table(game, seed) as table:
        everyone = [character.id for character in table.state.all(Character, *IN_PLAY)]
        table.do(Award(targets=everyone, money=5000.03, split=True))
        for who, quantity in zip(everyone, [9999, 9998, 3], strict=False):
            table.do(AddItem(who=who, gear=Gear(name="Ration"), quantity=quantity))
        start, total, floor = table.snapshot(), wealth(table), undo.top(table.campaign).number
        for _ in range(200):
            with suppress(Refused):
                if table.chance(0.8):
                    table.done[table.do(move_goods(table)).entry.command] += 1
                elif table.chance(0.3):
                    undo.redo(table.referee)
                elif undo.top(table.campaign).number > floor:
                    table.undo()
            assert wealth(table) == total
    assert table.done.keys() == {"hand_over", "loot", "share_out"}
    assert table.folded() == table.snapshot() != start
    while undo.top(table.campaign).number > floor:
        table.undo()
        assert wealth(table) == total
    assert table.snapshot() == start
