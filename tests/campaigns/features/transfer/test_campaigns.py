import io
import json
import os
import stat
from datetime import timedelta
from unittest import mock

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.rolls import RollDice, RollTrait
from campaigns.equipment.models import Equipment
from campaigns.equipment.selectors import catalogue
from campaigns.features.clock.rules import MoveClock
from campaigns.features.notes.services import write_note
from campaigns.features.transfer import exports, imports
from campaigns.features.transfer.adventures import FiledAdventure, FiledScene
from campaigns.features.transfer.files.schema import (
    CAMPAIGN,
    MOST_BYTES,
    FiledDraft,
    FiledEntry,
    FiledIllustration,
    FiledNote,
    FiledPage,
    FiledPicture,
    FiledPortrait,
)
from campaigns.management.commands import export_campaign
from campaigns.store import services, undo
from campaigns.store.campaigns import update_campaign
from campaigns.store.models import Campaign, SheetLink
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import EndFight
from hazards.radiation.rules.state import Exposure
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.table import Table, account, signed_in

# Each with the columns that stay behind, or that import works out again.
EXPORTED = {
    "Entry": (FiledEntry, {"key"}),
    "Draft": (FiledDraft, {"key", "member", "after"}),
    "Note": (FiledNote, set()),
    "JournalEntry": (FiledPage, {"key", "owner", "on_screens_since"}),
    "Illustration": (FiledIllustration, {"entry"}),
    "Portrait": (FiledPortrait, set()),
    "Picture": (FiledPicture, {"digest", "width", "height", "length"}),
    "Adventure": (FiledAdventure, {"key"}),
    "AdventureScene": (FiledScene, {"key", "adventure", "position"}),
    "Attachment": None,
    "Rendition": None,
    "StoredRecord": None,
    "StoredEvent": None,
    "Equipment": None,
    "AbilityRow": None,
}
LEFT_OUT = {
    "Membership": "an account",
    "Seat": "an account",
    "Removal": "an account",
    "DismissedCall": "an account",
    "CharacterDraft": "an account",
    "Invitation": "a token",
    "ReturnCode": "a token",
    "SheetLink": "a token",
    "ScreenLink": "a token",
    "TableChange": "a way back from recent edits, on this server",
    "Upload": "a preview that was never imported",
    "ChangedFigure": "a notice, which is shown once",
    "Mention": "worked out from the events",
    "Rehearsal": "an estimate, which can be run again",
}


def belongs_to_a_campaign(model):
    parents = [
        field.related_model for field in model._meta.fields if field.related_model not in (None, model)
    ]
    return Campaign in parents or any(map(belongs_to_a_campaign, parents))


def test_everything_that_belongs_to_a_campaign_is_exported_or_left_out_on_purpose():
    models = {model.__name__: model for model in apps.get_models() if belongs_to_a_campaign(model)}
    assert set(models) == set(EXPORTED) | set(LEFT_OUT)
    for name, (filed, behind) in ((name, how) for name, how in EXPORTED.items() if how):
        columns = {field.name for field in models[name]._meta.fields} - {"id", "campaign"}
        assert columns - set(filed.__struct_fields__) == behind


def test_a_campaign_exported_mid_fight_with_a_pill_pending_plays_on_as_the_original_does(table):
    file = exported(table)
    copy = Imported(file)
    assert exported(copy) == file
    assert failing_pages(copy) == {}
    (exposure,) = copy.state.all(Exposure)
    assert (exposure.points, exposure.pill.lands_at > copy.state.now) == (12, True)

    for each in (table, copy):
        if each.campaign.game == "nomad":
            each.answer("high", [6, 5])
            each.answer("no")
        else:
            each.answer("yes", [5, 1])
        each.do(EndFight(fight=table.fight))
        each.do(MoveClock(seconds=exposure.pill.lands_at - each.state.now))
    assert copy.snapshot() == table.snapshot()
    assert copy.state.all(Exposure)[0].points == 8
    assert copy[table.vega].wounds == 0


def test_redo_and_amend_work_after_an_import_with_the_same_dice(duel):
    copy = Imported(exported(duel))
    assert undo.redo(copy.referee).title == undo.next_to_redo(duel.campaign).title
    copy.undo()
    attack = Attack(who=duel.rook, target=duel.vega, modifier=2)
    assert services.amend(copy.referee, undo.top(copy.campaign).number, attack).entry
    assert copy.prompt.data["total"] == duel.prompt.data["total"] + 2


def test_a_roll_made_while_actions_wait_to_be_redone_leaves_them_waiting_after_an_import(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook")
    nomad.undo()
    nomad.undo()
    nomad.do(RollDice(dice="1d6"), [4])
    copy = Imported(exported(nomad))
    undo.redo(copy.referee)
    undo.redo(copy.referee)
    assert [hero.id for hero in copy.state.party()] == [vega, rook]


def test_a_roll_can_be_bought_again_with_a_benny_after_an_import(savage):
    mara = savage.add("Mara", wild_card=True)
    (event,) = savage.do(RollTrait(who=mara, trait="Vigor"), [1, 2]).events
    copy = Imported(exported(savage))
    outcome = services.reroll(copy.referee, undo.top(copy.campaign).number, event.rolls[0].request.name)
    assert copy.finish(outcome, [5, 1]).events[-1].rolls[0].total == 5
    assert copy[mara].bennies == 2


def test_a_roll_that_waits_for_real_dice_is_typed_after_an_import(duel):
    copy = Imported(exported(duel))
    outcome = copy.finish(services.Outcome(draft=copy.campaign.drafts.get()), [2, 6])
    assert outcome.events[0].rolls[0].total == 8


def test_an_amendment_that_waits_for_real_dice_is_finished_after_an_import(duel):
    attack = Attack(who=duel.rook, target=duel.vega, advantage=1)
    assert services.amend(duel.referee, undo.top(duel.campaign).number, attack).draft
    copy = Imported(exported(duel))
    copy.finish(services.Outcome(draft=copy.campaign.drafts.get(holds_play=True)), [3, 3, 6])
    assert copy.prompt.data["total"] == duel.prompt.data["total"] + 3


def test_the_file_has_no_password_token_or_key_and_its_authors_are_names(duel):
    user = duel.member.user
    user.set_password("seven moons of ice")
    user.save()
    link = SheetLink.objects.create(campaign=duel.campaign, character=duel.vega)
    keys = [*duel.campaign.entries.values_list("key", flat=True), duel.campaign.drafts.get().key]
    text = exported(duel).decode()
    assert [secret for secret in (user.password, link.token, *keys) if secret in text] == []

    copy = Imported(text.encode())
    assert set(copy.campaign.entries.values_list("author", flat=True)) == {"referee"}
    assert set(copy.campaign.journal.values_list("author", "owner")) == {("player", None), ("referee", None)}
    assert not copy.campaign.seats.exists()
    assert not copy.campaign.sheet_links.exists()


def test_equipment_comes_along_and_the_shared_tables_never_change(duel):
    file, before = exported(duel), catalogue(duel.campaign)
    shared = Equipment.objects.filter(campaign=None, game="nomad")
    shared.filter(name="Knife").update(damage="9d6")
    shared.filter(name="Commlink").delete()
    tables = list(shared.values())

    copy = Imported(file)
    assert list(shared.values()) == tables
    assert {row.name for row in copy.campaign.equipment.all()} == {
        "Boarding axe",
        "Café crate",
        "Commlink",
        "Knife",
    }
    assert catalogue(copy.campaign) == before
    assert exported(copy) == file


def test_an_item_that_players_are_not_offered_stays_so_and_an_older_files_items_are_offered(duel):
    duel.campaign.equipment.filter(name="Boarding axe").update(offered=True)
    file = json.loads(exported(duel))
    offers = Imported(file).campaign.equipment.values_list("name", "offered")
    assert dict(offers) == {"Boarding axe": True, "Café crate": False}

    for row in file["equipment"]:
        del row["offered"]
    offers = Imported(file).campaign.equipment.values_list("name", "offered")
    assert dict(offers) == {"Boarding axe": True, "Café crate": True}


def test_items_whose_names_only_sqlite_tells_apart_both_arrive(nomad):
    file = json.loads(exported(nomad))
    file["equipment"] += [{"name": "ip"}, {"name": "İp"}]
    names = {row.name for row in Imported(file).campaign.equipment.all()}
    assert names == {"ip", "İp 2" if connection.vendor == "postgresql" else "İp"}


def test_notes_and_log_lines_about_a_character_whose_making_was_undone_come_along(nomad):
    ghost = nomad.add("Ghost")
    write_note(nomad.campaign, ghost, "Might return.", secret=True)
    nomad.undo()
    copy = Imported(exported(nomad))
    assert copy.add("Newcomer") > ghost
    assert copy.campaign.notes.get().subject == ghost


@pytest.mark.parametrize(
    "damage", [{"facts": {"doses": 1, "after": None}}, {"kind": "flew"}, {"clock": "noon"}]
)
def test_a_campaign_with_a_damaged_event_still_moves_with_its_changes_and_its_undo(duel, damage):
    dose = duel.campaign.events.get(body__kind__startswith="hazard.dosed")
    dose.body |= damage
    dose.save()
    copy = Imported(exported(duel))
    note = copy.campaign.events.get(number=dose.number)
    assert (note.secret, note.changes) == (True, dose.changes)
    kept = json.loads(note.body["facts"]["text"].removeprefix("This event could not be read: "))
    assert kept == dose.body | {"rolls": dose.rolls}
    assert copy.snapshot() == copy.folded() == duel.snapshot()


def test_play_during_an_export_is_not_in_the_file(duel):
    before, file = exported(duel), io.BytesIO()

    def play_on(*parts):
        duel.undo()
        duel.do(CopyCharacter(who=duel.rook, role="npc"))
        write_file(*parts)

    write_file = exports.write_file
    with mock.patch.object(exports, "write_file", play_on):
        exports.write_campaign(duel.campaign, file)
    assert file.getvalue() == before != exported(duel)


def test_a_log_longer_than_one_batch_keeps_its_order(duel):
    file = exported(duel)
    with (
        mock.patch.object(exports, "ENTRIES_AT_ONCE", 4),
        mock.patch.multiple(imports, EVENTS_AT_ONCE=3, BYTES_AT_ONCE=5000),
    ):
        copy = Imported(file)
        assert exported(copy) == file
    assert copy.do(RollDice(dice="1d6"), [1]).entry.number == len(json.loads(file)["log"]) + 1


def test_an_import_that_fails_while_saving_leaves_nothing(duel):
    file = exported(duel)
    with (
        mock.patch.object(imports, "save_records", side_effect=OperationalError),
        pytest.raises(OperationalError),
    ):
        Imported(file)
    assert Campaign.objects.get() == duel.campaign


def test_an_import_that_was_killed_is_cleared_away_by_a_later_one(duel):
    killed, running = (Campaign.objects.create(name=name, game="nomad") for name in ("Killed", "Running"))
    duel.campaign.memberships.all().delete()
    Campaign.objects.exclude(pk=running.pk).update(created_at=timezone.now() - timedelta(days=2))
    copy = Imported(exported(duel))
    assert set(Campaign.objects.all()) == {duel.campaign, running, copy.campaign}
    assert killed.pk != copy.campaign.pk


def test_an_archived_campaign_downloads_and_its_copy_is_ready_to_play(duel):
    update_campaign(duel.campaign, archived=True, name='Zoë\'s "Drift" / Road')
    response = duel.client().get(duel.url("export_campaign"))
    assert response["Content-Type"] == "application/json"
    assert response["Content-Disposition"].startswith("attachment; filename*=utf-8''zo%C3%ABs-drift-road-")
    copy = Imported(response.getvalue())
    assert (copy.campaign.name, copy.campaign.archived) == ('Zoë\'s "Drift" / Road', False)


def upload(client, data, **fields):
    return client.post("/campaigns/import/", {"file": SimpleUploadedFile("drift.json", data), **fields})


def test_a_file_that_is_sent_twice_from_one_form_makes_one_campaign(duel):
    user = account("importer", is_referee=True)
    client, file = signed_in(user), exported(duel)
    first, second = (upload(client, file, key="the-same-form") for _ in range(2))
    assert first.url == second.url == user.memberships.get().campaign.get_absolute_url()
    assert upload(client, file, key="another-form").url != first.url


def test_a_refused_file_is_explained_beside_the_field(duel):
    response = upload(duel.client(), exported(duel)[:-500])
    assert response.status_code == 422
    assert response.context["form"].errors == {
        "file": ["This file is cut short. Export it again. Nothing was imported."]
    }


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


def test_the_command_line_imports_for_the_only_referee_or_says_what_to_do(duel, tmp_path):
    path = tmp_path / "drift.json"
    run("export_campaign", "test CAMPAIGN", path)
    assert path.read_bytes() == exported(duel)
    assert "Test campaign (Faster Than Light: Nomad) can be imported" in run(
        "import_campaign", path, "--dry-run"
    )
    assert Campaign.objects.count() == 1
    assert "Imported Test campaign for referee, at /c/" in run("import_campaign", path)

    second = account("second", is_referee=True)
    with pytest.raises(CommandError, match=r"several referees\. Give --referee one of: referee, second"):
        run("import_campaign", path)
    with pytest.raises(CommandError, match="No referee is called “player”"):
        run("import_campaign", path, "--referee", "player")
    run("import_campaign", path, "--referee", "Second")
    assert second.memberships.get().role == "referee"

    User.objects.update(is_referee=False)
    with pytest.raises(CommandError, match="no referee's account yet"):
        run("import_campaign", path)
    assert Campaign.objects.count() == 3


def test_a_campaign_past_the_size_limit_comes_back_by_the_command_that_the_refusal_names(duel, tmp_path):
    path = tmp_path / "long.json"
    run("export_campaign", duel.campaign.pk, path)
    with mock.patch.dict(MOST_BYTES, {CAMPAIGN: 1000}):
        with pytest.raises(CommandError, match="import_campaign FILE --any-size"):
            run("import_campaign", path)
        assert "can be imported" in run("import_campaign", path, "--any-size", "--dry-run")
        run("import_campaign", path, "--any-size")
    assert exported(Table.at(Campaign.objects.latest("pk"))) == path.read_bytes()
    assert Campaign.objects.count() == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes.")
def test_nobody_else_can_read_an_export_from_its_first_byte(duel, tmp_path):
    modes = []

    def write(campaign, output):
        modes.append(stat.S_IMODE(os.fstat(output.fileno()).st_mode))
        exports.write_campaign(campaign, output)

    umask = os.umask(0)
    try:
        with mock.patch.object(export_campaign, "write_campaign", write):
            run("export_campaign", duel.campaign.pk, tmp_path / "drift.json")
    finally:
        os.umask(umask)
    assert modes == [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600]


def test_an_export_has_no_name_until_it_is_whole_and_one_that_fails_leaves_nothing(duel, tmp_path):
    path = tmp_path / "drift.json"

    def fill_the_disk(campaign, output):
        output.write(b"{")
        assert not path.exists()
        raise OSError(28, "No space left on device")

    with (
        mock.patch.object(export_campaign, "write_campaign", fill_the_disk),
        pytest.raises(CommandError, match="No space left"),
    ):
        run("export_campaign", duel.campaign.pk, path)
    assert list(tmp_path.iterdir()) == []


def test_the_command_line_never_overwrites_a_file_nor_guesses_a_campaign(duel, tmp_path):
    path = tmp_path / "kept.json"
    path.write_text("Precious")
    with pytest.raises(CommandError, match="File exists"):
        run("export_campaign", duel.campaign.pk, path)
    assert path.read_text() == "Precious"
    Imported(exported(duel))
    with pytest.raises(CommandError, match="Several campaigns are called"):
        run("export_campaign", "Test campaign", tmp_path / "new.json")
