import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY
from campaigns.engine.gear import Gear
from campaigns.features.clock.rules import MoveClock
from campaigns.features.notes.services import read_note
from campaigns.features.transfer.imports import import_character
from campaigns.store import undo
from hazards.radiation.rules.fields import CreateField
from hazards.radiation.rules.state import Exposure, Mutation
from tests.campaigns.features.transfer.files import exported, failing_pages
from tests.forms import Fields
from tests.table import Table


def download(table, id, viewer=None):
    return table.client(viewer).get(table.url("export_character", id)).content


def waits(table, id):
    state = table.state
    return [(due.what, due.at - state.now) for due in upcoming(state) if due.who == id]


@pytest.mark.parametrize("days", [0, 40])
def test_a_character_arrives_with_all_that_is_due_as_far_off_as_it_was(table, days):
    file, other = download(table, table.vega), Table(table.campaign.game)
    if days:
        other.do(MoveClock(seconds=days * DAY))
    vega = import_character(other.referee, file).added[0].id
    assert len(waits(other, vega)) == 4  # The effect, the pill, the check and the mutation.
    assert waits(other, vega) == waits(table, table.vega)
    assert other.state.all(Exposure)[0].points == 12
    assert (other[vega].in_hand.name, other[vega].money) == ("Boarding axe", 70.25)
    assert read_note(other.campaign, vega, secret=True) == "Rook is her brother."
    assert download(other, vega) == file
    assert failing_pages(other) == {}


def test_a_players_file_has_the_sheet_and_none_of_the_referees_secrets(table):
    text = download(table, table.vega, table.owner).decode()
    file, whole = json.loads(text), json.loads(download(table, table.vega))
    assert file == whole | {"records": [], "referee_notes": ""}
    assert file["notes"] == "Owes Cr400 to Zoë."
    assert table.state.all(Mutation)[0].name not in text


def test_a_character_with_forty_items_arrives_in_a_new_campaign_with_all_of_them(nomad):
    names = [f"Keepsake {n}" for n in range(40)]
    vega = nomad.add("Vega", [Gear(name=name) for name in names])
    arrived = import_character(Table("nomad").referee, download(nomad, vega)).added[0]
    assert [item.name for item in arrived.items.values()] == names


def test_a_hoarder_whose_file_is_over_two_megabytes_arrives_whole(nomad):
    vega = nomad.add("Vega", [Gear(name=f"Tome {n}", notes="é" * 2000) for n in range(500)])
    file = download(nomad, vega)
    assert len(file) > 2 * 2**20
    assert len(import_character(Table("nomad").referee, file).added[0].items) == 500


def test_a_players_file_names_no_item_that_he_is_not_offered(duel):
    assert not duel.campaign.equipment.get(name="Café crate").offered
    assert "crate" not in download(duel, duel.vega, duel.owner).decode()


def test_fields_and_what_lasts_for_a_fight_are_left_behind(nomad):
    vega = nomad.add("Vega")
    nomad.do(CreateField(name="Reactor", points=3, targets=[vega]), [1, 1])
    for ends in ("turn", "fight", "hand"):
        nomad.do(AddEffect(targets=[vega], name=f"Until {ends}", ends=ends))
    file = json.loads(download(nomad, vega))
    assert [effect["name"] for effect in file["character"]["effects"].values()] == ["Until hand"]
    assert [(record["stays"], record["scenes"]) for record in file["records"]] == [({}, [])]


def test_importing_a_character_is_one_undo_and_redo_brings_his_notes_back(duel):
    before = duel.snapshot()
    twin = import_character(duel.referee, download(duel, duel.vega), "npc").added[0]
    assert (twin.name, twin.role) == ("Vega 2", "npc")
    assert not twin.items.keys() & duel[duel.vega].items.keys()
    assert duel.undo()[0].title == "Import Vega"
    assert duel.snapshot() == before
    undo.redo(duel.referee)
    assert read_note(duel.campaign, duel[twin.id].id, secret=False) == "Owes Cr400 to Zoë."


def test_the_page_imports_once_however_often_its_form_is_sent(duel):
    file, client = download(duel, duel.rook), duel.client()
    for _ in range(2):
        sent = {"file": SimpleUploadedFile("rook.json", file), "role": "library", "key": "the-same-form"}
        assert client.post(duel.url("import_character"), sent).status_code == 302
    assert duel.campaign.records.filter(shelf="library", name__startswith="Rook").count() == 1


def test_the_same_form_sent_again_with_another_role_says_so_and_can_then_be_sent_anew(duel):
    file, client = download(duel, duel.rook), duel.client()

    def send(role, key):
        sent = {"file": SimpleUploadedFile("rook.json", file), "role": role, "key": key}
        return client.post(duel.url("import_character"), sent)

    send("npc", "the-same-form")
    refused = send("library", "the-same-form")
    assert "Your first try did go through" in refused.text
    assert send("library", Fields(refused.text).values["key"]).status_code == 302
    assert duel.campaign.records.filter(shelf="library", name="Rook").count() == 1


def test_an_import_asks_before_it_drops_several_undone_actions(nomad):
    file, client = download(nomad, nomad.add("Vega")), nomad.client()
    assert "undone actions" not in client.get(nomad.url("import_character")).text
    for name in ("Rook", "Kit"):
        nomad.add(name)
    nomad.undo()
    nomad.undo()
    assert "drop the 2 undone actions" in client.get(nomad.url("import_character")).text

    def send(**more):
        return client.post(
            nomad.url("import_character"), {"file": SimpleUploadedFile("v.json", file), **more}
        )

    assert (send().status_code, undo.rewinding(nomad.campaign)) == (422, 2)
    assert (send(confirmed="on").status_code, undo.rewinding(nomad.campaign)) == (302, 0)


def test_a_dead_hero_stays_dead_as_himself_and_is_whole_as_a_library_npc(nomad):
    file = download(nomad, nomad.add("Vega", state="dead", standing={"parry": "never"}))
    himself, pattern = (import_character(nomad.referee, file, role).added[0] for role in (None, "library"))
    assert (himself.state, himself.standing) == ("dead", {"parry": "never"})
    assert (pattern.state, pattern.standing) == ("up", {})


def first(things):
    return next(iter(things.values()))


FAULTS = {
    "is for Savage Worlds": lambda file: file.update(game="savage"),
    "belongs to Savage Worlds": lambda file: file["character"].update(kind="savage.character"),
    "no character with a name": lambda file: file["character"].update(name=" "),
    "Expected `int`, got `str`": lambda file: file["character"].update(combat="3"),
    "not a dice expression": lambda file: first(file["character"]["items"])["gear"].update(damage="lots"),
    "NUL": lambda file: file.update(notes="\0"),
    "note is too long": lambda file: file.update(referee_notes="x" * 20_001),
    "cannot bring a record": lambda file: file["records"].append({"kind": "fight", "id": 99}),
    "refers to character 77": lambda file: file["records"][0].update(character=77),
    "refers to encounter 5": lambda file: file["records"][0].update(scenes=[5]),
    "two records of radiation": lambda file: file["records"].append(file["records"][0] | {"id": 99}),
    "an id of their own": lambda file: file["records"][0].update(id=1),
    "unknown field": lambda file: file["character"].update(psionics=3),
    "10 MB at most": lambda file: file.update(notes="x" * 10 * 2**20),
    "too much to be read at once": lambda file: file["character"].update(talents=[[]] * 500_000),
}


def test_a_faulty_character_file_is_refused_with_its_cause_and_nothing_is_saved(duel):
    sound, before = download(duel, duel.vega), exported(duel)
    for cause, spoil in FAULTS.items():
        spoil(file := json.loads(sound))
        with pytest.raises(Refused, match=cause):
            import_character(duel.referee, json.dumps(file).encode())
    with pytest.raises(Refused, match="whole campaign's file"):
        import_character(duel.referee, before)
    assert exported(duel) == before
