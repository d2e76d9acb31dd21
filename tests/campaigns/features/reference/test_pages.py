"""The rules reference shows a campaign its own game's pages, and the shared ones."""

import re

import pytest
from django.conf import settings
from django.test import Client

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.events import EVENT_TYPES
from campaigns.engine.games import GAMES
from campaigns.engine.prompts import QUESTIONS
from campaigns.features.reference.pages import game_of, page_html, rule_url, rules_pages
from tests.table import Table

LINK = re.compile(r'href="(/rules/[^"]*)"')


def leads_to_a_section(url):
    name, heading = re.fullmatch(r"/rules/([\w-]+)/(?:\?game=\w+)?#?(.*)", url).groups()
    return heading in ["", *(section.slug for section in rules_pages()[name].sections)]


def test_every_page_in_the_folder_is_listed():
    assert set(rules_pages()) == {path.stem for path in settings.RULES_DIR.glob("*.md")}


@pytest.mark.parametrize(
    "rule", sorted({each.rule for each in (*EVENT_TYPES.values(), *QUESTIONS.everything())} - {""})
)
def test_every_ruling_links_to_a_section_of_the_reference(rule):
    page, _, heading = rule.partition("#")
    assert heading in [section.slug for section in rules_pages()[page].sections]


@pytest.mark.parametrize("game", GAMES)
def test_every_link_between_a_games_pages_leads_to_a_section_of_one(game):
    links = {url for name in rules_pages(game) for url in LINK.findall(page_html(name, game))}
    assert links
    assert [url for url in links if not leads_to_a_section(url)] == []


@pytest.mark.parametrize("game", GAMES)
def test_from_a_campaign_every_page_lists_only_its_games_and_the_shared(db, game):
    table = Table(game)
    client, urls = table.client(), [rule_url(name, game) for name in rules_pages(game)]
    assert urls[1] in LINK.findall(client.get(table.url("campaign")).text)
    for url in urls:
        listed = re.search(r'<nav aria-label="Rules">.*?</nav>', client.get(url).text, re.S)[0]
        assert LINK.findall(listed) == [*urls, "/rules/"]
    assert {game_of(name) for name in rules_pages(game)} == {"", game}


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_no_link_in_an_editions_pages_leads_to_the_other(game):
    links = {url for name in rules_pages(game) for url in LINK.findall(page_html(name, game))}
    assert {game_of(url.split("/")[2]) for url in links} <= {"", "nomad", game}


@pytest.mark.parametrize(("game", "page"), [("savage", "savage"), ("swade", "swade-harm")])
def test_a_line_that_both_editions_tell_links_to_the_campaigns_own(db, game, page):
    table = Table(game, real_dice=False)
    table.do(DealDamage(targets=[table.add("Ana")], damage="5"))
    assert f'href="/rules/{page}/#damage"' in table.client().get(table.url("log")).text


@pytest.mark.parametrize(("game", "found"), [("savage", False), ("swade", True), ("nomad", False)])
def test_a_search_finds_only_the_campaigns_own_rules(db, game, found):
    table = Table(game)
    page = table.client().get(table.url("find"), {"words": "Conviction"}).text
    assert ("#conviction" in page) == found


def test_a_visitor_with_no_campaign_is_offered_every_game(db):
    page = Client().get("/rules/", follow=True).text
    assert {rule_url(name) for name in rules_pages()} <= set(LINK.findall(page))


@pytest.mark.parametrize("url", ["/rules/chess/", "/rules/table/?game=chess"])
def test_a_page_or_a_game_that_there_is_not_is_not_found(db, url):
    assert Client().get(url).status_code == 404
