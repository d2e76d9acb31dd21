"""A step can change the shape of anything stored, in a database or in a file, and undo still works.

Each test plays today, writes the result back into a made-up older shape, and upgrades that.
"""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import JSONField

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import Refused
from campaigns.features.transfer.exports import as_text, character_file
from campaigns.features.transfer.imports import import_character
from campaigns.store import services, undo
from campaigns.store.checks import faults_in
from campaigns.store.models import Campaign
from campaigns.store.upgrades import chain
from campaigns.store.upgrades.chain import FORMAT
from campaigns.store.upgrades.database import require_up_to_date
from campaigns.store.upgrades.step import Step
from campaigns.visibility.log import LogFilter, log_page
from tests.campaigns.features.transfer.files import Imported, exported
from tests.campaigns.store.upgrades.older import upgrade_from
from tests.table import Table

OLDER = FORMAT - 1
OLD_NAMES = {
    '"stamina"': '"hits"',
    '"deal_damage"': '"smite"',
    '"damage.dealt"': '"smitten"',
    '"cause"': '"why"',
}


class Rename(Step):
    kinds = ("nomad.character",)

    def record(self, record):
        record["stamina"] = record.pop("hits")

    def command(self, entry):
        if entry["command"] == "smite":
            entry["command"], entry["inputs"]["cause"] = "deal_damage", entry["inputs"].pop("why")

    def event(self, event):
        if event["kind"] == "smitten":
            event["kind"], event["facts"]["cause"] = "damage.dealt", event["facts"].pop("why")


def last_step_is(monkeypatch, step):
    monkeypatch.setattr(chain, "STEPS", (*chain.STEPS[:-1], step))


def in_old_words(value):
    text = json.dumps(value)
    for new, old in OLD_NAMES.items():
        text = text.replace(new, old)
    return json.loads(text)


def make_older(table):
    campaign = table.campaign
    campaign.entries.filter(command="deal_damage").update(command="smite")
    for rows in (campaign.records, campaign.entries, campaign.events, campaign.drafts):
        for row in rows.all():
            for column in row._meta.fields:
                if isinstance(column, JSONField):
                    setattr(row, column.name, in_old_words(getattr(row, column.name)))
            row.save()
    campaign.events.update(words="")


def older_file(data):
    return json.dumps(in_old_words(json.loads(data)) | {"version": OLDER}).encode()


@pytest.fixture
def table(nomad, monkeypatch):
    """Vega has been hurt twice, and a third time that was undone. A fourth waits for its second die."""
    last_step_is(monkeypatch, Rename)
    nomad.vega, rook = nomad.add("Vega"), nomad.add("Rook")
    for damage in "123":
        nomad.do(DealDamage(targets=[nomad.vega], damage=damage, cause="Shrapnel"))
    nomad.undo()
    blast = DealDamage(targets=[rook, nomad.vega], damage="1d6", cause="Blast", each=True)
    draft = services.perform(nomad.referee, blast).draft
    services.supply_roll(nomad.referee, draft.key, draft.wanted[0]["name"], "2")
    return nomad


def in_the_database(table):
    make_older(table)
    upgrade_from(OLDER, table)
    return table


def in_a_file(table):
    return Imported(older_file(exported(table)))


UPGRADES = pytest.mark.parametrize("upgraded", [in_the_database, in_a_file])


@UPGRADES
def test_records_changes_commands_events_and_drafts_all_come_out_in_the_new_shape(table, upgraded):
    expected = json.loads(exported(table))
    now = upgraded(table)
    assert json.loads(exported(now)) == expected
    assert (now.campaign.format, faults_in(now.campaign)) == (FORMAT, [])
    assert log_page(now.referee, LogFilter(words="shrapnel")).exchanges


@UPGRADES
def test_undo_and_redo_work_across_the_step(table, upgraded):
    now, seen = upgraded(table), []
    services.discard_draft(now.referee, now.campaign.drafts.get().key)
    for move in (undo.redo, undo.undo, undo.undo, undo.undo):
        move(now.referee)
        seen.append(now[table.vega].stamina)
    assert seen == [8, 11, 13, 14]
    assert now.snapshot() == now.folded()


@UPGRADES
def test_a_roll_that_was_waiting_can_be_finished(table, upgraded):
    now = upgraded(table)
    draft = now.campaign.drafts.get()
    services.supply_roll(now.referee, draft.key, draft.wanted[0]["name"], "4")
    assert now[table.vega].stamina == 7


def test_an_older_character_file_goes_through_the_same_step(table):
    file = older_file(as_text(character_file(table.referee, table.vega)))
    assert import_character(Table("nomad").referee, file).added[0].stamina == 11


def test_migrate_upgrades_each_older_campaign_and_nothing_runs_until_it_has(table):
    expected = table.snapshot()
    make_older(table)
    Campaign.objects.update(format=OLDER)
    for refusing in (require_up_to_date, lambda: call_command("check_campaign")):
        with pytest.raises(CommandError, match="needs migrating"):
            refusing()
    call_command("migrate", stdout=StringIO())
    require_up_to_date()
    assert table.snapshot() == expected


def test_a_step_that_would_part_the_log_from_the_records_changes_nothing(table, monkeypatch):
    class Fickle(Rename):
        calls = 0

        def record(self, record):
            super().record(record)
            self.calls += 1
            record["money"] = self.calls

    last_step_is(monkeypatch, Fickle)
    make_older(table)
    before = list(table.campaign.records.values()), list(table.campaign.events.values())
    with pytest.raises(CommandError, match="could not be upgraded, and is as it was"):
        upgrade_from(OLDER, table)
    assert (list(table.campaign.records.values()), list(table.campaign.events.values())) == before
    assert Campaign.objects.get().format == OLDER


@pytest.mark.parametrize(("column", "junk"), [("body", {"kind": "smitten"}), ("changes", [{"id": "x"}])])
def test_a_damaged_event_is_reported_and_keeps_nothing_else_from_being_upgraded(table, caplog, column, junk):
    expected = table.snapshot()
    make_older(table)
    event = table.campaign.events.filter(body__kind="smitten").earliest("number")
    table.campaign.events.filter(pk=event.pk).update(**{column: junk})
    upgrade_from(OLDER, table)
    assert f"Event {event.number} of campaign {table.campaign.pk} is damaged" in caplog.text
    assert table.snapshot() == expected


def test_a_record_that_was_out_of_step_already_does_not_stop_the_upgrade(table):
    make_older(table)
    world = table.campaign.records.get(number=0)
    world.data["settings"]["rapiers_unbreakable"] = True
    world.save()
    upgrade_from(OLDER, table)
    assert table[table.vega].stamina == 11
    assert faults_in(table.campaign) == ["Record 0: The log does not lead to it as it stands."]


def test_a_damaged_record_is_still_rebuilt_from_the_log(table, caplog):
    make_older(table)
    vega = table.campaign.records.get(number=table.vega)
    vega.data["talents"] = 7
    vega.save()
    upgrade_from(OLDER, table)
    assert f"Record {table.vega} of campaign {table.campaign.pk} is damaged" in caplog.text
    assert "hits" not in table.campaign.records.get(number=table.vega).data
    assert (table[table.vega].stamina, table[table.vega].talents) == (11, [])


def test_an_older_file_that_a_step_cannot_read_is_refused_with_the_place(table):
    file = json.loads(older_file(exported(table)))
    del file["records"][-1]["hits"]
    with pytest.raises(Refused, match=rf"row {len(file['records'])}: Its older format cannot be used"):
        Imported(file)


def test_an_older_file_that_would_take_long_to_upgrade_is_refused(table):
    file = json.loads(older_file(exported(table)))
    big = {"id": table.vega, "field": ["talents"], "before": [], "after": ["x" * 80] * 5000}
    small = {"id": table.vega, "field": ["hits"], "before": 1, "after": 1}
    event = {"kind": "campaign.founded", "clock": 0, "night": 1}
    file["log"][-1]["events"] += [event | {"changes": [change]} for change in [big, *[small] * 1000]]
    with pytest.raises(Refused, match="changes too often"):
        Imported(file)
