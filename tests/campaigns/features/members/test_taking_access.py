"""Taking access away always works: in an archived campaign, and as an account is deactivated."""

from datetime import timedelta

import pytest
from django.test import Client

from campaigns.features.members import returning, services
from campaigns.features.sharing.services import share, share_screen
from campaigns.store.campaigns import update_campaign
from tests.campaigns.features.members.test_members import come_back, second_referee
from tests.evening import page


@pytest.fixture
def table(nomad):
    nomad.vega = nomad.add("Vega")
    nomad.guest = nomad.player(nomad.vega)
    nomad.sheet = share(nomad.campaign, nomad.vega).get_absolute_url()
    nomad.screen = share_screen(nomad.campaign).get_absolute_url()
    return nomad


def archive(table, archived=True):
    update_campaign(table.campaign, archived=archived)
    table.campaign.refresh_from_db()


def offers(table, action, route="members", *arguments, by=None):
    return table.url("act", action) in page(table, route, *arguments, by=by)


def opens(url, client=None):
    return (client or Client()).get(url).status_code == 200


@pytest.mark.parametrize("revoker", ["referee", "guest"])
def test_a_sheets_link_is_revoked_in_an_archived_campaign(table, revoker):
    archive(table)
    by = getattr(table, revoker)
    assert offers(table, "revoke_sheet_link", "sheet_link", table.vega, by=by)
    assert table.post("revoke_sheet_link", by, who=table.vega).status_code == 204
    assert not opens(table.sheet)


def test_the_screens_link_is_revoked_in_an_archived_campaign(table):
    archive(table)
    assert offers(table, "revoke_screen_link")
    assert offers(table, "revoke_screen_link", "tv")
    assert table.post("revoke_screen_link").status_code == 204
    assert not opens(table.screen)


def test_an_invitation_revoked_in_an_archived_campaign_does_not_come_back_with_it(table):
    invitation = services.invite(table.campaign, "player", timedelta(days=1))
    archive(table)
    assert offers(table, "revoke_invitation")
    assert table.post("revoke_invitation", invitation=invitation.pk).status_code == 204
    archive(table, False)
    assert not opens(invitation.get_absolute_url())


def test_sign_in_codes_are_revoked_in_an_archived_campaign_whether_used_or_not(table):
    assert not offers(table, "end_codes")
    phone, unused = come_back(table, table.guest), returning.issue(table.guest.member, table.member)
    archive(table)
    assert (offers(table, "end_codes"), opens(table.url("campaign"), phone), opens(unused)) == (True,) * 3
    assert table.post("end_codes", member=table.guest.member.pk).status_code == 204
    assert (opens(table.url("campaign"), phone), opens(unused)) == (False, False)


def test_members_are_demoted_removed_and_leave_in_an_archived_campaign(table):
    deputy, leaver = second_referee(table), table.player()
    archive(table)
    assert offers(table, "change_role")
    assert offers(table, "remove_member")
    assert offers(table, "leave_campaign", "campaign", by=leaver)
    table.post("change_role", member=deputy.member.pk, role="player")
    table.post("remove_member", member=table.guest.member.pk)
    table.post("leave_campaign", leaver)
    roles = dict(table.campaign.memberships.values_list("pk", "role"))
    assert roles == {table.member.pk: "referee", deputy.member.pk: "player"}
    assert not opens(table.screen)  # The deputy had it as a referee.


def test_nobody_gains_access_in_an_archived_campaign(table):
    archive(table)
    promotion = table.post("change_role", member=table.guest.member.pk, role="referee")
    assert (promotion.status_code, "Restore it" in promotion.text) == (422, True)
    for action in ("share_screen", "share_sheet", "invite"):
        assert table.post(action, who=table.vega, role="player", hours=1).status_code == 403


def test_a_referee_who_is_viewing_as_a_player_revokes_nothing(table):
    client = table.client()
    client.post(table.url("view_as", table.guest.member.pk))
    url = table.url("act", "revoke_sheet_link")
    assert url not in client.get(table.url("sheet_link", table.vega)).text
    assert client.post(url, {"key": "one-time-key", "who": table.vega}).status_code == 403


@pytest.mark.parametrize("role", ["player", "referee"])
def test_deactivating_an_account_revokes_the_links_that_it_could_have_kept_once(table, role):
    other = share(table.campaign, table.add("Rook")).get_absolute_url()
    user = (table.guest if role == "player" else second_referee(table)).member.user
    user.is_active = False
    user.save()
    assert [opens(url) for url in (table.sheet, table.screen, other)] == [False, False, role == "player"]

    new = share_screen(table.campaign).get_absolute_url()
    user.save()
    assert opens(new)
