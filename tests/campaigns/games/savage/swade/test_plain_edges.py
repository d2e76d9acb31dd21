"""The Edges that only add to a roll."""

import pytest

from campaigns.engine.dice import Modifier
from campaigns.engine.ticks import ticks_on

KNOWN = {"Athletics": "d6", "Persuasion": "d6", "Performance": "d6", "Research": "d6", "Repair": "d6"}
KNOWN |= {"Thievery": "d6", "Survival": "d6", "Science": "d6", "Occult": "d6", "Piloting": "d6"}


def roll(table, edges, trait, tick="", **more):
    hero, state = table[table.add("Ana", wild_card=True, skills=KNOWN, edges=edges)], table.state
    offered = ticks_on(state, hero, state.game.roll_targets(trait))
    ticks = [each.id for each in offered if tick and each.brief.endswith(tick)]
    assert len(ticks) == bool(tick), [each.label for each in offered]
    return state.game.roll_request(state, hero, trait, ticks=ticks, **more)


@pytest.mark.parametrize(
    ("edges", "trait", "tick", "bonus"),
    [
        (["Alertness"], "Notice", "", 2),
        (["Aristocrat"], "Persuasion", "", 0),
        (["Aristocrat"], "Persuasion", "among the elite", 2),
        (["Aristocrat"], "Common Knowledge", "about the elite", 2),
        (["Attractive"], "Performance", "is attracted", 1),
        (["Attractive", "Very Attractive"], "Persuasion", "is attracted", 2),
        (["Fame"], "Persuasion", "recognised", 1),
        (["Fame", "Famous"], "Persuasion", "recognised", 2),
        (["Free Runner"], "Athletics", "foot chase", 2),
        (["Investigator"], "Research", "", 2),
        (["Investigator"], "Notice", "for clues", 2),
        (["Mr. Fix It"], "Repair", "", 2),
        (["Scholar (Science)", "Scholar (Occult)"], "Occult", "", 2),
        (["Scholar (Science)"], "Occult", "", 0),
        (["Thief"], "Thievery", "", 1),
        (["Thief"], "Stealth", "in towns", 1),
        (["Thief"], "Athletics", "in towns", 1),
        (["Woodsman"], "Survival", "", 2),
        (["Woodsman"], "Stealth", "in the wild", 2),
    ],
)
def test_an_edge_adds_its_figure(swade, edges, trait, tick, bonus):
    assert roll(swade, edges, trait, tick).bonus == bonus


@pytest.mark.parametrize(("trait", "rerolls"), [("Persuasion", 1), ("Performance", 0)])
def test_the_charismatic_reroll_persuasion_for_nothing(swade, trait, rerolls):
    assert roll(swade, ["Charismatic"], trait).free_rerolls == rerolls


@pytest.mark.parametrize(("penalty", "left"), [(0, 0), (-1, 0), (-4, -2)])
def test_an_ace_ignores_two_points_of_penalty_and_gains_nothing_else(swade, penalty, left):
    assert roll(swade, ["Ace"], "Piloting", modifiers=[Modifier("Storm", penalty)]).bonus == left


@pytest.mark.parametrize(
    ("tick", "die", "bonus"), [("", 4, -2), ("last studied", 4, 0), ("with a raise", 6, 0)]
)
def test_a_jack_of_all_trades_has_the_skill_that_he_last_studied(swade, tick, die, bonus):
    request = roll(swade, ["Jack-of-All-Trades"], "Hacking", tick)
    assert (request.pool.sides[0], request.bonus) == (die, bonus)
