"""Rehearsals whose fighters have every starter row, all at once and in random handfuls."""

import random

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from combat.rehearsal.rules.stage import Plan, Stage
from tests.combat.rehearsal.arena import Arena

pytestmark = pytest.mark.parametrize("game", ["savage", "swade"])

LISTS = {"edge": "edges", "hindrance": "hindrances", "special": "special_abilities", "power": "powers"}
SKILLS = dict.fromkeys(["Fighting", "Shooting", "Throwing", "Athletics", "Spellcasting"], "d8")


def typed(row):
    number = " +3" if any(rule.by_number for rule in row.rules) else ""
    chooses = any("chosen" in (rule.what, *rule.when) for rule in row.rules) and not row.power
    return row.name + number + " (Fighting)" * chooses


def sheet(game, choose):
    table = starter_table(GAMES[game])
    return {field: [typed(row) for row in choose(table.of_kind(kind))] for kind, field in LISTS.items()}


def play_out(arena, fights):
    """Each fight ends with no prompt left open."""
    stage, plays = Stage(arena.play, Plan(fight=arena.fight.id)), []
    fresh = stage._play
    stage._play = lambda: plays.append(fresh()) or plays[-1]
    for _ in range(fights):
        stage.play_one()
        assert plays[-1].world.prompts == []
    assert stage.tally.fights == fights
    return stage.tally


def test_fighters_with_every_row_at_once_can_be_rehearsed(game):
    arena = Arena(game)
    for side in ("Party", "Foes"):
        arena.add(side, skills=SKILLS, wild_card=side == "Party", **sheet(game, list))
    play_out(arena, 1)


@pytest.mark.parametrize("seed", range(8))
def test_fighters_with_any_handful_of_rows_can_be_rehearsed(game, seed):
    arena, chance = Arena(game), random.Random(seed)
    weapons = [row for row in arena.gear.values() if row.kind == "weapon"]
    for n in range(6):
        id = arena.add(
            ("Party", "Foes")[n % 2],
            chance.sample(weapons, chance.randrange(3)),
            skills=SKILLS,
            wild_card=chance.random() < 0.6,
            **sheet(game, lambda rows: chance.sample(rows, chance.randrange(len(rows) // 4))),
        )
        if chance.random() < 0.3:
            conditions = starter_table(GAMES[game]).of_kind("condition")
            AddEffect(targets=[id], name=chance.choice(conditions).name).run(arena.play)
    play_out(arena, 3)
