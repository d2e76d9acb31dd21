"""An attack that format 4 left waiting for the roll against its poison."""

from campaigns.accounts.models import User
from campaigns.characters.rules.ailments import ailments_of
from campaigns.features.transfer.imports import import_campaign
from campaigns.store import services
from campaigns.store.real_dice import wanted
from tests.released.test_suits import sheet, unpacked
from tests.table import Table


def test_the_die_that_was_asked_for_is_the_one_that_counts(db):
    table = Table.at(import_campaign(unpacked("bitten.json"), User.objects.create(username="referee")))
    draft = table.campaign.drafts.get()
    outcome = services.supply_roll(table.referee, draft.key, wanted(draft)[0].name, "3")
    (stricken,) = [event for event in outcome.events if event.kind == "poison.stricken"]
    assert [(roll.faces.typed, roll.total) for roll in stricken.rolls] == [(True, 1)]
    assert [dose.name for dose in ailments_of(sheet(table, "Bo"))] == ["Lethal poison"]
