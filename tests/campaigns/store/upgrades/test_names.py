"""Names in the step to format 4. tests/released/test_abilities.py runs it on what format 3 really stored."""

import json
import lzma
from copy import deepcopy
from dataclasses import replace
from random import Random

import msgspec
import pytest

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.abilities import Held
from campaigns.engine.ability_faults import first_fault
from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.records import decode
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.store.upgrades.chain import Upgrade
from campaigns.store.upgrades.format_4.names import match
from campaigns.store.upgrades.format_4.powers import lift_powers
from tests.campaigns.features.transfer.files import Imported, exported
from tests.campaigns.store.upgrades.sheets import figures_of, frozen_table, upgraded_table
from tests.released import frozen

FIELDS = {"edge": "edges", "hindrance": "hindrances", "special": "special_abilities"}
LISTED = [row for row in frozen_table("savage").rows.values() if row.kind in FIELDS]
TYPINGS = (
    *("{}", "{} (Imp)", "Imp. {}", "{}, Improved", "{} (M)", "{} (Minor, spiders)", "{} +4", "{}+2"),
    *("{} (−2)", "{} ×2", "{} (Katana)", "{}: Fighting", "{} –2: It is 3 feet long.", "{}—It is very old."),
    *("{}. See p. 4", "{}: +3, from a thick hide and more", "{} - as the book has it", "Not {}", "{} [Café]"),
    "{} (a: b",
)


def old_sheet(**values):
    return {"kind": "savage.character", "id": 1, "name": "Kessa", "wild_card": True, **values}


def upgraded(sheet, command="create_character", later=None, **inputs):
    """The character, and what the referee is told. `later` is what an edit has changed since he was made."""
    upgrade = Upgrade("savage", 3)
    upgrade.command({"number": 2, "command": command, "inputs": {"values": {}, **inputs}})
    upgrade.changes([{"id": 1, "field": [], "after": sheet}], 2)
    differences = upgrade.record(record := deepcopy(sheet | (later or {})))
    return decode(record), [each.text for each in differences if not each.of_gear]


def pasted(sheet, later=None):
    return upgraded(
        sheet, "savage.import_npc", later, parry=1, toughness=1, armor=sheet.get("armor_adjustment")
    )


def item(place="carried", **gear):
    return {"7": {"id": 7, "place": place, "gear": {"name": "Thing", **gear}}}


def condition(name, **modifiers):
    return {"8": {"id": 8, "name": name, "modifiers": modifiers}}


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_each_of_its_rows_can_be_played(game):
    assert {first_fault(row, GAMES[game]) or "" for row in frozen_table(game).rows.values()} == {""}


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_it_matches_names_as_the_tables_do(game):
    table, chance = frozen_table(game), Random(4)
    kinds = sorted({row.kind for row in table.rows.values()} | {"talent"})
    for row in table.rows.values():
        for name in (row.name, *row.aliases):
            spelt = [
                name.upper(),
                name.replace(" ", "-"),
                name.replace("e", "é"),
                name.replace(" and ", " ’n’ "),
            ]
            for text in [*spelt, *(typing.format(name) for typing in TYPINGS)]:
                kind = chance.choice([row.kind, chance.choice(kinds)])
                found = match(game, kind, text)
                assert (found and msgspec.convert(found, Held)) == table.match(kind, text), (kind, text)


def test_it_settles_which_of_a_sheets_names_count_as_an_edit_would():
    chance, table = Random(5), upgraded_table("savage")
    families = [[row.name, *row.replaces] for row in LISTED if row.replaces or row.repeatable]
    for family in families * 10:
        edges = [chance.choice(family) + chance.choice(["", " (Notice)", " (Axe)"]) for _ in range(3)]
        typed = Savage(abilities=[table.match("edge", text) for text in edges])
        settle_abilities(typed)
        assert upgraded(old_sheet(edges=edges))[0].abilities == typed.abilities, edges


def random_sheet(chance):
    """With a few abilities, most of them ones that change a figure."""
    shaping = ("parry", "toughness", "armor", "pace", "charisma", "bennies", "chosen", "all", "vigor")
    rows = chance.choices([row for row in LISTED if any(rule.what in shaping for rule in row.rules)], k=3)
    sheet = old_sheet(
        role=chance.choice(["pc", "npc"]),
        vigor=chance.choice(["d10", "d12", "d12+2"]),
        strength=chance.choice(["d4", "d8", "d12"]),
        skills={"Fighting": chance.choice(["d10", "d12", "d12+1"])},
        items=chance.choice([{}, item(encumbrance=50), item("worn", kind="armor", protection=3)]),
    )
    for row in [*rows, chance.choice(LISTED)]:
        detail = chance.choice(["", " +2", " -1", " (Fighting)", " (Vigor)"])
        sheet.setdefault(FIELDS[row.kind], []).append(row.name + detail)
    return sheet, rows[0].name


def as_it_was(sheet):
    """A sheet with no rows is worked out as it used to be, but for these."""
    figures = figures_of(replace(decode(deepcopy(sheet)), wounds=0))
    return figures | {"Bennies each game night": 3}


def test_whatever_a_sheet_lists_the_referee_is_told_of_each_figure_that_changed():
    chance, imitations = Random(14), ["parry", "toughness", "persuasion", "notice"]
    for _ in range(1500):
        sheet, name = random_sheet(chance)
        sheet |= chance.choice(
            [{}, {"wounds": 2}, {"effects": condition(name, **{chance.choice(imitations): 1})}]
        )
        sheet |= chance.choice([{}, {"parry_adjustment": 1, "charisma": 2}, {"armor_adjustment": 2}])
        character, lines = chance.choice([upgraded, pasted])(sheet)
        then, now = as_it_was(sheet), figures_of(character)
        changed = {f"{label} {then[label]} → {now[label]}" for label in now if now[label] != then[label]}
        said = [
            line.replace("−", "-").partition(", for ") for line in lines if not line.startswith("Fighting")
        ]
        assert {change for change, _, _ in said if "→" in change} == changed, sheet
        assert all(cause for change, _, cause in said if "→" in change), (sheet, lines)
        assert any("load" in line for line in lines) == bool(character.load_penalty)


def test_whatever_a_pasted_block_lists_it_keeps_its_figures():
    chance = Random(15)
    for _ in range(1500):
        sheet = random_sheet(chance)[0] | {"charisma": -2, "bennies_a_night": 3}
        sheet["armor_adjustment"] = chance.choice([0, 1, 4])
        character, _ = pasted(sheet)
        assert figures_of(character) == as_it_was(sheet), sheet
        assert str(character.die("Fighting")) == sheet["skills"]["Fighting"]


def test_whatever_a_sheet_lists_a_figure_that_was_adjusted_by_hand_stays():
    chance = Random(16)
    for _ in range(1500):
        sheet = random_sheet(chance)[0] | {"items": {}, "charisma": 1, "base_pace": 8}
        sheet |= {
            f"{figure}_adjustment": chance.choice([-1, 1, 3]) for figure in ("parry", "toughness", "armor")
        }
        then, now = as_it_was(sheet), figures_of(upgraded(sheet)[0])
        for label in ("Parry", "Toughness", "Armor", "Pace", "Charisma"):
            assert now[label] == then[label], sheet


@pytest.mark.parametrize(
    ("later", "parry"),
    [
        ({"edges": []}, 3),
        ({"edges": ["Block (Imp)"]}, 4),
        ({"edges": ["Block (Imp)"], "parry_adjustment": 2}, 4),
        ({"edges": ["Weapon Master"]}, 4),
    ],
)
def test_a_pasted_block_gains_only_by_an_edge_that_came_later_with_no_adjustment(later, parry):
    assert pasted(old_sheet(edges=["Block"], parry_adjustment=1), later)[0].parry == parry


@pytest.mark.parametrize(("typed", "rolled"), [("d12", "d12+1"), ("d12+1", "d12+1")])
def test_a_professional_who_was_left_at_d12_gains_his_step(typed, rolled):
    character, _ = upgraded(old_sheet(edges=["Professional (Notice)"], skills={"Notice": typed}))
    assert str(character.die("Notice")) == rolled


def test_charisma_that_a_condition_stood_in_for_is_not_added_to_persuasion_twice():
    sheet = old_sheet(edges=["Attractive"], charisma=2, skills={"Persuasion": "d6"})
    character, lines = upgraded(sheet | {"effects": condition("Attractive", persuasion=2)})
    assert (
        trait_roll(character, "Persuasion").bonus
        == trait_roll(replace(character, effects={}), "Persuasion").bonus
        == 2
    )
    assert lines == ["Charisma 2 → 0, for a condition that has it"]


def test_the_referee_is_told_of_a_condition_that_played_charisma():
    _, lines = upgraded(old_sheet(charisma=2, effects=condition("Charisma", persuasion=2)))
    assert lines == ["Charisma now adds to Persuasion and Streetwise, beside the condition Charisma"]


def test_a_condition_that_leaves_a_figure_alone_does_not_stand_in_for_that_part_of_an_edge():
    character, lines = upgraded(old_sheet(edges=["Acrobat"], effects=condition("Acrobat", agility=2)))
    assert (character.parry, lines) == (3, ["Parry 2 → 3, for Acrobat"])


@pytest.mark.parametrize(
    ("values", "bennies"),
    [({"role": "library"}, 2), ({"role": "npc"}, 3), ({"role": "library", "bennies_a_night": 3}, 3)],
)
def test_only_an_npc_in_the_library_loses_a_benny_before_the_next_game_night(values, bennies):
    assert upgraded(old_sheet(bennies=3, **values))[0].bennies == bennies


def test_the_referee_is_told_of_an_archetype_that_was_misspelt_and_now_acts():
    record = {"kind": "nomad.character", "id": 1, "archetype": "Space-monk"}
    assert [each.text for each in Upgrade("nomad", 3).record(record)] == [
        "“Space-monk” now acts as Space Monk"
    ]
    assert decode(record).space_monk


@pytest.mark.parametrize(
    ("line", "lifted"),
    [
        ("PP: 15", {"power_points": 15}),
        ("20 Power Points.", {"power_points": 20}),
        ("Spells: bolt (ice, cold), fly and hex.", {"powers": ["bolt (ice, cold)", "fly", "hex"]}),
        ("Powers (10 PP): bolt", {"powers": ["bolt"], "power_points": 10}),
        ("Powers: bolt, fly (10 PP)", {"powers": ["bolt", "fly"], "power_points": 10}),
        ("Powers: bolt. Power Points: 10", {"powers": ["bolt"], "power_points": 10}),
        ("Powers: She can cast any of them at will, once a day.", None),
        ("Power Points", None),
    ],
)
def test_a_special_ability_that_only_lists_powers_or_points_moves_to_their_own_fields(line, lifted):
    lift_powers(sheet := {"special_abilities": ["Hardy", line]})
    assert sheet == {"special_abilities": ["Hardy"] if lifted else ["Hardy", line], **(lifted or {})}


def test_an_edit_that_gave_a_sheet_its_first_row_or_took_its_last_can_be_undone_after_an_import(savage):
    kessa = savage.add("Kessa")
    for edges in (["Block"], []):
        savage.do(EditCharacter(who=kessa, values={"edges": edges}))
    file = json.loads(exported(savage)) | {"version": 3}
    for record in file["records"]:
        record.pop("abilities", None)
    for event in (event for entry in file["log"] for event in entry["events"]):
        event["changes"] = [change for change in event["changes"] if change["field"] != ["abilities"]]
        for change in event["changes"]:
            if not change["field"]:
                change["after"].pop("abilities", None)
    table, parries = Imported(file), []
    for _ in range(2):
        table.undo()
        parries.append(table[kessa].parry)
    assert parries == [3, 2]
    assert Imported(exported(table)).snapshot() == table.snapshot()


def test_an_older_file_that_its_rows_would_swell_beyond_reason_is_refused(db):
    file = json.loads(lzma.decompress((frozen.FOLDER.with_name("72e4922") / "waiting.json.xz").read_bytes()))
    sheet = old_sheet(special_abilities=["Undead"] * 200)
    file["records"] += [sheet | {"id": id} for id in range(1000, 1400)]
    with pytest.raises(Refused, match="would grow too much"):
        Imported(file)
