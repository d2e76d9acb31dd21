import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.utils import timezone

from campaigns.accounts.limits import rate_limit
from campaigns.accounts.models import Tally

pytestmark = pytest.mark.django_db


@pytest.fixture
def ask(rf):
    view = rate_limit("page", limit=2, minutes=3, methods=["POST"])(lambda request: HttpResponse())

    def ask(address, method="POST", **headers):
        request = rf.generic(method, "/", REMOTE_ADDR=address, headers={"HX-Request": "true", **headers})
        request.user = AnonymousUser()
        return view(request)

    return ask


def test_an_address_past_its_limit_is_told_how_long_to_wait(ask):
    responses = [ask("192.0.2.1") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert "in 3 minutes" in responses[-1].text
    assert 0 < int(responses[-1]["Retry-After"]) <= 180
    assert ask("192.0.2.2").status_code == 200
    assert ask("192.0.2.1", "GET").status_code == 200


def test_the_count_starts_again_and_old_counts_are_cleared(ask):
    for address in ["192.0.2.1"] * 3 + ["192.0.2.2"]:
        ask(address)
    Tally.objects.update(ends_at=timezone.now())
    assert ask("192.0.2.1").status_code == 200
    assert Tally.objects.get().count == 1


def test_one_ipv6_network_is_one_address(ask):
    assert [ask(f"2001:db8::{number}").status_code for number in range(3)] == [200, 200, 429]
    assert [ask(f"::ffff:192.0.2.{number}").status_code for number in range(3)] == [200, 200, 200]
