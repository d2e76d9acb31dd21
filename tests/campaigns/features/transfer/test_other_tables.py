"""An import or an export keeps no other table waiting."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from django.db import connection, connections

from campaigns.characters.rules.rolls import RollDice
from campaigns.features.transfer import exports, imports, unfinished
from campaigns.store.models import Campaign
from tests.campaigns.features.transfer.files import Imported, exported, fixture

pytestmark = pytest.mark.slow


def long_file():
    """One entry has many events, and the present has many rows."""
    file = json.loads(fixture("nomad"))
    file["log"][0]["events"] += [{"kind": "campaign.founded", "clock": 0, "night": 1}] * 1500
    file["journal"] = file["journal"][:1] * 3000
    return file


class Transactions:
    """Counts the rows that each transaction writes."""

    def __init__(self):
        self.rows = [0]

    def __call__(self, execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if sql.startswith(("INSERT", "DELETE")):
            # SQLite gives no count for an INSERT until what it returns has been fetched.
            self.rows[-1] += context["cursor"].rowcount or sql.count("), (")
        connection.on_commit(lambda: self.rows.append(0))
        return result


def test_an_import_writes_a_little_at_a_time_and_is_seen_only_once_it_is_whole(transactional_db):
    seen = []

    def look(*arguments):
        seen.extend(Campaign.objects.exclude(pk__in=unfinished.unfinished()))
        save(*arguments)

    save = imports._save_equipment
    with (
        connection.execute_wrapper(written := Transactions()),
        mock.patch.object(imports, "_save_equipment", look),
    ):
        copy = Imported(long_file())
    assert seen == []
    assert copy.campaign.journal.count() == 3000
    assert max(written.rows) < 1000 < sum(written.rows)


def test_an_import_that_fails_at_the_end_is_cleared_away_a_little_at_a_time(transactional_db):
    with (
        connection.execute_wrapper(written := Transactions()),
        mock.patch.object(imports, "revising", side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        Imported(long_file())
    assert not Campaign.objects.exists()
    assert max(written.rows) < 1000 < sum(written.rows)


def test_the_table_plays_while_its_present_is_read_and_the_file_is_still_one_moment(server):
    """It needs a server's database, since SQLite in memory locks readers and writers out of each other."""
    server.manage("shell", "-c", f"from {__name__} import export_during_play; export_during_play()")


def export_during_play():
    table = Imported(fixture("nomad"), real_dice=False)
    before, file = exported(table), io.BytesIO()

    def play():
        table.undo()
        table.do(RollDice(dice="1d6"))
        connections.close_all()

    def play_meanwhile(campaign):
        with ThreadPoolExecutor() as other:
            other.submit(play).result()
        return within_reach(campaign)

    within_reach = exports.within_reach
    with mock.patch.object(exports, "within_reach", play_meanwhile):
        exports.write_campaign(table.campaign, file)
    assert file.getvalue() == before != exported(table)


def test_a_download_needs_no_database_once_it_has_begun(duel, django_assert_num_queries):
    whole, response = exported(duel), duel.client().get(duel.url("export_campaign"))
    with django_assert_num_queries(0):
        assert response.getvalue() == whole
