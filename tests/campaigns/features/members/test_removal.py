"""Someone who is removed is told so, and nobody else learns anything by it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.features.members import services
from campaigns.store.campaigns import update_campaign
from campaigns.store.models import Membership, Removal
from campaigns.store.viewer import Viewer
from tests.campaigns.features.members.test_members import come_back, second_referee
from tests.table import Table, account, signed_in

TOLD = "You are no longer in Test campaign"


@pytest.fixture
def guest(nomad):
    return nomad.player(nomad.add("Vega"))


def remove(table, viewer):
    assert table.post("remove_member", member=viewer.member.pk).status_code == 204


def test_he_is_told_at_every_address_alike_and_in_his_list_of_campaigns(nomad, guest):
    client = nomad.client(guest)
    remove(nomad, guest)
    for url in (nomad.url("campaign"), nomad.url("table"), nomad.url("sheet", 9999), nomad.url("settings")):
        response = client.get(url)
        assert (response.status_code, TOLD in response.text) == (404, True)
    assert "removed you from <b>Test campaign</b>" in client.get("/").text


def test_a_tap_on_a_page_that_missed_the_news_is_told_too(nomad, guest):
    remove(nomad, guest)
    response = nomad.post("roll_dice", guest, dice="1d6")
    assert response.text == "A referee has removed you from Test campaign, so nothing was done."


def test_he_does_not_learn_the_campaigns_new_name(nomad, guest):
    remove(nomad, guest)
    update_campaign(nomad.campaign, name="Better off")
    client = nomad.client(guest)
    assert "Better off" not in client.get(nomad.url("campaign")).text + client.get("/").text


def test_a_stranger_gets_what_he_would_for_no_campaign_at_all(nomad, guest):
    remove(nomad, guest)
    stranger = signed_in(account("outsider"))
    assert "Nothing out here" in stranger.get(nomad.url("campaign")).text
    assert Client().get(nomad.url("campaign")).status_code == 302


def test_whoever_leaves_is_not_said_to_have_been_removed(nomad, guest):
    deputy = second_referee(nomad)
    nomad.post("leave_campaign", guest)
    nomad.post("remove_member", deputy, member=deputy.member.pk)
    assert (nomad.campaign.memberships.count(), Removal.objects.count()) == (1, 0)


def test_joining_again_ends_it(nomad, guest):
    remove(nomad, guest)
    services.join(services.invite(nomad.campaign, "player", timedelta(days=1)), guest.member.user)
    assert "removed" not in nomad.client(guest).get("/").text


def test_the_list_drops_it_after_a_month_and_the_address_does_not(nomad, guest):
    remove(nomad, guest)
    Removal.objects.update(at=timezone.now() - timedelta(days=30))
    client = nomad.client(guest)
    assert ("removed" in client.get("/").text, TOLD in client.get(nomad.url("campaign")).text) == (
        False,
        True,
    )


def test_a_phone_that_came_in_by_a_code_is_signed_out_and_still_told(nomad, guest):
    phone = come_back(nomad, guest)
    remove(nomad, guest)
    for _ in ("at once", "on coming back"):
        assert TOLD in phone.get(nomad.url("table")).text
    assert phone.get("/").status_code == 302


def test_a_code_for_one_campaign_tells_nothing_of_a_removal_from_another(nomad, guest):
    other = Table("nomad")
    there = Membership.objects.create(campaign=other.campaign, user=guest.member.user, role="player")
    phone = come_back(other, Viewer.of(there))
    remove(nomad, guest)
    assert "removed" not in phone.get(nomad.url("campaign")).text + phone.get("/").text
    services.end_codes(other.campaign, there.pk)
    assert phone.get(nomad.url("campaign")).status_code == 302
