import json

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.bringing import MOST_CHARACTERS
from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.abilities import Ability
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import add
from campaigns.equipment.models import Equipment
from campaigns.features.notes.services import read_note
from campaigns.features.transfer.imports import import_character
from campaigns.features.transfer.rules import ImportCharacter
from campaigns.games.savage.rules.bringing import BringCharacter
from campaigns.store.viewer import Viewer
from tests.campaigns.features.transfer.evening import evening
from tests.campaigns.games.savage.savaged_us.exports import as_file, brought, item, names, plain, upload, zoe
from tests.table import Table


def file_of(table, id):
    return json.loads(table.client().get(table.url("export_character", id)).content)


def hide_rows(table):
    row = Ability(name="Star Blood", kind="edge", rules=[add(3, "parry")])
    AbilityRow.objects.create(
        campaign=table.campaign, game=table.campaign.game, offered=False, **columns_of(row)
    )
    Equipment.objects.create(
        campaign=table.campaign, game="savage", name="Orb", kind="gear", notes="It hums.", offered=False
    )


def test_a_players_export_becomes_his_own_provisional_hero_whatever_he_asks_for(swade):
    player = swade.player()
    assert 'name="role"' not in upload(swade, zoe(), player, role="npc").text
    sheet = brought(swade, zoe(playerCharacter=False), player, role="library")
    assert (sheet.role, sheet.provisional, sheet.parry) == ("pc", True, 7)
    assert Viewer.of(player.member).controls(sheet.id)


@pytest.mark.parametrize("page", ["characters", "table"])
def test_a_player_with_no_character_is_offered_the_import(swade, page):
    text = swade.client(swade.player()).get(swade.url(page)).text
    assert f'href="{swade.url("import_character")}"' in text


@pytest.mark.parametrize("edition", [True, False])
def test_a_players_preview_and_sheet_know_no_row_that_is_not_offered(swade, edition):
    hide_rows(swade)
    export, player = plain(edges=names("Star Blood"), gear=names("Orb"), swade=edition), swade.player()
    page = upload(swade, export, player).text
    assert "not automated:</b> Star Blood" in page
    assert "carried with no figures: Orb" in page
    assert "rules here give 9" not in page
    sheet = brought(swade, export, player)
    assert (sheet.abilities, item(sheet, "Orb").gear.notes) == ([], "")
    sheet = brought(swade, export)
    assert (len(sheet.abilities), item(sheet, "Orb").gear.notes) == (1, "It hums.")


@pytest.mark.parametrize("game", GAMES)
def test_a_players_own_file_brings_gear_money_and_notes_and_nothing_of_the_referees(db, game):
    home, away = evening(game), Table(game)
    file, player, before = file_of(home, home.vega), away.player(), away.snapshot()
    assert all([file["records"], file["referee_notes"], file["character"]["effects"]])
    file["character"] |= {"role": "npc", "hidden": True, "wounds": 1}
    page = upload(away, file, player, role="npc", follow=True).text
    (sheet,) = away.state.party()
    assert (sheet.role, sheet.hidden, sheet.provisional, sheet.effects, sheet.wounds) == (
        "pc",
        False,
        True,
        {},
        0,
    )
    assert (sheet.in_hand.name, sheet.money) == ("Boarding axe", 70.25)
    assert [read_note(away.campaign, sheet.id, secret=each) for each in (False, True)] == [file["notes"], ""]
    assert away.snapshot().keys() - before == {sheet.id}
    assert away.campaign.entries.latest("number").inputs["records"] == []
    assert "Left behind by Vega: wounds and Fatigue" in page
    assert Viewer.of(player.member).controls(sheet.id)


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_file_edited_by_hand_smuggles_in_no_rule_and_no_advance(swade, game):
    ana = swade.add("Ana", ["Knife", "Sword"], edges=["Block", "Star Blood"], wild_card=True, advances=2)
    swade.do(AddEffect(targets=[ana], name="Blessed", modifiers={"parry": 4}))
    file, away = file_of(swade, ana), Table(game)
    hide_rows(away)
    file["character"]["abilities"][0]["row"]["rules"][0]["value"] = 9
    file["character"] |= {"advances_left": 2, "bennies": 9}
    next(iter(file["character"]["items"].values()))["gear"]["damage"] = "Str+d12"
    sheet = import_character(away.player(), as_file(file)).added[0]
    assert (sheet.parry, sheet.advances_left, sheet.bennies) == (3, 0, 3)
    assert [held.row.name for held in sheet.abilities] == ["Block"]
    assert [(each.name, each.listed) for each in sheet.items.values()] == [("Knife", False), ("Sword", True)]


def test_a_players_hero_is_not_numbered_after_a_hidden_namesake(nomad):
    file = file_of(nomad, nomad.add("Lurker", role="npc", hidden=True))
    assert import_character(nomad.player(), as_file(file)).added[0].name == "Lurker"


def test_the_commands_refuse_a_player_what_the_pages_never_send(swade):
    sheet, player = file_of(swade, swade.add("Ana"))["character"], swade.player()
    for command in (
        ImportCharacter(sheet=sheet),
        ImportCharacter(sheet=sheet, role="npc"),
        ImportCharacter(sheet=sheet, role="pc", records=[{}]),
        BringCharacter(values={"name": "Ana"}),
        BringCharacter(values={"name": "Ana", "role": "pc", "advances_left": 3}),
    ):
        with pytest.raises(NotAllowed):
            swade.do(command, by=player)


def test_a_player_can_add_only_so_much(swade):
    file = file_of(swade, swade.add("Ana", ["Knife"]))
    knife = next(iter(file["character"]["items"].values())) | {"place": "carried"}
    for more, cause in (
        ({"edges": ["x" * 5000] * 60}, "over 256 KB"),
        ({"items": {n: knife | {"id": n} for n in range(2, 103)}}, "over 100 kinds of gear"),
    ):
        with pytest.raises(Refused, match=cause):
            import_character(swade.player(), as_file(file | {"character": file["character"] | more}))
    player = swade.player(*(swade.add(f"Hero {n}") for n in range(MOST_CHARACTERS - 1)))
    brought(swade, zoe(), player)
    assert "You have 10 characters already" in upload(swade, file, player).text
