"""Marker text is planted in every secret, and must be in nothing that a player can get."""

import re

import pytest
from django.test import Client

from campaigns.engine.games import GAMES
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.access.crawler import Page, crawl, route_urls, ways_out
from tests.access.moments import MOMENTS, send
from tests.access.world import SECRET, World, load_subjects
from tests.slow import slow_but
from tests.table import Table

load_subjects()

SEARCH = SECRET[:5]  # Enough to find a secret by, and safe for a search box to repeat.


def leaks(responses):
    found = {}
    for fetched in responses:
        assert fetched.status < 500, fetched.url
        if words := fetched.around(SECRET):
            found.setdefault(words.strip(), fetched.url)
    return found


@pytest.mark.parametrize("moment", slow_but(["the_player_is_hit_and_prompted"], MOMENTS))
@pytest.mark.parametrize("game", GAMES)
def test_no_secret_reaches_a_player_a_view_as_the_shared_screen_or_a_sheet_link(db, game, moment):
    world = World(game)
    MOMENTS[moment](world)
    pretender, screen = world.visitor("referee"), world.visitor("referee")
    pretender.post(world.url("view_as", world.hero_player.member.pk))
    inside = world.url("campaign")
    crawls = {
        "player": crawl(world.visitor("player"), route_urls(world), search=SEARCH),
        "view as": crawl(
            pretender, route_urls(world), follow=lambda url: inside in url and "?" not in url, leave=False
        ),
        "shared screen": crawl(screen, [f"/s/{world.screen_token}/tv/"]),
        "page of the screen's link": crawl(screen, [world.url("tv")], leave=False),
        "sheet link": crawl(Client(), [f"/s/{world.sheet_token}/", f"/join/{world.invitation.token}/"]),
    }
    found = [f"{who}, {url}: {words}" for who in crawls for words, url in leaks(crawls[who]).items()]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("moment", slow_but(["the_player_is_hit_and_prompted"], MOMENTS))
@pytest.mark.parametrize("game", GAMES)
def test_the_shared_screen_leads_nowhere_and_is_the_same_whoever_is_signed_in(db, game, moment):
    world = World(game)
    MOMENTS[moment](world)
    url, shown = f"/s/{world.screen_token}/tv/", set()
    for role in ("anonymous", "player", "referee", "administrator"):
        screen, *others = crawl(world.visitor(role), [url])
        assert (screen.status, ways_out(screen.text)) == (200, [])
        assert {tuple(fetched.url.split("/")[1:4]) for fetched in others} == {
            ("s", world.screen_token, part) for part in ("stream", "pictures")
        }
        shown.add(re.sub("hx-headers='.*'", "", screen.text))
    assert len(shown) == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_crawl_reaches_every_kind_of_response_and_finds_the_secrets_for_a_referee(db, game):
    world = World(game)
    MOMENTS["the_players_turn"](world)
    reached = {
        f.url
        for f in crawl(world.visitor("player"), [world.url("campaign")], search=SEARCH)
        if f.status == 200
    }
    for kind in (
        "/do/add_item/",
        "/do/attack/.*preview",
        r"\?chosen=",
        r"log\.md",
        r"log\.json",
        "recap",
        SEARCH,
    ):
        assert any(re.search(kind, url) for url in reached), kind

    starts = route_urls(world)
    everything = " ".join(f.text for f in crawl(world.visitor("referee"), starts, follow=starts.__contains__))
    for secret in ("lurker", "rifle", "villain", "talent", "ambush", "plan", "logged note", "plot"):
        assert f"{SECRET} {secret}" in everything


def order_seen(table, viewer, route="table"):
    html = table.client(viewer).get(table.url(route)).text
    return re.search(r'<ol class="order.*?</ol>', html, re.S)[0]


@pytest.mark.parametrize("route", ["table", "tv"])
@pytest.mark.parametrize("game", GAMES)
def test_on_a_hidden_snipers_turn_the_order_shows_no_gap_count_or_vanished_marker(db, game, route):
    table = Table(game, real_dice=False)
    vega, rook = table.add("Vega"), table.add("Rook")
    sniper = table.add("Sniper", role="npc", hidden=True)
    player = table.player(vega)
    fight = table.do(PrepareFight(name="Ambush", party=True)).added[0].id
    table.do(Join(fight=fight, characters=[sniper]))
    cards = {vega: "KS", sniper: "9S", rook: "2S"}
    opening = Opening(draws=cards) if table.campaign.system == "savage" else Opening(order=list(cards))
    table.do(StartFight(fight=fight, opening=opening))
    before = order_seen(table, player, route)

    send(table, "next_turn", turn=table.state.fight.turn_key)

    assert table.state.fight.turn == sniper
    assert order_seen(table, player, route) == before
    rows = [attributes for tag, attributes in Page(before).elements if tag == "li"]
    assert [(row["id"], "marked" in row["class"]) for row in rows] == [
        (f"card-{vega}", True),
        (f"card-{rook}", False),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_six_hidden_pirates_are_added_in_one_step_and_revealed_in_one_step(db, game):
    table = Table(game, real_dice=False)
    player = table.player(table.add("Vega"), real_dice=False)
    pirate = table.add("Corsair", role="library")
    fight = table.do(PrepareFight(name="Boarding", party=True)).added[0].id
    table.do(StartFight(fight=fight))
    steps = table.campaign.entries.count()

    send(table, "add_from_library", encounter=fight, template=pirate, count=6, hidden="on")
    assert "Corsair" not in table.client(player).get(table.url("table")).text

    dialog = table.client().get(
        table.url("act", "reveal_fighters"), {"encounter": fight}, headers={"HX-Request": "true"}
    )
    (form,) = Page(dialog.text).forms
    send(table, "reveal_fighters", **form.values)

    assert table.campaign.entries.count() == steps + 2
    shown = [f"Corsair {n}" for n in range(1, 7)] if game == "nomad" else ["Corsair", "6 of 6 up"]
    assert [words for words in shown if words not in order_seen(table, player)] == []
