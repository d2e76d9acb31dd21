"""Building a hero as the builder's pages do, without them."""

import msgspec

from campaigns.characters.rules.building.creation import review_of
from campaigns.engine.records import to_json
from campaigns.equipment.models import Equipment
from campaigns.features.builder import shop
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.making import sheet_of
from campaigns.features.builder.rules.plan import Plan, new_plan
from campaigns.features.builder.rules.reopening import plan_of
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store.viewer import Viewer


class Building:
    """Its plan goes through JSON after every tap, as a draft's does."""

    def __init__(self, table, viewer=None, who=None, name="Ana"):
        self.table, self.member = table, (viewer or table.referee).member
        self.referee = self.viewer.referee
        self.plan = plan_of(table.state, table[who]) if who else new_plan(table.state)
        if not who:
            changes.set_name(self.plan, name)

    @property
    def viewer(self):
        return Viewer.of(self.member)

    @property
    def sheet(self):
        return sheet_of(self.table.state, self.plan, self.referee)

    def trait(self, name, rung):
        changes.set_trait(self.table.state, self.plan, name, rung, self.referee)
        return self.stored()

    def entry(self, kind, entry, times=1, single=False):
        changes.set_entry(self.table.state, self.plan, kind, entry, times, self.referee, single=single)
        return self.stored()

    def people(self, name):
        changes.set_people(self.table.state, self.plan, name, self.referee)
        return self.stored()

    def points(self, points):
        changes.set_points(self.table.state, self.plan, points)
        return self.stored()

    def buy(self, *names, quantity=1):
        for name in names:
            shop.put_in_cart(self.viewer, self.plan, name, quantity)
        return self.stored()

    def stored(self):
        self.plan = msgspec.convert(to_json(self.plan), Plan)
        return self

    def notes(self):
        return shop.bring_up_to_date(self.viewer, self.plan)

    def finish(self):
        self.outcome = self.table.do(BuildCharacter(plan=self.plan), by=self.viewer)
        return self.plan.who or self.outcome.added[0].id


def ware(table, name, kind="gear", offered=True, **values):
    return Equipment.objects.create(
        campaign=table.campaign, game=table.campaign.system, name=name, kind=kind, offered=offered, **values
    )


def setting(table, **values):
    table.do(ChangeSettings(values=values))


def things(sheet):
    return sorted((item.name, item.quantity, item.place) for item in sheet.items.values())


def gear_faults(table, who):
    return [each.text for each in review_of(table.state, table[who]).faults if each.step == "gear"]
