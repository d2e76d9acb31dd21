"""What a scene holds, and running it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.games import GAMES
from campaigns.features.adventures import services
from campaigns.features.adventures.contents import contents_of
from campaigns.features.adventures.services import attach, write_adventure, write_scene
from campaigns.features.journal.services import edit_entry, write_entry
from campaigns.features.random_tables.rules.tables import ArchiveTable, WriteTable
from campaigns.pictures.selectors import portrait_of
from campaigns.pictures.services import set_portrait
from campaigns.store.cache import RevisionCache
from campaigns.store.undo import redo
from combat.rules.lifecycle import ArchiveFight, EndFight, PrepareFight
from combat.rules.roster import Join
from tests.campaigns.pictures.samples import RED, picture
from tests.forms import opened
from tests.hazards.helpers import flare
from tests.table import Table


@pytest.fixture(params=GAMES)
def table(request, db):
    table = Table(request.param, real_dice=False)
    table.guest = table.player(table.add("Vega"), real_dice=False)
    table.scene = write_scene(write_adventure(table.campaign, "The long haul"), "Cold dock")
    return table


def form(table, slug, **given):
    return opened(table.client(), table.url("act", slug), for_scene=table.scene.pk, **given)


def held(table):
    return contents_of(table.referee, [table.scene])[0].names


def scene_page(table):
    response = table.client().get(table.scene.get_absolute_url())
    assert response.status_code == 200
    return response.text


def players_pages(table):
    client = table.client(table.guest)
    routes = ("campaign", "table", "log", "encounters", "hazards", "journal", "characters")
    return " ".join(client.get(table.url(route)).text for route in routes)


def make_one_of_each(table):
    form(table, "scene_fight").send(name="Zed ambush")
    form(table, "scene_hazard").send(name="Zed breach")
    form(table, "scene_npc").send(name="Zed Orlov", like=table.state.all(Character, "library")[0].id)
    form(table, "scene_handout").send(heading="Zed map", secret="")
    form(table, "scene_table").send(name="Zed rumours", text="Yes\nNo")


def test_what_is_made_from_a_scene_joins_it_and_players_see_none_of_it(table):
    make_one_of_each(table)
    assert held(table) == [
        ("Fight", "Zed ambush"),
        ("Hazard", "Zed breach"),
        ("NPC", "Zed Orlov"),
        ("Handout", "Zed map"),
        ("Table", "Zed rumours"),
    ]
    assert "Zed " not in players_pages(table)


def test_a_form_sent_twice_makes_one_thing(table):
    for slug, values in (("scene_npc", {"name": "Orlov"}), ("scene_handout", {"heading": "Map"})):
        twice = form(table, slug)
        assert [twice.send(**values).status_code for _ in range(2)] == [204, 204]
    assert held(table) == [("NPC", "Orlov"), ("Handout", "Map")]


def test_an_npc_made_from_the_library_takes_its_portrait_and_a_resend_does_not_bring_that_back(table):
    pattern = table.state.all(Character, "library")[0].id
    set_portrait(table.campaign, pattern, picture(RED))
    making = form(table, "scene_npc")
    making.send(name="Orlov", like=pattern)
    (npc,) = table.state.all(Character, "npc")
    assert portrait_of(table.referee, npc.id) == portrait_of(table.referee, pattern)
    set_portrait(table.campaign, npc.id, None)
    making.send()
    assert portrait_of(table.referee, npc.id) is None


def test_a_fights_like_foes_are_counted_and_not_listed(table):
    fight = table.do(PrepareFight(name="Ambush")).added[0].id
    table.do(Join(fight=fight, template=table.add("Thug", role="library"), count=6))
    table.do(Join(fight=fight, characters=[table.add(f"Unit {n}", role="npc") for n in (7, 9)]))
    attach(table.scene, [fight])
    assert "Fight: Thug × 6, Unit 7 and Unit 9<" in scene_page(table)


def test_a_full_scene_refuses_a_new_thing_and_leaves_nothing_half_made(table, monkeypatch):
    monkeypatch.setattr(services, "MOST_ATTACHMENTS", 1)
    form(table, "scene_npc").send(name="Orlov")
    assert "A scene holds 1 things" in form(table, "scene_npc").send(name="Petra").text
    assert [npc.name for npc in table.state.all(Character, "npc")] == ["Orlov"]


def test_what_exists_is_added_and_taken_out_and_is_offered_only_while_it_is_out(table):
    fight, npc = table.do(PrepareFight(name="Ambush")).added[0].id, table.add("Orlov", role="npc")
    handout, storm = write_entry(table.referee, "Map", "", secret=True).pk, flare(table)
    adding = form(table, "attach_to_scene")
    assert "Choose at least one" in adding.send().text
    for _ in range(2):
        assert adding.send(encounters=[fight, storm], npcs=[npc], handouts=[handout]).status_code == 204
    assert [kind for kind, _ in held(table)] == ["Fight", "Flare", "NPC", "Handout"]
    url = f"{table.url('act', 'attach_to_scene')}?for_scene={table.scene.pk}"
    assert "Nothing else is prepared" in table.client().get(url).text
    attachment = table.scene.attachments.get(record=npc).pk
    table.post("detach_from_scene", for_scene=table.scene.pk, attachment=attachment)
    assert ("NPC", "Orlov") not in held(table)
    assert "Orlov" in table.client().get(url).text


def test_another_campaigns_entry_cannot_be_added(table):
    write_entry(table.referee, "Map", "")
    foreign = write_entry(Table("nomad").referee, "Theirs", "", secret=True)
    assert form(table, "attach_to_scene").send(handouts=[foreign.pk]).status_code == 422
    assert held(table) == []


def test_starting_its_fight_goes_there_and_the_fight_leads_back_for_the_referee_alone(table):
    preparing = form(table, "scene_fight").send()
    (fight,) = table.state.all(Encounter)
    url, back = table.url("fight", fight.id), table.scene.get_absolute_url()
    assert (fight.name, preparing["HX-Redirect"]) == ("Cold dock", url)
    table.do(Join(fight=fight.id, values={"name": "Raider"}))
    assert "Fight: Raider" in scene_page(table)
    assert form(table, "start_fight", encounter=fight.id, go=1).send()["HX-Redirect"] == url
    assert back in table.client().get(url, follow=True).text
    assert back not in table.client(table.guest).get(url, follow=True).text
    table.do(EndFight(fight=fight.id))
    assert back in table.client().get(url).text


def test_beginning_its_hazard_shows_it_to_the_players(table):
    form(table, "scene_hazard").send(name="Zed breach")
    (hazard,) = table.state.all(Encounter)
    url = table.post("begin_hazard", encounter=hazard.id)["HX-Redirect"]
    assert table.scene.get_absolute_url() in table.client().get(url).text
    assert "Zed breach begins" in players_pages(table)


def test_revealing_an_npc_tells_the_players_his_name_until_it_is_undone(table):
    form(table, "scene_npc").send(name="Zed Orlov")
    (npc,) = table.state.all(Character, "npc")
    table.post("meet_npc", who=npc.id)
    assert "The party meets Zed Orlov." in players_pages(table)
    assert table.client(table.guest).get(table.url("sheet", npc.id)).status_code == 404
    assert "Reveal Zed Orlov" not in scene_page(table)
    table.undo()
    assert (table[npc.id].hidden, "Reveal Zed Orlov" in scene_page(table)) == (True, True)


def test_a_thing_that_was_undone_leaves_the_scene_and_redo_brings_it_back(table):
    form(table, "scene_fight").send(name="Ambush")
    table.undo()
    assert "Choose “Add”" in scene_page(table)
    redo(table.referee)
    assert held(table) == [("Fight", "Ambush")]


def test_what_is_archived_or_deleted_is_marked_and_cannot_be_started(table):
    make_one_of_each(table)
    fight, _, npc, _, rumours = table.scene.attachments.values_list("record", flat=True)
    for command in (ArchiveFight(fight=fight), ArchiveCharacter(who=npc), ArchiveTable(table=rumours)):
        table.do(command)
    edit_entry(table.referee, table.campaign.journal.get().pk, {"archived": True})
    html = scene_page(table)
    assert (html.count(">archived<"), html.count(">deleted<")) == (2, 2)
    assert [
        slug for slug in ("start_fight", "meet_npc", "show_entry", "quick_table_roll") if slug in html
    ] == []


def test_what_scenes_hold_costs_the_same_queries_however_many_there_are(table):
    def add_scene_and_count(n):
        fight = table.do(PrepareFight(name="Ambush", party=True)).added[0].id
        rumours = table.do(WriteTable(name=f"Rumours {n}", text="Yes\nNo")).added[0].id
        handout = write_entry(table.referee, "Map", "", secret=True)
        scene = write_scene(table.scene.adventure, "Hold")
        attach(scene, [fight, rumours, table.add("Orlov", role="npc")], [handout.pk])
        viewer, scenes = table.referee, list(scene.adventure.scenes.all())
        viewer.cache = RevisionCache()
        with CaptureQueriesContext(connection) as captured:
            contents_of(viewer, scenes)
        return len(captured)

    assert len({add_scene_and_count(n) for n in range(4)}) == 1
