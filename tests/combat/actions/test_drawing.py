"""An attack that is opened with a weapon draws it, as part of the one action."""

import pytest

from campaigns.characters.rules.inventory import EditItem, MoveItem
from campaigns.store import undo
from combat.actions.turns import attack_slug
from tests.combat.savage.brawl import Brawl
from tests.duel import start
from tests.forms import HTMX, opened
from tests.table import Table


def item(table, who, name):
    return next(each for each in table[who].items.values() if each.name == name)


def attack(table, who, name, by=None, slug="attack"):
    return opened(table.client(by), table.url("act", slug), who=who, weapon=item(table, who, name).id)


@pytest.fixture(params=["nomad", "savage"])
def table(db, request):
    """Ana has a knife in hand and a pistol in her belt, and it is her turn."""
    table = Brawl(real_dice=False) if request.param == "savage" else Table("nomad", real_dice=False)
    table.ana, table.bo = table.add("Ana", ["Knife", "Heavy pistol", "Commlink"]), table.add("Bo", role="npc")
    if request.param == "savage":
        table.begin({table.ana: "AS", table.bo: "2S"})
    else:
        start(table, table.ana, table.bo)
    return table


def test_the_form_shows_the_weapon_as_drawn_and_changes_nothing(table):
    before, pistol = table.snapshot(), item(table, table.ana, "Heavy pistol")
    given = {"who": table.ana, "weapon": pistol.id}
    html = table.client().get(table.url("act", "attack"), given, headers=HTMX).text
    assert "Attack with Heavy pistol" in html
    assert "Range" in html
    assert "Hit " in html
    assert table.snapshot() == before


def test_a_player_draws_and_fires_and_one_undo_takes_back_both(table):
    before, player = table.snapshot(), table.player(table.ana, real_dice=False)
    assert attack(table, table.ana, "Heavy pistol", player).send().status_code == 204
    pistol = table[table.ana].in_hand
    assert (pistol.name, pistol.shots_fired) == ("Heavy pistol", int(bool(pistol.gear.shots)))
    table.undo()
    assert table.snapshot() == before


def test_an_amended_attack_keeps_its_weapon(table):
    attack(table, table.ana, "Heavy pistol").send()
    form = opened(table.client(), table.url("act", "attack"), amends=undo.top(table.campaign).number)
    assert form.send(modifier=1).status_code == 204
    assert table[table.ana].in_hand.name == "Heavy pistol"


def test_the_weapon_in_hand_is_not_drawn_again(table):
    assert attack(table, table.ana, "Knife").send().status_code == 204
    assert not [kind for kind in table.kinds() if kind.startswith("item")]


def test_a_player_cannot_draw_by_attacking_out_of_turn(table):
    cy = table.add("Cy", ["Knife", "Heavy pistol"])
    assert attack(table, cy, "Heavy pistol", table.player(cy)).send().status_code == 403
    assert table[cy].in_hand.name == "Knife"


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda **which: EditItem(broken=True, **which), "Heavy pistol is broken."),
        (lambda **which: MoveItem(place="confiscated", **which), "Heavy pistol is confiscated."),
    ],
)
def test_a_weapon_that_was_lost_since_the_form_opened_is_refused(table, spoil, why):
    form = attack(table, table.ana, "Heavy pistol")
    table.do(spoil(who=table.ana, item=item(table, table.ana, "Heavy pistol").id))
    refused = form.send()
    assert (refused.status_code, refused.text) == (422, why)
    assert attack_slug(table.referee, table[table.ana], item(table, table.ana, "Heavy pistol")) == ""


def test_only_a_weapon_is_attacked_with(table):
    given = {"who": table.ana, "weapon": item(table, table.ana, "Commlink").id}
    refused = table.client().get(table.url("act", "attack"), given, headers=HTMX)
    assert (refused.status_code, refused.text) == (422, "Commlink is not a weapon.")


def test_a_player_is_offered_it_only_on_his_own_turn(table):
    def offered():
        viewer = table.player(table.ana)
        return attack_slug(viewer, table[table.ana], item(table, table.ana, "Knife"))

    assert offered() == "attack"
    table.post("next_turn", turn=table.state.fight.turn_key)
    assert offered() == ""


def test_an_unlit_rapier_is_not_swung_as_bare_hands(nomad):
    monk = nomad.add("Monk", ["Laser Rapier"])
    given = {"who": monk, "weapon": nomad[monk].in_hand.id}
    refused = nomad.client().get(nomad.url("act", "attack"), given, headers=HTMX)
    assert (refused.status_code, refused.text) == (422, "Laser Rapier is off. Light it first.")


def test_a_grenade_is_drawn_and_thrown_at_an_area(db):
    table = Brawl(real_dice=False)
    ana = table.hero("Ana", ["Knife", "Grenade"])
    table.begin({ana: "AS", table.npc(): "2S"})
    assert attack_slug(table.referee, table[ana], item(table, ana, "Grenade")) == "area_attack"
    assert attack(table, ana, "Grenade", slug="area_attack").send().status_code == 204
    assert [each.name for each in table[ana].items.values()] == ["Knife"]


def test_a_weapon_in_the_off_hand_is_used_from_there(db):
    table = Brawl()
    ana = table.hero("Ana", ["Sword", "Knife"])
    table.do(MoveItem(who=ana, item=item(table, ana, "Knife").id, place="off hand"))
    table.begin({ana: "AS", table.npc(): "2S"})
    assert attack(table, ana, "Knife").fields.values["hand"] == ["off"]
