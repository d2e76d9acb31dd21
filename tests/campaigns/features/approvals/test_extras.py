"""Whatever a player gives his own hero, the referee reads it beside the button that accepts him."""

import json

import pytest

from campaigns.characters.rules.building.extras import extras
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.games import GAMES
from campaigns.features.transfer.imports import import_character
from campaigns.store.viewer import Viewer
from tests.campaigns.features.approvals.steps import made_by_a_player, text
from tests.campaigns.features.builder.plans import Building, gear_faults, setting, ware
from tests.table import Table


def edit(table, player, hero, **values):
    table.do(EditCharacter(who=hero, values=values), by=Viewer.of(player.member))


@pytest.mark.parametrize("game", GAMES)
def test_a_hero_from_the_builder_has_nothing_beyond_a_new_heros(db, game):
    table = Table(game)
    ware(table, "Pin", "weapon", damage="1d6", cost=0.1)
    hero = Building(table, table.player()).buy("Pin", quantity=3).finish()
    assert extras(table.state, table[hero]) == []


def test_money_that_is_written_back_in_after_shopping_is_shown(swade):
    ware(swade, "Lamp", cost=450)
    hero = Building(swade, player := swade.player()).buy("Lamp").finish()
    edit(swade, player, hero, money=500)
    assert "Money 500 and gear worth 450, where a new hero starts with 500." in text(swade, "campaign")
    sheet = swade.url("sheet", hero)
    assert ["a new hero starts" in swade.client(who).get(sheet).text for who in (swade.referee, player)] == [
        True,
        False,
    ]


def test_money_that_is_typed_and_then_spent_in_the_builder_is_shown(nomad):
    ware(nomad, "Yacht", cost=90_000)
    hero, player = made_by_a_player(nomad, money=90_000)
    Building(nomad, player, hero).buy("Yacht").finish()
    assert "Credits 0 and gear worth 90,000, where a new hero starts with" in text(nomad, "campaign")


def test_an_edit_that_drops_rich_leaves_its_gear_unpaid_for(swade):
    ware(swade, "Lamp", cost=1400)
    hero = Building(swade, player := swade.player()).entry("edge", "Rich").buy("Lamp").finish()
    assert gear_faults(swade, hero) == []
    edit(swade, player, hero, edges=["Alertness"])
    assert gear_faults(swade, hero) == ["The gear costs 1,400, which is 900 more than the funds."]


@pytest.mark.parametrize(("game", "values"), [("savage", {"experience": 15}), ("swade", {"advances": 3})])
def test_advances_that_he_gives_himself_are_shown_though_he_is_still_a_novice(db, game, values):
    table = Table(game)
    hero, player = made_by_a_player(table)
    edit(table, player, hero, **values)
    assert "3 Advances, where a new hero starts with none." in text(table, "campaign")
    setting(table, starting_rank="Seasoned")
    assert "where a new hero starts" not in text(table, "campaign")


def test_a_weapon_that_was_improved_in_his_file_is_shown_with_its_figures(swade):
    original = swade.add("Vega", ["Knife"], special_abilities=["Bite: Str+d6"])
    file = json.loads(swade.client().get(swade.url("export_character", original)).getvalue())
    for item in file["character"]["items"].values():
        if item["gear"]["name"] == "Knife":
            item["gear"]["damage"] = "9d12"
    hero = import_character(swade.player(), json.dumps(file).encode()).added[0]
    (said,) = extras(swade.state, hero)
    assert said.startswith("Not from the equipment tables: Knife (9d12")
    assert "Bite" not in said


def test_conviction_and_bennies_in_his_file_stay_behind(swade):
    original = swade.add("Vega", wild_card=True)
    file = json.loads(swade.client().get(swade.url("export_character", original)).getvalue())
    file["character"] |= {"conviction": 9, "bennies": 50}
    hero = import_character(swade.player(), json.dumps(file).encode()).added[0]
    assert (hero.conviction, hero.bennies) == (0, 3)
