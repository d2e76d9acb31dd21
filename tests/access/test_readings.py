"""Pages at one revision share what they read. Inside a test's transaction they do not, unless it says so."""

from types import SimpleNamespace

import pytest
from django.db import transaction

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.games import GAMES
from campaigns.engine.records import encode
from campaigns.store import cache
from hazards.radiation.rules.sickness import CorrectExposure
from tests.access.crawler import crawl, route_urls
from tests.access.moments import MOMENTS
from tests.access.test_secrets import leaks
from tests.access.world import World


@pytest.fixture(autouse=True)
def shared(monkeypatch):
    monkeypatch.setattr(cache, "connection", SimpleNamespace(in_atomic_block=False))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_what_a_referee_has_read_is_never_changed_by_a_page_nor_shown_to_a_player(db, game):
    world = World(game)
    MOMENTS["the_players_turn"](world)
    inside = [url for url in route_urls(world) if url.startswith(world.url("campaign"))]
    assert leaks(crawl(world.visitor("referee"), inside, leave=False))
    assert leaks(crawl(world.visitor("player"), inside, leave=False)) == {}
    world.campaign.refresh_from_db()
    records, stored = cache.cache_for(world.campaign).records, world.snapshot()
    assert world.lurker in records
    assert {id: encode(record) for id, record in records.items()} == {id: stored[id] for id in records}


def test_a_page_shows_each_new_revision(nomad):
    vega = nomad.add("Vega")
    client, page = nomad.client(), nomad.url("campaign")
    assert "14/14" in client.get(page).text
    nomad.post("deal_damage", targets=vega, damage="3")
    after = client.get(page).text
    assert ("11/14" in after, "Vega is hurt." in after) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("game", GAMES)
def test_the_log_that_players_share_is_what_each_would_have_been_shown(db, monkeypatch, game, moment):
    world = World(game)
    MOMENTS[moment](world)
    world.do(CorrectExposure(who=world.hero, points=7351))  # A line for its owner alone.
    players = [world.player(), world.hero_player, world.player(world.lurker)]

    def logs():
        pages = [world.client(p).get(world.url(name)).text for name in ("table", "campaign") for p in players]
        return [page.partition('<ol class="log">')[2].partition("</ol>")[0] for page in pages]

    together = logs()
    assert ["The referee corrects" in log for log in together[3:]] == [False, True, False]
    monkeypatch.setattr("campaigns.web.access.cache_for", lambda campaign: None)
    assert together == logs()


def test_a_revision_number_that_comes_again_after_a_restore_is_read_afresh(nomad):
    vega = nomad.add("Vega")
    client, page = nomad.client(), nomad.url("campaign")
    with transaction.atomic():
        for _ in range(2):
            nomad.do(DealDamage(targets=[vega], damage="1"))
            client.get(page)
        transaction.set_rollback(True)
    nomad.do(DealDamage(targets=[vega], damage="5"))
    assert "9/14" in client.get(page).text
