from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.features.members import returning, services
from campaigns.features.members.models import ReturnCode
from campaigns.features.sharing.services import share
from campaigns.store.models import Membership
from campaigns.store.viewer import Viewer
from tests.server import PASSWORD

DAY = timedelta(days=1)


def second_referee(table):
    member = table.player().member
    services.change_role(table.campaign, member.pk, "referee")
    return Viewer.of(Membership.objects.get(pk=member.pk))


def show_code(table, player, by=None):
    response = table.client(by).post(table.url("sign_in_code", player.member.pk))
    return response.context["phone"].url if response.status_code == 200 else None


def come_back(table, player, by=None):
    phone = Client()
    assert phone.post(show_code(table, player, by)).status_code == 302
    return phone


def test_a_removed_player_loses_the_campaign_and_their_links_but_the_character_stays(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook")
    player = nomad.player(vega)
    client, own, other = nomad.client(player), share(nomad.campaign, vega), share(nomad.campaign, rook)
    invitation = services.invite(nomad.campaign, "player", DAY)

    assert nomad.post("remove_member", member=player.member.pk, revoke="on").status_code == 204

    for url in (
        nomad.url("campaign"),
        nomad.url("stream"),
        own.get_absolute_url(),
        invitation.get_absolute_url(),
    ):
        assert client.get(url).status_code == 404
    assert client.get(other.get_absolute_url()).status_code == 200
    assert not nomad[vega].archived


def test_a_roll_that_waited_for_a_removed_player_falls_to_the_referee(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    nomad.post("quick_roll", player, who=vega, trait="Combat")
    draft = nomad.campaign.drafts.get()
    services.remove(nomad.campaign, player.member.pk)

    assert nomad.post("app_rolls", draft=draft.key, name=draft.wanted[0]["name"]).status_code == 204
    assert not nomad.campaign.drafts.exists()


@pytest.mark.parametrize("action", ["remove_member", "change_role", "leave_campaign"])
def test_the_last_referee_stays(nomad, action):
    User.objects.filter(pk=second_referee(nomad).member.user_id).update(is_active=False)
    response = nomad.post(action, member=nomad.member.pk, role="player")
    assert (response.status_code, "is the only referee" in response.text) == (422, True)
    assert Membership.objects.get(pk=nomad.member.pk).role == "referee"


def test_a_player_leaves_and_so_does_a_referee_who_has_a_successor(nomad):
    player, successor = nomad.player(), second_referee(nomad)
    for viewer in (player, nomad.referee):
        assert nomad.post("leave_campaign", viewer)["HX-Redirect"] == "/"
    assert list(nomad.campaign.memberships.all()) == [successor.member]


def test_a_referee_viewing_as_a_player_cannot_make_them_leave(nomad):
    player, client = nomad.player(), nomad.client()
    client.post(nomad.url("view_as", player.member.pk))
    assert client.post(nomad.url("act", "leave_campaign"), {"key": "one-time-key"}).status_code == 403


def test_a_change_of_role_holds_at_once_and_reaches_open_pages(nomad):
    player = nomad.player()
    client, revision = nomad.client(player), nomad.campaign.revision
    for role, status in (("referee", 200), ("player", 403)):
        nomad.post("change_role", member=player.member.pk, role=role)
        assert client.get(nomad.url("members")).status_code == status
    nomad.campaign.refresh_from_db()
    assert nomad.campaign.revision == revision + 2


@pytest.mark.parametrize("action", ["remove_member", "change_role"])
def test_a_referee_who_steps_down_keeps_no_way_back_in(nomad, action):
    former, player = second_referee(nomad), nomad.player()
    as_the_player = come_back(nomad, player, by=former)
    spare = services.invite(nomad.campaign, "referee", DAY)
    villain = share(nomad.campaign, nomad.add("Villain", role="npc"))

    nomad.post(action, member=former.member.pk, role="player")

    assert as_the_player.get(nomad.url("campaign")).status_code == 302
    assert [Client().get(link.get_absolute_url()).status_code for link in (spare, villain)] == [404, 404]


def test_a_referee_reaches_no_member_of_another_campaign(nomad, savage):
    stranger = savage.player()
    assert show_code(nomad, stranger) is None
    for action in ("remove_member", "change_role"):
        assert nomad.post(action, member=stranger.member.pk, role="referee").status_code == 404


def test_a_code_signs_a_player_in_once_and_only_by_a_post(nomad):
    vega = nomad.add("Vega")
    code, phone = show_code(nomad, nomad.player(vega)), Client()
    assert "Welcome back, player" in phone.get(code).text
    assert phone.get(nomad.url("campaign")).status_code == 302

    assert phone.post(code).url == nomad.url("sheet", vega)
    assert phone.get(nomad.url("sheet", vega)).status_code == 200
    assert Client().post(code).status_code == 404


def test_a_code_opens_no_other_campaign_and_not_the_password(nomad, savage):
    player = nomad.player()
    user, invitation = player.member.user, services.invite(savage.campaign, "player", DAY)
    phone = come_back(nomad, player)

    assert phone.post(invitation.get_absolute_url(), {"character": "later"}).status_code == 422
    assert not savage.campaign.memberships.filter(user=user).exists()

    services.join(invitation, user)
    assert [phone.get(savage.url(route)).status_code for route in ("campaign", "stream")] == [404, 404]
    assert savage.url("campaign") not in phone.get("/").text
    assert "already in" not in phone.get(invitation.get_absolute_url()).text
    assert phone.post("/password/", {"old_password": "", "password": PASSWORD}).status_code == 403


@pytest.mark.parametrize("right", ["is_referee", "is_staff", "is_superuser", "here", "elsewhere"])
def test_no_code_signs_in_a_referee_or_an_administrator(nomad, savage, right):
    player = nomad.player()
    earlier = show_code(nomad, player)
    if right == "here":
        services.change_role(nomad.campaign, player.member.pk, "referee")
    elif right == "elsewhere":
        savage.campaign.memberships.create(user=player.member.user, role="referee")
    else:
        User.objects.filter(pk=player.member.user_id).update(**{right: True})

    assert Client().post(earlier).status_code == 404
    assert show_code(nomad, player) is None


def test_a_sign_in_by_code_does_not_become_a_referees(nomad):
    player = nomad.player()
    phone = come_back(nomad, player)
    services.change_role(nomad.campaign, player.member.pk, "referee")
    assert phone.get(nomad.url("members")).status_code == 302


def test_a_code_expires_is_replaced_by_the_next_and_is_not_stored(nomad):
    player = nomad.player()
    first, second = show_code(nomad, player), show_code(nomad, player)
    assert [Client().get(code).status_code for code in (first, second)] == [404, 200]
    assert second.split("/")[-2] not in str(list(ReturnCode.objects.values()))

    ReturnCode.objects.update(expires_at=timezone.now())
    assert Client().post(second).status_code == 404


def test_a_code_takes_nothing_from_a_player_who_is_signed_in_with_the_password(nomad):
    player = nomad.player()
    client = nomad.client(player)
    client.post(returning.issue(player.member, nomad.member))
    assert client.get("/password/").status_code == 200


def test_the_pages_that_are_turned_to_the_players_do_not_name_the_last_action(nomad):
    invitation, player = services.invite(nomad.campaign, "player", DAY), nomad.player()
    nomad.add("Sniper", role="npc", hidden=True)
    client = nomad.client()
    assert "Undo" in client.get(nomad.url("members")).text
    assert "Undo" not in client.get(nomad.url("invitation", invitation.pk)).text
    assert "Undo" not in client.post(nomad.url("sign_in_code", player.member.pk)).text
