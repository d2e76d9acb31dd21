"""An Advance, from the award to the sheet, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.advancing import open_way, spend_an_advance
from tests.browser.steps import press, settle
from tests.browser.test_accessibility import faults
from tests.campaigns.features.advancement.hero import Hero
from tests.table import Table, signed_in

afresh, duel = staging.afresh, staging.duel  # Fixtures.


def stage(game):
    """Runs on the server's data: a hero with three Advances, of which the second makes her Seasoned."""
    table = Table(game)
    hindrances = {} if game == "nomad" else {"hindrances": ["Mean", "Enemy (Major)", "Bad Luck"]}
    ana = Hero(table, left=3, past=2, **hindrances)
    users = {"ana": ana.player.member.user, "her referee": table.member.user}
    sessions = {name: next(iter(signed_in(user).cookies.values())).value for name, user in users.items()}
    print(json.dumps({"sessions": sessions, "sheet": table.url("sheet", ana.id)}))


@pytest.fixture
def open_sheet(duel):
    def open_as(page, game, name="ana"):
        facts = json.loads(
            duel.server.shell(f"from tests.browser.test_advancing import stage; stage({game!r})")
        )
        duel.sessions = duel.sessions | facts["sessions"]
        duel.open(page, name, facts["sheet"])

    return open_as


def choose(page):
    page.get_by_role("link", name="Choose").click()
    page.wait_for_url("**/advance/")


def test_she_spends_one_in_three_taps_mends_a_slip_and_chooses_her_powers(open_sheet, phone):
    open_sheet(phone, "swade")
    expect(phone.locator("#unspent")).to_be_in_viewport()
    assert spend_an_advance(phone) == "Agility d6 → d8"
    expect(phone.locator("#unspent")).to_contain_text("2 Advances to spend")

    choose(phone)
    skills = open_way(phone, "Two skills")
    skills.get_by_label("Notice").check()
    skills.get_by_label("Hacking").check()
    assert faults(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(phone, "Raise these two")
    expect(phone.locator("#bought")).to_contain_text("Notice d4 → d6 and Hacking d4")
    expect(phone.locator("details.way[open]")).to_have_count(0)
    press(phone, "Take back Advance 4")
    expect(phone.locator("#bought")).not_to_contain_text("Hacking")

    open_way(phone, "An Edge").get_by_role("searchbox").fill("magic")
    phone.get_by_role("button", name="Arcane Background (Magic)").tap()
    settle(phone)
    phone.get_by_role("searchbox", name="Search powers").fill("bolt")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="Choose 2 powers")).to_be_visible()
    expect(phone.locator("#bought")).to_contain_text("Arcane Background (Magic) and Bolt")


def test_in_nomad_she_types_a_talent(open_sheet, phone):
    open_sheet(phone, "nomad")
    assert spend_an_advance(phone) == "Combat 0 → 1"
    choose(phone)
    open_way(phone, "A Talent").get_by_role("searchbox").fill("Ace Pilot")
    phone.get_by_role("button", name="Take “Ace Pilot”").tap()
    expect(phone.locator("#bought")).to_contain_text("Advance 2: Ace Pilot")


def test_the_referee_allows_an_edge_that_she_lacks_the_rank_for(open_sheet, laptop, console):
    console.allow("422")
    open_sheet(laptop, "savage", "her referee")
    choose(laptop)
    open_way(laptop, "An Edge").get_by_role("searchbox").fill("Block")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("dialog")).to_contain_text("Block needs Seasoned and Fighting d8")
    press(laptop, "Go ahead")
    expect(laptop.locator("#bought")).to_contain_text("Block referee's ruling")
