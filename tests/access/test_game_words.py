"""No page or form of one game uses another's words."""

import re

import pytest

from tests.access.crawler import HTMX, crawl, read, route_urls
from tests.access.world import SECRET, World, load_subjects
from tests.registries import actions_of

load_subjects()

# A furnisher calls one secret a talent.
NOMADS = rf"(?<!{SECRET} )[Tt]alents?|Archetypes?|Stamina|Parry Dice"
FOREIGN = {
    "savage": re.compile(rf"\b({NOMADS}|Distracted|Vulnerable|Conviction|Recoil|Athletics|Wound Cap)\b"),
    "swade": re.compile(
        rf"\b({NOMADS}|Tricks?|Tests? of Will|Charisma|Full Defense|Rapid Attack|Climbing)\b"
    ),
    "nomad": re.compile(r"\b(Edges?|Hindrances?|Benn(y|ies)|Wild Cards?|Toughness)\b"),
}


def foreign(game, responses):
    return {
        fetched.url: fetched.around(found[0])
        for fetched in responses
        if fetched.kind == "text/html" and (found := FOREIGN[game].search(fetched.text))
    }


@pytest.mark.parametrize("game", FOREIGN)
def test_no_form_uses_another_games_words(db, game):
    world = World(game)
    client, about = world.client(), f"?who={world.hero}&encounter={world.fight}"
    urls = [world.url("act", action.slug) + about for action in actions_of(game)]
    forms = [read(url, client.get(url, headers=HTMX)) for url in [*urls, world.url("ability_add")]]
    assert sum("<form" in each.text for each in forms) > 40
    assert foreign(game, forms) == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", FOREIGN)
def test_nor_does_anything_that_a_referee_can_reach_in_the_campaign(db, game):
    world, paths = World(game), set()

    def first_of_its_kind(url):
        kind = re.sub(r"\d+", "", url)
        return url.startswith(world.url("campaign")) and kind not in paths and not paths.add(kind)

    assert foreign(game, crawl(world.client(), route_urls(world), follow=first_of_its_kind)) == {}
