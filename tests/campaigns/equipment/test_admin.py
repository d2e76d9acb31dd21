import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.equipment.files.tables import read_table
from campaigns.equipment.models import Equipment, Upload
from campaigns.equipment.selectors import table_of
from campaigns.equipment.services import UPLOADS_EACH
from campaigns.store.models import Campaign

pytestmark = pytest.mark.django_db
GUN = {"game": "nomad", "name": "Bolt gun", "kind": "weapon", "concealment": "0"}


def url(page, *args):
    return reverse(f"admin:equipment_equipment_{page}", args=args)


def upload(client, text, game="nomad"):
    file = SimpleUploadedFile("gear.csv", text.encode())
    return client.post(url("import"), {"file": file, "game": game}, follow=True)


def confirm(client, preview):
    address = preview.redirect_chain[-1][0]
    return client.post(address, {"previewed": preview.context["plan"].digest}, follow=True)


@pytest.fixture
def secret():
    campaign = Campaign.objects.create(name="Private", game="nomad")
    return Equipment.objects.create(campaign=campaign, game="nomad", name="Doom key", kind="gear")


def test_an_administrator_adds_a_row_typed_as_in_a_file(admin_client):
    admin_client.post(url("add"), GUN | {"damage": "3D6 + 1", "cost": "Cr1,500", "far": "−2D"})
    gear = table_of(None).get(name="Bolt gun").gear()
    assert (gear.damage, gear.cost, gear.reach, gear.rate_of_fire) == ("3d6+1", 1500, {"far": -2}, 1)


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("damage", "3d", "how many sides"),
        ("damage", "9999d6", "too many dice"),
        ("cost", "-1", "out of range"),
        ("name", "knife", "already has"),
        ("name", "x" * 81, "at most 80"),
        ("game", "chess", "valid choice"),
    ],
)
def test_a_bad_value_is_refused_beside_its_field_and_kept(admin_client, column, text, cause):
    count = Equipment.objects.count()
    form = admin_client.post(url("add"), GUN | {column: text}).context["adminform"].form
    assert cause in form.errors[column][0]
    assert (form[column].value(), Equipment.objects.count()) == (text, count)


def test_editing_shows_only_the_rows_game_and_cannot_move_it_to_another(admin_client):
    knife = table_of(None).get(game="nomad", name="Knife")
    fields = admin_client.get(url("change", knife.pk)).context["adminform"].form.fields
    assert ("far" in fields, "ap" in fields) == (True, False)
    admin_client.post(url("change", knife.pk), GUN | {"game": "savage"})
    knife.refresh_from_db()
    assert (knife.name, knife.game) == ("Bolt gun", "nomad")


def test_an_export_holds_what_the_search_and_filters_leave(admin_client):
    for extension in ("csv", "xlsx"):
        file = admin_client.get(
            url("export", extension), {"q": "plates", "game": "nomad", "kind__exact": "armor"}
        )
        assert [row.values["name"] for row in read_table(file.content).rows] == ["Ceramic plates"]
    assert admin_client.get(url("export", "pdf")).status_code == 404
    assert admin_client.get(url("export", "csv"), {"nonsense": "1"}).status_code == 302


def test_a_campaigns_rows_cannot_be_seen_or_reached(admin_client, secret):
    pages = [
        url("changelist"),
        url("export", "csv"),
        *(url(page, secret.pk) for page in ("change", "delete", "history")),
    ]
    for page in pages:
        assert "Doom key" not in admin_client.get(page, {"q": "doom"}, follow=True).text
    chosen = {"_selected_action": secret.pk, "post": "yes"}
    for action in ("export_csv", "delete_selected"):
        assert "Doom key" not in admin_client.post(url("changelist"), chosen | {"action": action}).text
    admin_client.post(url("change", secret.pk), GUN)
    admin_client.post(url("delete", secret.pk), {"post": "yes"})
    confirm(admin_client, upload(admin_client, "name,kind\nDoom key,weapon\n"))
    secret.refresh_from_db()
    assert (secret.name, secret.kind) == ("Doom key", "gear")


def test_an_import_is_previewed_and_then_happens_once(admin_client):
    preview = upload(admin_client, "name,kind,cost,hue\n<b>Rope</b>,gear,5,red\nKnife,weapon,11,\n")
    assert "1 new, 1 changed" in preview.text
    assert "&lt;b&gt;Rope" in preview.text
    assert "“hue”" in preview.text
    assert not Equipment.objects.filter(name="<b>Rope</b>").exists()
    assert "Imported gear.csv" in confirm(admin_client, preview).text
    assert "imported already" in confirm(admin_client, preview).text
    assert table_of(None).get(name="<b>Rope</b>").cost == 5


def test_a_file_with_a_fault_cannot_be_imported(admin_client):
    preview = upload(admin_client, "name,kind\nRope,gear\nHat,hat\n")
    assert "Row 3, column kind" in preview.text
    assert "Nothing was saved" in confirm(admin_client, preview).text
    assert not Equipment.objects.filter(name="Rope").exists()


def test_a_preview_that_has_gone_stale_is_shown_again(admin_client):
    preview = upload(admin_client, "name,kind,cost\nKnife,weapon,11\n")
    table_of(None).filter(name="Knife").update(cost=12)
    again = confirm(admin_client, preview)
    assert "changed since that preview" in again.text
    assert again.context["plan"].changed[0].differences == [("Cost", "12", "11")]


@pytest.mark.parametrize(
    ("text", "field"), [("%PDF-1.7", "file"), ("", "file"), ("name,kind\nRope,gear", "game")]
)
def test_a_file_that_cannot_be_read_is_refused_beside_its_field(admin_client, text, field):
    assert list(upload(admin_client, text, game="").context["form"].errors) == [field]


def test_abandoned_previews_do_not_pile_up(admin_client):
    for _ in range(UPLOADS_EACH + 2):
        upload(admin_client, "name,kind\n")
    assert Upload.objects.count() == UPLOADS_EACH


def test_only_an_administrator_imports_or_exports(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("referee"))
    for page in (url("import"), url("export", "csv"), url("changelist")):
        assert client.get(page).status_code in (302, 403, 404)
