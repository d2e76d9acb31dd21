"""A referee adds a people from his phone, and a player chooses one."""

from playwright.sync_api import expect

from tests.browser.building import onward, pick, saved, set_trait, turn_to
from tests.browser.steps import settle


def test_a_people_is_added_on_a_phone_with_its_abilities_completed(phone, join):
    page = join(phone, "referee", "settings", "swade")
    panel, dialog = page.locator("#table-peoples"), page.get_by_role("dialog")
    panel.get_by_role("button", name="Edit").click()
    dialog.get_by_label("People, row 3").fill("Saurian")
    dialog.get_by_label("Abilities, row 3").fill("Third Eyelid, low li")
    dialog.get_by_role("button", name="Low Light Vision").click()
    dialog.get_by_label("Starts with, row 3").fill("Vigor d6")
    dialog.get_by_role("button", name="Save").click()
    settle(page)
    expect(panel).to_contain_text("Third Eyelid, Low Light Vision")
    expect(page.get_by_text("“Third Eyelid” is in no ability table.")).to_be_visible()
    assert panel.get_by_role("group").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_a_player_builds_a_dark_space_monk_who_is_a_mechanoid(phone, join):
    page = join(phone, "player", "characters/build", "nomad")
    page.get_by_label("Name", exact=True).fill("Seven")
    page.get_by_role("radio", name="Mechanoid 1 free Talent, needs no air").click()
    turn_to(page, "Archetype and Talent")
    pick(page, "Archetype", "Space Monk")
    set_trait(page, "Path", "Dark")
    saved(page)
    onward(page)
    expect(page.get_by_role("searchbox", name="Search Talents")).to_be_in_viewport()
    onward(page)
    onward(page)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".concept")).to_have_text("Space Monk · Mechanoid")
    expect(page.get_by_text("Dark Space Monk")).to_be_attached()
