"""A file that is not Unicode is ambiguous. Its reader is told what was assumed, and can choose another."""

import json
import random
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaigns.equipment.files.encodings import ENCODINGS, Text, decode
from campaigns.equipment.selectors import table_of
from tests.campaigns.games.savage.statblocks.samples import CLEAN

SAMPLES = [
    ("Café", "cp1252"),
    ("Größe, ÉPÉE, 5 €, ½ kg, 10 m² – it’s Ødegård’s", "cp1252"),
    ("¿Cuánto? ¡Señor! Ação", "cp1252"),
    ("Größe für Café", "mac_roman"),
    ("Größe für Café", "cp850"),
    ("Příliš žluťoučký nůž", "cp1250"),
    ("Тяжёлый пистолет, нож и старая винтовка", "cp1251"),
    ("Βαρύ πιστόλι", "cp1253"),
    ("とても重いピストルと刀です", "cp932"),
    ("激光步枪", "gb18030"),
    ("雷射步槍", "big5"),
    ("레이저 권총", "cp949"),
    ("Nůž ★", "utf_16_le"),
    ("Nůž ★", "utf_16_be"),
]
CZECH = "name,kind,notes\nNůž,weapon,Ostrý\nRope,gear,\n".encode("cp1250")
NOT_WESTERN = "name,kind\nSíť,gear\n".encode("cp1250")  # Windows-1252 has no letter for ť's byte.


@pytest.mark.parametrize(("text", "encoding"), SAMPLES)
def test_an_old_encoding_keeps_its_letters(text, encoding):
    named = "" if encoding == "cp1252" else encoding
    assert decode(f"name,kind\n{text}".encode(encoding), named) == Text(f"name,kind\n{text}", encoding)


def test_each_encoding_on_offer_has_a_sample():
    assert {encoding for _, encoding in SAMPLES} == set(ENCODINGS)


@pytest.mark.parametrize(
    ("encoding", "words", "assumed"),
    [
        *[
            (each, "— – − × ½ ★ → “x” é Épée 🙂 • … ° € 北 Ж", "")
            for each in ("utf-8", "utf-8-sig", "utf-16")
        ],
        ("cp1252", "Größe Café ½ – 5€ it’s m² “x” ÉPÉE Ação ¡Sí! × —", "cp1252"),
    ],
)
def test_short_files_full_of_symbols_are_read_right(encoding, words, assumed):
    pick = random.Random(1)
    for _ in range(100):
        rows = [",".join(pick.choices(words.split(), k=3)) for _ in range(pick.choice([1, 2, 30]))]
        text = "\n".join(["name,kind,notes", *rows])
        assert decode(text.encode(encoding)) == Text(text, assumed)


def preview(table, data):
    client = table.client()
    sent = client.post(table.url("equipment_import"), {"file": SimpleUploadedFile("gear.csv", data)})
    return client, sent["Location"]


def chooser(client, url):
    found = re.search('<form[^>]*id="encoding-choice".*?</form>', client.get(url).text, re.DOTALL)
    return unescape(found[0]) if found else ""


def test_the_preview_names_the_encoding_shows_what_depends_on_it_and_imports_the_one_chosen(nomad):
    client, url = preview(nomad, CZECH)
    shown = chooser(client, url)
    assert re.findall("<strong>(.*?)</strong>", shown) == ["Nùž", "Ostrý"]
    assert re.findall('<option value="(.*?)"', shown) == list(ENCODINGS)
    assert "selected>Western (Windows-1252)" in shown

    url += "&encoding=cp1250"
    assert re.findall("<strong>(.*?)</strong>", chooser(client, url)) == ["Nůž", "Ostrý"]
    client.post(url, {"previewed": client.get(url).context["plan"].digest})
    assert sorted(table_of(nomad.campaign).values_list("name", flat=True)) == ["Nůž", "Rope"]


def test_a_file_that_is_not_western_gets_only_the_choice(nomad):
    client, url = preview(nomad, NOT_WESTERN)
    assert "cannot be read as Western (Windows-1252)" in chooser(client, url)
    assert 'value="Import"' not in client.get(url).text
    client.post(url, {"previewed": ""})
    assert not table_of(nomad.campaign).exists()
    assert "<strong>Síť</strong>" in chooser(client, f"{url}&encoding=cp1250")
    assert client.get(f"{url}&encoding=rot13").status_code == 404


def test_a_unicode_file_is_not_asked_about(nomad):
    assert chooser(*preview(nomad, CZECH.decode("cp1250").encode())) == ""


@pytest.fixture
def run(tmp_path, capsys):
    def dry_run(command, data, *options):
        (file := tmp_path / "file.txt").write_bytes(data)
        call_command(command, file, "--dry-run", *options)
        printed = capsys.readouterr()
        return json.loads(printed.out), printed.err

    return dry_run


def test_import_equipment_says_what_it_assumed_and_takes_another_encoding(run):
    _, notice = run("import_equipment", CZECH, "--game=nomad")
    assert [w for w in ("Windows-1252", "“Nùž”", "--encoding", *ENCODINGS) if w not in notice] == []
    rows, notice = run("import_equipment", CZECH, "--game=nomad", "--encoding=windows-1250")
    assert (rows[0]["name"], notice) == ("Nůž", "")
    with pytest.raises(CommandError, match=r"cannot be read as Western.*--encoding: cp1252"):
        run("import_equipment", NOT_WESTERN, "--game=nomad")


def test_import_statblock_does_the_same(run):
    data = CLEAN.replace("Ferro", "Dvořák").encode("cp1250")
    assert "Dvoøák" in run("import_statblock", data)[1]
    block, notice = run("import_statblock", data, "--encoding=cp1250")
    assert (block["name"], notice) == ("Dock Boss Dvořák", "")


@pytest.mark.parametrize("name", ["klingon", "rot13", "base64"])
def test_what_is_no_encoding_of_text_is_refused(run, name):
    with pytest.raises(CommandError, match=f"no encoding called “{name}”"):
        run("import_equipment", CZECH, "--game=nomad", f"--encoding={name}")
