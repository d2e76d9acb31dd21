import re
from html import unescape

from django.http import QueryDict

from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.store.viewer import Viewer
from hazards.forecasts.forms import ForecastForm
from hazards.forecasts.report import Report
from hazards.forecasts.selectors import party_of


def suit_up(table, who, *more):
    table.do(AddItem(who=who, gear=Gear(name="Suit", kind="armor", sealed=True), place="worn"))
    for special in more:
        table.do(AddItem(who=who, gear=Gear(name=special, special=special, air=8 * (special == "spare_air"))))


def form_for(table, query="", viewer=None, who=None):
    viewer = Viewer.of((viewer or table.referee).member)
    return ForecastForm(viewer, [table[who]] if who else party_of(viewer), QueryDict(query))


def forecast(table, query="", viewer=None, who=None):
    """Played to its end."""
    played = form_for(table, query, viewer, who).forecast()
    played.run()
    return Report(played)


def offered(table, viewer=None, who=None):
    return [title for _, title in form_for(table, "", viewer, who).fields["choice"].choices]


def attribute(html, name):
    return unescape(re.search(f'data-{name}="([^"]*)"', html)[1])


def runs_in(html):
    return int(re.search(r"([\d,]+) runs? each", html)[1].replace(",", ""))


class Watcher:
    """Does what the page's script does."""

    def __init__(self, table, *who, viewer=None, query=""):
        self.client = table.client(viewer)
        self.response = self.client.get(f"{table.url('forecast', *who)}?{query}")
        self.page = self.results = self.response.text

    def sharpen(self):
        data = {"tallies": attribute(self.results, "tallies")} | ({"finished": 1} if self.finished else {})
        response = self.client.post(attribute(self.page, "sharpen"), data)
        if response.status_code == 200:
            self.results = response.text
        return response.status_code

    @property
    def finished(self):
        return "data-finished" in self.results

    @property
    def runs(self):
        return runs_in(self.results)

    def finish(self):
        while not self.finished:
            assert self.sharpen() == 200
        return self
