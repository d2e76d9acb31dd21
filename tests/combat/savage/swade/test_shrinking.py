"""More Wounds than someone can hold, once he is smaller."""

import pytest

from campaigns.games.savage.rules.powers.upkeep import DropPower
from tests.combat.savage.powers.circle import WORKS, Circle
from tests.combat.savage.swade.rounds import set_to


@pytest.fixture
def table(db):
    return Circle(game="swade")


def grown(table, **sheet):
    """A caster, and someone whom she has made Large."""
    ana, bo = table.caster("Growth/Shrink", power_points=50), table.npc(**sheet)
    table.cast(ana, "Growth/Shrink", [bo], [*WORKS, *[2] * (1 + table[bo].wild_card)], times=4)
    set_to(table, bo, wounds=table[bo].wounds_held)
    return ana, bo


def drop(table, ana, dice=()):
    return table.do(DropPower(who=ana, casting=table[ana].castings[-1].id), dice)


def test_a_wild_card_who_shrinks_with_a_fourth_wound_rolls_for_incapacitation(table):
    ana, bo = grown(table, wild_card=True)
    outcome = drop(table, ana, [3, 6, 1, 3, 4, 1])
    assert table.rolls(outcome)[0].request.purpose == "Incapacitation"
    assert (table[bo].wounds, table[bo].state, table.folded()) == (3, "down", table.snapshot())
    table.undo()
    assert (table[bo].wounds, table[bo].state) == (4, "up")


def test_an_extra_who_shrinks_with_a_wound_is_down_and_can_be_stood_up_again(table):
    ana, bo = grown(table)
    drop(table, ana)
    assert (table[bo].wounds, table[bo].state) == (1, "down")
    set_to(table, bo, state="up")
    assert table[bo].up


def test_someone_already_down_keeps_only_what_his_sheet_can_show(table):
    ana, bo = grown(table, wild_card=True)
    set_to(table, bo, state="down")
    drop(table, ana)
    assert (table[bo].wounds, table[bo].state) == (3, "down")


def test_growth_that_is_cast_afresh_fells_nobody(table):
    ana, bo = grown(table)
    table.cast(ana, "Growth/Shrink", [bo], [*WORKS, 2], times=5)
    assert (table[bo].wounds, table[bo].state) == (1, "up")
