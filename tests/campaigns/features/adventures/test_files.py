"""Adventures and tables in a campaign's file."""

import json
from datetime import timedelta

import pytest

from campaigns.engine.errors import Refused
from campaigns.features.adventures.contents import contents_of
from campaigns.features.adventures.models import Adventure
from campaigns.features.adventures.services import attach, edit, move_scene, write_adventure, write_scene
from campaigns.features.journal.services import write_entry
from campaigns.features.random_tables.rules.tables import RandomTable, RollOnTable, WriteTable
from combat.rules.lifecycle import PrepareFight
from tests.campaigns.features.transfer.files import Imported, exported, record


@pytest.fixture
def table(nomad):
    campaign = nomad.campaign
    adventure = write_adventure(campaign, "The long haul", "It is a trap.")
    dock, hold, cut = (write_scene(adventure, title, "Words", "Secrets") for title in ("Dock", "Hold", "Cut"))
    move_scene(hold, dock.pk)
    edit(campaign, hold, {"done": True})
    edit(campaign, cut, {"archived": True})
    first, second = (write_entry(nomad.referee, title, "", secret=True) for title in ("Letter", "Map"))
    campaign.journal.filter(pk=second.pk).update(created_at=first.created_at - timedelta(days=1))
    rumours = nomad.do(WriteTable(name="Rumours", text="1-5 Nothing\n6 Gold")).added[0].id
    nomad.do(RollOnTable(table=rumours), [6])
    made = [nomad.do(PrepareFight(name=name)).added[0].id for name in ("Ambush", "Undone")]
    attach(dock, [*made, rumours], [second.pk])
    nomad.undo()
    return nomad


def test_an_adventure_comes_through_a_file_with_what_its_scenes_hold(table):
    copy = Imported(exported(table))
    scenes = list(copy.campaign.adventures.get(notes="It is a trap.").scenes.all())
    assert [(scene.title, scene.done, scene.archived, scene.read_aloud, scene.notes) for scene in scenes] == [
        ("Hold", True, False, "Words", "Secrets"),
        ("Dock", False, False, "Words", "Secrets"),
        ("Cut", False, True, "Words", "Secrets"),
    ]
    held = contents_of(copy.referee, scenes)[1]
    assert held.names == [("Fight", "Ambush"), ("Handout", "Map"), ("Table", "Rumours")]
    assert copy.campaign.journal.filter(pk=held.handouts[0].entry.pk).exists()
    assert copy.state.all(RandomTable) == table.state.all(RandomTable)
    assert exported(copy) == exported(table)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"records": [999]}, "Adventure 1: Scene 2: It refers to record 999"),
        ({"handouts": [3]}, "Scene 2: It refers to journal entry 3"),
        ({"handouts": [0]}, "Scene 2: It refers to journal entry 0"),
        ({"handouts": [1, 1]}, "Scene 2: It holds the same thing twice"),
        ({"title": " "}, r"Adventure 1: .*scenes\[1\].title"),
        ({"notes": "x" * 20_001}, r"Adventure 1: .*length <= 20000"),
        ({"mood": "grim"}, "unknown field `mood`"),
    ],
)
def test_a_faulty_scene_is_refused_with_its_place_and_nothing_is_saved(table, change, message):
    file = json.loads(exported(table))
    file["adventures"][0]["scenes"][1] |= change
    with pytest.raises(Refused, match=message):
        Imported(file)
    assert Adventure.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "message"), [({"dice": "d1"}, "cannot use d1"), ({"rows": []}, "needs rows")]
)
def test_a_table_that_could_not_be_rolled_is_refused(table, change, message):
    file = json.loads(exported(table))
    record(file, "Rumours").update(change)
    with pytest.raises(Refused, match=message):
        Imported(file)
