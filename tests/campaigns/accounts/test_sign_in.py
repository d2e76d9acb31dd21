from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from campaigns.accounts import services
from campaigns.accounts.forms import NewAccountForm
from campaigns.accounts.models import User
from tests.server import PASSWORD

pytestmark = pytest.mark.django_db
NEW_PASSWORD = "nine rings of dust"


def sign_in(client, name, password=PASSWORD, path="/sign-in/", **extra):
    return client.post(path, {"username": name, "password": password}, **extra)


def confine(client):
    session = client.session
    session["only_campaign"] = 1
    session.save()


@pytest.mark.parametrize("typed", ["Élan Player", "éLAN player", "  élan   player ", "E\u0301lan Player"])
def test_a_name_signs_in_however_a_phone_capitalises_it(client, account, typed):
    assert sign_in(client, typed).url == "/"
    assert get_user(client) == account


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/c/1/?a=b", "/c/1/?a=b"), ("//else.invalid/", "/"), ("https://else.invalid/", "/"), ("sign_out", "/")],
)
def test_signing_in_leads_on_only_to_this_server(client, account, wanted, reached):
    assert sign_in(client, account.username, query_params={"next": wanted}).url == reached


@pytest.mark.parametrize("name", ["Élan Player", "nobody", "nul\0byte", "x" * 5000, ""])
def test_a_wrong_name_or_password_signs_nobody_in(client, account, name):
    assert sign_in(client, name, "not the password").status_code == 422
    assert not get_user(client).is_authenticated


def test_an_inactive_account_cannot_sign_in(client, account):
    User.objects.update(is_active=False)
    assert sign_in(client, account.username).status_code == 422


def test_typos_lock_one_name_at_one_address_for_a_while(client, account):
    for attempt in range(10):
        sign_in(client, account.username.upper() if attempt % 2 else account.username, "typo")

    locked = sign_in(client, account.username)
    assert locked.status_code == 429
    assert "Try again in 5 minutes" in locked.text
    assert sign_in(Client(), account.username, REMOTE_ADDR="192.0.2.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert sign_in(client, account.username).status_code == 302


def test_one_player_who_never_stops_mistyping_does_not_lock_out_the_table(client, account):
    services.create_account("Neighbour", PASSWORD)
    for _ in range(120):
        sign_in(client, account.username, "typo")
    assert sign_in(Client(), "Neighbour").status_code == 302


@pytest.mark.slow
def test_trying_one_password_on_many_names_is_stopped(client):
    statuses = [sign_in(client, f"name {number}").status_code for number in range(101)]
    assert statuses == [422] * 100 + [429]


def test_a_wrong_password_is_not_stored(client, account):
    sign_in(client, account.username, "almost-the-password")
    assert "almost" not in str(AccessAttempt.objects.values().get())


def test_only_a_post_signs_out(client, account):
    client.force_login(account)
    assert client.get("/sign-out/").status_code == 405
    assert client.post("/sign-out/").url == "/sign-in/"
    assert not get_user(client).is_authenticated


def test_a_live_page_whose_session_ended_goes_to_sign_in_and_back(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/c/3/"}
    assert client.get("/sign-in/", headers=headers)["HX-Redirect"] == "/sign-in/?next=/c/3/"


def test_a_new_password_needs_the_old_one_and_signs_out_other_devices(client, account):
    other = Client()
    for device in (client, other):
        device.force_login(account)

    refused = client.post("/password/", {"old_password": "a guess", "password": NEW_PASSWORD})
    assert list(refused.context["form"].errors) == ["old_password"]
    client.post("/password/", {"old_password": PASSWORD, "password": NEW_PASSWORD})

    assert get_user(client).check_password(NEW_PASSWORD)
    assert other.get("/password/").url == "/sign-in/?next=/password/"


def test_a_one_campaign_session_can_neither_change_the_password_nor_use_the_admin(keeper):
    confine(keeper)
    assert keeper.post("/password/", {"old_password": PASSWORD, "password": NEW_PASSWORD}).status_code == 403
    for path in ["/admin/", "/admin/password_change/", "/admin/accounts/user/"]:
        assert keeper.get(path, follow=True).status_code == 403
    assert keeper.post("/admin/accounts/user/invite/", follow=True).status_code == 403


def test_the_password_turns_a_one_campaign_session_into_a_new_full_one(keeper):
    confine(keeper)
    confined = keeper.session.session_key
    sign_in(keeper, "Keeper")
    assert keeper.get("/admin/").status_code == 200
    assert keeper.session.session_key != confined


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("éLAN  PLAYER", PASSWORD, "username"),
        ("x" * 41, PASSWORD, "username"),
        ("two\nlines", PASSWORD, "username"),
        ("un\u200bseen", PASSWORD, "username"),
        ("   ", PASSWORD, "username"),
        ("Newcomer", "short", "password"),
        ("Newcomer", "password1", "password"),
    ],
)
def test_a_new_account_is_refused_beside_the_field_at_fault(account, name, password, field):
    form = NewAccountForm({"username": name, "password": password})
    assert form.create() is None
    assert list(form.errors) == [field]


def test_of_two_people_who_pick_one_name_at_once_the_second_is_told():
    first, second = (NewAccountForm({"username": name, "password": PASSWORD}) for name in ("Twin", "TWIN"))
    assert second.is_valid()
    assert not first.create().is_referee
    assert second.create() is None
    assert list(second.errors) == ["username"]
