import pytest

from campaigns.characters.rules.inventory import EditItem, MoveItem
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.equipment.rules import Gear
from campaigns.equipment.selectors import catalogue
from hazards.rules.searches import Confiscate, GiveBack, MakeSearch
from hazards.rules.state import Search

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


CLASSES = {
    -6: "RFID tag, bug, patch, micro-electronics, micro-drone",
    -4: "holdout pistol, monowhip, ammo, credstick, chips/soft, passkey",
    -2: "light pistol, knife, sap, microgrenade, flash-pak, jammer, minidrone",
    0: "heavy pistol, taser, grenade, goggles, commlink",
    2: "machine pistol, medkit, club",
    4: "SMG, stun baton, sword",
    6: "assault rifle, katana",
}


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_each_of_the_sources_examples_is_in_the_catalogue_with_its_class(request, game):
    expected = {name.casefold(): size for size, names in CLASSES.items() for name in names.split(", ")}
    listed = catalogue(request.getfixturevalue(game).campaign, list(expected))
    assert {name: gear.concealment for name, gear in listed.items()} == expected
