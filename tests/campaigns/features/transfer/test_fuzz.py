"""Seeded damage to real files. Each is refused, or gives a campaign whose pages, dice and undo all work.

FUZZ_SEEDS="[1, 50]" tries more.
"""

import json
import os
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from django.db import transaction

from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gametime import DAY
from campaigns.engine.prompts import question_of
from campaigns.features.clock.rules import MoveClock
from campaigns.features.transfer.imports import import_character
from campaigns.store import services, undo
from campaigns.store.real_dice import wanted
from combat.rules.lifecycle import EndFight
from combat.rules.turns import NextTurn
from tests.campaigns.features.transfer.evening import evening
from tests.campaigns.features.transfer.files import (
    FIXTURES,
    Imported,
    exported,
    failing_pages,
    fixture,
    log_edit,
)
from tests.table import Table

pytestmark = pytest.mark.slow

SEEDS = range(*json.loads(os.environ.get("FUZZ_SEEDS", "[1]")))
FILES_A_SEED = 30
NUMBERS = [-1, 0, 1, 2, 3, 99, 9999, 10**6, -(10**9), 10**12, 2**53, 2**64]
WORDS = ["", " ", "x", "1d1", "Str+d4", "{0}", "<b>", "é" * 79, "x" * 5000, "\0", "\ud800"]
ODDITIES = [None, True, 0.5, 1e300, [], {}, [[]], [None], {"": None}, {"1": {}}]


def places(value):
    """Every (holder, key) within a value."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutate(random, value, file):
    """Change one thing in `value`: mostly to another of its type, which is the harder to notice."""
    by_name = {}
    for holder, key in places(value):
        by_name.setdefault(key, []).append(holder)
    key = random.choice(list(by_name))
    holder = random.choice(by_name[key])
    old, luck = holder[key], random.random()
    if luck < 0.1:
        del holder[key]
    elif luck < 0.2:
        holder[key] = deepcopy(random.choice(ODDITIES + NUMBERS + WORDS))
    elif luck < 0.5:
        alike = [h[k] for h, k in places(file) if type(h[k]) is type(old) and (k == key or luck < 0.35)]
        holder[key] = deepcopy(random.choice(alike or [old]))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, list):
        holder[key] = deepcopy(random.choice([old * 2, old[1:], old[::-1], [random.randrange(60)]]))
    else:
        holder[key] = random.choice(WORDS if isinstance(old, str) else [*NUMBERS, random.randrange(60)])
    return f"{key}: {old!r:.60} to {holder[key] if luck >= 0.1 else 'nothing'!r:.60}"


def damage(random, file):
    if random.random() < 0.4:
        return mutate(
            random, file[random.choice(["log", "log", "drafts", "equipment", "notes", "journal"])], file
        )
    # An edit that the log accounts for gets past the fold, to the checks behind it.
    record = random.choice([each for each in file["records"] if each.get("role") != "library"])
    before = deepcopy(record)
    change = mutate(random, record, file)
    log_edit(file, before, record)
    return f"{before['kind']} {change}"


def play_on(table, random):
    for draft in table.campaign.drafts.all():
        with suppress(Refused):
            services.supply_roll(table.referee, draft.key, wanted(draft)[0].name, None, rest=True)
    for _ in range(5):
        with suppress(Refused):
            if prompt := table.prompt:
                table.answer(
                    random.choice(question_of(table.state, prompt).options(table.state, prompt)).value
                )
    for command in (
        NextTurn(),
        NextTurn(),
        EndFight(fight=table.state.world.fight or 0),
        MoveClock(seconds=3 * DAY),
    ):
        with suppress(Refused):
            table.do(command)
    table.snapshot()
    table.campaign.drafts.all().delete()
    while undo.top(table.campaign):
        table.undo()
    assert table.client().get(table.url("log")).status_code == 200


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_campaign_file_is_refused_or_works(db, game, seed):
    random, results = Random(seed), Counter()
    sound = fixture(game) if (FIXTURES / f"{game}.json").exists() else exported(evening(game))
    for _ in range(FILES_A_SEED):
        file = json.loads(sound)
        print(damage(random, file))
        with transaction.atomic():
            try:
                table = Imported(file, real_dice=False)
            except Refused:
                results["refused"] += 1
                continue
            results["accepted"] += 1
            viewer = (
                table.player(table.state.party()[0].id, real_dice=False)
                if random.random() < 0.3 and table.state.party()
                else None
            )
            assert failing_pages(table, viewer) == {}
            exported(table)
            play_on(table, random)
            transaction.set_rollback(True)
    assert set(results) == {"refused", "accepted"}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_character_file_is_refused_or_works(db, game, seed):
    random, results, table = Random(seed), Counter(), Table(game, real_dice=False)
    client = table.client()
    for _ in range(FILES_A_SEED):
        file = json.loads(fixture(f"{table.campaign.system}-character"))  # Another edition converts it.
        print(mutate(random, file, file))
        try:
            character = import_character(table.referee, json.dumps(file).encode()).added[0]
        except Refused:
            results["refused"] += 1
            continue
        results["accepted"] += 1
        assert client.get(table.url("sheet", character.id)).status_code == 200
        table.do(MoveClock(seconds=30 * DAY))
        table.snapshot()
        while undo.top(table.campaign):
            table.undo()
    assert set(results) == {"refused", "accepted"}
    assert exported(Imported(exported(table))) == exported(table)
