"""A menu's address names any record, and any menu."""

import pytest

from combat.rules.roster import Join
from tests.duel import prepare
from tests.hazards.helpers import flare
from tests.registries import actions_of
from tests.table import Table


def test_a_player_gets_no_menu_for_an_npc_who_is_waiting_in_the_wings(nomad):
    (ambusher,) = nomad.do(Join(fight=prepare(nomad), values={"name": "Ambusher"})).added
    client = nomad.client(nomad.player(nomad.add("Vega")))
    for id in (ambusher.id, nomad.add("The traitor", role="npc")):
        assert client.get(nomad.url("menu", "fighter", id)).status_code == 404


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_a_menu_for_the_wrong_kind_of_thing_is_not_found(db, game):
    table = Table(game)
    hero, client = table.add("Vega"), table.client()
    menus = {menu for action in actions_of(game) for menu in action.menus}
    found = [
        (menu, id)
        for menu in menus
        for id in (hero, prepare(table), flare(table))
        if client.get(table.url("menu", menu, id)).status_code != 404
    ]
    assert found == [("fighter", hero)]
