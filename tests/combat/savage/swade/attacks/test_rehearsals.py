"""Rehearsals of an Adventure Edition fight."""

import random

import pytest

from campaigns.characters.rules.conditions import impose
from combat.rehearsal.rules.tactics import TACTICS
from tests.combat.rehearsal.arena import Arena
from tests.combat.rehearsal.test_every_row import play_out

SKILLS = dict.fromkeys(["Fighting", "Shooting", "Athletics"], "d8")


@pytest.mark.parametrize("state", ["Stunned", "Entangled", "Prone", "Distracted", "Mounted"])
def test_no_state_keeps_a_fighter_from_winning_in_the_end(state):
    arena = Arena("swade")
    hero = arena.add("Party", ["Sword"], skills=SKILLS, strength="d12", toughness_adjustment=900)
    arena.add("Foes")
    impose(arena.play, arena[hero], state)
    assert play_out(arena, 10).wins == {"Party": 10, "Foes": 0}


def test_the_bound_do_not_attack_until_they_escape():
    arena = Arena("swade")
    hero = arena.add("Party", ["Sword"], skills=SKILLS, strength="d12", toughness_adjustment=900)
    impose(arena.play, arena[hero], "Bound", by=arena[arena.add("Foes")])
    tally = play_out(arena, 20)
    assert tally.wins["Party"] == 20
    assert min(tally.rounds) > 1


def test_the_prone_stand_up():
    arena = Arena("swade")
    hero, foe = arena.add("Party", toughness_adjustment=900), arena.add("Foes", toughness_adjustment=900)
    arena.start()
    impose(arena.play, arena[hero], "Prone")
    tactics = TACTICS.for_game(arena.play.game)
    tactics.take_turn(arena.play, arena.fight, arena[hero], {foe: arena[foe]}, random.Random(1))
    assert not arena[hero].effects
