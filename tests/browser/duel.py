"""A duel on a real server, for browser tests. Everyone rolls real dice, so each face is the test's."""

import json
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urljoin

import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaigns.accounts.models import User
from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.games import GAMES
from campaigns.equipment.selectors import catalogue
from campaigns.features.notes.services import write_note
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from tests.access.crawler import Page
from tests.browser.conftest import TABLE_HOST
from tests.server import running
from tests.table import Table, signed_in


def stage():
    """Runs on the server's data, and prints what the tests need to know of it."""
    facts = _duel() | {"veterans": {game: _veteran(game) for game in GAMES}}
    cookie = settings.SESSION_COOKIE_NAME
    sessions = {user.username: signed_in(user).cookies[cookie].value for user in User.objects.all()}
    print(json.dumps(facts | {"cookie": cookie, "sessions": sessions}))


def _duel():
    """The pirate acts first. `player` plays Vega, and nobody plays Rook."""
    table = Table("nomad")
    ids = {name.lower(): table.add(name, ["Cutlass"], combat=3, physical=2) for name in ("Vega", "Rook")}
    ids["pirate"] = table.add("Pirate", ["Cutlass"], role="npc", combat=1)
    table.player(ids["vega"])
    fight = table.do(PrepareFight(name="Boarding", party=True)).added[0].id
    table.do(Join(fight=fight, characters=[ids["pirate"]]))
    table.do(StartFight(fight=fight, opening=Opening(order=[ids["pirate"], ids["vega"], ids["rook"]])))
    return ids | {"home": table.url("campaign")}


def _veteran(game):
    """A sheet as full as a long campaign makes one."""
    table = Table(game, real_dice=False)
    hero = table.add("Vega", list(catalogue(table.campaign).values())[::3][:20])
    for n in range(5):
        table.do(AddEffect(targets=[hero], name=f"Old wound {n}", modifiers={"all": -1}))
    write_note(table.campaign, hero, "Owes the chandler for a month of air and water. " * 15, secret=False)
    return table.member.user.username, table.url("sheet", hero)


@pytest.fixture(scope="module")
def afresh(tmp_path_factory):
    """One server for many tests. Yields a function that puts its data back, and gives the duel afresh."""
    with running(
        tmp_path_factory.mktemp("duel"), embedded=True, env={"VOIDSCREEN_HOSTS": TABLE_HOST}
    ) as server:
        facts = stage_on(server)
        with closing(sqlite3.connect(":memory:")) as copy:
            with closing(sqlite3.connect(server.database_file)) as live:
                live.backup(copy)

            def restore():
                with closing(sqlite3.connect(server.database_file)) as live:
                    copy.backup(live)
                return Duel(server, facts)

            yield restore


@pytest.fixture
def duel(afresh):
    return afresh()


def stage_on(server):
    server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
    return json.loads(server.shell("from tests.browser.duel import stage; stage()"))


class Duel:
    def __init__(self, server, facts):
        vars(self).update(facts)
        self.server, self.origin = server, f"http://{TABLE_HOST}:{server.port}"
        self.clients = {}

    def open(self, page, name, path=""):
        """As someone who is signed in. It waits until the page is listening."""
        page.context.add_cookies([{"name": self.cookie, "value": self.sessions[name], "url": self.origin}])
        with page.expect_response("**/stream/"):
            page.goto(urljoin(self.origin + self.home, path))

    def client(self, name):
        if name not in self.clients:
            client = self.clients[name] = self.server.client()
            client.cookies.set(self.cookie, self.sessions[name])
            client.get("/")  # For its CSRF token.
        return self.clients[name]

    def post(self, name, action, /, **values):
        values["key"] = secrets.token_hex(8)
        return self.client(name).post(f"{self.home}do/{action}/", data=values, headers={"HX-Request": "true"})

    def act(self, action, **values):
        """As the referee, from another device."""
        response = self.post("referee", action, **values)
        assert response.status_code == 204, response.text

    def press(self, action, **other):
        """The referee's button for it on the table, which names the turn or the entry that it is for."""
        table = Page(self.client("referee").get(f"{self.home}table/").text)
        url = f"{self.home}do/{action}/"
        values = next(each["hx-vals"] for _, each in table.elements if each.get("hx-post") == url)
        self.act(action, **json.loads(values) | other)


def type_dice(page, purpose, faces):
    box = page.get_by_role("region", name="Real dice").get_by_label(purpose)
    box.fill(faces)
    box.press("Enter")
    expect(box).to_be_hidden()


def pirate_hits(laptop, name):
    laptop.get_by_role("radio", name=name).check()
    laptop.get_by_role("button", name="Attack with Cutlass").click()
    type_dice(laptop, "Pirate: Attack", "4 4")
