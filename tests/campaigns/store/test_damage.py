"""One stored row that cannot be read takes no page down."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.store import recovery
from campaigns.web.panels import SLOTS, panel
from combat.nomad.rules.attack import Attack
from combat.rehearsal.worker import Snapshot
from tests.duel import duellists
from tests.registries import restored


@pytest.fixture(autouse=True)
def forgetting():
    """Each test's campaign has the same number."""
    recovery._from_the_log.cache_clear()


def pages(table, viewer):
    client = table.client(viewer)
    replies = [client.get(table.url(name)) for name in ("campaign", "table", "characters", "log", "clock")]
    assert {reply.status_code for reply in replies} == {200}
    return "".join(reply.text for reply in replies)


@pytest.mark.parametrize("fault", [{"kind": "from the future"}, {"name": None}, {"archived": "perhaps"}])
def test_a_record_that_cannot_be_read_is_rebuilt_from_the_log(nomad, caplog, fault):
    vega, rook = duellists(nomad)
    nomad.add("The traitor", role="npc", hidden=True)
    nomad.do(DealDamage(targets=[rook], damage="3"))
    player, sound = nomad.player(vega), nomad.snapshot()
    for id, data in sound.items():
        nomad.campaign.records.filter(number=id).update(data=data | fault)
    assert "The traitor" in pages(nomad, nomad.referee)
    assert "The traitor" not in pages(nomad, player)
    assert f"Record {rook} of campaign {nomad.campaign.pk} cannot be read" in caplog.text
    nomad.do(DealDamage(targets=[rook], damage="1"))
    assert nomad.campaign.records.get(number=rook).data == sound[rook] | {"stamina": 10}


def test_a_rehearsal_reads_a_damaged_record_from_the_log_too(nomad, caplog):
    vega = nomad.add("Vega")
    nomad.campaign.records.filter(number=vega).update(data={"kind": "ghost"})
    assert [record.name for record in Snapshot(nomad.campaign).by_family("character", ("pc",))] == ["Vega"]
    assert f"Record {vega}" in caplog.text


def test_a_record_that_the_log_cannot_rebuild_is_left_out(nomad, caplog):
    vega = nomad.add("Vega")
    nomad.campaign.records.create(number=9999, family="character", shelf="pc", data={"kind": "ghost"})
    assert "Vega" in pages(nomad, nomad.player(vega))
    assert "Record 9999" in caplog.text


def test_a_prompt_that_cannot_be_shown_leaves_the_page_and_undo(nomad, caplog):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    world = nomad.campaign.records.get(number=0)
    world.data["prompts"][0]["kind"] = "from the future"
    world.save()
    assert "The open prompt cannot be shown" in pages(nomad, nomad.referee)
    assert "cannot be shown" not in pages(nomad, nomad.player(rook))
    nomad.undo()
    assert nomad.prompt is None
    assert "from the future" in caplog.text


def test_a_panel_that_fails_leaves_the_rest_of_its_page(nomad, caplog):
    nomad.add("Vega")
    with restored(SLOTS["home"].panels):
        panel("campaigns/web/_clock.html", "home")(lambda viewer, subject: 1 / 0)
        home = nomad.client().get(nomad.url("campaign")).text
    assert all(words in home for words in ("Part of this page cannot be shown", "Vega", "Call for a roll"))
    assert "ZeroDivisionError" in caplog.text


def test_search_finds_the_items_of_an_npc_whose_record_cannot_be_read(nomad, caplog):
    rook = nomad.campaign.records.get(number=nomad.add("Rook", ["Cutlass"], role="npc"))
    rook.data["items"] = None
    rook.save()
    found = nomad.client().get(nomad.url("find"), {"words": "cutlass"})
    assert "Rook, in hand" in found.text
    assert f"Record {rook.number} of campaign" in caplog.text
