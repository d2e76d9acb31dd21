from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.accounts.sessions import SessionStore
from tests.table import account, signed_in


def test_a_session_signs_its_owner_in_until_it_expires(db):
    client = signed_in(account("player"))
    assert client.get("/").status_code == 200
    Session.objects.update(expire_date=timezone.now())
    assert client.get("/").status_code == 302


def test_a_key_that_the_server_never_gave_out_is_not_taken_up(db):
    session = SessionStore("chosen-by-someone-else")
    session["seen"] = True
    session.save()
    assert Session.objects.get().session_key != "chosen-by-someone-else"
