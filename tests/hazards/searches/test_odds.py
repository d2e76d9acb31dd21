import pytest

from campaigns.engine.gear import Gear
from hazards.searches.previews import search_lines
from hazards.searches.rules.odds import search_odds
from hazards.searches.rules.searches import MakeSearch
from hazards.searches.rules.state import Search
from tests.combat.rehearsal.arena import Arena
from tests.reckoning import agrees

THINGS = [Gear(name="Chip", concealment=-4), Gear(name="Flask"), Gear(name="Pole", concealment=6)]


@pytest.mark.parametrize("hiding", [False, True])
@pytest.mark.parametrize(
    ("game", "sheet"),
    [("nomad", {"stealth": 2}), ("savage", {"wild_card": True, "skills": {"Notice": "d8", "Stealth": "d6"}})],
)
def test_the_odds_of_a_search_agree_with_real_searches(game, sheet, hiding):
    arena = Arena(game)
    guard, smuggler = arena.add("A", **sheet), arena.add("B", THINGS, **sheet)
    search = MakeSearch(who=guard, targets=[smuggler], hiding=[smuggler] * hiding, modifier=-1)
    searches = []
    for play in arena.copies(2500):
        search.run(play)
        searches += play.all(Search)
    odds = search_odds(arena.play, search, arena[smuggler])
    assert [item.name for item, _ in odds] == ["Chip", "Flask", "Pole"]
    for n, (_, chance) in enumerate(odds):
        assert agrees([made.findings[n].found for made in searches], chance)


def test_only_the_referee_is_told_the_chance_of_finding_each_thing(nomad):
    guard, smuggler = nomad.add("Guard", stealth=1), nomad.add("Vega", THINGS)
    search = MakeSearch(who=guard, targets=[smuggler])
    assert search_lines(nomad.referee, search) == "To find on Vega: Chip 8.3% · Flask 58.3% · Pole 100.0%"
    assert search_lines(nomad.player(guard), search) == ""
    query = {"preview": "", "key": "12345678", "searcher": guard, "targets": smuggler, "trait": "Stealth"}
    assert "Flask 72.2%" in nomad.client().get(nomad.url("act", "search"), query | {"modifier": 1}).text
