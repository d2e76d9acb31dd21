import re

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.features.journal.models import ON_SCREENS_FOR
from campaigns.features.journal.services import add_picture, edit_entry, write_entry
from campaigns.features.sharing.services import share, share_screen
from campaigns.pictures.services import set_portrait
from campaigns.store.campaigns import update_campaign
from tests.campaigns.pictures.samples import RED, address, digests, picture, upload
from tests.forms import opened


@pytest.fixture
def table(nomad):
    nomad.vega = nomad.add("Vega")
    nomad.ana, nomad.ben = nomad.player(nomad.vega), nomad.player()
    nomad.letter = write_entry(nomad.referee, "A letter", "Come alone.", secret=True).pk
    add_picture(nomad.referee, nomad.letter, picture(RED))
    nomad.screen = share_screen(nomad.campaign)
    return nomad


def covering(html):
    """The title of the handout that lies over a page."""
    found = re.search(r'id="handout-title">(.*?)<', html)
    return found and found[1]


def page(table, viewer, route="characters"):
    return table.client(viewer).get(table.url(route)).text


def screens(table):
    shared = Client().get(table.screen.get_absolute_url()).text
    return [*map(covering, (page(table, table.ana), page(table, table.ben), shared))]


def journal(table):
    return re.findall(r'<h2><a href="[^"]*">(.*?)<', page(table, table.ana, "journal"))


def picture_statuses(table):
    linked = f"/s/{table.screen.token}/pictures/{picture(RED).digest}/full.webp"
    return table.client(table.ana).get(address(table, picture(RED))).status_code, Client().get(
        linked
    ).status_code


def showing(table):
    return re.search(r'"showing": (\d+)', page(table, table.ana))[1]


def test_a_new_handout_is_secret(table):
    opened(table.client(), table.url("act", "write_handout")).send(heading="A map", upload=upload(RED))
    assert table.campaign.journal.get(title="A map").secret
    assert (screens(table), journal(table), picture_statuses(table)) == ([None] * 3, [], (404, 404))


def test_a_handout_goes_on_every_page_and_screen_and_on_top_of_the_journal(table):
    write_entry(table.ana, "Written since", "")
    assert table.post("show_entry", entry=table.letter).status_code == 204
    assert (screens(table), picture_statuses(table)) == (["A letter"] * 3, (200, 200))
    assert {covering(page(table, table.ana, route)) for route in ("campaign", "log", "bar", "tv")} == {
        "A letter"
    }
    assert journal(table) == ["A letter", "Written since"]
    assert covering(page(table, table.referee)) is None
    assert "Take off the screens" in page(table, table.referee)
    assert "A letter" not in Client().get(share(table.campaign, table.vega).get_absolute_url()).text


def test_each_dismisses_it_for_himself_until_it_is_shown_again(table):
    table.post("show_entry", entry=table.letter)
    first = showing(table)
    assert table.post("dismiss_handout", table.ana, showing=first).status_code == 204
    assert (screens(table), journal(table)) == ([None, "A letter", "A letter"], ["A letter"])

    table.post("show_entry", entry=table.letter)
    table.post("dismiss_handout", table.ana, showing=first)
    assert screens(table) == ["A letter"] * 3


def test_the_next_handout_takes_its_place(table):
    table.post("show_entry", entry=table.letter)
    table.post("show_entry", entry=write_entry(table.referee, "A map", "", secret=True).pk)
    table.post("take_off_screens", entry=table.letter)
    assert (screens(table), journal(table)) == (["A map"] * 3, ["A map", "A letter"])


def test_taken_off_the_screens_it_stays_in_the_journal(table):
    table.post("show_entry", entry=table.letter)
    table.post("take_off_screens", entry=table.letter)
    assert (screens(table), journal(table), picture_statuses(table)) == ([None] * 3, ["A letter"], (200, 404))


def test_one_that_is_left_up_is_gone_by_the_next_evening(table):
    table.post("show_entry", entry=table.letter)
    table.campaign.journal.update(on_screens_since=timezone.now() - ON_SCREENS_FOR)
    assert (screens(table), journal(table)) == ([None] * 3, ["A letter"])


@pytest.mark.parametrize("how", ["take_back_entry", "delete_entry", "edit", "in the archive"])
def test_one_shown_by_mistake_goes_from_everywhere(table, how):
    table.post("show_entry", entry=table.letter)
    if how == "edit":
        edit_entry(table.referee, table.letter, {"secret": True})
    elif how == "in the archive":
        update_campaign(table.campaign, archived=True)
        table.post("take_back_entry", entry=table.letter)
    else:
        table.post(how, entry=table.letter)
    assert (screens(table), journal(table), picture_statuses(table)) == ([None] * 3, [], (404, 404))
    edit_entry(table.referee, table.letter, {"secret": False, "archived": False})
    assert screens(table) == [None] * 3


def test_a_players_entry_can_be_shown_and_keeps_its_date_and_its_readers(table):
    own = write_entry(table.ana, "My sketch", "").pk
    write_entry(table.ben, "Written since", "")
    table.post("show_entry", entry=own)
    assert "no secret before" in table.post("take_back_entry", entry=own).text
    assert (screens(table), journal(table)) == (["My sketch"] * 3, ["Written since", "My sketch"])


def test_a_deleted_entry_is_not_shown(table):
    table.post("delete_entry", entry=table.letter)
    assert "Restore it first" in table.post("show_entry", entry=table.letter).text
    assert screens(table) == [None] * 3


def test_a_hidden_npcs_portrait_is_shown_under_another_name_and_filed_once(table):
    baron = table.add("Baron Kesh", role="npc", hidden=True)
    assert "no portrait" in table.post("show_portrait", who=baron, heading="A stranger").text
    set_portrait(table.campaign, baron, picture(RED))
    for _ in range(2):
        assert table.post("show_portrait", who=baron, heading="A stranger").status_code == 204
    html = page(table, table.ana)
    assert (covering(html), digests(html), "Kesh" in html) == ("A stranger", [picture(RED).digest], False)
    assert journal(table) == ["A stranger"]
