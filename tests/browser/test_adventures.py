"""An evening run from an adventure, and one prepared from nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import fill_dialog, press, settle
from tests.browser.test_accessibility import faults


@pytest.fixture
def enter(demo_server):
    campaign = demo_server.shell("print(Campaign.objects.get(game='nomad').pk)")

    def open_as(page, role, path=""):
        page.goto(demo_server.links[role])
        page.goto(f"{demo_server.url}/c/{campaign}/{path}")
        return page

    return open_as


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    settle(page)


def heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_contain_text(text)
    settle(page)


def add(page, what):
    page.locator("#add-menu summary").click()
    page.locator("#add-menu").get_by_role("button", name=what).click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_scene_is_run_with_its_handout_seen_on_a_phone_and_its_fight_started(enter, laptop, phone):
    referee, player = enter(laptop, "referee"), enter(phone, "player", "table/")
    follow(referee, "Next scene")
    expect(referee.locator(".read-aloud")).to_contain_text("Just the case")
    expect(player.locator("body")).not_to_contain_text("Survey plate")
    press(referee, "Show to the table: Survey plate 14")
    picture = player.get_by_role("img", name="Picture: Survey plate 14")
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalHeight", 0)
    expect(referee.locator("#contents")).to_contain_text("on the screens")
    press(referee, "Take off the screens")
    expect(picture).to_be_hidden()

    follow(referee, "Running: Boarders at the airlock")
    press(referee, "End the fight")
    fill_dialog(referee, "End the fight")
    heading(referee, "ended")
    follow(referee, "Back to the scene")
    heading(referee, "Unwelcome guests")
    referee.keyboard.press("n")
    heading(referee, "One lamp burning")
    press(referee, "Roll in secret on Adrift in the liner")
    expect(referee.locator(".log-panel")).to_contain_text("Adrift in the liner (")
    press(referee, "Begin Aboard the liner")
    heading(referee, "Aboard the liner")
    follow(referee, "Back to the scene")
    press(referee, "Done: next scene")
    heading(referee, "The last of the crew")

    press(referee, "Reveal Purser Odell")
    expect(player.locator(".log-panel")).to_contain_text("The party meets Purser Odell.")
    for secret in ("Adrift in the liner", "The last of the crew", "reactor hall", "Patient Margin"):
        expect(player.locator("body")).not_to_contain_text(secret)
    press(referee, "Start The monk in the reactor hall")
    fill_dialog(referee, "Start the fight")
    heading(referee, "The monk in the reactor hall")
    heading(player, "The monk in the reactor hall")
    expect(referee.get_by_role("link", name="Back to the scene")).to_be_visible()
    expect(player.get_by_role("link", name="Back to the scene")).to_have_count(0)


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_an_adventure_is_prepared_and_axe_finds_no_fault_on_the_way(enter, request, device):
    page = enter(request.getfixturevalue(device), "referee", "adventures/")
    found = faults(page)
    press(page, "New adventure")
    fill_dialog(page, "Save", **{"Title*": "The long haul"})
    heading(page, "The long haul")
    press(page, "New scene")
    fill_dialog(page, "Save", **{"Title*": "Cold dock", "To read aloud": "Your breath smokes."})
    heading(page, "Cold dock")

    add(page, "New table")
    fill_dialog(page, "Save", **{"Name*": "Cargo", "Results*": "1-3\tIce\n4-6\tIce again"})
    add(page, "New NPC")
    fill_dialog(page, "Create", **{"Name*": "Orlov"})
    add(page, "Something prepared")
    found += faults(page, "#dialog")
    page.get_by_role("dialog").get_by_label("Survey plate 14").check()
    fill_dialog(page, "Add")
    expect(page.locator("#contents li .grow > a")).to_have_text(["Orlov", "Survey plate 14", "Cargo"])
    found += faults(page)

    follow(page, "Cargo")
    press(page, "Roll openly")
    expect(page.locator(".log-panel")).to_contain_text("): Ice")
    found += faults(page)
    follow(page, "All tables")
    found += faults(page)
    page.locator(".shelves").get_by_role("link", name="Adventures").click()
    follow(page, "The Patient Margin")
    press(page, "Move earlier: Who gets paid")
    expect(page.locator(".scene-rows > li").nth(3)).to_contain_text("Who gets paid")
    assert found + faults(page) == []
