import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.campaigns.features.transfer.test_version_1 import fixture
from tests.campaigns.games.savage.savaged_us.exports import ZOE, adjustments, as_file, upload, zoe

WHOLE = ZOE.read_bytes()
NEITHER = "not a Voidscreen character file, nor an export from savaged.us"
WRONG = {
    "empty": (b" \n", "This file is empty"),
    "pdf": (b"%PDF-1.7\n", NEITHER),
    "html": (b"\n<!DOCTYPE html><p>Zoe", NEITHER),
    "list": (b"[" + WHOLE + b"]", NEITHER),
    "other": (b'{"name": "Zoe", "skills": []}', NEITHER),
    "no dice": (as_file(zoe(attributes=[])), "has no attributes"),
    "campaign": (b'{"format": "voidscreen-campaign"}', "a whole campaign"),
    "save": (b'{"attribute_assignments": {}, "edges": [12]}', "own save file"),
    "cut": (WHOLE[:3000], "cut short"),
    "large": (WHOLE + b" " * 10 * 2**20, "10 MB at most"),
    "deep": (WHOLE[:-2] + b', "x": ' + b"[" * 40 + b"1" + b"]" * 40 + b"}", "nested more than 32"),
    "deeper": (b'{"x": ' + b"[" * 100_000, "nested more than 32"),
    "crowded": (as_file(zoe(edges=[{"name": "Luck"}] * 101)), "length <= 100 - at `$.edges`"),
    "die": (WHOLE.replace(b'"dieValue": 8', b'"dieValue": 7', 1), "gives Agility a d7"),
    "type": (as_file(zoe(paceTotal="fast")), "at `$.paceTotal`"),
}


@pytest.fixture
def run(tmp_path):
    def command(data, *options, name="import_character"):
        (path := tmp_path / "file").write_bytes(data)
        call_command(name, str(path), *options, stdout=(out := StringIO()), stderr=(err := StringIO()))
        return out.getvalue(), err.getvalue()

    return command


def test_a_dry_run_needs_no_database_and_prints_a_stat_blocks_keys(run):
    block = b"Ana\nAttributes: Agility d6\nAdvances: 5\nGear: Knife (Str+d4)"
    pasted = json.loads(run(block, "--dry-run", name="import_statblock")[0])
    printed = json.loads(run(WHOLE, "--dry-run")[0])
    assert (list(printed), list(printed["gear"][0])) == (list(pasted), list(pasted["gear"][0]))
    assert [printed[key] for key in ("pace", "parry", "toughness", "armor", "bennies")] == [8, 7, 7, 1, 4]
    assert (printed["attributes"]["agility"], printed["skills"]["healing"]) == ("d8", "d8")


@pytest.mark.parametrize("swade", [True, False])
def test_a_novices_dry_run_has_just_the_keys_of_any_stat_blocks(run, swade):
    pasted = json.loads(run(b"Ana\nAttributes: Agility d6", "--dry-run", name="import_statblock")[0])
    novice = zoe(rankName="Novice", advancesCount=0, swade=swade)
    assert list(json.loads(run(as_file(novice), "--dry-run")[0])) == list(pasted)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_windows_saved_again_reads_the_same(run, encoding):
    saved = WHOLE.decode().replace("\n", "\r\n").encode(encoding)
    assert run(saved, "--dry-run") == run(WHOLE, "--dry-run")


def test_a_dry_run_reads_our_own_files_of_either_system(run):
    savage, nomad = (json.loads(run(fixture(f"{g}-character"), "--dry-run")[0]) for g in ("savage", "nomad"))
    assert savage.keys() == json.loads(run(WHOLE, "--dry-run")[0]).keys() - {"advances"}
    assert (savage["name"], nomad["name"]) == ("Vega", "Vega")
    assert {"combat", "talents", "gear", "money", "not_automated"} <= nomad.keys()


def test_the_command_saves_either_kind_of_file_and_says_what_it_doubts(swade, run):
    out, err = run(as_file(zoe(wealthFormatted="$16.14", wounds=1)), "--campaign", "test campaign")
    assert out == "Zoë Marrow is a player character of Test campaign.\n"
    assert all(
        text in err for text in ("are left behind", "Left behind: Wounds: 1", "Doubtful: The export also")
    )
    (sheet,) = swade.state.party()
    assert (sheet.pace, sheet.parry, sheet.toughness, adjustments(sheet)) == (8, 7, 7, (0, 0, 0, 0))
    out, err = run(fixture("savage-character"), "--campaign", str(swade.campaign.pk), "--role", "library")
    assert (out, "converted from Deluxe" in err) == ("Vega is in the NPC library of Test campaign.\n", True)


def test_the_command_does_not_drop_undone_actions(swade, run):
    for name in ("Ana", "Bo"):
        swade.add(name)
    swade.undo()
    swade.undo()
    with pytest.raises(CommandError, match="First redo them"):
        run(WHOLE, "--campaign", "Test campaign")


@pytest.mark.parametrize("kind", WRONG)
def test_a_wrong_file_is_refused_with_its_cause_and_nothing_is_saved(swade, run, kind):
    (data, cause), before = WRONG[kind], swade.snapshot()
    for options in (["--dry-run"], ["--campaign", "Test campaign"]):
        with pytest.raises(CommandError) as refusal:
            run(data, *options)
        assert cause in str(refusal.value)
    page = upload(swade, data, swade.player())
    assert (page.status_code, cause.replace("<", "&lt;") in page.text) == (422, True)
    assert swade.snapshot() == before


def test_an_export_is_refused_in_a_campaign_of_another_game(nomad):
    assert "This character is for Savage Worlds, and the campaign is" in upload(nomad, zoe()).text
    assert "savaged.us" not in nomad.client().get(nomad.url("import_character")).text
