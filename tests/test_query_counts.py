"""A page costs the same number of queries however many fight and however long the log is."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.common.queries import compiled
from campaigns.engine.characters import Character
from campaigns.engine.games import GAMES
from campaigns.store.models import Campaign
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.table import Table


def fight_of(game, size):
    table = Table(game, real_dice=False)
    heroes = [table.add(f"Hero {n}", ["Knife", "Heavy pistol", "Commlink"]) for n in range(size)]
    table.hero, table.guest = heroes[0], table.player(heroes[0], real_dice=False)
    table.fight = table.do(PrepareFight(name="Brawl", party=True)).added[0].id
    for npc in table.state.all(Character, "library")[:size]:
        table.do(Join(fight=table.fight, template=npc.id, count=2))
    table.do(StartFight(fight=table.fight))
    for _ in range(5 * size):
        table.do(DealDamage(targets=table.state.fight.members[:size], damage="0"))
    table.do(RollTrait(who=heroes[-1], trait=table.referee.game.hardiness))
    return table


def queries(client, url):
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return len(captured)


@pytest.mark.parametrize("game", GAMES)
def test_a_pages_queries_do_not_grow_with_the_fighters_or_the_log(db, game):
    counts = []
    for size in (2, 8):
        table = fight_of(game, size)
        urls = {name: table.url(name) for name in ("campaign", "table", "tv", "characters", "log", "clock")}
        urls |= {
            "sheet": table.url("sheet", table.hero),
            "fight_log": table.url("encounter_log", table.fight),
        }
        counts.append(
            {
                (name, viewer.referee): queries(table.client(viewer), url)
                for viewer in (table.referee, table.guest)
                for name, url in urls.items()
            }
        )
    small, large = counts
    # Whose turn it is, and who is in the latest lines, can cost one look-up either way.
    assert {page: (small[page], count) for page, count in large.items() if count > small[page] + 1} == {}
    assert max(large.values()) < 40


def test_a_compiled_query_answers_for_its_own_arguments_each_time(db):
    campaigns = [Campaign.objects.create(name=name, game="nomad", archived=name == "B") for name in "ABC"]

    @compiled
    def between(low, high, *, archived):
        return Campaign.objects.filter(pk__range=(low, high), archived=archived).order_by("pk")

    a, b, c = (campaign.pk for campaign in campaigns)
    assert between(a, c, archived=False) == [campaigns[0], campaigns[2]]
    assert between(b, c, archived=False) == [campaigns[2]]
    (found,) = between(a, c, archived=True)
    assert (found.name, found.archived, found.created_at) == ("B", True, campaigns[1].created_at)


def test_a_compiled_query_takes_text_as_a_parameter(db):
    names = ["A", "B' OR '1'='1", "100%"]
    campaigns = [Campaign.objects.create(name=name, game="nomad") for name in names]
    called = compiled(lambda name, least: Campaign.objects.filter(name=name, pk__gte=least, game="nomad"))
    assert [called(name, 0) for name in names] == [[campaign] for campaign in campaigns]
    assert called("A", campaigns[1].pk) == []
