"""The fight page on one screen: its stat block, what the usual things cost in clicks, and the library."""

import re

from playwright.sync_api import expect

from tests.browser import test_savage
from tests.browser.steps import fill_dialog, press, settle
from tests.browser.test_accessibility import faults
from tests.browser.test_savage import roll

COUNT_CLICKS = "() => { window.clicks = 0; addEventListener('pointerdown', () => clicks++, true); }"
# The names of the fields that something else lies over, or that are off the screen.
COVERED = """form => [...form.querySelectorAll("input:not([type=hidden]), select, button")]
  .filter((each) => each.checkVisibility())
  .filter((each) => {
    const box = each.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) !== each;
  })
  .map((each) => each.name || each.textContent)"""


def choose(page, name):
    page.locator("#order-scroll").get_by_role("link", name=name).click()
    expect(page.locator("#fighter.chosen h2")).to_contain_text(name)


def test_a_trait_is_rolled_from_the_stat_block_of_whoever_acts_or_is_chosen(join, laptop):
    page = join(laptop, "referee")
    fighter = page.locator("#fighter")
    expect(fighter).to_contain_text("Toughness 7 (2)")
    press(page, "Notice d6")
    roll(page, "Notice", "5 2")
    expect(page.locator(".log .exchange").first).to_contain_text(re.compile("Mara.*Notice"))

    choose(page, "Claim jumper 3")
    press(page, "Vigor d6")
    roll(page, "Vigor", "3")
    expect(page.locator(".log .exchange").first).to_contain_text(re.compile("Claim jumper 3.*Vigor"))
    expect(fighter).to_contain_text("Claim jumper 3")
    expect(page.get_by_role("button", name="Attack with Heavy pistol")).to_be_in_viewport()
    assert faults(page) == []

    page.keyboard.press("Escape")
    expect(fighter).to_contain_text("Mara")
    choose(page, "Boris")
    press(page, "Next turn")
    expect(fighter).to_contain_text("Tunnel thug 1")


def test_an_aimed_head_shot_takes_three_clicks(join, laptop):
    page = join(laptop, "referee")
    page.evaluate(COUNT_CLICKS)
    page.get_by_label("Aim +2").check()
    page.get_by_label("Head −4").check()
    press(page, "Attack with Heavy pistol")
    assert page.evaluate("clicks") == 3
    roll(page, "Shooting", "3 2")
    expect(page.locator(".log")).to_contain_text(re.compile(r"\+ 2 Aim.*− 4 Called shot"))
    expect(page.get_by_label("Head −4")).not_to_be_checked()


def test_marking_someone_shaken_takes_two_clicks_and_his_target_says_whose_it_is(join, laptop):
    page = join(laptop, "referee")
    page.evaluate(COUNT_CLICKS)
    choose(page, "Claim jumper 2")
    press(page, "+ Shaken")
    assert page.evaluate("clicks") == 2
    box = page.locator(".chip-run", has=page.get_by_role("radio", name="Claim jumper 2 (Shaken)"))
    expect(box.locator("> b")).to_have_text("Claim jumper")


def test_with_modifiers_open_every_field_and_the_button_are_in_sight(join, laptop):
    page = join(laptop, "referee")
    for name in ("Mara", "Tunnel thug", "Tally", "Boris"):
        test_savage.turn_of(page, name)
        page.keyboard.press("m")
        expect(page.locator(".turn").get_by_label("Cover")).to_be_visible()
        expect(page.locator(".turn .send")).to_be_in_viewport(ratio=0.99)
        assert page.locator(".turn form").evaluate(COVERED) == []
        page.keyboard.press("n")
        settle(page)


def test_a_rarer_action_is_under_its_heading(join, laptop):
    page = join(laptop, "referee")
    choose(page, "Dome guard 2")
    page.locator("#fighter").get_by_text("Order", exact=True).click()
    assert faults(page, "#fighter") == []
    press(page, "Remove from the fight")
    expect(page.locator("#order-scroll")).not_to_contain_text("2 of 2")
    expect(page.locator("#fighter")).to_contain_text("Mara")


def test_a_player_sees_the_order_and_then_attack_before_ending_his_turn(join, new_page):
    page = join(new_page(phone=True, viewport={"width": 390, "height": 844}), "player")
    order = page.get_by_role("navigation", name="Who comes next")
    expect(order.get_by_role("listitem")).to_contain_text(["Mara", "Tunnel thug × 6", "Tally"])
    parts = [order, *(page.get_by_role("button", name=name) for name in ("Attack with", "End my turn"))]
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    choose(page, "Mara")
    expect(page.locator("#fighter h2")).to_be_in_viewport()
    assert faults(page) == []


def test_a_fight_that_comes_to_an_open_page_has_its_layout_and_its_scripts(join, laptop):
    page = join(laptop, "referee")
    press(page, "End the fight")
    fill_dialog(page, "End the fight")
    page = join(laptop, "referee")
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("button", name="Undo:").click()
    expect(page.locator("main")).to_have_css("display", "grid")
    choose(page, "Boris")
    assert page.evaluate("window.neverReloaded")


def test_the_library_is_searched_and_previewed_on_a_prepared_fight(join, laptop):
    page = join(laptop, "referee", "encounters")
    page.get_by_role("link", name="The thing in the ore shaft").click()
    page.wait_for_load_state()
    press(page, "Add from the library")
    dialog, search = page.get_by_role("dialog"), page.get_by_label("Search the library")
    preview = dialog.get_by_role("group", name="Stat block")
    expect(search).to_be_focused()
    search.fill("ÜNIT")
    expect(dialog.get_by_role("radio")).to_have_count(2)
    expect(preview).to_contain_text("Hunter unit")
    search.press("ArrowDown")
    expect(preview).to_contain_text(re.compile(r"Loader unit.*Pace \d.*Toughness", re.S))
    assert faults(page, "#dialog") == []

    search.fill("kraken")
    expect(dialog.get_by_text("No name in the library")).to_be_visible()
    search.press("Enter")
    expect(dialog).to_contain_text("Choose an NPC.")
    expect(search).to_have_value("kraken")

    dialog.get_by_label("How many").fill("2")
    search.fill("thug")
    search.press("Enter")
    expect(page.locator(".order")).to_contain_text("Tunnel thug 2")
