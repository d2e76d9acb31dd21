import pytest
from django.test import Client

from campaigns.accounts.models import Tally
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter, Hide
from campaigns.engine.games import GAMES
from campaigns.features.notes.services import write_note
from campaigns.features.sharing.services import share
from tests.access.moments import MOMENTS
from tests.access.world import World, load_subjects
from voidscreen.live import access

load_subjects()


def test_an_owner_makes_a_link_and_revokes_it_and_the_next_is_new(nomad):
    vega = nomad.add("Vega", ["Knife"])
    player = nomad.player(vega)
    for _ in range(2):
        assert nomad.post("share_sheet", player, who=vega).status_code == 204
    url = nomad.campaign.sheet_links.get().get_absolute_url()
    assert url in nomad.client(player).get(nomad.url("sheet_link", vega)).text
    assert "Knife" in Client().get(url).text

    nomad.post("revoke_sheet_link", player, who=vega)
    nomad.post("share_sheet", who=vega)

    assert [Client().get(address).status_code for address in (url, f"{url}stream/")] == [404, 404]


@pytest.mark.parametrize("game", GAMES)
def test_a_link_shows_the_sheet_and_nothing_else_of_the_campaign_even_to_the_referee(db, game):
    world = World(game)
    MOMENTS["the_player_is_hit_and_prompted"](world)
    write_note(world.campaign, world.hero, "Owes the chandler.", secret=False)
    for client in (Client(), world.client()):
        response = client.get(f"/s/{world.sheet_token}/")
        assert "Owes the chandler." in response.text
        assert "noindex" in response["X-Robots-Tag"]
        others = (
            "/c/",
            "Test campaign",
            "Rook",
            "Pirate",
            "Brawl",
            "Wreck",
            "Zq7",
            "<form",
            "hx-post",
            "hx-get",
        )
        assert [word for word in others if word in response.text] == []


def test_a_link_to_a_character_whose_making_is_undone_is_dead(nomad):
    link = share(nomad.campaign, nomad.add("Vega"))
    nomad.undo()
    assert "no longer works" in Client().get(link.get_absolute_url()).text
    assert nomad.client().get(nomad.url("members")).status_code == 200


def test_a_link_is_rate_limited(nomad):
    url = share(nomad.campaign, nomad.add("Vega")).get_absolute_url()
    Client().get(url)
    Tally.objects.update(count=599)
    assert [Client().get(url).status_code for _ in range(2)] == [200, 429]


def test_a_link_ends_when_its_character_goes_to_another_player(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    url = share(nomad.campaign, vega).get_absolute_url()
    nomad.post("assign", who=vega, member=player.member.pk)
    assert Client().get(url).status_code == 200
    nomad.player(vega)
    assert Client().get(url).status_code == 404


OUT_OF_SIGHT = {
    "is hidden": lambda id: Hide(targets=[id], hidden=True),
    "is archived": lambda id: ArchiveCharacter(who=id),
    "is in the library": lambda id: EditCharacter(who=id, values={"role": "library"}),
}


@pytest.mark.parametrize("reason", OUT_OF_SIGHT)
def test_a_link_and_its_stream_are_closed_while_its_npc_is_out_of_sight(nomad, reason):
    thug = nomad.add("Thug", role="npc")
    link = share(nomad.campaign, thug)
    url, ticket = link.get_absolute_url(), access.admit_reader(link.token)

    def reached():
        statuses = [Client().get(address).status_code for address in (url, f"{url}stream/")]
        return statuses, ticket in access.still_good([ticket])

    assert reached() == ([200, 200], True)
    nomad.do(OUT_OF_SIGHT[reason](thug))
    assert reached() == ([404, 404], False)
    assert "Thug" not in Client().get(url).text
    assert f"Closed while Thug {reason}" in nomad.client().get(nomad.url("members")).text
    nomad.undo()
    assert reached() == ([200, 200], True)


@pytest.mark.parametrize("reason", OUT_OF_SIGHT)
def test_no_link_is_made_to_an_npc_who_is_out_of_sight(nomad, reason):
    thug = nomad.add("Thug", role="npc")
    nomad.do(OUT_OF_SIGHT[reason](thug))
    response = nomad.post("share_sheet", who=thug)
    assert (response.status_code, f"Thug {reason}" in response.text) == (422, True)
    assert not nomad.campaign.sheet_links.exists()


def test_a_hidden_npc_who_becomes_a_hero_can_be_shared(nomad):
    thug = nomad.add("Thug", role="npc", hidden=True)
    nomad.do(EditCharacter(who=thug, values={"role": "pc"}))
    assert nomad.post("share_sheet", who=thug).status_code == 204
    assert Client().get(nomad.campaign.sheet_links.get().get_absolute_url()).status_code == 200


def test_a_link_ends_when_nobody_plays_its_character_any_more(nomad):
    vega = nomad.add("Vega")
    nomad.player(vega)
    url = share(nomad.campaign, vega).get_absolute_url()
    nomad.post("assign", who=vega, member="")
    assert Client().get(url).status_code == 404
