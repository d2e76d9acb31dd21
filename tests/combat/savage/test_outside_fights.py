"""Who may strike a blow when no fight is running. The scenario files cover what it does."""

import pytest

from campaigns.engine.errors import Refused
from combat.rules.fights import Fight
from combat.savage.rules.attack import Attack
from tests.table import Table


@pytest.fixture
def table(db):
    return Table("savage")


def test_the_referees_attack_is_logged_and_leaves_no_fight_behind(table):
    table.do(Attack(who=table.add("Ana"), target=table.add("Bo")), [1])
    assert table.kinds() == ["savage.missed"]
    assert table.state.all(Fight) == []


def test_a_player_cannot_attack(table):
    ana, bo = table.add("Ana"), table.add("Bo")
    with pytest.raises(Refused, match="No fight is running"):
        table.do(Attack(who=ana, target=bo), by=table.player(ana))


def test_a_form_from_a_fight_that_has_ended_strikes_nobody(table):
    with pytest.raises(Refused, match="No fight is running"):
        table.do(Attack(who=table.add("Ana"), target=table.add("Bo"), turn=7))


def test_a_library_entry_is_no_target(table):
    with pytest.raises(Refused, match="not in play"):
        table.do(Attack(who=table.add("Ana"), target=table.add("Guard", role="library")))
