"""Whatever is done to an export, it is refused with a message, or gives a sheet that can be played."""

import json
import random
import re
from collections import Counter

import pytest

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.features.transfer.character_files import dry_run
from tests.campaigns.games.savage.savaged_us.exports import as_file, form_on, names, upload, zoe
from tests.table import Table

NUMBERS = [0, 1, -1, 2, 7, 12, 13, 99, 110, -999, 999, 0.001, 2.5, 10**6, 10**12, 2**63, 1e308]
TEXTS = [
    "",
    " ",
    "-",
    "d12+99",
    "Str+d6",
    "3/6/12",
    "NaN",
    "inf",
    "1e9",
    "((",
    ")",
    "a, b; c",
    "«",
    "x" * 999,
]
TEXTS += [
    "<b>",
    "&#0;",
    "\0",
    "\n",
    "💥",
    "Size +99",
    "Agility",
    "Armor +99",
    "$5",
    "3× Knife",
    "Knife (Stowed)",
]
TEXTS += [
    "Professional (Fighting)",
    "Legendary",
    "Power Points x999",
    "Space suit",
    "Bite: Str+d6",
    "Notice d6",
]
OTHERS = [None, True, False, [], {}, [[]], [None], {"name": "Thing"}, [{"name": "Thing"}], ["Thing"]]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutated(rng):
    export = zoe(
        swade=rng.random() < 0.7,
        abs=[{"name": "Magic", "powerPointsMax": 10, "powers": names("Bolt")}],
        abilities=names("Size +1", "Claws"),
        shields=[{"name": "Lid", "parry": 1, "equipped": True}],
    )
    for _ in range(rng.randint(1, 8)):
        holder, key = rng.choice(list(places(export)))
        match rng.randrange(8):
            case 0:
                del holder[key]
            case 1:
                holder[key] = json.loads(json.dumps(rng.choice(OTHERS + NUMBERS + TEXTS)))
            case 2 if isinstance(holder, dict):
                holder[rng.choice([*holder, key.upper()])] = holder.pop(key)
            case 2:
                holder.append(json.loads(json.dumps(holder[key])))
            case _ if type(holder[key]) is bool:
                holder[key] = not holder[key]
            case _ if isinstance(holder[key], str | int | float):
                holder[key] = rng.choice(TEXTS if isinstance(holder[key], str) else NUMBERS)
    data = bytearray(as_file(export))
    if rng.random() < 0.15:
        at = rng.randrange(len(data))
        data[at : at + rng.choice([1, 1, 40, len(data)])] = rng.randbytes(rng.randrange(3))
    return bytes(data)


@pytest.mark.parametrize("seed", range(2))
def test_a_dry_run_of_a_mutated_export_is_refused_or_printed(seed):
    rng, results = random.Random(seed), Counter()
    for _ in range(200):
        try:
            printed = json.loads(json.dumps(dry_run(mutated(rng)), allow_nan=False))
        except Refused as refusal:
            assert refusal.message.startswith(("This ", "The file")), refusal.message  # noqa: PT017
            results["refused"] += 1
            continue
        dice = [*printed["attributes"].values(), *printed["skills"].values()]
        assert all(re.fullmatch(r"d(?:4|6|8|10|12(?:\+[0-9]+)?)", die) for die in dice)
        assert not re.search("<[a-z/]", json.dumps(printed))
        results["printed"] += 1
    assert min(results["printed"], results["refused"]) > 20


@pytest.mark.parametrize("game", ["savage", "swade"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))])
def test_a_mutated_export_is_refused_or_saved_as_a_sheet_that_validates_and_renders(db, game, seed):
    table, rng, saved = Table(game), random.Random(f"{game} {seed}"), 0
    starters = len(table.state.all(Character))
    for n in range(30):
        by = table.player() if n % 2 else None
        answer = upload(table, mutated(rng), by)
        if answer.status_code == 200:
            answer = form_on(table, answer, by).send()
        if "HX-Redirect" in answer:
            saved += 1
            assert table.client(by).get(answer["HX-Redirect"]).status_code == 200
        else:
            assert answer.status_code == 422
        assert len(table.state.all(Character)) == starters + saved
    for sheet in table.state.all(Character):
        validate(sheet, RecordValidator(table.state.game, 10**9))
    assert (saved > 5, table.folded()) == (True, table.snapshot())
