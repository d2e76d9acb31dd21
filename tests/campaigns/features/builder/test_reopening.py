"""A hero goes back into the builder, and loses nothing that play has done."""

import pytest

from campaigns.characters.rules.advances.spending import SpendAdvance
from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import AddItem, EditItem, MoveItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.gear import Gear
from campaigns.engine.starter_abilities import add
from campaigns.equipment.models import Equipment
from campaigns.features.advancement.rules import Award
from campaigns.features.builder import shop
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.making import preview_of
from campaigns.features.builder.rules.reopening import why_not_reopened
from campaigns.features.loot.rules.moves import STASH, Hand
from campaigns.features.loot.rules.trade import Spend
from tests.campaigns.abilities.rows import own_row
from tests.campaigns.features.builder.plans import Building, gear_faults, setting, things, ware
from tests.evening import item


@pytest.fixture
def player(swade):
    return swade.player()


@pytest.fixture
def ana(swade, player):
    """She has 190 left."""
    building = Building(swade, player).trait("Agility", "d8").trait("Shooting", "d6").entry("edge", "Luck")
    return building.buy("Light pistol").buy("Grenade", quantity=2).finish()


def edit(table, who, **values):
    table.do(EditCharacter(who=who, values=values))


def told(building):
    return building.outcome.events[0].facts["edits"]


def test_wounds_conditions_loot_and_money_outlast_a_rebuild(swade, player, ana):
    building = Building(swade, player, ana).trait("Vigor", "d6").buy("Knife").buy("Grenade", quantity=1)
    edit(swade, ana, wounds=2, bennies=1)
    swade.do(AddEffect(targets=[ana], name="Dazed", modifiers={"all": -1}))
    swade.do(AddItem(who=ana, gear=Gear(name="Idol"), listed=False))
    swade.do(Award(targets=[ana], money=1000))
    before, hero = swade[ana], swade[building.finish()]
    assert (hero.wounds, hero.bennies, hero.effects, hero.money) == (2, 1, before.effects, 1215)
    assert things(hero) == [
        ("Grenade", 1, "carried"),
        ("Idol", 1, "carried"),
        ("Knife", 1, "carried"),
        ("Light pistol", 1, "hand"),
    ]
    assert told(building) == "Money 1,190 → 1,215; Vigor d4 → d6; buys Knife; returns Grenade"
    swade.undo()
    assert swade[ana] == before


def test_a_plan_that_changes_nothing_is_refused(swade, player, ana):
    with pytest.raises(Refused, match="Nothing was changed"):
        Building(swade, player, ana).finish()


def test_what_he_gave_away_or_broke_is_not_refunded(swade, player, ana):
    swade.do(Hand(source=ana, to=STASH, item=item(swade, ana, "Grenade"), quantity=1))
    swade.do(EditItem(who=ana, item=item(swade, ana, "Light pistol"), broken=True))
    building = Building(swade, player, ana).buy("Grenade", "Light pistol", quantity=0)
    lines = shop.cart(building.viewer, building.sheet)
    assert [(line.name, line.quantity, line.least) for line in lines] == [
        ("Light pistol", 1, 1),
        ("Grenade", 1, 1),
    ]
    hero = swade[building.finish()]
    assert (hero.money, things(hero)) == (235, [("Light pistol", 1, "hand")])


def test_a_refund_is_what_he_paid_and_more_cost_todays_price(swade, player):
    row = ware(swade, "Lamp", cost=10)
    who = Building(swade, player).buy("Lamp", quantity=2).finish()
    Equipment.objects.filter(pk=row.pk).update(cost=100)
    building = Building(swade, player, who)
    assert building.notes() == []
    assert swade[building.buy("Lamp", quantity=3).finish()].money == 380
    row.delete()
    assert swade[Building(swade, player, who).buy("Lamp", quantity=1).finish()].money == 490


def test_buying_with_money_that_is_spent_and_returning_it_makes_none(swade, player, ana):
    swade.do(Spend(source=ana, money=150))
    Building(swade, player, ana).buy("Helmet").finish()
    assert swade[ana].money == 0
    assert gear_faults(swade, ana) == ["80 of the gear is not paid for: the funds had been spent in play."]
    Building(swade, player, ana).buy("Helmet", quantity=0).finish()
    assert (swade[ana].money, gear_faults(swade, ana)) == (40, [])


def test_what_he_owes_does_not_come_out_of_his_loot(swade, player):
    who = Building(swade, player).buy("Katana").finish()
    swade.do(Award(targets=[who], money=300))
    assert swade[Building(swade, player, who).trait("Vigor", "d6").finish()].money == 300


def test_an_edge_that_brought_funds_takes_them_with_it(swade, player, ana):
    assert swade[Building(swade, player, ana).entry("edge", "Rich").finish()].money == 1190
    assert swade[Building(swade, player, ana).entry("edge", "Rich", 0).finish()].money == 190


def test_he_takes_up_another_weapon_only_if_his_own_goes_back(swade, player, ana):
    swade.do(MoveItem(who=ana, item=item(swade, ana, "Light pistol"), place="carried"))
    assert swade[Building(swade, player, ana).buy("Flashlight").finish()].in_hand is None
    swade.do(MoveItem(who=ana, item=item(swade, ana, "Light pistol"), place="hand"))
    hero = swade[Building(swade, player, ana).buy("Light pistol", quantity=0).finish()]
    assert hero.in_hand.name == "Grenade"


def test_a_typed_sheet_shops_with_the_money_that_it_has(savage):
    who = savage.add("Bo", ["Katana"], money=100.0, parry_adjustment=1, hindrances=["Mean (Minor)"])
    assert savage[Building(savage, who=who).trait("Vigor", "d8").finish()].outfit is None
    hero = savage[Building(savage, who=who).buy("Knife").finish()]
    assert (hero.money, hero.parry_adjustment, hero.in_hand.name) == (80, 1, "Katana")
    savage.do(Award(targets=[who], money=1000))
    hero = savage[Building(savage, who=who).points(1).buy("Shotgun").finish()]
    assert (hero.money, gear_faults(savage, who)) == (80 + 1000 + 500 - 320, [])
    assert savage[Building(savage, who=who).points(0).finish()].money == 760


def test_what_the_referee_changed_meanwhile_stays(swade, player, ana):
    building = Building(swade, player, ana).trait("Fighting", "d6").entry("edge", "Brave")
    building.entry("edge", "Luck", 0).buy("Knife")
    edit(swade, ana, name="Anna", edges=["Luck", "Quick"], skills=swade[ana].skills | {"Piloting": "d4"})
    Building(swade, who=ana).buy("Club").finish()
    assert building.notes() == []
    hero = swade[building.finish()]
    assert (hero.name, hero.edges, hero.money) == ("Anna", ["Quick", "Brave"], 160)
    assert (hero.skills["Fighting"], hero.skills["Piloting"]) == ("d6", "d4")


def test_dropping_an_edge_keeps_a_second_one_that_the_referee_gave_meanwhile(swade, player, ana):
    building = Building(swade, player, ana).entry("edge", "Luck", 0)
    edit(swade, ana, edges=["Luck", "Luck"])
    assert swade[building.finish()].edges == ["Luck"]


def test_a_clash_with_the_referee_is_told_before_it_is_replaced(swade, player, ana):
    building = Building(swade, player, ana).trait("Shooting", "d10")
    edit(swade, ana, skills=swade[ana].skills | {"Shooting": "d4"})
    with pytest.raises(Stale, match="Shooting d4 → d10"):
        building.finish()
    assert ["Shooting d4 → d10" in note for note in building.notes()] == [True]
    assert swade[building.finish()].skills["Shooting"] == "d10"


def test_his_advances_are_spent_again_on_the_new_build(swade, player, ana):
    swade.do(Award(targets=[ana], advances=2))
    swade.do(SpendAdvance(who=ana, number=1, way="attribute", chosen=["Vigor"]))
    swade.do(SpendAdvance(who=ana, number=2, way="edge", chosen=["Great Luck"]))
    building = Building(swade, player, ana)
    assert (building.plan.values["vigor"], building.plan.values["edges"]) == ("d4", ["Luck"])
    hero = swade[building.trait("Vigor", "d6").finish()]
    assert (hero.vigor, hero.edges, hero.advances_left, hero.bennies) == ("d8", ["Luck", "Great Luck"], 0, 5)

    building = Building(swade, player, ana).entry("edge", "Luck", 0)
    assert "Great Luck is unspent again" in preview_of(swade.state, building.plan, False)[1][0]
    hero = swade[building.finish()]
    assert (hero.vigor, hero.edges, hero.advances_left) == ("d8", [], 1)
    assert told(building).endswith("1 Advance to spend again")


def test_a_rebuild_keeps_his_copies_of_rows_that_have_changed(swade, player):
    for name in ("Ironhide", "Steelskin"):
        own_row(swade, name, add(1, "toughness"))
    who = Building(swade, player).entry("edge", "Ironhide").finish()
    swade.do(Award(targets=[who], advances=1))
    swade.do(SpendAdvance(who=who, number=1, way="edge", chosen=["Steelskin"]))
    for name in ("Ironhide", "Steelskin"):
        own_row(swade, name, add(5, "toughness"))
    assert swade[Building(swade, player, who).trait("Spirit", "d6").finish()].toughness == 6


def test_a_veteran_whose_advances_are_unrecorded_is_not_reopened(savage):
    who = savage.add("Bo", experience=20)
    assert "no record of" in why_not_reopened(savage.state, savage[who])
    with pytest.raises(Refused, match="no record of"):
        Building(savage, who=who).trait("Vigor", "d8").finish()


def test_a_hurt_nomad_is_not_healed_by_a_rebuild(nomad):
    whole, hurt = (Building(nomad, name=name).finish() for name in ("Ana", "Bo"))
    edit(nomad, hurt, stamina=5)
    rebuilt = [Building(nomad, who=who).trait("Physical", "2").finish() for who in (whole, hurt)]
    assert [nomad[who].stamina for who in rebuilt] == [20, 5]


def test_a_player_rebuilds_only_what_he_may_edit(swade, player, ana):
    accepted = swade.add("Bo", wild_card=True)
    owner = swade.player(accepted)

    def rename(viewer, who):
        building = Building(swade, viewer, who)
        changes.set_name(building.plan, "Renamed")
        return swade[building.finish()].name

    with pytest.raises(NotAllowed, match="your own"):
        rename(owner, ana)
    with pytest.raises(NotAllowed, match="has accepted"):
        rename(owner, accepted)
    setting(swade, players_edit_sheets=True)
    assert rename(owner, accepted) == "Renamed"
