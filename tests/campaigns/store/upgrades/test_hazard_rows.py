"""Sheets that hold copies of the starter rows from before those had a say in hazards."""

import json
from dataclasses import replace
from importlib.resources import files

import msgspec
import pytest

from campaigns.engine.abilities import Ability
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import starter_table
from campaigns.store.upgrades.format_5_rows import ability_differences, upgrade_abilities

NAMES = ["Undead", "Construct", "Elemental", "Anemic"]
NAMES += [f"Environmental {word}" for word in ("Resistance", "Weakness", "Protection")]


def old_sheet(name):
    lines = (files("campaigns.store.upgrades.format_4") / "rows.json").read_text("utf-8").splitlines()
    (row,) = [json.loads(line.rstrip(",")) for line in lines if line.startswith(f'{{"name":"{name}",')]
    return {"abilities": [{"row": row}]}


@pytest.mark.parametrize("name", NAMES)
def test_an_unchanged_copy_becomes_todays_starter_row_and_the_referee_is_told(name):
    sheet = old_sheet(name)
    assert [each.text.startswith(name) for each in ability_differences(sheet)] == [True]
    upgrade_abilities(sheet)
    row = sheet["abilities"][0]["row"]
    today = starter_table(GAMES["savage"]).named(row["kind"], name)
    assert msgspec.convert(row, Ability) == replace(today, grade="")  # A grade is read from the table.


def test_a_copy_of_a_row_that_the_referee_had_changed_is_left_alone():
    sheet, before = old_sheet("Undead"), old_sheet("Undead")
    for each in (sheet, before):
        each["abilities"][0]["row"]["rules"][0]["value"] = 4
    upgrade_abilities(sheet)
    assert (sheet, list(ability_differences(sheet))) == (before, [])
