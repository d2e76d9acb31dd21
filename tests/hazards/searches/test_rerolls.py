"""The Stealth roll of someone who is searched."""

from campaigns.engine.gear import Gear
from campaigns.store import services
from campaigns.store.viewer import Viewer
from campaigns.visibility.rerolls import rerolls
from hazards.searches.rules.searches import MakeSearch
from hazards.searches.rules.state import Search
from tests.hazards.helpers import lines


def test_a_player_rerolls_his_stealth_and_learns_nothing_of_the_search(savage):
    ana = savage.add("Ana", [Gear(name="Vial")], wild_card=True, skills={"Stealth": "d6"})
    guard = savage.add("Guard", role="npc", wild_card=False, skills={"Notice": "d8"})
    player, other = savage.player(ana), savage.player(savage.add("Bo"))
    before, bennies = len(lines(savage, player)), savage[ana].bennies
    savage.do(MakeSearch(who=guard, targets=[ana], hiding=[ana]), [5, 2, 1])
    (seen,) = lines(savage, player)[before:]
    assert (seen.text, [roll.total for roll in seen.rolls]) == ("Ana tries to keep things hidden.", [2])
    assert not [line for line in lines(savage, other) if line.kind.startswith("search")]
    assert savage.state.all(Search)[0].findings[0].found

    (offer,) = rerolls(Viewer.of(player.member))
    savage.finish(services.reroll(player, offer.entry, offer.name), [5, 1])
    (search,) = savage.state.all(Search)
    assert (search.findings[0].total, search.findings[0].found, search.revealed) == (5, False, False)
    assert savage[ana].bennies == bennies - 1
    assert "search.made" not in [line.kind for line in lines(savage, player)]
