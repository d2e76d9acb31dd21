import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

FIND = """
from campaigns.store.records import state_of
campaign = Campaign.objects.filter(game="{game}").first()
print(f"/c/{{campaign.pk}}/fights/{{state_of(campaign).fight.id}}/")
"""
PATIENCE_MS = 120_000  # A rehearsal gives way to every other process.


def fits_and_is_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    results = Axe().run(page)
    assert not results.violations_count, results.generate_report()


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_a_referee_rehearses_a_fight_compares_a_line_up_and_cancels_a_run(demo_server, laptop, game):
    laptop.goto(demo_server.links["referee"])
    laptop.goto(demo_server.url + demo_server.shell(FIND.format(game=game)))
    laptop.get_by_text("More", exact=True).click()
    laptop.get_by_role("button", name="Rehearse").click()
    first, second = (laptop.locator(".run").nth(n) for n in range(2))
    expect(first).to_have_attribute("data-status", "done", timeout=PATIENCE_MS)
    expect(first).to_contain_text("1,000 fights")
    expect(first.locator(".endings li").first).to_have_text(re.compile(r"Party win\s+[\d.]+%\s+± [\d.]+"))
    expect(first.locator(".histogram")).to_be_visible()

    laptop.get_by_label("Add copies of").select_option(index=1)
    laptop.get_by_text("Seed and size").click()
    laptop.get_by_label("Times to play it").fill("10000")
    laptop.get_by_role("button", name="Rehearse").click()
    expect(second.get_by_text("added")).to_be_visible(timeout=PATIENCE_MS)
    second.get_by_role("button", name="Cancel").click()
    expect(second).to_contain_text("It was cancelled.")
    assert first.bounding_box()["y"] == second.bounding_box()["y"]
    fits_and_is_accessible(laptop)


def test_anyone_can_work_out_a_parry_on_a_phone_and_share_the_address(server, phone):
    phone.goto(f"{server.url}/odds/parry/?combat=2&attack=9")
    expect(phone.locator("#odds b")).to_have_text(["0.0%", "58.3%", "80.6%"])
    phone.get_by_label("Attack total").first.fill("8")
    phone.get_by_role("button", name="Show the odds").click()
    expect(phone).to_have_url(re.compile(r"combat=2&attack=8"))
    expect(phone.locator("#odds b").first).to_have_text("16.7%")
    fits_and_is_accessible(phone)
    phone.get_by_role("link", name="Savage Worlds roll").click()
    phone.evaluate("document.documentElement.dataset.bsTheme = 'light'")
    expect(phone.locator(".chart")).to_be_visible()
    fits_and_is_accessible(phone)
