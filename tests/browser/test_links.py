from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_accessibility import faults


def test_a_link_is_completed_while_typing_and_its_sheet_lists_the_mention(join, laptop):
    page = join(laptop, "referee", "do/write_entry")
    page.get_by_label("Title").fill("The debt")
    text = page.locator("textarea[name=text]")
    text.press_sequentially("We owe [[mar")
    expect(page.locator(".completions button").first).to_contain_text("Mara")
    assert faults(page) == []
    text.press("Enter")
    text.press_sequentially(" and [[tunnel th")
    page.locator(".completions button", has_text="Tunnel thug").first.click()
    text.press("Enter")
    text.press_sequentially("And [[Nobody]].")
    assert text.input_value() == "We owe [[Mara]] and [[Tunnel thug]]\nAnd [[Nobody]]."

    press(page, "Save")
    expect(page.locator(".unlinked")).to_have_text("Nobody")
    page.get_by_role("article").get_by_role("link", name="Mara").click()
    page.get_by_role("tab", name="Story").click()
    page.get_by_role("link", name="The debt").click()
    expect(page.get_by_role("article")).to_contain_text("We owe")
