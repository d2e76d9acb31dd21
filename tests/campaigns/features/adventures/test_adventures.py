"""Writing an adventure, and going through its scenes."""

import json
from itertools import product
from secrets import token_hex

import pytest

from campaigns.engine.errors import Refused
from campaigns.features.adventures import services
from campaigns.features.adventures.selectors import outline_of
from campaigns.features.adventures.services import write_adventure, write_scene
from campaigns.features.random_tables.rules.tables import WriteTable
from campaigns.features.search.selectors import find
from tests.access.crawler import Page
from tests.forms import HTMX, opened
from tests.table import Table

GARBAGE = ["", "9" * 30, "\0<", "{}"]


@pytest.fixture
def scenes(nomad):
    adventure = write_adventure(nomad.campaign, "The long haul")
    return [write_scene(adventure, title) for title in ("Dock", "Hold", "Bridge")]


def titles(table):
    return [scene.title for scene in outline_of(table.referee, table.campaign.adventures.get().pk).scenes]


def test_a_new_adventure_and_its_scene_are_opened_once_written(nomad):
    written = opened(nomad.client(), nomad.url("act", "write_adventure")).send(heading="The long haul")
    adventure = nomad.campaign.adventures.get()
    assert written["HX-Redirect"] == nomad.url("adventure", adventure.pk)
    form = opened(nomad.client(), nomad.url("act", "write_scene"), adventure=adventure.pk)
    written = form.send(heading="Dock", read_aloud="It is **cold**.", notes="See [[The long haul]].")
    html = nomad.client().get(written["HX-Redirect"]).text
    assert "It is <strong>cold</strong>." in html
    assert f'See <a href="{nomad.url("adventure", adventure.pk)}"' in html


def test_a_form_sent_twice_makes_one_scene_and_loses_no_later_change(nomad, scenes):
    form = opened(nomad.client(), nomad.url("act", "write_scene"), adventure=scenes[0].adventure_id)
    for _ in range(2):
        form.send(heading="Lift", before=scenes[1].pk)
    assert titles(nomad) == ["Dock", "Lift", "Hold", "Bridge"]
    assert "first try did go through" in form.send(heading="Lift", notes="It is stuck.").text
    assert form.fields.values["notes"] == "It is stuck."


def test_the_arrows_move_a_scene_one_place_even_if_sent_twice(nomad, scenes):
    def press(label):
        page = Page(nomad.client().get(scenes[0].adventure.get_absolute_url()).text)
        (values,) = [each["hx-vals"] for _, each in page.elements if each.get("aria-label") == label]
        for _ in range(2):
            nomad.post("move_scene", **json.loads(values))
        return titles(nomad)

    assert press("Move later: Dock") == ["Hold", "Dock", "Bridge"]
    assert press("Move later: Dock") == ["Hold", "Bridge", "Dock"]
    assert press("Move earlier: Bridge") == ["Bridge", "Hold", "Dock"]


def test_two_editors_keep_each_others_changes_and_are_told_of_a_clash(nomad, scenes):
    dock = scenes[0]
    first, second, third = (
        opened(nomad.client(), nomad.url("act", "edit_scene"), scene=dock.pk) for _ in "123"
    )
    nomad.post("finish_scene", scene=dock.pk)
    first.send(notes="A trap.")
    second.send(heading="Berth")
    assert "what they wrote: “A trap.”" in third.send(notes="No trap.").text
    dock.refresh_from_db()
    assert (dock.title, dock.notes, dock.done) == ("Berth", "A trap.", True)
    third.send(notes="No trap.")
    dock.refresh_from_db()
    assert (dock.title, dock.notes) == ("Berth", "No trap.")


def test_done_goes_on_to_the_next_scene_then_to_one_that_was_skipped_and_last_to_the_adventure(nomad, scenes):
    dock, hold, bridge = scenes

    def finish(scene):
        return nomad.post("finish_scene", scene=scene.pk, go=1)["HX-Redirect"]

    assert finish(hold) == bridge.get_absolute_url()
    assert bridge.get_absolute_url() in nomad.client().get(nomad.url("campaign")).text
    assert finish(bridge) == dock.get_absolute_url()
    assert finish(dock) == dock.adventure.get_absolute_url()
    assert "Next scene" not in nomad.client().get(nomad.url("campaign")).text
    nomad.post("reopen_scene", scene=hold.pk)
    assert hold.get_absolute_url() in nomad.client().get(nomad.url("table")).text


def test_a_deleted_scene_is_restored_to_its_place_and_a_deleted_adventure_whole(nomad, scenes):
    adventure = scenes[0].adventure
    nomad.post("delete_scene", scene=scenes[1].pk)
    assert titles(nomad) == ["Dock", "Bridge"]
    assert "Restore Hold" in nomad.client().get(adventure.get_absolute_url()).text
    nomad.post("restore_scene", scene=scenes[1].pk)
    nomad.post("delete_adventure", adventure=adventure.pk)
    assert "Restore The long haul" in nomad.client().get(nomad.url("adventures")).text
    assert find(nomad.referee, "Bridge").hits == []
    nomad.post("restore_adventure", adventure=adventure.pk)
    assert titles(nomad) == ["Dock", "Hold", "Bridge"]


def test_writing_an_adventure_leaves_the_log_and_undo_alone(nomad):
    before = nomad.campaign.entries.count()
    scene = write_scene(write_adventure(nomad.campaign, "The long haul"), "Dock")
    nomad.post("finish_scene", scene=scene.pk)
    assert nomad.campaign.entries.count() == before


def test_an_adventure_has_a_limit_of_scenes_that_restoring_keeps_to(nomad, scenes, monkeypatch):
    monkeypatch.setattr(services, "MOST_SCENES", 3)
    with pytest.raises(Refused, match="3 scenes at most"):
        write_scene(scenes[0].adventure, "Lift")
    nomad.post("delete_scene", scene=scenes[0].pk)
    write_scene(scenes[0].adventure, "Lift")
    assert "3 scenes at most" in nomad.post("restore_scene", scene=scenes[0].pk).text


def test_another_campaigns_referee_can_reach_none_of_it(scenes):
    other, scene = Table("nomad"), scenes[0]
    ids = {"scene": scene.pk, "for_scene": scene.pk, "adventure": scene.adventure_id}
    slugs = ("edit_scene", "delete_scene", "move_scene", "write_scene", "delete_adventure", "scene_fight")
    assert {other.post(slug, **ids).status_code for slug in (*slugs, "attach_to_scene")} == {404}
    assert other.client().get(other.url("adventure_scene", scene.pk)).status_code == 404


def test_only_a_referee_finds_adventures_scenes_and_tables(nomad):
    write_scene(write_adventure(nomad.campaign, "Quartz run"), "Dock", notes="The crate holds quartz.")
    nomad.do(WriteTable(name="Finds", text="Ice\nQuartz"))
    hits = [(hit.kind, hit.name, hit.note) for hit in find(nomad.referee, "quartz").hits]
    assert hits == [
        ("Adventure", "Quartz run", ""),
        ("Scene", "Dock", "Quartz run: The crate holds quartz."),
        ("Table", "Finds", "Ice Quartz"),
    ]
    assert find(nomad.player(), "quartz").hits == []


def test_garbage_in_any_field_of_its_forms_is_never_a_server_error(nomad, scenes):
    client, scene = nomad.client(), scenes[0]
    rumours = nomad.do(WriteTable(name="Rumours", text="Yes\nNo")).added[0].id
    ids = {"scene": scene.pk, "for_scene": scene.pk, "adventure": scene.adventure_id, "table": rumours}
    slugs = ("write_scene", "edit_scene", "move_scene", "attach_to_scene", "scene_npc", "edit_random_table")
    for slug in (*slugs, "roll_on_table"):
        fields = opened(client, nomad.url("act", slug), **ids).fields
        for name, garbage in product(set(fields.names) - {"key", "csrfmiddlewaretoken"}, GARBAGE):
            values = fields.values | {"heading": "Lift", "name": "Orlov", name: garbage, "key": token_hex(8)}
            status = client.post(fields.action, values, headers=HTMX).status_code
            assert status in (200, 204, 404, 422), (slug, name, garbage)
