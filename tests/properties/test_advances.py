"""Whatever is offered can be bought, and taking it all back leaves the very sheet that he began with."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.advances.counting import before_advances, spend_again, unrecorded
from campaigns.characters.rules.advances.spending import TakeBackAdvance
from campaigns.characters.rules.sheets import build
from campaigns.engine.commands import execute
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.games import GAMES
from campaigns.engine.play import Author, Play
from campaigns.engine.records import World, decode, encode
from campaigns.engine.validation.records import validate_whole
from campaigns.engine.validation.validator import RecordValidator
from campaigns.features.advancement.rules import Award
from tests.campaigns.features.advancement.hero import experience_for
from tests.properties.advances import offered

DICE = st.sampled_from(["d4", "d6", "d8", "d10", "d12"])


def some(*names):
    return st.lists(st.sampled_from(names), unique=True, max_size=3)


SAVAGE = {
    "wild_card": st.just(True),
    **dict.fromkeys(("agility", "smarts", "spirit", "strength", "vigor"), DICE),
    "skills": st.dictionaries(st.sampled_from(["Fighting", "Notice", "Shooting", "Faith", "Juggling"]), DICE),
    "edges": some("Luck", "Arcane Background (Miracles)", "Block", "Trademark Weapon (Axe)", "Our Own"),
    "hindrances": some("Mean", "Slow (Major)", "Enemy (Major): a bank", "Clumsy", "Young (Major)", "Odd"),
    "power_points": st.none() | st.just(12),
}
SHEETS = {
    "nomad": {"combat": st.integers(0, 5), "physical": st.integers(0, 5), "talents": some("Pilot", "Medic")},
    "savage": SAVAGE,
    "swade": SAVAGE | {"lacks": some("Stealth", "Athletics")},
}


@pytest.mark.parametrize("game", SHEETS)
@settings(max_examples=40, deadline=None)
@given(data=st.data(), past=st.integers(0, 17), count=st.integers(1, 8))
def test_any_run_of_offered_advances_is_accepted_and_taken_back_leaves_no_trace(game, data, past, count):
    play = Play(GAMES[game], SeededDice(0), records=[World()], logged=False)
    earned = {"savage": {"experience": experience_for(past)}, "swade": {"advances": past}}.get(game, {})
    hero = play.add(build(play, {"name": "Ana", **earned, **data.draw(st.fixed_dictionaries(SHEETS[game]))}))
    gained = experience_for(past + count) - experience_for(past)
    execute(
        Award(targets=[hero.id], **{"experience": gained} if game == "savage" else {"advances": count}), play
    )
    start = deepcopy(hero)
    play.author = Author("player", referee=False, characters=frozenset([hero.id]))

    while command := offered(play, hero, lambda things: data.draw(st.sampled_from(things))):
        execute(command, play)
    assert hero.advances_left == 0
    assert decode(encode(hero)) == hero
    validate_whole(hero, RecordValidator(play.game, play.last_id))
    assert unrecorded(play, hero) == (past if earned else 0)

    again = before_advances(play, hero)
    spend_again(play, again, hero.advances_spent)
    assert (again.advances_left, sorted(again.names())) == (0, sorted(hero.names()))

    while hero.advances_spent:
        execute(TakeBackAdvance(who=hero.id, number=hero.advances_spent[-1].number), play)
    assert hero == start
