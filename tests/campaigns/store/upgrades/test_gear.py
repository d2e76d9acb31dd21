"""Gear in the step to format 4. Commit 72e4922 exported the campaign, so it is never remade or edited."""

import lzma
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.characters.offers import newer_rows
from campaigns.characters.rules.money import stash_of
from campaigns.engine.characters import Character
from campaigns.engine.gear import LOCATIONS, Gear
from campaigns.equipment import history
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.models import Equipment, TableChange
from campaigns.equipment.selectors import catalogue
from campaigns.equipment.services import save_row
from campaigns.equipment.starter import starter_rows
from campaigns.store import undo
from campaigns.store.upgrades import format_5
from campaigns.store.upgrades.format_4.gear import gear_changes, upgrade_gear, upgrade_items
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.released import frozen
from tests.table import Table

FILE = Path(__file__).parents[3] / "fixtures" / "72e4922" / "gear.json.xz"
NEW_COLUMNS = ("covers", "min_strength", "skill", "blast", "heavy", "sealed", "air")


@pytest.fixture
def table(db):
    return Imported(lzma.decompress(FILE.read_bytes()))


def sheet(table, name):
    return table[table.campaign.records.get(name=name).number]


def items(holder):
    return {item.name: item for item in holder.items.values()}


def as_stored(gear):
    return {column: value for column, value in asdict(gear).items() if column not in NEW_COLUMNS}


def upgraded(gear):
    upgrade_gear(row := as_stored(gear))
    return Gear(**row)


def test_armor_covers_what_its_kind_would(table):
    owned = items(sheet(table, "Ana")) | items(sheet(table, "Bo")) | items(stash_of(table.state))
    assert {name: item.gear.locations for name, item in owned.items() if item.gear.protection} == {
        "Pot helm": ("head",),
        "Flak vest": ("torso",),
        "Flight suit": LOCATIONS,
        "Hauberk": ("torso", "arms", "legs"),
        "Security armor": ("torso", "arms", "legs"),
    }


def test_a_helmet_stops_counting_for_a_heros_torso_and_nothing_is_taken_off_twice(table):
    """Both had 8 with the helmet, but the referee had taken Bo's down to 7 by hand."""
    ana, bo = sheet(table, "Ana"), sheet(table, "Bo")
    assert (ana.toughness, ana.armor_at("head"), bo.toughness, bo.armor_adjustment) == (7, 3, 7, 0)


def test_a_pasted_npc_with_a_helmet_keeps_his_stated_toughness(table):
    guard = sheet(table, "Gate guard")
    assert (guard.toughness, guard.armor, guard.armor_at("head"), guard.armor_at("legs")) == (8, 2, 4, 0)


def test_only_a_gun_with_the_spread_in_its_notes_becomes_a_shotgun(table):
    owned = items(sheet(table, "Ana")) | items(sheet(table, "Bo")) | items(sheet(table, "Gate guard"))
    guns = ("Pump gun", "Coach gun", "Riot gun", "Slug thrower")
    assert [owned[name].gear.damage for name in guns] == ["1-3d6", "1-3d6", "1-3d6", "3d6"]


@pytest.mark.parametrize("name", ["Vent stalker", "Caught stalker"])
def test_weapons_made_from_special_abilities_become_natural_and_are_given_back(table, name):
    assert [(item.name, item.gear.natural, item.place) for item in sheet(table, name).items.values()] == [
        ("Knife", False, "hand"),
        ("Bite/Claws", True, "carried"),
        ("Horns", True, "carried"),
        ("Tail", True, "carried"),
    ]


@pytest.mark.parametrize(
    ("ability", "gear"),
    [
        ("Knife fighter: +2 damage with Str+d4 blades.", Gear(name="Knife", kind="weapon", damage="Str+d4")),
        ("Sabre: Str+d8.", Gear(name="Sabre", kind="weapon", damage="Str+d8", cost=200)),
        ("Sabre: It glows near orcs.", Gear(name="Sabre", kind="weapon", damage="Str+d8")),
    ],
)
def test_a_weapon_that_an_ability_only_speaks_of_can_still_be_dropped(ability, gear):
    record = {"special_abilities": [ability], "items": {"1": {"gear": as_stored(gear)}}}
    upgrade_items(record)
    assert record["items"]["1"]["gear"]["special"] == ""


def test_no_owned_copy_looks_outdated_and_only_an_edited_starter_row_is_left_behind(table):
    holders = [*table.state.all(Character, "pc", "npc", "library"), stash_of(table.state)]
    assert newer_rows(table.referee, [item for each in holders for item in each.items.values()]) == {}
    own = {row.name: row.gear() for row in table.campaign.equipment.all()}
    assert own.keys() & {gear.name for gear in starter_rows("savage")} == {"Mining laser"}
    assert (own["Mining laser"].heavy, own["Launcher"].heavy, own["Launcher"].blast) == (
        False,
        True,
        "medium",
    )


def test_the_gear_in_every_command_follows(table):
    inputs = {entry.command: entry.inputs for entry in table.campaign.entries.all()}
    assert inputs["found"]["gear"]["grenade"]["blast"] == "medium"
    assert inputs["create_character"]["gear"][0]["damage"] == "1-3d6"
    assert inputs["buy"]["gear"]["covers"] == "head, torso, arms, legs"
    assert inputs["add_item"]["gear"]["covers"] == "torso, arms, legs"
    pasted = table.campaign.entries.filter(command="savage.import_npc").earliest("number").inputs
    assert [each["gear"]["special"] for each in pasted["gear"]] == ["", "natural", "natural", "natural"]


def test_the_upgraded_campaign_opens_undoes_and_travels_on(table):
    assert failing_pages(table) == {}
    now = table.snapshot()
    assert now == table.folded() == Imported(exported(table)).snapshot()
    undone = 0
    while undo.top(table.campaign):
        undone += len(table.undo())
    for _ in range(undone):
        undo.redo(table.referee)
    assert undone > 8
    assert table.snapshot() == now


def test_every_starter_row_of_the_release_becomes_todays():
    today = {gear.name: gear for gear in starter_rows("savage")}
    shared = [row for row in frozen.tables()["equipment_equipment"] if not row["campaign_id"]]
    released = {row["name"]: row for row in shared if row["game"] == "savage" and row["name"] in today}
    assert today.keys() - released.keys() == {"Shotgun", "Bow", "Helmet", "Breather mask"}
    for name, row in released.items():
        gear = asdict(upgraded(Gear(**{column: row[column] for column in as_stored(today[name])})))
        format_5.upgrade_gear(gear)
        assert Gear(**gear) == today[name]


@pytest.mark.parametrize(
    ("kind", "name", "notes", "said"),
    [
        ("armor", "Steel helmet", "", ["covers the head"]),
        ("armor", "Vac suit helmet", "", ["covers the head"]),
        ("armor", "Battlesuit with helmet", "", ["covers everything"]),
        ("armor", "Greaves", "", ["covers the legs"]),
        ("armor", "Vest", "50% vs. head shot", []),
        ("armor", "Wet suit", "Covers all but the head.", ["covers the torso, arms and legs"]),
        (
            "armor",
            "Jack",
            "Stiff; Armor +2 torso, arms; Heavy Armor",
            ["covers the torso and arms", "is Heavy Armor"],
        ),
        (
            "weapon",
            "Bazooka",
            "LBT, HW, Min Str d8",
            ["needs Strength d8", "has a large burst", "is a Heavy Weapon"],
        ),
        ("weapon", "Maul", "Not a heavy weapon", []),
        ("gear", "Helmet lamp", "", []),
    ],
)
def test_an_old_row_becomes_what_importing_it_today_gives_and_the_change_has_words(kind, name, notes, said):
    old = Gear(name=name, kind=kind, protection=2, notes=notes)
    (row,) = read_table(f'name,kind,armor,notes\n{name},{kind},2,"{notes}"'.encode(), "savage").rows
    assert upgraded(old) == row.over()
    assert gear_changes(as_stored(old), asdict(upgraded(old))) == said


def test_a_duration_in_the_notes_makes_no_shotgun():
    gear = Gear(name="Firebomb", kind="weapon", damage="3d6", notes="Burns for 1-3d6 rounds")
    assert upgraded(gear) == gear


@pytest.mark.django_db(transaction=True)
def test_the_tables_and_their_history_are_upgraded_and_can_still_be_taken_back():
    campaign, other = Table("savage").campaign, Table("nomad").campaign
    for each in (campaign, other):
        helm = Equipment(game=each.system, campaign=each, name="Pot helm", kind="armor", protection=3)
        save_row(helm, "referee")
    added = history.changes_of(campaign).get()
    added.edits[0]["after"]["gear"] = as_stored(helm.gear())
    added.save()
    helm = campaign.equipment.get()
    helm.protection = 4
    save_row(helm, "referee")
    edited = history.changes_of(campaign).first()
    for side in ("before", "after"):
        edited.edits[0][side]["gear"] = as_stored(Gear(**edited.edits[0][side]["gear"]))
    edited.save()

    latest = MigrationExecutor(connection).loader.graph.leaf_nodes("equipment")
    MigrationExecutor(connection).migrate([("equipment", "0003_neutral_help_texts")])
    MigrationExecutor(connection).migrate(latest)

    now = catalogue(campaign)["pot helm"]
    assert (now.covers, other.equipment.get().covers) == ("head", "")
    assert history.changes_of(campaign).first().summary.startswith("Upgrade")
    for change, left in [(edited, [replace(now, protection=3)]), (added, [])]:
        change = TableChange.objects.get(pk=change.pk)
        history.take_back(change, history.preview_reversal(change).digest, "referee")
        assert [row.gear() for row in campaign.equipment.all()] == left
