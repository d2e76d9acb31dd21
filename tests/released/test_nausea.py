"""Someone whom format 4 left nauseated, now that each level of Fatigue has a cause."""

from campaigns.store.checks import faults_in
from tests.campaigns.features.transfer.files import Imported
from tests.released.test_suits import sheet, unpacked


def test_his_level_gains_its_cause_and_undo_takes_both_away(db):
    table = Imported(unpacked("nauseated.json"))
    assert [level.cause for level in sheet(table, "Bo").fatigue_levels] == ["Nausea"]
    table.undo()
    assert (sheet(table, "Bo").fatigue, sheet(table, "Bo").fatigue_levels) == (0, [])
    assert not faults_in(table.campaign)
