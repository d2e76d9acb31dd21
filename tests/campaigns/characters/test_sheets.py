import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.characters import Character
from campaigns.equipment.models import Equipment
from campaigns.features.notes.services import read_note, write_note
from campaigns.features.settings.rules import ChangeSettings
from combat.rules.lifecycle import PrepareFight
from tests.forms import opened


def test_a_new_sheet_derives_its_values_and_an_unusual_build_is_only_a_warning(nomad):
    client = nomad.client()
    form = opened(client, nomad.url("act", "new_character"))
    page = form.send(name="Vega", combat=4, physical=2, talents="Drill, Nerve")["HX-Redirect"]
    (vega,) = nomad.state.party()
    assert (vega.stamina, vega.encumbrance_limit, vega.parry_dice, vega.talents) == (
        20,
        14,
        4,
        ["Drill", "Nerve"],
    )
    assert "1 skill point too many: 6 of 5." in client.get(page).text


def test_a_wound_and_an_older_tabs_edit_both_survive(nomad):
    vega = nomad.add("Vega")
    older_tab = opened(nomad.client(), nomad.url("act", "correct"), who=vega)
    nomad.do(DealDamage(targets=[vega], damage="14"), [6, 6])
    assert older_tab.send(name="Vega the Bold").status_code == 204
    assert (nomad[vega].name, nomad[vega].wounds, nomad[vega].stamina) == ("Vega the Bold", 1, 0)


def test_two_edits_of_one_value_are_not_merged_silently(nomad):
    vega = nomad.add("Vega")
    older_tab = opened(nomad.client(), nomad.url("act", "correct"), who=vega)
    nomad.do(DealDamage(targets=[vega], damage="4"))
    assert "Someone changed this to 10 meanwhile" in older_tab.send(stamina=3).text
    assert nomad[vega].stamina == 10
    assert older_tab.send().status_code == 204
    assert nomad[vega].stamina == 3


def test_raising_physical_keeps_a_full_character_full_and_a_hurt_one_hurt(nomad):
    full, hurt = nomad.add("A"), nomad.add("B")
    nomad.do(DealDamage(targets=[hurt], damage="4"))
    for id in (full, hurt):
        nomad.do(EditCharacter(who=id, values={"physical": 1}))
    assert (nomad[full].stamina, nomad[hurt].stamina) == (17, 10)


def test_going_over_the_encumbrance_limit_is_a_warning(nomad):
    vega = nomad.add("Vega")
    nomad.post("add_item", who=vega, name="ceramic", quantity=6)
    assert "Encumbrance 12 is over the limit of 10." in nomad.client().get(nomad.url("sheet", vega)).text


def test_a_player_edits_notes_and_gear_but_the_rest_only_with_permission(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    client = nomad.client(player)
    assert opened(client, nomad.url("act", "notes"), subject=vega).send(text="Mine.").status_code == 204
    assert opened(client, nomad.url("act", "add_item"), who=vega).send(name="Cutlass").status_code == 204
    form = opened(client, nomad.url("act", "edit_sheet"), who=vega)
    assert (form.send(combat=5).status_code, nomad[vega].combat) == (204, 0)  # It is only proposed.
    nomad.do(ChangeSettings(values={"players_edit_sheets": True}))
    assert opened(client, nomad.url("act", "edit_sheet"), who=vega).send(combat=5).status_code == 204
    assert (nomad[vega].combat, nomad[vega].weapon.name) == (5, "Cutlass")


def test_a_player_who_creates_a_character_plays_it(nomad):
    client = nomad.client(nomad.player())
    page = opened(client, nomad.url("act", "new_character")).send(name="Vega")["HX-Redirect"]
    assert client.get(page).status_code == 200


def test_a_sheet_is_shown_to_the_player_it_is_assigned_to(nomad):
    vega, player = nomad.add("Vega"), nomad.player()
    client = nomad.client(player)
    assert client.get(nomad.url("sheet", vega)).status_code == 404
    nomad.post("assign", who=vega, member=player.member.pk)
    assert client.get(nomad.url("sheet", vega)).status_code == 200


def test_an_administrators_edit_changes_no_game_until_the_referee_takes_it(nomad):
    vega = nomad.add("Vega", ["Cutlass"])
    Equipment.objects.filter(game="nomad", name="Cutlass").update(damage="5d6")
    assert nomad[vega].weapon.gear.damage == "3d6"
    assert "Table changed" in nomad.client().get(nomad.url("sheet", vega)).text
    nomad.post("refresh_item", who=vega, item=nomad[vega].weapon.id)
    assert nomad[vega].weapon.gear.damage == "5d6"


def test_notes_are_not_undone_and_two_writers_lose_nothing(nomad):
    vega = nomad.add("Vega")
    nomad.do(EditCharacter(who=vega, values={"wounds": 1}))
    form = opened(nomad.client(), nomad.url("act", "notes"), subject=vega)
    write_note(nomad.campaign, vega, "Theirs", secret=False)
    nomad.undo()
    refusal = form.send(text="Mine\r\nand more").text
    assert "Theirs" in refusal
    assert "and more" in refusal
    assert read_note(nomad.campaign, vega, secret=False) == "Theirs"
    assert form.send().status_code == 204


def test_an_archived_character_leaves_the_lists_and_can_be_restored(nomad):
    vega = nomad.add("Vega")
    nomad.post("archive_character", who=vega)
    assert nomad.state.party() == []
    assert "Vega" in nomad.client().get(nomad.url("characters"), {"shelf": "archived"}).text
    nomad.post("restore_character", who=vega)
    assert [character.id for character in nomad.state.party()] == [vega]


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_every_starter_npc_has_all_its_gear(request, game):
    table = request.getfixturevalue(game)
    library = {
        npc.name: {item.name for item in npc.items.values()} for npc in table.state.all(Character, "library")
    }
    assert library == {starter.values["name"]: set(starter.gear) for starter in table.referee.game.starters}


def listed(table, route, **query):
    return [each.name for each in table.client().get(table.url(route), query).context["page"]]


def test_lists_find_a_name_in_any_alphabet_whatever_its_capitals(nomad):
    nomad.add("Éloise")
    nomad.do(PrepareFight(name="Засада"))
    assert listed(nomad, "characters", words="éLO") == ["Éloise"]
    assert listed(nomad, "encounters", words="засада") == ["Засада"]


def test_capitals_do_not_decide_the_order_of_names(nomad):
    for name in ("Zed", "de Vries", "Ada"):
        nomad.add(name, role="npc")
    assert listed(nomad, "characters", shelf="npc") == ["Ada", "de Vries", "Zed"]
    form = nomad.client().get(nomad.url("act", "call_for_roll")).context["form"]
    assert [name for _, name in form.fields["npcs"].choices] == ["Ada", "de Vries", "Zed"]


@pytest.mark.parametrize("seen", ['{"name": "\\ud800"}', "[" * 5000], ids=["half a letter", "too deep"])
def test_an_edit_whose_earlier_values_are_garbled_is_refused(nomad, seen):
    vega = nomad.add("Vega")
    form = opened(nomad.client(), nomad.url("act", "correct"), who=vega)
    assert (form.send(name="Rook", seen=seen).status_code, nomad[vega].name) == (422, "Vega")
