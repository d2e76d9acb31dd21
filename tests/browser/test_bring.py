from playwright.sync_api import expect

from tests.browser.steps import press
from tests.campaigns.games.savage.savaged_us.exports import as_file, zoe


def choose(page, data):
    file = {"name": "zoe.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Character file").set_input_files(file)
    press(page, "Import")


def test_a_player_brings_an_export_on_a_phone_corrects_it_and_plays(phone, join):
    export = as_file(zoe(wealthFormatted="$16.14", wounds=1))
    join(phone, "player", "characters", "swade")
    phone.get_by_role("link", name="Import a character").click()
    choose(phone, export[:-200])
    expect(phone.get_by_text("This file is cut short.")).to_be_visible()
    choose(phone, export)
    expect(phone.get_by_text("The export also gives it as “$16.14”.")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.get_by_label("Money").fill("16.14")
    press(phone, "Save")
    expect(phone.get_by_role("heading", name="Zoë Marrow")).to_be_visible()
    expect(phone.locator("main")).to_contain_text("16.14")
    expect(phone.locator("main")).to_contain_text("Flare gun")


def test_a_second_hero_adds_no_line_to_a_phones_bar(phone, join):
    join(phone, "player", "characters", "swade")
    height = phone.locator(".bar").bounding_box()["height"]
    phone.get_by_role("link", name="Import a character").click()
    choose(phone, as_file(zoe()))
    press(phone, "Save")
    expect(phone.locator(".bar .own-sheet")).to_have_count(2)
    assert phone.locator(".bar").bounding_box()["height"] == height
