"""What a referee does about a sheet that waits for him."""

from playwright.sync_api import expect

from tests.browser.steps import settle


def accept_sheet(page, name, verdict="legal"):
    """On the referee's campaign page or Characters page, which need not be reloaded."""
    button = page.get_by_role("button", name=f"Accept {name}", exact=True)
    row = page.get_by_role("region", name="Waiting for you").get_by_role("listitem").filter(has=button)
    expect(row.get_by_text(verdict, exact=True)).to_be_visible()
    button.click()
    settle(page)
    expect(button).to_be_hidden()
