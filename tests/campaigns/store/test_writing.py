"""A command is worked out with no lock held, and is saved only if nobody got in first."""

import time
from itertools import count
from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import HOUR
from campaigns.features.clock.rules import MoveClock
from campaigns.store import undo, writing
from campaigns.store.campaigns import revising
from tests.table import Table


def meanwhile(command, act, times=1):
    """Have something happen just after a command's rule has run, the first few times that it does."""
    run, tries = command.run, count()

    def interrupted(self, play):
        try:
            run(self, play)
        finally:
            if next(tries) < times:
                act()

    return mock.patch.object(command, "run", interrupted)


def test_no_transaction_is_open_while_a_rule_runs(transactional_db):
    table, seen = Table("nomad"), []
    with meanwhile(MoveClock, lambda: seen.append(connection.in_atomic_block)):
        table.do(MoveClock(seconds=HOUR))
    assert (seen, table.state.now) == ([False], HOUR)


@pytest.mark.parametrize("brief", [0, 1000])
def test_a_command_that_was_overtaken_runs_again_on_what_is_there_now(nomad, brief):
    vega = nomad.add("Vega")
    with (
        mock.patch.object(writing, "BRIEF_SECONDS", brief),
        meanwhile(DealDamage, lambda: nomad.do(EditCharacter(who=vega, values={"stamina": 9}))),
    ):
        nomad.do(DealDamage(targets=[vega], damage="2"))
    assert (nomad[vega].stamina, nomad.folded()) == (7, nomad.snapshot())


def test_a_refusal_that_was_overtaken_is_not_believed(nomad):
    vega = nomad.add("Vega", state="dead")
    with meanwhile(DealDamage, lambda: nomad.do(EditCharacter(who=vega, values={"state": "up"}))):
        assert nomad.do(DealDamage(targets=[vega], damage="2")).entry


def test_long_work_that_is_always_overtaken_gives_up_rather_than_hold_the_lock(nomad):
    with (
        mock.patch.object(writing, "BRIEF_SECONDS", 0),
        meanwhile(MoveClock, lambda: nomad.add("Another"), times=writing.MOST_TRIES),
        pytest.raises(Refused, match="Others kept acting"),
    ):
        nomad.do(MoveClock(seconds=HOUR))
    assert nomad.state.now == 0


def test_brief_work_is_not_given_up_for_having_waited_for_the_lock(nomad):
    vega = nomad.add("Vega")

    def after_another(campaign):
        with revising(campaign):
            time.sleep(writing.BRIEF_SECONDS)
        return revising(campaign)

    with mock.patch.object(writing, "revising", after_another):
        nomad.do(DealDamage(targets=[vega], damage="2"))
    assert nomad[vega].stamina == 12


def test_undoing_many_actions_takes_no_more_queries_than_undoing_two(nomad):
    vega, queries = nomad.add("Vega"), []
    for actions in (2, 40):
        first, *_ = [nomad.do(EditCharacter(who=vega, values={"money": n + 1})).entry for n in range(actions)]
        with CaptureQueriesContext(connection) as captured:
            undo.undo(nomad.referee, back_to=first.number)
        queries.append(len(captured))
    assert queries[0] == queries[1]
    assert (nomad[vega].money, nomad.folded()) == (0, nomad.snapshot())
