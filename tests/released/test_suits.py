"""What format 4 stored, now that suits are sealed: from its database, and from its files."""

import lzma

import pytest

from campaigns.accounts.models import User
from campaigns.engine.characters import Character
from campaigns.engine.gametime import HOUR
from campaigns.equipment.models import TableChange
from campaigns.equipment.selectors import catalogue
from campaigns.features.clock.rules import MoveClock
from campaigns.features.transfer.imports import import_campaign
from campaigns.store import undo
from campaigns.store.checks import faults_in
from campaigns.store.differences import unread_differences
from campaigns.store.models import Campaign
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.protection import air_left
from hazards.environment.rules.refills import RefillAir
from hazards.environment.rules.suits import PatchSuit, SetHoled
from tests.campaigns.features.transfer.files import Imported, exported
from tests.released import frozen
from tests.released.upgrading import upgraded_database
from tests.table import Table

FOLDER = frozen.FOLDER.with_name("eebc3dc")


def unpacked(name):
    return lzma.decompress((FOLDER / f"{name}.xz").read_bytes())


@pytest.fixture(scope="module")
def upgraded(django_db_setup, django_db_blocker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with django_db_blocker.unblock(), upgraded_database(folder, unpacked("backup.sqlite3")):
        yield


@pytest.fixture(params=["database savage", "database nomad", "file savage", "file nomad"])
def table(request, upgraded, db):
    source, game = request.param.split()
    if source == "database":
        return Table.at(Campaign.objects.get(name=f"Suits {game}"))
    return Table.at(import_campaign(unpacked(f"{game}.json"), User.objects.get(username="referee")))


def sheet(table, name):
    return next(each for each in table.state.all(Character) if each.name == name)


def sealed(table, name):
    return [item.name for item in sheet(table, name).items.values() if item.gear.sealed]


def test_the_referee_is_told_of_each_item_that_changed_and_of_no_other(table):
    told = [(table[row.record].name, row.text) for row in unread_differences(table.campaign)]
    assert sorted(line for line in told if line[0] in ("Ana", "Bo", "Cy")) == [
        ("Ana", "Air tank is 6 hours of spare air"),
        ("Ana", "Space suit is sealed, and holds 8 hours of air"),
        ("Ana", "Suit patch kit patches a holed suit"),
        ("Bo", "Vacc suit is sealed, and holds 8 hours of air"),
    ]
    assert b"Vacc suit is sealed" in table.client().get(table.url("campaign")).content


def test_each_copy_still_matches_its_row(table):
    rows = catalogue(table.campaign)
    for name in ("Ana", "Bo"):
        for item in sheet(table, name).items.values():
            assert item.gear == rows[item.name.casefold()]
    assert rows["breather mask"].supplies_air


def test_the_old_gear_works_in_vacuum(table):
    ana = sheet(table, "Ana").id
    table.do(Expose(hazard="Vacuum", targets=[ana]))
    table.do(MoveClock(seconds=7 * HOUR))
    table.do(RefillAir(targets=[ana], who=ana))
    table.do(SetHoled(who=ana, holed=True))
    table.do(PatchSuit(who=ana, target=ana))
    table.do(MoveClock(seconds=HOUR))
    assert (air_left(table[ana]), table[ana].wounds) == (6 * HOUR, 0)


def test_undo_goes_back_across_the_step_and_brings_a_dropped_suit_back_sealed(table):
    now = table.snapshot()
    assert sealed(table, "Cy") == []
    table.undo()
    assert sealed(table, "Cy") == ["Shielded space suit"]
    while undo.top(table.campaign):
        table.undo()
        assert table.snapshot() == table.folded()
    assert table.state.party() == []
    while undo.next_to_redo(table.campaign):
        undo.redo(table.referee)
    assert table.snapshot() == now == Imported(exported(table)).snapshot()
    assert faults_in(table.campaign) == []


def test_the_tables_history_says_what_the_upgrade_changed(upgraded, db):
    shared = TableChange.objects.get(campaign=None, summary__startswith="Upgrade: sealed")
    assert {edit["after"]["gear"]["name"] for edit in shared.edits} == {
        "Air tank",
        "Boarding armor",
        "Shielded space suit",
        "Space suit",
        "Suit patch kit",
    }
