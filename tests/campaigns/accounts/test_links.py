from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from campaigns.accounts import links, services
from campaigns.accounts.models import Link, Purpose, User
from tests.server import PASSWORD

pytestmark = pytest.mark.django_db
NEWCOMER = {"username": "Newcomer", "password": "nine rings of dust"}


def test_the_set_up_link_makes_one_administrator_who_is_a_referee(client):
    link, spare = links.issue(Purpose.SET_UP), links.issue(Purpose.SET_UP)
    assert client.post(link, NEWCOMER).url == "/"

    user = get_user(client)
    assert (user.is_superuser, user.is_staff, user.is_referee) == (True, True, True)
    for path in (link, spare):
        assert Client().post(path, NEWCOMER | {"username": "Second"}).status_code == 404


def test_a_set_up_link_dies_when_an_administrator_is_made_another_way(client):
    link = links.issue(Purpose.SET_UP)
    User.objects.create_superuser("From the shell")
    assert client.get(link).status_code == 404


def test_an_invitation_makes_one_referee_and_no_administrator(client):
    link = links.issue(Purpose.REFEREE)
    client.post(link, NEWCOMER | {"is_superuser": "on"})

    user = get_user(client)
    assert (user.is_superuser, user.is_staff, user.is_referee) == (False, False, True)
    assert "no longer works" in Client().get(link).text


def test_a_link_outlives_a_preview_and_a_refused_form(client, account):
    link = links.issue(Purpose.REFEREE)
    assert client.get(link).status_code == 200
    assert client.post(link, NEWCOMER | {"username": account.username}).status_code == 422
    assert client.post(link, NEWCOMER).status_code == 302


def test_a_link_outlives_losing_a_race_for_a_name(client, monkeypatch):
    def taken(*args, **kwargs):
        raise services.NameTakenError

    link = links.issue(Purpose.REFEREE)
    monkeypatch.setattr(services, "create_account", taken)
    assert client.post(link, NEWCOMER).status_code == 422
    assert client.get(link).status_code == 200


def test_a_link_expires(client):
    link = links.issue(Purpose.REFEREE)
    Link.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link, NEWCOMER).status_code == 404


def test_the_database_never_holds_a_token():
    token = links.issue(Purpose.REFEREE).split("/")[2]
    assert token not in str(Link.objects.values().get())


def test_a_reset_link_works_once_and_ends_old_sessions_and_a_lockout(client, account):
    old_device = Client()
    old_device.force_login(account)
    for _ in range(10):
        client.post("/sign-in/", {"username": account.username, "password": "forgotten"})
    replaced, link = links.issue(Purpose.RESET, account), links.issue(Purpose.RESET, account)
    assert client.get(replaced).status_code == 404

    assert client.post(link, {"password": NEWCOMER["password"]}).url == "/"

    assert get_user(client) == account
    assert old_device.get("/password/").status_code == 302
    assert Client().post(link, {"password": PASSWORD}).status_code == 404
    assert Client().post("/sign-in/", NEWCOMER | {"username": account.username}).status_code == 302


def test_a_reset_link_does_not_let_in_an_inactive_account(client, account):
    link = links.issue(Purpose.RESET, account)
    User.objects.update(is_active=False)
    assert client.post(link, {"password": NEWCOMER["password"]}).status_code == 404
