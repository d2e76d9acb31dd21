"""Rehearsals of an Adventure Edition fight."""

import random

import pytest

from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from combat.rehearsal.rules.tactics import TACTICS
from tests.combat.rehearsal.arena import Arena
from tests.combat.rehearsal.test_every_row import LISTS, play_out, typed

TABLE = starter_table(GAMES["swade"])
SKILLS = dict.fromkeys(["Fighting", "Shooting", "Athletics", "Spellcasting"], "d8")


def sheet(choose):
    return {field: [typed(row) for row in choose(TABLE.of_kind(kind))] for kind, field in LISTS.items()}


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


def test_fighters_with_every_row_at_once_can_be_rehearsed():
    arena = Arena("swade")
    for side in ("Party", "Foes"):
        arena.add(side, skills=SKILLS, wild_card=side == "Party", **sheet(list))
    play_out(arena, 1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_fighters_with_any_rows_weapons_and_conditions_can_be_rehearsed(seed):
    arena, chance = Arena("swade"), random.Random(seed)
    weapons = [row for row in arena.gear.values() if row.kind == "weapon"]
    for n in range(6):
        id = arena.add(
            ("Party", "Foes")[n % 2],
            chance.sample(weapons, chance.randrange(3)),
            skills=SKILLS,
            wild_card=chance.random() < 0.6,
            **sheet(lambda rows: chance.sample(rows, chance.randrange(len(rows) // 4))),
        )
        if chance.random() < 0.6:
            name = chance.choice(TABLE.of_kind("condition")).name
            AddEffect(targets=[id], name=name, ends="usual").run(arena.play)
    play_out(arena, 3)
