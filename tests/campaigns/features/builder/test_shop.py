"""The gear step offers only the viewer's rows, at the prices that they have when he finishes."""

import pytest

from campaigns.engine.errors import Refused
from campaigns.equipment.models import Equipment
from campaigns.features.builder import shop
from tests.campaigns.features.builder.plans import Building, things, ware


@pytest.fixture
def ana(swade):
    return Building(swade, swade.player())


def shelf(building, search="", kind=""):
    return shop.shelf(building.viewer, building.sheet, search, kind)


def test_what_he_can_use_and_afford_comes_first(swade, ana):
    ware(swade, "Zap A", "weapon", damage="2d6")
    ware(swade, "Zap B", "weapon", damage="2d6", cost=501)
    ware(swade, "Zap C", "weapon", damage="2d6", cost=5, min_strength="d8")
    ware(swade, "Záp D", "weapon", damage="2d8", cost=480, encumbrance=3)
    wares = shelf(ana.buy("Knife"), "ZAP").wares
    assert [(each.name, each.affordable, each.lacks) for each in wares] == [
        ("Záp D", True, ""),
        ("Zap C", True, "needs Strength d8"),
        ("Zap B", False, ""),
        ("Zap A", False, ""),
    ]
    assert (wares[0].figures, wares[0].price, wares[0].weight) == ("2d8", 480, 3)


def test_the_shelf_counts_what_is_in_his_cart_and_knows_that_he_cannot_afford_another(ana):
    [pistol] = shelf(ana.buy("Machine pistol"), "machine pistol").wares
    assert (pistol.quantity, pistol.affordable) == (1, False)


def test_the_shelf_keeps_its_order_as_his_money_falls_and_runs_out(ana):
    order = [each.name for each in shelf(ana).wares]
    for name in ("Heavy pistol", "Flechette gun"):
        assert [each.name for each in shelf(ana.buy(name)).wares] == order
    assert not any(each.affordable for each in shelf(ana).wares if each.price)


def test_a_table_of_thousands_gives_one_shelf(swade, ana):
    Equipment.objects.bulk_create(
        Equipment(campaign=swade.campaign, game="savage", name=f"Bead {n}", kind="gear", cost=1, offered=True)
        for n in range(2000)
    )
    found = shelf(ana, "bead")
    assert (len(found.wares), found.more) == (shop.MOST_WARES, 2000 - shop.MOST_WARES)
    assert {each.kind for each in shelf(ana, kind="shield").wares} == {"shield"}
    with pytest.raises(Refused, match="100 different things"):
        ana.buy(*(f"Bead {n}" for n in range(101)))


def test_a_player_cannot_tell_a_hidden_row_from_none(swade, ana):
    ware(swade, "Doom key", cost=1, offered=False)
    assert shelf(ana, "doom").wares == []
    with pytest.raises(Refused, match="“Doom key” is not in the equipment tables"):
        ana.buy("Doom key")
    assert [each.offered for each in shelf(Building(swade), "doom").wares] == [False]


@pytest.mark.parametrize(
    ("values", "cause"), [({}, "has no price"), ({"cost": 5, "special": "natural"}, "is natural")]
)
def test_what_has_no_price_or_is_natural_is_not_sold(swade, ana, values, cause):
    row = ware(swade, "Talons", "weapon", damage="Str+d6", **values)
    with pytest.raises(Refused, match=cause):
        ana.buy("Talons")
    ana.buy("Knife").plan.cart[0].gear = row.gear()
    with pytest.raises(Refused, match=cause):
        ana.finish()


@pytest.mark.parametrize("change", [{"name": "Other"}, {"offered": False}, {"cost": None}])
def test_a_row_that_is_gone_hidden_or_unpriced_leaves_the_cart_with_a_word(swade, ana, change):
    row = ware(swade, "Lamp", cost=10)
    ana.buy("Lamp", "Knife")
    Equipment.objects.filter(pk=row.pk).update(**change)
    assert ana.notes() == ["Lamp is no longer for sale, and has been taken out of the cart."]
    assert (ana.notes(), things(swade[ana.finish()])) == ([], [("Knife", 1, "hand")])


def test_a_new_price_is_told_once_and_then_paid(swade, ana):
    row = ware(swade, "Lamp", cost=10)
    ana.buy("lamp", quantity=3)
    Equipment.objects.filter(pk=row.pk).update(cost="10.10")
    assert ana.notes() == ["The price has changed: Lamp now costs 10.10 each."]
    assert ana.notes() == []
    assert [(each.name, each.total) for each in shop.cart(ana.viewer, ana.sheet)] == [("Lamp", 30.3)]
    assert swade[ana.finish()].money == 469.7


def test_new_figures_are_told_and_taken(swade, ana):
    row = ware(swade, "Zap", "weapon", damage="3d6", cost=10)
    ana.buy("Zap")
    Equipment.objects.filter(pk=row.pk).update(damage="2d4")
    assert (ana.notes(), ana.sheet.in_hand.gear.damage) == (["The figures of Zap have changed."], "2d4")


def test_being_unarmed_is_advice_and_no_fault(ana):
    assert "No weapon yet" in shop.advice(ana.viewer, ana.sheet)[0]
    assert shop.advice(ana.viewer, ana.buy("Knife").sheet) == []
