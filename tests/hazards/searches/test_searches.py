from dataclasses import replace

import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.inventory import AddItem, EditItem, MoveItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.equipment.selectors import catalogue
from hazards.radiation.rules.points import shielding
from hazards.searches.rules.searches import Confiscate, GiveBack, MakeSearch
from hazards.searches.rules.state import Search
from tests.evening import item, page, story

KNIFE = Gear(name="Knife", kind="weapon", damage="d4", concealment=-2)


def search(table, dice, **values):
    return table.do(MakeSearch(**values), dice).added[0]


def found(result):
    return [finding.name for finding in result.findings if finding.found]


def test_a_checkpoint_rolls_for_each_person_in_turn(savage):
    guard = savage.add("Guard", role="npc", skills={"Notice": "d8"})
    ana, bo = savage.add("Ana", [KNIFE], skills={"Stealth": "d8"}), savage.add("Bo", [KNIFE])
    result = search(savage, [7, 5, 6], who=guard, targets=[bo, ana], hiding=[ana])
    assert [(f.carrier, f.total, f.found) for f in result.findings] == [(ana, 5, False), (bo, 4, True)]


def test_a_coat_hides_what_is_under_it_only_while_it_is_worn(nomad):
    guard, vega = nomad.add("Guard"), nomad.add("Vega", [KNIFE, "Long coat"])
    knife, coat = nomad[vega].items
    nomad.do(EditItem(who=vega, item=knife, concealed=True))
    assert found(search(nomad, [5, 6], who=guard, targets=[vega])) == ["Long coat"]
    nomad.do(MoveItem(who=vega, item=coat, place="carried"))
    assert found(search(nomad, [5, 6], who=guard, targets=[vega])) == ["Knife", "Long coat"]


def test_the_referee_may_pick_another_skill(nomad):
    guard, vega = nomad.add("Guard", technology=3), nomad.add("Vega", [KNIFE])
    assert found(search(nomad, [3, 4], who=guard, targets=[vega], trait="Technology")) == ["Knife"]


def test_the_dead_hide_nothing(savage):
    guard, vega = savage.add("Guard"), savage.add("Vega", [KNIFE])
    savage.do(EditCharacter(who=vega, values={"state": "dead"}))
    assert found(search(savage, [4, 4, 1], who=guard, targets=[vega], hiding=[vega])) == ["Knife"]


def test_what_was_found_is_confiscated_and_given_back(nomad):
    guard, vega = nomad.add("Guard"), nomad.add("Vega", [KNIFE, "Space suit", "Purge pill"])
    knife, suit, pill = nomad[vega].items
    id = search(nomad, [5, 5], who=guard, targets=[vega]).id
    with pytest.raises(Refused, match="were found"):
        nomad.do(Confiscate(search=id, items=[pill]))
    nomad.do(Confiscate(search=id, items=[knife, suit]))
    assert (nomad[vega].weapon, nomad[vega].armor, nomad.state.get(Search, id).revealed) == (None, 0, True)
    assert found(search(nomad, [6, 6], who=guard, targets=[vega])) == []
    nomad.do(GiveBack(search=id, items=[knife, suit]))
    assert [item.place for item in nomad[vega].items.values()] == ["carried", "worn", "carried"]
    with pytest.raises(Refused, match="still confiscated"):
        nomad.do(GiveBack(search=id, items=[knife]))


def seize(table, who):
    """Confiscate all that he has, and return the search."""
    guard = table.add("Guard", role="npc", stealth=5)
    id = search(table, [6, 6], who=guard, targets=[who]).id
    held = [each.id for each in table[who].items.values() if each.place != "confiscated"]
    table.do(Confiscate(search=id, items=held))
    return id


def places(table, who):
    return [(each.name, each.quantity, each.place) for each in table[who].items.values()]


@pytest.fixture(params=["the sheet", "the search"])
def give_back(request, nomad):
    def from_the_sheet(who, search, *items):
        assert nomad.url("act", "give_item_back") in page(nomad, "sheet", who)
        for id in items:
            assert nomad.post("give_item_back", who=who, item=id).status_code == 204

    def from_the_search(who, search, *items):
        nomad.do(GiveBack(search=search, items=list(items)))

    return from_the_sheet if request.param == "the sheet" else from_the_search


def test_a_suit_and_a_shield_protect_again_once_they_are_given_back(nomad, give_back):
    vega = nomad.add("Vega", [KNIFE, "Space suit", "Shield"], combat=2)
    before = shielding(nomad[vega]), nomad[vega].armor, nomad[vega].parry_dice
    give_back(vega, seize(nomad, vega), *nomad[vega].items)
    assert places(nomad, vega) == [("Knife", 1, "carried"), ("Space suit", 1, "worn"), ("Shield", 1, "hand")]
    assert (shielding(nomad[vega]), nomad[vega].armor, nomad[vega].parry_dice) == before


def test_a_shield_given_back_does_not_push_out_the_one_taken_up_meanwhile(nomad, give_back):
    vega = nomad.add("Vega", ["Shield"])
    shield = item(nomad, vega, "Shield")
    nomad.do(MoveItem(who=vega, item=shield, place="worn"))
    id = seize(nomad, vega)
    nomad.do(AddItem(who=vega, gear=Gear(name="Bin lid", kind="shield"), place="hand"))
    give_back(vega, id, shield)
    assert places(nomad, vega) == [("Shield", 1, "carried"), ("Bin lid", 1, "hand")]


def test_a_stack_given_back_joins_its_like_and_the_log_counts_it(nomad, give_back):
    vega, ration = nomad.add("Vega"), Gear(name="Ration")
    nomad.do(AddItem(who=vega, gear=ration, quantity=3))
    id, taken = seize(nomad, vega), item(nomad, vega, "Ration")
    nomad.do(AddItem(who=vega, gear=ration, quantity=2))
    give_back(vega, id, taken)
    assert places(nomad, vega) == [("Ration", 5, "carried")]
    assert story(nomad.referee)[-1] == "Given back to Vega: 3 × Ration."


def test_an_item_goes_back_to_where_the_latest_search_found_it(nomad, give_back):
    vega = nomad.add("Vega", ["Space suit"])
    suit = item(nomad, vega, "Space suit")
    seize(nomad, vega)
    nomad.do(MoveItem(who=vega, item=suit, place="carried"))
    give_back(vega, seize(nomad, vega), suit)
    assert places(nomad, vega) == [("Space suit", 1, "carried")]
    assert not any(finding.taken_from for each in nomad.state.all(Search) for finding in each.findings)


def test_a_suit_that_no_search_here_took_is_worn_once_it_is_given_back(nomad):
    vega = nomad.add("Vega", ["Space suit"])
    seize(nomad, vega)
    twin = nomad.do(CopyCharacter(who=vega, role="pc")).added[0].id
    nomad.post("give_item_back", who=twin, item=item(nomad, twin, "Space suit"))
    assert places(nomad, twin) == [("Space suit", 1, "worn")]


def test_a_slung_shield_stays_on_when_it_takes_the_tables_new_values(nomad):
    vega = nomad.add("Vega", ["Shield"])
    (shield,) = nomad[vega].items.values()
    nomad.do(MoveItem(who=vega, item=shield.id, place="worn"))
    nomad.do(EditItem(who=vega, item=shield.id, gear=replace(shield.gear, cost=99.0)))
    assert places(nomad, vega) == [("Shield", 1, "worn")]


def test_drawing_one_of_a_concealed_stack_leaves_the_rest_concealed(nomad):
    vega = nomad.add("Vega")
    nomad.do(AddItem(who=vega, gear=KNIFE, quantity=3))
    knives = item(nomad, vega, "Knife")
    nomad.do(EditItem(who=vega, item=knives, concealed=True))
    nomad.do(MoveItem(who=vega, item=knives, place="hand"))
    assert [(each.quantity, each.concealed) for each in nomad[vega].spare_weapons] == [(2, True)]


CLASSES = {
    -6: "RFID tag, bug, patch, micro-electronics, micro-drone",
    -4: "holdout pistol, monowhip, ammo, credstick, chips/soft, passkey",
    -2: "light pistol, knife, sap, microgrenade, flash-pak, jammer, minidrone",
    0: "heavy pistol, taser, grenade, goggles, commlink",
    2: "machine pistol, medkit, club",
    4: "SMG, stun baton, sword",
    6: "assault rifle, katana",
}


@pytest.mark.parametrize("game", ["nomad", "savage", "swade"])
def test_each_of_the_sources_examples_is_in_the_catalogue_with_its_class(request, game):
    expected = {name.casefold(): size for size, names in CLASSES.items() for name in names.split(", ")}
    listed = catalogue(request.getfixturevalue(game).campaign, list(expected))
    assert {name: gear.concealment for name, gear in listed.items()} == expected
