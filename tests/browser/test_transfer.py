from playwright.sync_api import expect

from tests.browser.steps import press


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_a_referee_takes_a_campaign_away_and_brings_it_back(demo_server, laptop, tmp_path):
    laptop.goto(demo_server.links["referee"])
    laptop.goto(f"{demo_server.url}/c/1/settings/")
    file = download(laptop, "Export the campaign", tmp_path)
    assert file.name.startswith("the-drift-road-")
    cut = tmp_path / "cut.json"
    cut.write_bytes(file.read_bytes()[:-1000])

    laptop.goto(demo_server.url)
    laptop.get_by_role("link", name="Import a campaign").click()
    laptop.get_by_label("Campaign file").set_input_files(cut)
    press(laptop, "Import")
    expect(laptop.get_by_text("This file is cut short.")).to_be_visible()
    laptop.get_by_label("Campaign file").set_input_files(file)
    press(laptop, "Import")
    expect(laptop.get_by_text("Imported The Drift Road.")).to_be_visible()
    assert "/c/1/" not in laptop.url
    expect(laptop.get_by_role("link", name="Boarders at the airlock").first).to_be_visible()


def test_a_player_exports_a_sheet_and_the_referee_imports_it(demo_server, laptop, phone, tmp_path):
    phone.goto(demo_server.links["player"])
    phone.goto(f"{demo_server.url}/c/1/characters/")
    phone.get_by_role("link", name="Vega", exact=True).click()
    phone.locator("#sheet-menu summary").click()
    file = download(phone, "Export as a file", tmp_path)
    assert "pirate captain" not in file.read_text()

    laptop.goto(demo_server.links["referee"])
    laptop.goto(f"{demo_server.url}/c/1/characters/")
    laptop.get_by_role("link", name="Import a character").click()
    laptop.get_by_label("Character file").set_input_files(file)
    press(laptop, "Import")
    expect(laptop.get_by_role("heading", name="Vega 2")).to_be_visible()
    laptop.get_by_role("tab", name="Story").click()
    expect(laptop.get_by_text("Owes the harbour master Cr400.")).to_be_visible()
