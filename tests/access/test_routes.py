import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from campaigns.engine.games import GAMES
from campaigns.web.forms import ACTIONS
from tests.access.world import EVERYONE, PLAYERS_ACTIONS, ROUTES, World, load_subjects
from tests.registries import actions_of

load_subjects()


@pytest.fixture(params=GAMES)
def world(request, db):
    return World(request.param)


def route_names(resolver=None, prefix=""):
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from route_names(pattern, f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix)
        elif pattern.name or not prefix:
            yield f"{prefix}{pattern.name}"


def let_in(response):
    to_sign_in = response.status_code == 302 and ("sign-in" in response.url or "login" in response.url)
    return response.status_code not in (403, 404, 405) and not to_sign_in


def test_every_route_is_in_the_access_table():
    assert set(route_names()) == set(ROUTES)


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_each_route_lets_in_only_those_whom_the_table_names(world, role):
    client, wrong = world.visitor(role), []
    cookies = client.cookies.output()
    for name, cases in ROUTES.items():
        for case in cases:
            if case.game not in (None, world.game):
                continue
            with transaction.atomic():
                response = getattr(client, case.method)(case.url(name, world))
                transaction.set_rollback(True)
            client.cookies.load(cookies.replace("Set-Cookie: ", ""))
            outside = case.in_campaign and role in ("outsider", "rival", "administrator")
            if let_in(response) != (role in case.allowed) or (outside and response.status_code != 404):
                wrong.append((name, response.request["PATH_INFO"], response.status_code))
    assert wrong == []


def test_players_may_open_only_the_actions_that_the_table_names():
    assert {action.slug for action in ACTIONS.everything() if action.players} == PLAYERS_ACTIONS


def test_every_other_action_refuses_a_player(world):
    client = world.visitor("player")
    for slug in {action.slug for action in actions_of(world.game)} - PLAYERS_ACTIONS:
        url = world.url("act", slug)
        assert (client.get(url).status_code, client.post(url).status_code) == (403, 403), slug
