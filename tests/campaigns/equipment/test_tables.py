import json
from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from campaigns.engine.errors import Refused, Stale
from campaigns.engine.games import GAMES
from campaigns.equipment.files.exports import write_csv, write_xlsx
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.layouts import LAYOUTS
from campaigns.equipment.models import Equipment, Stocked
from campaigns.equipment.selectors import catalogue, table_of
from campaigns.equipment.services import import_table, preview_import
from campaigns.equipment.starter import starter_rows, stock
from campaigns.store.models import Campaign

pytestmark = pytest.mark.django_db

CONCEALMENT = {
    -6: "RFID tag, Bug, Patch, Micro-electronics, Micro-drone",
    -4: "Holdout pistol, Monowhip, Ammo, Credstick, Chips/soft, Passkey",
    -2: "Light pistol, Knife, Sap, Microgrenade, Flash-pak, Jammer, Minidrone",
    0: "Heavy pistol, Taser, Grenade, Goggles, Commlink",
    2: "Machine pistol, Medkit, Club",
    4: "SMG, Stun baton, Sword",
    6: "Assault rifle, Katana",
}


def shared(name, game="nomad"):
    return table_of(None).get(game=game, name=name)


def table(text):
    return read_table(text.encode(), "nomad")


def test_every_game_has_equipment_columns():
    assert set(LAYOUTS) == {game.system for game in GAMES.values()}


@pytest.mark.parametrize("game", LAYOUTS)
def test_each_catalogue_has_the_concealment_table_and_the_hazard_gear(game):
    rows = {row.name: row for row in table_of(None).filter(game=game)}
    for modifier, names in CONCEALMENT.items():
        assert {rows[name].concealment for name in names.split(", ")} == {modifier}
    specials = {(row.special, row.radiation) for row in rows.values()}
    assert specials >= {(worn, bonus) for worn in ("suit", "radiation_screen") for bonus in (1, 2)}
    assert {special for special, _ in specials} == set(LAYOUTS[game].specials) - {"natural"}


@pytest.mark.parametrize("game", LAYOUTS)
def test_starter_weapons_do_damage_guns_are_ranged_and_house_figures_say_so(game):
    for row in starter_rows(game):
        assert bool(row.damage) == (row.kind == "weapon")
        assert row.ranged == bool(row.shots or "grenade" in row.name.lower() or row.name == "Bow")
        assert "house default" in row.notes


def test_nomad_has_the_published_figures():
    pulse, rapier = shared("Pulse rifle").gear(), shared("Laser Rapier").gear()
    assert (pulse.damage, pulse.encumbrance, list(pulse.reach.values())) == ("3d6+3", 2, [-2, 0, -1, -2])
    assert (rapier.damage, rapier.encumbrance, rapier.cost, rapier.age) == ("3d6", 1, None, "Cosmic")
    assert shared("Pistol").gear().reach == {"close": 0, "near": 0, "far": -2}
    assert [shared(name).protection for name in ("Bulletproof vest", "Ceramic plates", "Space suit")] == [
        4,
        8,
        6,
    ]


def test_an_upgrade_adds_new_starter_rows_and_undoes_no_edit():
    nomad = table_of(None).filter(game="nomad")
    nomad.filter(name="Sword").update(damage="5d6")
    nomad.filter(name="Dagger").update(name="Dirk")
    nomad.filter(name__in=["Cudgel", "Spear"]).delete()
    nomad.filter(name="Staff").update(name="STAFF", damage="1d6")
    # As though this release were the first with these two.
    Stocked.objects.filter(game="nomad", name__in=["Spear", "Staff"]).delete()
    stock()
    names = ["Sword", "Dagger", "Dirk", "Cudgel", "Spear", "Staff", "STAFF"]
    assert dict(nomad.filter(name__in=names).values_list("name", "damage")) == {
        "Sword": "5d6",
        "Dirk": "1d6",
        "Spear": "2d6+1",
        "STAFF": "1d6",
    }


def test_cleaning_a_row_puts_its_text_in_the_usual_form():
    row = Equipment(game="savage", name=" Bolt  gun", kind="weapon", damage="STR + 1D6", range="3 / 6 / 12")
    row.full_clean()
    assert (row.name, row.damage, row.range) == ("Bolt gun", "Str+d6", "3/6/12")


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [
        ("damage", "Str+d6", "cannot add Strength"),
        ("ap", 2, "no such column"),
        ("name", "ÉPÉE", "already has"),
        ("special", "laser_rapier", "melee weapon"),
        ("game", "chess", "not a game"),
        ("protection", 100, "99"),
    ],
)
def test_a_bad_row_is_refused_at_its_column(column, value, cause):
    Equipment.objects.create(game="nomad", name="Épée", kind="weapon")
    with pytest.raises(ValidationError) as refusal:
        Equipment(**{"game": "nomad", "name": "Thing", "kind": "gear", column: value}).full_clean()
    assert cause in refusal.value.message_dict[column][0]


@pytest.mark.parametrize(
    "change", [{"name": "KNIFE"}, {"name": ""}, {"kind": "hat"}, {"concealment": 3}, {"cost": -1}, {"far": 9}]
)
def test_the_database_itself_refuses_a_bad_row(change):
    with pytest.raises(IntegrityError):
        Equipment.objects.filter(pk=shared("Sword").pk).update(**change)


def test_an_import_into_a_campaign_hides_the_shared_row_there_and_nowhere_else():
    ours, theirs = (Campaign.objects.create(name=name, game="nomad") for name in ("Ours", "Theirs"))
    import_table(table("name,kind,damage\nSWORD,weapon,5d6\n"), ours)
    assert [catalogue(campaign, ["Sword"])["sword"].damage for campaign in (ours, theirs)] == ["5d6", "3d6"]


def test_a_campaigns_price_list_changes_only_the_prices_of_shared_items():
    campaign = Campaign.objects.create(name="Ours", game="savage")
    prices = {"Purge pill": 75, "Shielded space suit": 900, "Heavy pistol": 300}
    text = "name,kind,cost\nPurge pill,gear,75\nShielded space suit,armor,900\nHeavy pistol,weapon,300\n"
    file = read_table(f"{text}Rope,gear,5\n".encode(), "savage")
    plan = import_table(file, campaign)
    assert [change.from_shared for change in plan.new] == [True, True, True, False]
    assert plan.new[0].differences == [("Cost", "50", "75")]
    for name, cost in prices.items():
        assert catalogue(campaign)[name.casefold()] == replace(shared(name, "savage").gear(), cost=cost)
    assert preview_import(file, campaign).tally == "0 new, 0 changed, 4 unchanged"


def test_a_campaigns_own_row_and_an_empty_cell_both_outrank_the_shared_row():
    campaign = Campaign.objects.create(name="Ours", game="nomad")
    import_table(table("name,kind,damage\nSword,weapon,\n"), campaign)
    import_table(table("name,kind,cost\nSword,weapon,7\n"), campaign)
    assert catalogue(campaign)["sword"] == replace(shared("Sword").gear(), damage="", cost=7)


def test_an_import_changes_only_the_columns_that_the_file_has():
    before = shared("Pistol")
    plan = import_table(table("name,kind,cost\nPistol,weapon,999\nRope,gear,5\nKnife,weapon,10\n"), None)
    assert plan.tally == "1 new, 1 changed, 1 unchanged"
    assert plan.changed[0].differences == [("Cost", "200", "999")]
    after = shared("Pistol")
    assert (after.pk, after.cost, after.damage, shared("Rope").cost) == (before.pk, 999, "2d6", 5)


def test_one_wrong_row_saves_nothing():
    with pytest.raises(Refused, match="Row 3, column damage"):
        import_table(table("name,kind,damage\nRope,gear,\nGun,weapon,3d\n"), None)
    assert not Equipment.objects.filter(name="Rope").exists()


def test_an_import_does_only_what_its_preview_showed():
    file = table("name,kind,cost\nRope,gear,5\n")
    previewed = preview_import(file, None).digest
    Equipment.objects.create(game="nomad", name="Rope", kind="gear", cost=7)
    with pytest.raises(Stale):
        import_table(file, None, previewed)
    assert shared("Rope").cost == 7


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_importing_an_export_changes_nothing(write):
    rows = [(row.game, row.gear()) for row in table_of(None)]
    plan = preview_import(read_table(write(rows, list(LAYOUTS))), None)
    assert (plan.new, plan.changed, plan.faults, plan.notices, plan.unchanged) == ([], [], [], [], len(rows))


def test_a_dry_run_prints_the_rows_and_never_opens_the_database(tmp_path, capsys, django_assert_num_queries):
    (file := tmp_path / "gear.csv").write_text("Name;Kind;Damage;Cost;Hue\nMaul;Weapon;3D6 + 1;Cr1,500;red\n")
    with django_assert_num_queries(0):
        call_command("import_equipment", file, "--game", "nomad", "--dry-run")
    printed = capsys.readouterr()
    [row] = json.loads(printed.out)
    assert (
        row.items()
        >= {"name": "Maul", "kind": "weapon", "damage": "3d6+1", "cost": 1500, "notes": ""}.items()
    )
    assert "“Hue”" in printed.err
    call_command("import_equipment", file, "--game", "nomad")
    assert shared("Maul").cost == 1500


@pytest.mark.parametrize(
    ("options", "cause"), [(["--game", "nomad"], "Row 2, column kind"), ([], "Use --game")]
)
def test_the_command_fails_with_the_cause(tmp_path, options, cause):
    (file := tmp_path / "gear.csv").write_text("name,kind\nMaul,hat\n")
    with pytest.raises(CommandError, match=cause):
        call_command("import_equipment", file, "--dry-run", *options)
