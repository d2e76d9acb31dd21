"""One bad event or record takes no hazard page down."""

import pytest

from campaigns.engine.gear import Gear
from hazards.flares.rules.shelters import AddShelter
from hazards.radiation.rules.fields import LeaveField
from hazards.radiation.rules.mutations import Mutate
from hazards.searches.rules.searches import MakeSearch
from tests.evening import page
from tests.hazards.helpers import field, flare, move
from tests.table import Table


class Wreck:
    def __init__(self):
        self.table = table = Table("savage")
        self.ana = table.add("Ana", [Gear(name="Knife")])
        self.player = table.player(self.ana)
        self.leak = field(table, 4, [self.ana], [1], known="strength")
        move(table, "6 s", [1])
        table.do(LeaveField(field=self.leak.id, targets=[self.ana]))
        self.flare = flare(table, self.ana)
        table.do(AddShelter(flare=self.flare, cover="chamber"))
        table.do(Mutate(who=self.ana), [1, 1, 1])
        guard = table.add("Guard", role="npc")
        table.do(MakeSearch(who=guard, targets=[self.ana], scene=self.leak.scene), [3])

    def pages(self, by=None):
        routes = [["hazards"], ["hazard_scene", self.leak.scene], ["flare", self.flare], ["sheet", self.ana]]
        return [page(self.table, *route, by=by) for route in routes]


@pytest.fixture
def wreck(db):
    return Wreck()


@pytest.mark.parametrize(
    "damage",
    [
        {"facts": {"before": 4, "after": None}},
        {"facts": {"before": "four", "after": 8}},
        {"facts": {"after": 10**400}},
        {"facts": {"after": 8, "until": []}},
        {"facts": None},
        {"clock": "noon"},
    ],
)
def test_the_chart_leaves_out_a_dose_that_cannot_be_read_and_tells_the_referee(wreck, damage, caplog):
    dose = wreck.table.campaign.events.filter(body__kind="hazard.dosed_openly").latest("number")
    dose.body |= damage
    dose.save()
    for shown in wreck.pages():
        assert "4 at most, and 8 now" in shown
        assert "The chart leaves out 1 event that cannot be read." in shown
    for shown in wreck.pages(wreck.player):
        assert ("<b>8</b> radiation points" in shown, "leaves out" in shown) == (True, False)
    assert "cannot be shown" in caplog.text  # Its line in the log.


def spoil(table, id, **values):
    row = table.campaign.records.get(number=id)
    row.data |= values
    row.save()


def test_a_field_whose_scene_is_lost_is_named_to_the_referee_and_the_rest_shows(wreck, caplog):
    spoil(wreck.table, wreck.leak.id, scene=99999)
    shown = page(wreck.table, "hazards")
    assert ("“Leak” cannot be shown" in shown, "<b>8</b> radiation points" in shown) == (True, True)
    assert not any("cannot be shown" in shown for shown in wreck.pages(wreck.player))
    assert "“Leak” cannot be shown" in caplog.text


def test_a_flare_with_a_shelter_of_no_known_kind_can_still_be_called_off(wreck, caplog):
    spoil(wreck.table, wreck.flare, shelters={"1": {"name": "Tent", "cover": "canvas"}})
    assert "A solar flare cannot be shown" in page(wreck.table, "hazards")
    shown = page(wreck.table, "flare", wreck.flare)
    assert ("shelters cannot be shown" in shown, "Call it off" in shown) == (True, True)
    assert "canvas" in caplog.text


def test_a_sickness_table_that_cannot_be_read_costs_only_the_cards(wreck, caplog):
    spoil(wreck.table, 0, tables={"radiation_sickness": [{"levels": None}]})
    shown = page(wreck.table, "hazards")
    assert ("radiation cannot be shown" in shown, "Leak" in shown, "Strikes in" in shown) == (True,) * 3
    assert "Ana's radiation cannot be shown" in caplog.text
