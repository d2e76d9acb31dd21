import re
from datetime import timedelta

import pytest
import segno
from django.test import Client
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.engine.errors import Missing
from campaigns.features.members import arriving, services
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store.campaigns import assign, update_campaign
from campaigns.store.real_dice import REAL_DICE
from tests.server import PASSWORD
from tests.table import account, signed_in

DAY = timedelta(days=1)


def invite(table, *characters, role="player"):
    return services.invite(table.campaign, role, DAY, list(characters))


def join(invitation, client=None, **values):
    values = {"username": "newcomer", "password": PASSWORD, "character": "later"} | values
    return (client or Client()).post(invitation.get_absolute_url(), values)


def test_a_newcomer_takes_a_ready_made_character_and_lands_on_its_sheet(nomad):
    vega, phone = nomad.add("Vega"), Client()
    response = join(invite(nomad, vega), phone, character=vega, dice="real")

    assert response.url == nomad.url("sheet", vega)
    assert "played by newcomer" in phone.get(response.url).text
    member = nomad.campaign.memberships.get(user__username="newcomer")
    assert (member.role, member.real_dice, member.user.is_referee) == ("player", True, False)
    assert member.user.check_password(PASSWORD)


def test_a_newcomer_who_makes_their_own_lands_in_the_builder(savage):
    phone = Client()
    response = join(invite(savage), phone, character="new")
    assert response.url == savage.url("build")
    assert "Who are you playing?" in phone.get(response.url).text


def test_a_player_is_told_what_to_do_until_their_sheet_is_one_tap_away(nomad):
    player, vega = nomad.player(), nomad.add("Vega")
    client = nomad.client(player)
    assert "You have no character yet" in client.get(nomad.url("campaign")).text

    assign(nomad.campaign, vega, player.member)

    for route in ("campaign", "table", "log", "journal"):
        page = client.get(nomad.url(route)).text
        assert f'href="{nomad.url("sheet", vega)}">My sheet' in page
        assert "You have no character yet" not in page


def test_opening_an_invitation_joins_nobody(nomad):
    client = signed_in(account("visitor"))
    assert client.get(invite(nomad, role="referee").get_absolute_url()).status_code == 200
    assert (nomad.campaign.memberships.count(), nomad.campaign.invitations.count()) == (1, 1)


def test_someone_with_an_account_signs_in_and_joins_with_it(nomad):
    User.objects.create_user("regular", password=PASSWORD)
    invitation, client = invite(nomad), Client()
    sign_in = re.search(r'href="([^"]+)">Sign in to join', client.get(invitation.get_absolute_url()).text)[1]
    page = client.post(sign_in, {"username": "regular", "password": PASSWORD}, follow=True)
    assert "You are joining as regular" in page.text

    assert client.post(invitation.get_absolute_url(), {"character": "later"}).url == nomad.url("campaign")
    assert nomad.campaign.memberships.filter(user__username="regular", role="player").exists()


def test_a_ready_made_character_is_taken_once(nomad):
    vega = nomad.add("Vega")
    invitation = invite(nomad, vega)
    join(invitation, character=vega)
    late = join(invitation, username="latecomer", character=vega)

    assert late.status_code == 422
    assert "Someone has just taken that character" in late.text
    assert 'value="latecomer"' in late.text
    assert not User.objects.filter(username="latecomer").exists()


def test_a_character_taken_while_the_account_is_being_made_leaves_no_account(nomad, monkeypatch):
    vega, admit = nomad.add("Vega"), arriving._admit

    def beaten_to_it(*arguments):
        nomad.player(vega)
        return admit(*arguments)

    monkeypatch.setattr(arriving, "_admit", beaten_to_it)
    late = join(invite(nomad, vega), character=vega)
    assert (late.status_code, "just taken" in late.text) == (422, True)
    assert not User.objects.filter(username="newcomer").exists()


def test_only_the_player_characters_on_offer_can_be_taken(nomad):
    rook, sniper = nomad.add("Rook"), nomad.add("Sniper", role="npc", hidden=True)
    invitation = invite(nomad, sniper)
    for id in (rook, sniper):
        response = join(invitation, character=id)
        assert response.status_code == 422
        assert not re.search("Rook|Sniper", response.text)


@pytest.mark.parametrize(
    ("values", "error"),
    [
        ({"username": "REFEREE"}, "already has that name"),
        ({"password": "short"}, "too short"),
        ({"username": "a\0b"}, "Null characters"),
        ({"dice": "loaded"}, "Select a valid choice"),
    ],
)
def test_a_bad_answer_is_explained_and_joins_nobody(nomad, values, error):
    response = join(invite(nomad), **values)
    assert (response.status_code, error in response.text) == (422, True)
    assert nomad.campaign.memberships.count() == 1


def test_real_dice_are_not_offered_where_the_referee_forbids_them(nomad):
    nomad.do(ChangeSettings(values={REAL_DICE.key: False}))
    join(invite(nomad), dice="real")
    assert not nomad.campaign.memberships.get(role="player").real_dice


@pytest.mark.parametrize("end", ["expired", "revoked", "archived"])
def test_an_invitation_that_has_ended_lets_nobody_in(nomad, end):
    invitation = invite(nomad)
    if end == "expired":
        nomad.campaign.invitations.update(expires_at=timezone.now())
    elif end == "revoked":
        assert nomad.post("revoke_invitation", invitation=invitation.pk).status_code == 204
    else:
        update_campaign(nomad.campaign, archived=True)

    response = join(invitation)
    assert (response.status_code, "Test campaign" in response.text) == (404, False)
    with pytest.raises(Missing):
        services.join(invitation, account("latecomer"))


def test_a_referee_cannot_revoke_another_campaigns_invitation(nomad, savage):
    invitation = invite(nomad)
    savage.post("revoke_invitation", invitation=invitation.pk)
    assert join(invitation).status_code == 302
    assert invitation.token not in savage.client().get(savage.url("invitation", invitation.pk)).text


def test_an_invitation_for_players_serves_many_and_one_for_a_referee_serves_one(nomad):
    players, referee = invite(nomad), invite(nomad, role="referee")
    assert [join(players, username=f"player{n}").status_code for n in range(2)] == [302, 302]
    assert [join(referee, username=f"second{n}").status_code for n in range(2)] == [302, 404]
    assert nomad.campaign.memberships.get(user__username="second0").role == "referee"


def test_a_member_who_opens_an_invitation_keeps_their_role_and_does_not_spend_it(nomad):
    player = nomad.player()
    for viewer, role in ((nomad.referee, "player"), (player, "referee")):
        assert "You are already in" in join(invite(nomad, role=role), nomad.client(viewer)).text
    assert sorted(nomad.campaign.memberships.values_list("role", flat=True)) == ["player", "referee"]
    assert nomad.campaign.invitations.count() == 2


def test_a_double_click_makes_one_invitation(nomad):
    sent = [nomad.post("invite", role="player", hours=1, key="one-time-key") for _ in range(2)]
    invitation = nomad.campaign.invitations.get()
    assert {response["HX-Redirect"] for response in sent} == {nomad.url("invitation", invitation.pk)}
    assert timedelta(minutes=59) < invitation.expires_at - timezone.now() <= timedelta(hours=1)


def test_the_qr_code_carries_the_address_that_phones_use_or_gives_way_to_the_command(nomad, settings):
    invitation, settings.ALLOWED_HOSTS = invite(nomad), ["localhost"]

    def page():
        return nomad.client().get(nomad.url("invitation", invitation.pk), headers={"Host": "localhost"}).text

    settings.LISTENING_ON = "127.0.0.1"
    assert "voidscreen --host 0.0.0.0" in page()
    assert 'class="qr"' not in page()

    settings.LISTENING_ON = "192.168.1.20"
    code = segno.make_qr(f"http://192.168.1.20:80/join/{invitation.token}/", error="m")
    assert re.search(r'class="qrline"[^>]* d="([^"]+)"', code.svg_inline())[1] in page()


def test_one_address_cannot_try_invitations_without_end(db):
    statuses = [Client().post("/join/not-a-token/").status_code for _ in range(61)]
    assert statuses == [404] * 60 + [429]


@pytest.mark.parametrize("changed", [{"role": "referee"}, {"hours": 1}])
def test_an_invitation_sent_again_with_other_values_is_not_reported_as_made(nomad, changed):
    sent = {"key": "one-time-key", "role": "player", "hours": 24}
    assert [nomad.post("invite", **sent).status_code for _ in range(2)] == [200, 200]
    response = nomad.post("invite", **sent | changed)
    assert (response.status_code, "first try did go through" in response.text) == (422, True)
    assert nomad.campaign.invitations.count() == 1
