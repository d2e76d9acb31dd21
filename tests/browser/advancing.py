"""Spending an Advance, as a player does on a phone."""

from playwright.sync_api import expect

from tests.browser.steps import settle


def open_way(page, way):
    page.locator("details.way > summary", has_text=way).click()
    return page.locator("details.way[open]")


def spend_an_advance(page, way="", choice=""):
    """From his sheet, and back to it. By default he raises whatever comes first in the first list of traits.

    Returns the sheet's words for what it bought.
    """
    page.locator("#unspent").get_by_role("link", name="Choose").click()
    page.wait_for_url("**/advance/")
    settle(page)
    listed = page.locator("#bought li b").count()
    way = way or page.locator("details.way:has(button.step:enabled) > summary b").first.inner_text()
    open_way(page, way).locator("button:enabled", has_text=choice).first.click()
    settle(page)
    expect(page.locator("#bought li b")).to_have_count(listed + 1)
    bought = page.locator("#bought li b").first.inner_text()
    page.get_by_role("heading", level=1).get_by_role("link").click()
    expect(page.get_by_role("tab", name="Story")).to_be_visible()
    return bought
