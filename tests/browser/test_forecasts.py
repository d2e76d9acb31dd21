import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_rehearsal import fits_and_is_accessible

SETTING = """
from hazards.environment.rules.exposure import Expose
from hazards.environment.rules.suits import SetHoled
from campaigns.engine.gear import Gear
from tests.table import Table
table = Table("{game}", real_dice=False)
for member in Membership.objects.filter(campaign__game="{game}").exclude(campaign=table.campaign):
    Membership.objects.get_or_create(campaign=table.campaign, user=member.user, role=member.role)
gear = [Gear(name="Suit", kind="armor", sealed=True), Gear(name="Patch", special="suit_patch")]
ana = table.add("Ana", gear=gear)
table.do(Expose(hazard="Vacuum", targets=[ana]))
table.do(SetHoled(who=ana, holed=True))
print(table.url("sheet", ana))
"""
PATCHING = """
from hazards.environment.rules.suits import PatchSuit
from tests.table import Table
table = Table.at(Campaign.objects.latest("pk"))
(ana,) = table.state.party()
table.do(PatchSuit(who=ana.id, target=ana.id))
"""


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_a_referee_compares_two_forecasts_and_is_told_when_the_game_moves_on(demo_server, phone, game):
    sheet = demo_server.url + demo_server.shell(SETTING.format(game=game))
    phone.goto(demo_server.links["referee"])
    phone.goto(sheet)
    phone.get_by_role("tab", name="Health").tap()
    phone.get_by_role("link", name="Forecast").tap()
    phone.get_by_label("Out of Vacuum in 3 rounds", exact=True).tap()
    expect(phone).to_have_url(re.compile("choice=none&choice=patch&"))

    alone, patched = (phone.locator("#verdict tbody tr").nth(n) for n in range(2))
    expect(phone.locator("#verdict tbody tr")).to_have_count(2)
    phone.get_by_text("The figures over time").first.tap()
    expect(phone.locator("#verdict")).to_contain_text(re.compile(r"[\d,]{3,} runs each"), timeout=60_000)
    expect(alone.locator(".lives b")).to_have_text(re.compile(r"^(<1|\d)%$"))
    expect(patched).to_contain_text("A patch now safest")
    expect(patched.locator(".lives b")).to_have_text("100%")
    expect(phone.get_by_role("row", name=re.compile("^Now 100%"))).to_be_visible()  # It has stayed open.
    expect(phone.get_by_role("img", name=re.compile("^Chances over"))).to_have_count(2)
    fits_and_is_accessible(phone)

    moved_on = phone.get_by_text("The game has moved on")
    expect(moved_on).to_be_hidden()
    demo_server.shell(PATCHING)
    expect(moved_on).to_be_visible()
    phone.get_by_role("link", name="Forecast again").tap()
    expect(phone.locator(".assumptions")).to_contain_text("Ana: 8 h of air left")
    phone.evaluate("document.documentElement.dataset.bsTheme = 'light'")
    fits_and_is_accessible(phone)
