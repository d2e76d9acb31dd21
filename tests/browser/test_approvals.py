"""A player on a phone makes a sheet and then proposes changes, and the referee answers on a laptop."""

from playwright.sync_api import expect

from tests.browser.approvals import accept_sheet
from tests.browser.steps import fill_dialog, press


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def propose(phone, **fields):
    phone.locator("#sheet-menu > summary").tap()
    press(phone, "Propose a change")
    fill_dialog(phone, "Propose", **fields)


def test_a_typed_sheet_is_explained_and_accepted_and_its_changes_are_then_proposed(join, laptop, phone):
    join(laptop, "referee", "characters")
    join(phone, "player", "characters")
    press(phone, "Type in a sheet")
    d12s = dict.fromkeys(("Agility*", "Smarts*", "Vigor*"), "d12")
    fill_dialog(phone, "Create", **{"Name*": "Juno"}, **d12s, Skills="Stelth d8")
    provisional = phone.get_by_role("region", name="Not accepted yet")
    expect(provisional).to_contain_text("Attributes cost 14 points")
    expect(phone.get_by_text("did you mean Stealth?")).to_have_count(1)
    assert fits(phone)

    accept_sheet(laptop, "Juno", "not by the rules")
    expect(provisional).to_be_hidden()

    propose(phone, Skills="Stealth d8", Edges="Block", Why="A slip of the thumb")
    expect(phone.get_by_role("region", name="Waiting for the referee")).to_be_in_viewport()
    expect(laptop.get_by_role("region", name="Waiting for you")).to_contain_text("Edges: add Block")
    assert fits(phone)
    press(laptop, "Decline the change to Juno")
    fill_dialog(laptop, "Decline", Why="Not Block yet")
    expect(phone.get_by_role("region", name="Your change was declined")).to_contain_text("Not Block yet")

    propose(phone, Skills="Stealth d8")
    press(laptop, "Accept the change to Juno")
    accepted = phone.get_by_role("region", name="Your change was accepted")
    expect(accepted).to_be_visible()
    expect(phone.locator("#pane-play")).not_to_contain_text("Stelth")
    press(phone, "Got it")
    expect(accepted).to_be_hidden()

    phone.locator("#sheet-menu > summary").tap()
    press(phone, "Check the build")
    expect(phone.get_by_role("dialog")).to_contain_text("not by the rules")
