"""A new campaign's home page, and the bar."""

import pytest
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.steps import press
from tests.browser.test_accessibility import faults

afresh, duel = staging.afresh, staging.duel  # Fixtures.

PARTS = """() => [...document.querySelectorAll(".bar :is(a, button, summary)")]
  .filter((part) => part.offsetParent && !part.closest(".menu-list"))
  .map((part) => part.getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize("game", ["Nomad", "Deluxe", "Adventure Edition"])
def test_a_new_campaign_leads_its_referee_to_a_party_and_a_first_fight(duel, laptop, game):
    duel.open(laptop, "referee")
    laptop.goto(duel.origin)
    laptop.get_by_role("link", name="New campaign").click()
    laptop.get_by_label("Name").fill("Far Reach")
    laptop.get_by_label(game).check()
    press(laptop, "Create")
    home, steps = laptop.url, laptop.get_by_role("region", name="First steps")
    expect(steps.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    expect(laptop.get_by_role("button", name="Downtime")).to_have_count(0)
    assert faults(laptop) == []

    press(laptop, "New character")
    laptop.get_by_role("dialog").locator("[name=name]").fill("Vega")
    with laptop.expect_navigation():
        laptop.keyboard.press("Enter")
    laptop.goto(home)
    expect(steps.get_by_role("listitem").first).to_contain_text("done")
    expect(laptop.get_by_role("button", name="Downtime")).to_be_visible()

    press(laptop, "New fight")
    laptop.get_by_role("dialog").locator("[name=name]").fill("Ambush")
    with laptop.expect_navigation():
        laptop.keyboard.press("Enter")
    laptop.goto(home)
    expect(steps).to_have_count(0)


@pytest.mark.parametrize("who", ["referee", "player"])
def test_the_fullest_bar_has_the_journal_and_nothing_overlaps_at_any_width(duel, laptop, who):
    duel.act("set_reminder", name="The chandler wants his money for the air and the water", seconds="3 days")
    for _ in range(2):
        duel.act("deal_damage", targets=[duel.vega], damage="1")
    duel.press("undo")  # There is now something to undo, to amend and to redo.
    duel.open(laptop, who)
    laptop.locator(".brand").evaluate("brand => brand.append(', or the Long Dark of Tau Ceti')")
    expect(laptop.locator(".clock .due")).to_contain_text("chandler")
    for width, lines in ((1366, 1), (1201, 1), (1101, 1), (801, 1), (390, 2), (320, 2)):
        laptop.set_viewport_size({"width": width, "height": 768})
        expect(laptop.locator(".bar .tabs").get_by_role("link", name="Journal")).to_be_in_viewport(ratio=1)
        assert laptop.locator(".bar").bounding_box()["height"] <= 48 * lines, width
        parts = laptop.evaluate(PARTS)
        assert max(part["right"] for part in parts) <= width
        for n, a in enumerate(parts):
            for b in parts[:n]:
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                assert min(across, down) < 1, (width, a, b)
