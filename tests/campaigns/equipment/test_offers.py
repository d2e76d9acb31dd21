"""A campaign's new row is the referee's until it is offered or owned."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.characters.offers import newer_rows
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from campaigns.features.loot.rules.moves import STASH, Hand
from campaigns.features.search.selectors import find, find_all
from campaigns.store.viewer import Viewer
from tests.campaigns.equipment.test_pages import listed, own, upload
from tests.evening import item
from tests.forms import opened
from tests.table import Table

RELIC = {"name": "Doom key", "kind": "gear", "concealment": "0", "cost": "5"}


def channels(table, player, who, name):
    """The places where a player is shown the name."""
    player = Viewer.of(player.member)  # A viewer keeps the state that it first read.
    client, part = table.client(player), name[:-1]
    pages = {
        "add": client.get(table.url("act", "add_item"), {"who": who}).text,
        "buy": client.get(table.url("act", "buy"), {"who": who, "words": part}).text,
        "wares": client.get(table.url("wares", who), {"words": part}).text,
        "box": repr([hit for hit in find(player, part).hits if hit.kind == "Equipment"]),
        "page": repr([hit for hit in find_all(player, part) if hit.kind == "Equipment"]),
    }
    return {place for place, text in pages.items() if name in text}


EVERYWHERE = {"add", "buy", "wares", "box", "page"}


@pytest.fixture
def vega(nomad):
    return nomad.add("Vega", money=1000.0)


@pytest.fixture
def player(nomad, vega):
    return nomad.player(vega)


def test_a_new_row_is_the_referees_until_he_offers_it_and_again_when_he_withdraws_it(nomad, vega, player):
    nomad.client().post(nomad.url("equipment_add"), RELIC)
    row = table_of(nomad.campaign).get()
    assert channels(nomad, player, vega, "Doom key") == set()
    assert channels(nomad, nomad.referee, vega, "Doom key") == EVERYWHERE
    nomad.client().post(nomad.url("equipment_offer"), {"offer": row.pk})
    assert channels(nomad, player, vega, "Doom key") == EVERYWHERE
    nomad.client().post(nomad.url("equipment_offer"), {"withdraw": row.pk})
    assert channels(nomad, player, vega, "Doom key") == set()


def test_a_row_can_be_offered_as_it_is_made(nomad, vega, player):
    nomad.client().post(nomad.url("equipment_add"), RELIC | {"offered": "on"})
    assert channels(nomad, player, vega, "Doom key") == EVERYWHERE


@pytest.mark.parametrize(("action", "field"), [("buy", "ware"), ("add_item", "name")])
def test_guessing_a_secret_rows_name_gets_the_same_answer_as_a_wrong_guess(
    nomad, vega, player, action, field
):
    own(nomad, cost=5)
    answers = [
        nomad.post(action, player, who=vega, quantity=1, **{field: n}) for n in ("Doom key", "Doom kex")
    ]
    assert (answers[0].status_code, answers[0].text) == (422, answers[1].text)
    assert not nomad[vega].items


def test_a_row_is_known_to_whoever_owns_one_and_to_all_once_it_is_in_the_stash(nomad, vega, player):
    own(nomad, cost=5)
    rook = nomad.add("Rook")
    other = nomad.player(rook)
    nomad.add("Villain", ["Doom key"], role="npc")
    nomad.post("add_item", who=vega, name="Doom key", quantity=1)
    assert channels(nomad, player, vega, "Doom key") == EVERYWHERE
    assert channels(nomad, other, rook, "Doom key") == set()
    nomad.do(Hand(source=vega, to=STASH, item=item(nomad, vega, "Doom key")))
    assert "wares" in channels(nomad, other, rook, "Doom key")
    nomad.undo()
    assert channels(nomad, other, rook, "Doom key") == set()


def test_a_one_off_of_the_same_name_does_not_count_as_owning_it(nomad, vega, player):
    own(nomad)
    nomad.post("add_item", player, who=vega, name="Doom key", quantity=1, one_off="on")
    assert nomad[vega].items
    assert channels(nomad, player, vega, "Doom key") == set()


def test_players_keep_a_shared_row_until_the_one_that_hides_it_is_offered(nomad, vega, player):
    row = own(nomad, "Pistol", cost=1, notes="Cursed")
    for _ in range(2):  # Owning the shared one does not reveal the other.
        nomad.post("buy", player, who=vega, ware="Pistol", quantity=1)
    (pistols,) = nomad[vega].items.values()
    assert (pistols.quantity, pistols.gear) == (2, table_of(None).get(game="nomad", name="Pistol").gear())
    assert newer_rows(nomad.referee, [pistols]) == {}
    assert nomad.post("refresh_item", who=vega, item=pistols.id).status_code == 422

    nomad.client().post(nomad.url("equipment_offer"), {"offer": row.pk})
    assert newer_rows(nomad.referee, [pistols]) == {pistols.id: row}
    assert newer_rows(player, [pistols]) == {}


def test_an_edit_to_an_owned_row_is_secret_until_the_referee_hands_it_over(nomad, player):
    row = own(nomad)
    rook = nomad.add("Rook", ["Doom key"])
    owner = nomad.player(rook)
    table_of(nomad.campaign).update(notes="Opens the vault")
    assert channels(nomad, owner, rook, row.name) == set()
    ids = {"who": rook, "item": item(nomad, rook, row.name)}
    assert "not offered" in nomad.client().get(nomad.url("act", "refresh_item"), ids).text
    nomad.post("refresh_item", **ids)
    assert channels(nomad, owner, rook, row.name) == EVERYWHERE


def test_taking_the_tables_values_is_asked_again_if_they_changed_meanwhile(nomad):
    rook, cutlass = nomad.add("Rook", ["Cutlass"]), table_of(None).filter(name="Cutlass")
    cutlass.update(damage="4d6")
    form = opened(nomad.client(), nomad.url("act", "refresh_item"), who=rook, item=nomad[rook].weapon.id)
    cutlass.update(damage="9d6")
    assert "3d6 → 9d6" in form.send().text
    assert nomad[rook].weapon.gear.damage == "3d6"
    form.send()
    assert nomad[rook].weapon.gear.damage == "9d6"


@pytest.mark.parametrize(("button", "offered"), [({}, set()), ({"offer": "1"}, {"Rope"})])
def test_an_import_offers_its_new_rows_only_if_asked_and_never_an_older_secret(nomad, button, offered):
    own(nomad)
    own(nomad, "Lamp", offered=True)
    preview = upload(nomad, "gear.csv", b"name,kind,cost\nRope,gear,1\nDoom key,gear,2\nLamp,gear,3\n")
    nomad.client().post(preview.redirect_chain[-1][0], {"previewed": preview.context["plan"].digest} | button)
    assert table_of(nomad.campaign).exclude(cost=None).count() == 3
    assert {row.name for row in table_of(nomad.campaign) if row.offered} == offered | {"Lamp"}


def test_offer_all_offers_what_the_list_showed_and_nothing_else(nomad):
    for name in ("Crate 1", "Crate 2", "Doom key"):
        own(nomad, name)
    shown = nomad.client().get(nomad.url("equipment"), {"search": "crate"}).context["kept"]
    own(nomad, "Crate of doom")
    theirs = own(Table("nomad"))
    named = " ".join(map(str, [*shown, theirs.pk, 10**30, "x"]))
    nomad.client().post(nomad.url("equipment_offer"), {"offer": named})
    assert listed(nomad, table="kept") == ["Crate of doom", "Doom key"]
    assert not Equipment.objects.get(pk=theirs.pk).offered


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_leaves_a_campaigns_rows_on_offer():
    row = own(Table("nomad"))
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes("equipment")
    MigrationExecutor(connection).migrate([("equipment", "0001_initial")])
    MigrationExecutor(connection).migrate(latest)
    row.refresh_from_db()
    assert row.offered
