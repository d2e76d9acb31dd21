import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import fill_dialog, press, settle, type_dice
from tests.server import PASSWORD


def make_character(page, name, weapon, **skills):
    page.get_by_role("link", name="Characters").first.click()
    press(page, "New character")
    fill_dialog(page, "Create", **{"Name*": name}, **{f"{skill}*": level for skill, level in skills.items()})
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    page.get_by_role("tab", name="Gear").click()
    press(page, "Add an item")
    fill_dialog(page, "Add", **{"Item*": weapon})
    expect(page.locator(".inventory")).to_contain_text(weapon)


def test_a_referee_fights_a_whole_duel_from_an_empty_server(server, laptop):
    page = laptop
    page.goto(server.links["administrator"])
    page.locator("[name=username]").fill("referee")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Name").fill("The Drift")
    page.get_by_label("Nomad").check()
    press(page, "Create")
    make_character(page, "Vega", "Cutlass", Combat=2)
    make_character(page, "Rook", "Sword", Combat=3)

    page.locator("#account-menu summary").click()
    page.get_by_role("button", name="Your dice").click()
    page.get_by_label("I roll real dice").check()
    fill_dialog(page, "Save")
    page.get_by_role("link", name="The Drift").click()
    press(page, "New fight")
    fill_dialog(page, "Prepare it", **{"Name*": "At the airlock"})
    press(page, "Start the fight")
    fill_dialog(page, "Start the fight")
    page.evaluate("window.neverReloaded = true")
    type_dice(page, "Vega: Initiative", "6 5")
    type_dice(page, "Rook: Initiative", "4")

    press(page, "Attack with Cutlass")
    type_dice(page, "Vega: Attack", "7 3")
    expect(page.get_by_text("A d6 cannot show 7")).to_be_visible()
    expect(page.get_by_label("Vega: Attack")).to_have_value("7 3")
    page.keyboard.press("ControlOrMeta+a")
    type_dice(page, "Vega: Attack", "4 4")
    page.get_by_role("button", name="High").click()
    type_dice(page, "Rook: Parry", "3 4")
    page.get_by_role("button", name="Riposte").click()
    type_dice(page, "Rook: Attack", "9")
    expect(page.get_by_role("button", name="Epic")).to_be_disabled()
    page.get_by_role("button", name="Take the hit").click()
    type_dice(page, "Rook: Damage", "2 2 2")
    vega = page.locator(".fighter", has_text="Vega")
    expect(vega).to_contain_text("8/14")

    page.get_by_role("button", name="Undo: Parry (Vega)").click()
    expect(vega).to_contain_text("14/14")
    expect(page.get_by_role("region", name="Parry: Vega")).to_be_visible()
    assert page.evaluate("window.neverReloaded")

    page.get_by_role("link", name="Whole log").click()
    with page.expect_download() as markdown:
        page.get_by_role("link", name="Download Markdown").click()
    text = markdown.value.path().read_text()
    assert "- Rook ripostes!" in text
    assert "Parry: 3 4 + 3 Combat = 10 against 10 (typed)" in text
    assert "Stamina 14 → 8.~~ (undone)" in text
    with page.expect_download() as data:
        page.get_by_role("link", name="Download JSON").click()
    assert json.loads(data.value.path().read_text())["events"][-1]["kind"] == "undo"


def open_demo_fight(server, page):
    page.goto(server.links["referee"])
    page.get_by_role("link", name="Boarders at the airlock").click()
    expect(page.locator(".turn h2")).to_have_text("Vega's turn")


def test_six_fighters_fit_a_laptop_and_a_double_click_moves_one_turn(demo_server, laptop):
    open_demo_fight(demo_server, laptop)
    assert laptop.locator("html, .left").evaluate_all(
        "all => all.map(e => e.scrollHeight - e.clientHeight)"
    ) == [0, 0]
    laptop.get_by_role("button", name="Next turn").dblclick(delay=150)
    settle(laptop)
    laptop.reload()
    expect(laptop.locator(".turn h2")).to_have_text("Pirate captain's turn")


@pytest.mark.smoke
def test_a_fight_is_run_by_keyboard_alone(demo_server, laptop):
    page, log = laptop, laptop.locator(".log")

    def keys(*pressed):
        for key in pressed:
            page.keyboard.press(key)
            settle(page)

    open_demo_fight(demo_server, page)
    keys("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next turn")
    keys("Escape", "n", "t", "t", "m")
    expect(page.get_by_role("radio", name="Lin")).to_be_checked()
    while not page.get_by_label("Modifier", exact=True).evaluate("field => field === document.activeElement"):
        keys("Tab")
    page.keyboard.type("-30")
    keys("Enter")
    expect(log).to_contain_text("− 30 Modifier")
    if page.locator(".answer").count():  # A natural 12 hits whatever the modifier.
        keys("0")
    keys("Escape", "d")
    expect(page.get_by_label("Damage*")).to_be_focused()
    page.keyboard.type("5")
    keys("Tab", "Tab", "Tab", "Space", "Enter")
    vega = page.locator(".fighter", has_text="Vega")
    expect(vega).to_contain_text("16/17")
    keys("u")
    expect(vega).to_contain_text("17/17")
    keys("y")
    expect(vega).to_contain_text("16/17")


def test_a_failed_request_says_so_and_keeps_what_was_typed(demo_server, laptop, console):
    console.allow(r"ERR_FAILED|htmx:(sendError|afterRequest)")
    open_demo_fight(demo_server, laptop)
    press(laptop, "Log a note")
    laptop.get_by_label("Note*").fill("The airlock is jammed.")
    laptop.route("**/do/write_note/", lambda route: route.abort(), times=1)
    press(laptop, "Add to the log")
    expect(laptop.get_by_text("The server did not answer")).to_be_visible()
    press(laptop, "Add to the log")
    expect(laptop.locator(".log").get_by_text("The airlock is jammed.")).to_have_count(1)


def test_undoing_what_a_page_shows_leads_home_where_it_can_be_redone(demo_server, laptop, console):
    console.allow("status of 404")
    laptop.goto(demo_server.links["referee"])
    press(laptop, "New fight")
    fill_dialog(laptop, "Prepare it", **{"Name*": "A mistake"})
    expect(laptop.get_by_role("heading", level=1)).to_contain_text("A mistake")
    laptop.get_by_role("button", name="Undo: Prepare a fight").click()
    expect(laptop.get_by_role("heading", level=1)).to_contain_text("The Drift Road")
    press(laptop, "Redo: Prepare a fight")
    expect(laptop.get_by_role("link", name="A mistake")).to_be_visible()
