"""How each state is said to end, and a Stunned that something else holds or cuts short."""

import pytest

from campaigns.characters.rules.conditions import condition_on
from campaigns.characters.rules.effects import EndEffect
from campaigns.features.clock.rules import MoveClock
from campaigns.visibility import redact
from combat.rules.lifecycle import EndFight
from combat.savage.rules.attack import Attack
from combat.savage.swade.rules.grapples import Grapple
from tests.combat.savage.swade.states.words import cards, duel, give

GHOUL = {"special_abilities": ["Paralysis"], "skills": {"Fighting": "d8"}, "strength": "d8"}
PARALYSES = [5, 5, 2, 2, 1, 2]  # A hit, Shaken, a failed Vigor roll, and three rounds.


def endings(table, who):
    return {effect.name: effect.ends for effect in redact(table[who], table.referee.at(table.state)).effects}


def test_a_card_says_what_ends_each_state(table):
    ana, bo = duel(table, {"skills": {"Athletics": "d8"}})
    table.do(Grapple(who=ana, target=bo), [5, 2, 3])
    give(table, bo, "Stunned")
    give(table, bo, "Bound")
    assert endings(table, bo) == {
        "Entangled": "until escape",
        "Stunned": "until recovery",
        "Prone": "until standing",
        "Distracted": "through next turn",
        "Bound": "until escape",
    }


def test_a_card_shows_the_time_that_the_referee_set_for_a_state(table):
    ana = table.hero()
    give(table, ana, "Bound", ends="time", seconds=60)
    assert endings(table, ana) == {"Bound": f"until {table.state.when(table.state.now + 60)}"}


@pytest.mark.parametrize("fighting", [False, True])
def test_the_paralysed_stay_stunned_and_prone_with_no_fight_until_it_wears_off(table, fighting):
    ana, bo = table.hero(), table.npc(**GHOUL)
    if fighting:
        table.begin(cards(bo, ana))
    table.do(Attack(who=bo, target=ana), PARALYSES)
    if fighting:
        table.do(EndFight(fight=table.fight_id))
    table.do(MoveClock(seconds=6))
    assert table.effects(ana) == ["Stunned", "Prone", "Numb"]
    table.do(MoveClock(seconds=12))
    assert table.effects(ana) == []


def test_a_paralysis_that_has_worn_off_leaves_nothing_after_the_fight(table):
    ana, bo = table.hero(), table.npc(**GHOUL)
    table.begin(cards(bo, ana))
    table.do(Attack(who=bo, target=ana), PARALYSES)
    table.do(EndEffect(who=ana, effect=condition_on(table[ana], "Numb").id))
    table.next(dice=[2, 3, 2, 3])
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(ana) == []


def test_someone_stunned_before_a_fight_who_comes_round_in_it_is_up_once_it_ends(table):
    ana, bo = table.hero(), table.npc(vigor="d12")
    give(table, bo, "Stunned")
    table.begin(cards(ana, bo))
    table.next(dice=[10])
    table.next(cards(ana, bo))
    assert table.effects(bo) == ["Prone"]
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(bo) == []
