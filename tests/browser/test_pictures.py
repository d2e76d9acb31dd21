"""Sending pictures, and a handout on a phone and the shared screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.test_accessibility import faults
from tests.campaigns.pictures.samples import quarters, saved

afresh, duel = staging.afresh, staging.duel  # Fixtures.

CHART = {"name": "chart.jpg", "mimeType": "image/jpeg", "buffer": saved(quarters((1200, 800)), "JPEG")}
HEIC = {"name": "IMG_1.heic", "mimeType": "image/heic", "buffer": b"\0\0\0\x18ftypheic"}


def loaded(image):
    expect(image).to_be_visible()
    return image.evaluate("image => image.decode().then(() => image.naturalWidth > 0)")


def test_a_handout_with_a_picture_is_seen_on_a_phone_and_the_shared_screen(duel, laptop, phone, new_page):
    duel.open(laptop, "referee", "tv/")
    laptop.get_by_role("button", name="Make a link").click()
    screen = new_page()
    with screen.expect_response("**/stream/"):
        screen.goto(laptop.locator(".address a").first.inner_text())
    duel.open(phone, "player", "do/write_entry/")
    phone.get_by_label("Title").fill("Half a thought")

    duel.open(laptop, "referee", "journal/")
    laptop.get_by_role("link", name="New handout").click()
    laptop.get_by_label("Title").fill("The wreck")
    laptop.get_by_label("Text").fill("Deck **two** is open to space.")
    laptop.get_by_label("Add pictures").set_input_files(CHART)
    laptop.get_by_role("button", name="Save").click()
    laptop.get_by_role("button", name="Show to the table").click()

    on_phone, on_screen = (page.get_by_role("dialog", name="The wreck") for page in (phone, screen))
    duel.act("write_note", text="An update leaves it open.")
    for handout in (on_phone, on_screen):
        expect(handout).to_contain_text("Deck two is open to space.")
        assert loaded(handout.get_by_role("img"))
    expect(laptop.get_by_role("complementary", name="On the screens")).to_contain_text("The wreck")
    assert faults(phone) + faults(screen) + faults(laptop) == []

    with phone.expect_response("**/dismiss_handout/"):
        on_phone.get_by_role("button", name="Close").click()
    expect(phone.get_by_label("Title")).to_have_value("Half a thought")
    phone.evaluate("sessionStorage.clear()")
    duel.open(phone, "player", "journal/")
    assert loaded(phone.get_by_role("img", name="The wreck"))
    expect(on_phone).to_be_hidden()
    assert faults(phone) == []

    screen.keyboard.press("Escape")
    duel.act("write_note", text="An update leaves it closed.")
    expect(screen.get_by_text("An update leaves it closed.")).to_be_visible()
    expect(on_screen).to_be_hidden()

    laptop.get_by_role("main").get_by_role("button", name="Take off the screens").click()
    laptop.get_by_role("button", name="Show again").click()
    for handout in (on_phone, on_screen):
        expect(handout).to_be_visible()
    laptop.get_by_role("complementary", name="On the screens").get_by_role("button", name="Take back").click()
    for page in (phone, screen):
        expect(page.get_by_text("The wreck")).to_have_count(0)
    phone.get_by_role("link", name="New entry").click()  # The page beneath works again.


IN_SIGHT = """items => items.filter((item) => {
  const { left, top, height } = item.getClientRects()[0];
  return item.contains(document.elementFromPoint(left + 5, top + Math.min(height / 2, 8)));
}).map((item) => item.textContent)"""


@pytest.mark.parametrize(
    ("lines", "words"),
    [(60, ""), (50, " and nothing on the scope but ice" * 3)],
    ids=["short lines", "long"],
)
def test_the_shared_screen_turns_the_pages_of_a_long_handout(duel, laptop, lines, words):
    items = [f"Day {n}{words}" for n in range(lines)]
    duel.open(laptop, "referee", "do/write_handout/")
    laptop.get_by_label("Title").fill("The log")
    laptop.get_by_label("Text").fill("\n".join(f"- {item}" for item in items))
    laptop.get_by_label("Add pictures").set_input_files(CHART)
    laptop.get_by_role("button", name="Save").click()
    with laptop.expect_response("**/show_entry/"):
        laptop.get_by_role("button", name="Show to the table").click()
    laptop.clock.install()
    duel.open(laptop, "referee", "tv/")
    laptop.get_by_role("button", name="Make a link").click()
    laptop.goto(laptop.locator(".address a").first.inner_text())

    handout, seen = laptop.get_by_role("dialog", name="The log"), []
    turner = handout.get_by_role("button", name="Page")
    expect(turner).to_contain_text("Page 1 of")
    assert faults(laptop) == []
    for page in range(1, int(turner.inner_text().split()[-1]) + 1):
        expect(turner).to_contain_text(f"Page {page} of")
        duel.act("write_note", text=f"Update {page} keeps the place.")
        expect(laptop.get_by_text(f"Update {page} keeps")).to_be_attached()
        seen += handout.get_by_role("listitem").evaluate_all(IN_SIGHT)
        turner.click()
    assert seen == items
    expect(turner).to_contain_text("Page 1 of")
    laptop.clock.fast_forward(61_000)
    expect(turner).to_contain_text("Page 2 of")


def test_a_refusal_or_a_reload_loses_no_text_and_a_sound_picture_stays_chosen(duel, phone):
    duel.open(phone, "player", "do/write_entry/")
    text, upload = phone.get_by_label("Text"), phone.get_by_label("Add pictures")
    text.fill("What we found.")
    upload.set_input_files(CHART)
    phone.reload()
    expect(text).to_have_value("What we found.")

    upload.set_input_files(HEIC)
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("IMG_1.heic: This is a HEIC photo.")).to_be_visible()
    upload.set_input_files(CHART)
    phone.get_by_role("button", name="Save").click()
    expect(phone.get_by_text("HEIC")).to_have_count(0)
    phone.get_by_label("Title").fill("Salvage")
    phone.get_by_role("button", name="Save").click()

    expect(phone.get_by_role("article")).to_contain_text("What we found.")
    assert loaded(phone.get_by_role("img", name="Salvage"))
    phone.get_by_role("link", name="Edit").click()
    expect(phone.get_by_label("Caption")).to_be_visible()
    assert faults(phone) == []


def test_a_player_sets_his_portrait_from_his_phone(duel, phone):
    duel.open(phone, "player", f"characters/{duel.vega}/")
    opener = phone.locator("[hx-get*=set_portrait]").first
    opener.click()
    phone.get_by_label("New picture").set_input_files(CHART)
    phone.get_by_role("button", name="Save").click()
    assert loaded(phone.locator("img.portrait.large"))

    opener.click()
    phone.get_by_label("No portrait").check()
    assert faults(phone, "#dialog") == []
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator("img.portrait")).to_have_count(0)
