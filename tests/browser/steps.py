"""What a person does on a page."""

from playwright.sync_api import expect


def settle(page):
    """Wait until the page shows the result of the last action."""
    expect(page.locator("body")).not_to_have_attribute("data-busy", "")
    page.wait_for_load_state()  # It may have led to another page, whose buttons need their scripts.


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    settle(page)


def fill_dialog(page, button, **fields):
    dialog = page.get_by_role("dialog")
    for label, value in fields.items():
        dialog.get_by_label(label, exact=True).fill(str(value))
    dialog.get_by_role("button", name=button, exact=True).click()
    expect(dialog).to_be_hidden()
    settle(page)


def type_dice(page, asked, faces):
    """The box has the focus already: one line and one Enter."""
    expect(page.get_by_label(asked)).to_be_focused()
    page.keyboard.type(faces)
    page.keyboard.press("Enter")
    settle(page)
