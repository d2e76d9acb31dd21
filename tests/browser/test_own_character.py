"""A newcomer's whole way on a phone: from an invitation to an accepted hero who has spent an Advance."""

import pytest
from playwright.sync_api import expect

from campaigns.engine.games import GAMES
from tests.browser.advancing import spend_an_advance
from tests.browser.approvals import accept_sheet
from tests.browser.building import WEAPONS, build_hero
from tests.browser.steps import settle
from tests.server import PASSWORD

ONE_ADVANCE = {"savage": ("Experience", "5"), "swade": ("Advances", "1"), "nomad": ("Advances", "1")}


@pytest.mark.parametrize("game", GAMES)
def test_from_an_invitation_to_an_accepted_legal_armed_hero_who_spends_an_advance(game, join, laptop, phone):
    characters = join(laptop, "referee", "members", game).url.replace("/members/", "/characters/")
    laptop.get_by_role("button", name="Invite players").click()
    laptop.get_by_role("button", name="Make the invitation").click()
    phone.goto(laptop.locator(".address a").inner_text())
    phone.get_by_label("Your name").fill("newcomer")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_label("Make my own").check()
    phone.get_by_role("button", name="Join").tap()

    build_hero(phone, game, "Ana")
    expect(phone.get_by_text("Not accepted yet")).to_be_visible()
    phone.get_by_role("tab", name="Gear").tap()
    expect(phone.locator("#pane-gear")).to_contain_text(
        f"In hand {WEAPONS[game]}", use_inner_text=True, ignore_case=True
    )
    sheet = phone.url

    laptop.goto(characters)
    accept_sheet(laptop, "Ana", verdict="legal")
    expect(phone.get_by_text("Not accepted yet")).to_be_hidden()

    laptop.goto(sheet)
    laptop.get_by_role("tab", name="Story").click()
    laptop.locator("#advancement").get_by_role("button", name="Award").click()
    label, amount = ONE_ADVANCE[game]
    laptop.get_by_role("dialog").get_by_label(label).fill(amount)
    laptop.get_by_role("dialog").get_by_role("button", name="Award").click()
    settle(laptop)

    bought = spend_an_advance(phone)
    expect(phone.locator("#unspent")).to_be_hidden()
    expect(laptop.locator("#pane-story")).to_contain_text(bought)
    assert phone.evaluate("document.documentElement.scrollWidth") <= phone.viewport_size["width"]
