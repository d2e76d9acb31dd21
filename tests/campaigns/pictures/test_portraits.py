import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.template import Context, Template
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.sheets import Hide
from campaigns.engine.characters import Character
from campaigns.features.sharing.services import share, share_screen
from campaigns.pictures.models import Picture, Rendition
from campaigns.pictures.selectors import portrait_of
from campaigns.pictures.services import set_portrait
from campaigns.store.viewer import Viewer
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.campaigns.pictures.samples import BLUE, GREEN, RED, address, digests, picture, plain, upload
from tests.forms import opened
from tests.table import Table


@pytest.fixture
def table(db):
    table = Table("nomad", real_dice=False)
    table.vega, table.rook = table.add("Vega"), table.add("Rook")
    table.owner, table.friend = (
        table.player(table.vega, real_dice=False),
        table.player(table.rook, real_dice=False),
    )
    return table


def shown(table, id, viewer=None):
    found = portrait_of(Viewer.of((viewer or table.referee).member), id)
    return found and found.small


def form(table):
    return opened(table.client(table.owner), table.url("act", "set_portrait"), who=table.vega)


def test_a_player_sets_his_own_portrait_whatever_its_file_is_called(table):
    assert form(table).send(upload=upload(RED, "me.jpg.txt")).status_code == 204
    response = table.client(table.friend).get(shown(table, table.vega, table.friend))
    assert (response["Content-Type"], response.content) == ("image/webp", picture(RED).files["small"])
    assert table.post("set_portrait", table.owner, who=table.rook, upload=upload(RED)).status_code == 404


def test_a_portrait_that_was_replaced_or_removed_can_be_chosen_again(table):
    form(table).send(upload=upload(RED))
    form(table).send(upload=upload(BLUE))
    assert shown(table, table.vega) == address(table, picture(BLUE))
    form(table).send()
    assert shown(table, table.vega) == address(table, picture(BLUE))
    form(table).send(chosen="none")
    assert shown(table, table.vega) is None

    earlier = address(table, picture(RED))
    assert [table.client(who).get(earlier).status_code for who in (table.owner, table.friend)] == [200, 404]
    form(table).send(chosen=picture(RED).digest)
    assert shown(table, table.vega) == earlier


def test_earlier_portraits_are_deleted_for_good_unless_something_else_shows_them(table):
    set_portrait(table.campaign, table.rook, picture(GREEN))
    for colour in (RED, GREEN, BLUE):
        form(table).send(upload=upload(colour))
    form(table).send(forget="on")
    assert {each.digest for each in Picture.objects.all()} == {picture(GREEN).digest, picture(BLUE).digest}
    assert Rendition.objects.count() == 6


def test_a_player_cannot_choose_a_picture_that_was_never_his(table):
    set_portrait(table.campaign, table.add("Spy", role="npc", hidden=True), picture(BLUE))
    form(table).send(upload=upload(RED))
    assert form(table).send(chosen=picture(BLUE).digest).status_code == 422


def test_a_refusal_names_the_file_and_the_cause_and_changes_nothing(table, monkeypatch):
    assert "Choose a picture." in form(table).send().text
    form(table).send(upload=upload(RED))
    response = form(table).send(upload=SimpleUploadedFile("<b>me.png", b"GIF89a"))
    assert (response.status_code, "&lt;b&gt;me.png: This is a GIF" in response.text) == (422, True)
    monkeypatch.setattr("campaigns.pictures.services.MOST_KEPT_BYTES", len(picture(RED).files["full"]))
    assert "There is no room for another picture" in form(table).send(upload=upload(BLUE)).text
    assert shown(table, table.vega) == address(table, picture(RED))


def test_deleting_earlier_portraits_makes_room_for_the_one_sent_with_it(table, monkeypatch):
    monkeypatch.setattr("campaigns.pictures.services.MOST_KEPT", 1)
    form(table).send(upload=upload(RED))
    assert form(table).send(upload=upload(BLUE), forget="on").status_code == 204
    assert shown(table, table.vega) == address(table, picture(BLUE))


def fight_with_copies(table, count, hidden=False):
    table.pirate = table.add("Corsair", role="library")
    fight = table.do(PrepareFight(name="Boarding", party=True)).added[0].id
    table.do(Join(fight=fight, template=table.pirate, count=count, hidden=hidden))
    table.do(StartFight(fight=fight))
    return [copy.id for copy in table.state.all(Character, "copy")]


def test_copies_in_a_fight_show_their_originals_portrait_once_they_are_in_sight(table):
    first, second = fight_with_copies(table, 2, hidden=True)
    set_portrait(table.campaign, table.pirate, picture(RED))
    url, client = address(table, picture(RED)), table.client(table.owner)
    assert (shown(table, first), shown(table, first, table.owner), client.get(url).status_code) == (
        url,
        None,
        404,
    )

    table.do(Hide(targets=[first], hidden=False))
    assert (shown(table, first, table.owner), client.get(url).status_code) == (url, 200)
    assert shown(table, table.pirate, table.owner) is None

    set_portrait(table.campaign, first, picture(BLUE))
    assert [shown(table, first), shown(table, second)] == [address(table, picture(BLUE)), url]
    assert client.get(url).status_code == 404


def test_a_copy_that_is_a_new_character_keeps_the_portrait_as_its_own(table):
    set_portrait(table.campaign, table.vega, picture(RED))
    table.post("copy_character", who=table.vega, name="Twin", role="npc")
    set_portrait(table.campaign, table.vega, picture(BLUE))
    assert shown(table, table.state.all(Character, "npc")[0].id) == address(table, picture(RED))


def test_a_browser_may_keep_a_picture_only_while_it_may_still_see_it(table):
    spy = table.add("Spy", role="npc")
    set_portrait(table.campaign, spy, picture(RED))
    url, client = address(table, picture(RED)), table.client(table.owner)
    response = client.get(url)
    assert set(response["Cache-Control"].split(", ")) == {"private", "no-cache"}
    again = {"If-None-Match": response["ETag"]}
    assert client.get(url, headers=again).status_code == 304

    table.do(Hide(targets=[spy], hidden=True))
    assert client.get(url, headers=again).status_code == 404
    table.undo()
    table.owner.member.delete()
    assert client.get(url, headers=again).status_code == 404


def test_another_campaign_and_an_unknown_size_get_nothing(table):
    set_portrait(table.campaign, table.vega, picture(RED))
    other = Table("nomad")
    assert other.client().get(address(other, picture(RED))).status_code == 404
    assert table.client().get(address(table, picture(RED), "huge")).status_code == 404


def test_a_link_serves_its_portraits_until_it_is_revoked(table):
    set_portrait(table.campaign, table.vega, picture(RED))
    for link in (share(table.campaign, table.vega), share_screen(table.campaign)):
        page = Client().get(link.get_absolute_url()).text
        url = f"/s/{link.token}/pictures/{picture(RED).digest}/medium.webp"
        assert (digests(page), table.url("campaign") in page) == ([picture(RED).digest], False)
        assert Client().get(url).status_code == 200
        link.delete()
        assert Client().get(url).status_code == 404


def test_one_query_serves_every_portrait_on_a_page(table):
    fight_with_copies(table, 8)
    set_portrait(table.campaign, table.pirate, picture(RED))
    viewer = table.referee
    fighters = viewer.state.many(Character, viewer.state.fight.members)
    template = Template("{% load pictures %}{% for each in fighters %}{% portrait each %}{% endfor %}")
    with CaptureQueriesContext(connection) as queries:
        html = template.render(Context({"viewer": viewer, "fighters": fighters}))
    assert (len(queries), html.count("<img"), html.count('data-initial="V"')) == (1, 8, 1)


def test_deleting_a_campaign_deletes_its_pictures_and_no_others(table):
    other = Table("nomad")
    set_portrait(other.campaign, other.add("Vega"), picture(RED))
    form(table).send(upload=SimpleUploadedFile("same.png", plain(RED)))
    table.campaign.delete()
    assert [each.campaign for each in Picture.objects.all()] == [other.campaign]
    assert Rendition.objects.count() == 3
