"""An invented export in the site's layout, and the steps by which a person imports one."""

import json
from io import BytesIO
from pathlib import Path

from campaigns.engine.characters import Character
from campaigns.features.transfer.character_files import dry_run
from tests.forms import Form

ZOE = Path(__file__).with_name("zoe.json")


def zoe(**changes):
    return json.loads(ZOE.read_bytes()) | changes


def plain(**changes):
    """Her dice, with no ability and no gear."""
    export = zoe(paceTotal=6, parryTotal=6, toughnessTotal=5, armorValue=0, size=0, benniesMax=3)
    named(export["skills"], "Healing")["value"] = "d8"
    return export | {name: [] for name in ("edges", "hindrances", "weapons", "armor", "gear")} | changes


def names(*entries):
    return [{"name": name, "description": "BOOKTEXT"} for name in entries]


def named(things, name):
    return next(each for each in things if each["name"] == name)


def as_file(export):
    return export if isinstance(export, bytes) else json.dumps(export).encode()


def doubts(export):
    """By field. Gear that the tables lack is no matter here."""
    found = {}
    for doubt in dry_run(as_file(export))["doubts"]:
        if not doubt["text"].startswith("Not in the equipment tables"):
            found[doubt["field"]] = f"{found.get(doubt['field'], '')} {doubt['text']}".strip()
    return found


def upload(table, export, by=None, follow=False, **more):
    sent = {"file": BytesIO(as_file(export)), **more}
    return table.client(by).post(table.url("import_character"), sent, follow=follow)


def form_on(table, page, by=None):
    html = page.text[page.text.index('<form id="bring_character') :]
    return Form(table.client(by), html[: html.index("</form>")])


def brought(table, export, by=None, **corrections):
    answer = form_on(table, upload(table, export, by), by).send(**corrections)
    assert "HX-Redirect" in answer, answer.text
    return max(table.state.all(Character), key=lambda each: each.id)


def item(sheet, name):
    return next(each for each in sheet.items.values() if each.name == name)


def adjustments(sheet):
    return sheet.base_pace - 6, sheet.parry_adjustment, sheet.toughness_adjustment, sheet.armor_adjustment
