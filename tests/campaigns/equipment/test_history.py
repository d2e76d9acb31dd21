"""Any change to the tables can be taken back."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaigns.equipment import history, services
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import table_of
from tests.campaigns.equipment import test_admin as admin
from tests.campaigns.equipment.test_pages import GUN, own, upload
from tests.table import Table

pytestmark = pytest.mark.django_db


def rows(campaign):
    return list(table_of(campaign).order_by("pk").values())


def latest(campaign):
    return history.changes_of(campaign).first()


def take_back(client, url, change, **button):
    """Open the preview, and press a button on it."""
    address = f"{url}?change={change.pk}"
    digest = client.get(address).context["reversal"].digest
    return client.post(address, {"previewed": digest, **button}, follow=True)


def imported(table, text):
    services.import_table(read_table(text.encode(), "nomad"), table.campaign)
    return latest(table.campaign)


def test_notes_that_an_empty_cell_cleared_come_back_and_the_imports_new_rows_go(nomad):
    own(nomad, notes="Opens the vault", cost="12.50", offered=True)
    before = rows(nomad.campaign)
    preview = upload(nomad, "gear.csv", b"name,kind,notes\nDoom key,gear,\nRope,gear,Long\n")
    nomad.client().post(preview.redirect_chain[-1][0], {"previewed": preview.context["plan"].digest})
    after = rows(nomad.campaign)
    assert [row["notes"] for row in after] == ["", "Long"]
    assert "Imported gear.csv: 1 new, 1 changed" in nomad.client().get(nomad.url("equipment_history")).text

    take_back(nomad.client(), nomad.url("equipment_history"), latest(nomad.campaign))
    assert rows(nomad.campaign) == before
    take_back(nomad.client(), nomad.url("equipment_history"), latest(nomad.campaign))
    assert rows(nomad.campaign) == after


def test_a_referee_takes_back_adding_editing_offering_and_deleting_in_turn(nomad):
    client, steps = nomad.client(), []

    def change(page, data, *arguments):
        before = rows(nomad.campaign)
        client.post(nomad.url(f"equipment_{page}", *arguments), data)
        assert rows(nomad.campaign) != before
        steps.append((latest(nomad.campaign), before))

    change("add", GUN)
    id = table_of(nomad.campaign).get().pk
    change("edit", GUN | {"name": "Nail gun", "notes": "Loud"}, id)
    change("offer", {"offer": id})
    change("delete", {}, id)
    for made, before in reversed(steps):
        take_back(client, nomad.url("equipment_history"), made)
        assert rows(nomad.campaign) == before


@pytest.mark.parametrize(("button", "cost"), [({}, 9), ({"overwrite": "1"}, 1)])
def test_a_later_change_is_announced_and_kept_unless_the_referee_overwrites_it(nomad, button, cost):
    own(nomad, notes="Old", cost=1)
    change = imported(nomad, "name,kind,notes,cost\nDoom key,gear,,2\n")
    imported(nomad, "name,kind,cost,shots\nDoom key,gear,9,3\n")
    url = nomad.url("equipment_history")
    assert "Cost has since become “9”" in nomad.client().get(url, {"change": change.pk}).text
    take_back(nomad.client(), url, change, **button)
    assert list(table_of(nomad.campaign).values_list("notes", "cost", "shots")) == [("Old", cost, 3)]


def test_an_added_row_that_has_been_edited_since_is_not_deleted_unasked(nomad):
    change = imported(nomad, "name,kind\nRope,gear\nLamp,gear\n")
    imported(nomad, "name,kind,notes\nRope,gear,An hour's work\n")
    take_back(nomad.client(), nomad.url("equipment_history"), change)
    assert [row.name for row in table_of(nomad.campaign)] == ["Rope"]


def test_an_edited_row_that_has_been_deleted_since_does_not_come_back_unasked(nomad):
    row = own(nomad, cost=1)
    change = imported(nomad, "name,kind,cost\nDoom key,gear,2\n")
    services.delete_rows(nomad.campaign, [row.pk], "referee")
    take_back(nomad.client(), nomad.url("equipment_history"), change)
    assert rows(nomad.campaign) == []
    take_back(nomad.client(), nomad.url("equipment_history"), change, overwrite="1")
    assert table_of(nomad.campaign).get().cost == 1


def test_a_deleted_row_never_displaces_another_that_has_taken_its_name(nomad):
    services.delete_rows(nomad.campaign, [own(nomad).pk], "referee")
    own(nomad, "DOOM KEY")
    before = rows(nomad.campaign)
    page = take_back(nomad.client(), nomad.url("equipment_history"), latest(nomad.campaign), overwrite="1")
    assert ("Another item now has the name" in page.text, rows(nomad.campaign)) == (True, before)


def test_taking_back_never_leaves_a_row_that_makes_no_sense(nomad):
    own(nomad)
    change = imported(nomad, "name,kind\nDoom key,weapon\n")
    imported(nomad, "name,kind,special\nDoom key,weapon,laser_rapier\n")
    take_back(nomad.client(), nomad.url("equipment_history"), change, overwrite="1")
    assert list(table_of(nomad.campaign).values_list("kind", "special")) == [("gear", "")]


def test_a_change_made_after_the_preview_stops_it(nomad):
    change = imported(nomad, "name,kind\nRope,gear\n")
    digest = history.preview_reversal(change).digest
    table_of(nomad.campaign).update(notes="New")
    address = f"{nomad.url('equipment_history')}?change={change.pk}"
    page = nomad.client().post(address, {"previewed": digest, "overwrite": "1"}, follow=True)
    assert ("changed since that preview" in page.text, len(rows(nomad.campaign))) == (True, 1)


def test_a_tables_history_is_out_of_reach_from_any_other(nomad, admin_client):
    change, other = imported(nomad, "name,kind\nDoom key,gear\n"), Table("nomad")
    digest = history.preview_reversal(change).digest
    for client, url in (
        (other.client(), other.url("equipment_history")),
        (admin_client, admin.url("changes")),
    ):
        for id in (change.pk, "x", "", 10**30):
            assert "Doom key" not in client.get(url, {"change": id}, follow=True).text
        client.post(f"{url}?change={change.pk}", {"previewed": digest})
    with pytest.raises(CommandError, match="not among"):
        call_command("equipment_history", take_back=change.pk)
    assert len(rows(nomad.campaign)) == 1


def test_only_the_latest_changes_are_kept_and_a_save_that_changes_nothing_is_not_one(nomad):
    row = own(nomad)
    for cost in [*range(history.CHANGES_KEPT + 2), history.CHANGES_KEPT + 1]:
        row.cost = cost
        services.save_row(row, f"cost {cost}")
    authors = [change.author for change in history.changes_of(nomad.campaign)]
    assert authors == [f"cost {cost}" for cost in range(history.CHANGES_KEPT + 1, 1, -1)]


ADMINS_CHANGES = {
    "add": lambda client, ids: client.post(admin.url("add"), admin.GUN),
    "edit": lambda client, ids: client.post(admin.url("change", ids[0]), admin.GUN),
    "delete": lambda client, ids: client.post(admin.url("delete", ids[0]), {"post": "yes"}),
    "delete selected": lambda client, ids: client.post(
        admin.url("changelist"), {"action": "delete_selected", "_selected_action": ids, "post": "yes"}
    ),
    "import": lambda client, ids: admin.confirm(
        client, admin.upload(client, "name,kind,cost\nKnife,weapon,\n")
    ),
}


@pytest.mark.parametrize("change", ADMINS_CHANGES)
def test_an_administrator_takes_back_whatever_he_did(admin_client, change):
    before = rows(None)
    ADMINS_CHANGES[change](admin_client, [row["id"] for row in before[:9]])
    assert rows(None) != before
    assert "by admin" in admin_client.get(admin.url("changes")).text
    take_back(admin_client, admin.url("changes"), latest(None))
    assert rows(None) == before


def test_an_import_from_the_command_line_is_taken_back_there(tmp_path):
    before, file, out = rows(None), tmp_path / "prices.csv", StringIO()
    file.write_text("name,kind,notes,cost\nPistol,weapon,Rusty,1\n")
    call_command("import_equipment", file, game="nomad", stdout=StringIO())
    call_command("equipment_history", stdout=out)
    number = out.getvalue().split()[0]
    assert "Imported prices.csv: 0 new, 1 changed" in out.getvalue()

    Equipment.objects.filter(game="nomad", name="Pistol").update(cost=2)
    with pytest.raises(CommandError, match="Pistol: Cost has since become “2”"):
        call_command("equipment_history", "--take-back", number)
    call_command("equipment_history", "--take-back", number, "--later", "overwrite", stdout=out)
    assert rows(None) == before


def test_the_admins_search_ignores_accents(admin_client):
    Equipment.objects.create(game="nomad", name="Müller rifle", kind="weapon")
    found = admin_client.get(admin.url("changelist"), {"q": "rifle muller"}).context["cl"].result_list
    assert [row.name for row in found] == ["Müller rifle"]
