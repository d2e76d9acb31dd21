import re

import pytest
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.duel import pirate_hits, type_dice

UNREACHABLE = "net::ERR_"
afresh, duel = staging.afresh, staging.duel  # Fixtures.


def someone_else_acts(duel, page, words):
    duel.act("write_note", text=words)
    expect(page.get_by_text(words)).to_be_attached()


def caret(box):
    return box.evaluate("box => [box.value, box.selectionStart, document.activeElement === box]")


def test_an_update_leaves_a_half_typed_note_and_the_scroll_alone(duel, phone):
    duel.open(phone, "player", f"characters/{duel.vega}/")
    phone.get_by_role("tab", name="Story").click()
    phone.set_viewport_size({"width": 360, "height": 400})  # As with the keyboard up.
    phone.get_by_role("link", name="Whole log").scroll_into_view_if_needed()
    phone.get_by_role("button", name="Edit the notes").tap()
    note = phone.get_by_role("textbox", name="Notes")
    note.press_sequentially("Owes the chandl")
    note.press("ArrowLeft")
    scroll = phone.evaluate("scrollY")

    duel.act("deal_damage", targets=duel.vega, damage="3")
    expect(phone.locator(".big-vitals")).to_contain_text("17/20")

    assert caret(note) == ["Owes the chandl", 14, True]
    assert phone.evaluate("scrollY") == scroll > 0


def test_an_update_leaves_a_half_typed_die_and_an_open_menu_alone(duel, laptop):
    duel.open(laptop, "referee", "table/")
    laptop.get_by_role("button", name="Attack with Cutlass").click()
    die = laptop.get_by_label("Pirate: Attack")
    expect(die).to_be_focused()
    laptop.get_by_label("Menu").click()
    die.press_sequentially("4 ")

    someone_else_acts(duel, laptop, "The lights flicker.")

    assert caret(die) == ["4 ", 2, True]
    expect(laptop.get_by_role("link", name="All campaigns")).to_be_visible()


def test_an_update_leaves_a_half_made_attack_and_the_line_being_read_alone(duel, laptop):
    for n in range(20):
        duel.act("write_note", text=f"Line {n}.")
    duel.open(laptop, "referee", "table/")
    laptop.get_by_role("radio", name="Rook").check()
    laptop.get_by_text("Modifiers", exact=True).click()
    reason = laptop.get_by_label("For", exact=True)
    reason.press_sequentially("High gro")
    laptop.locator("#log-scroll").evaluate("log => log.scrollTop = 200")
    line = laptop.get_by_text("Line 12.")
    place = line.bounding_box()["y"]

    someone_else_acts(duel, laptop, "The lights flicker.")

    assert caret(reason) == ["High gro", 8, True]
    expect(laptop.get_by_role("radio", name="Rook")).to_be_checked()
    assert line.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_an_update_leaves_a_half_written_journal_entry_alone_and_still_brings_the_prompt(duel, laptop, phone):
    duel.open(phone, "player", "do/write_entry/")
    text = phone.get_by_label("Text")
    text.press_sequentially("We were boar")
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Vega")
    expect(phone.get_by_role("heading", name="Parry?")).to_be_in_viewport()
    assert caret(text) == ["We were boar", 12, True]


def test_a_player_in_a_dialog_is_told_that_play_is_waiting_behind_it(duel, laptop, phone):
    duel.open(phone, "player", f"characters/{duel.vega}/")
    phone.get_by_role("tab", name="Story").click()
    phone.get_by_role("button", name="Edit the notes").tap()
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Vega")
    expect(phone.get_by_text("Play is waiting for you")).to_be_in_viewport()
    expect(phone.get_by_role("textbox", name="Notes")).to_be_focused()


def test_a_phone_that_is_offline_for_three_turns_says_so_and_then_catches_up(duel, laptop, phone, console):
    console.allow(UNREACHABLE)
    duel.open(phone, "player", "table/")
    duel.open(laptop, "referee", "table/")
    phone.evaluate("window.neverReloaded = true")
    phone.context.set_offline(True)
    expect(phone.get_by_text("Connection lost")).to_be_in_viewport()

    for name in ("Vega", "Rook", "Pirate"):
        laptop.get_by_role("button", name="Next turn", exact=True).click()
        expect(laptop.get_by_role("region", name="The turn")).to_contain_text(f"{name}'s turn")
    expect(phone.locator("h1 .round")).to_have_text("Round 1")
    expect(phone.get_by_text("Connection lost")).to_be_in_viewport()
    phone.context.set_offline(False)

    expect(phone.locator("h1 .round")).to_have_text("Round 2")
    expect(phone.get_by_text("Connection lost")).to_be_hidden()
    assert phone.evaluate("window.neverReloaded")


def test_a_parry_outlasts_a_restart_before_it_is_chosen_and_a_crash_while_it_is_typed(
    duel, laptop, phone, console
):
    console.allow(UNREACHABLE)
    duel.open(phone, "player", "table/")
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Vega")
    server, lost = duel.server, phone.get_by_text("Connection lost")

    server.stop()
    expect(lost).to_be_visible()
    server.start()
    expect(lost).to_be_hidden()
    phone.reload()
    phone.get_by_role("button", name=re.compile("^High")).tap()
    die = phone.get_by_label("Vega: Parry")
    die.fill("5 ")

    server.kill()
    expect(lost).to_be_visible()
    server.start()
    expect(lost).to_be_hidden()
    expect(die).to_have_value("5 ")
    type_dice(phone, "Vega: Parry", "5 4")

    expect(laptop.get_by_role("region", name="Log")).to_contain_text("Vega parries.")


def test_a_page_whose_update_fails_says_so_until_it_has_really_caught_up(duel, phone, console):
    console.allow(UNREACHABLE)
    duel.open(phone, "player", "table/")
    phone.route("**/table/", lambda route: route.abort())
    duel.act("write_note", text="The lights flicker.")
    expect(phone.get_by_text("Connection lost")).to_be_visible()

    with phone.expect_request("**/table/"):
        phone.route("**/table/", lambda route: None)  # Left unanswered.
    expect(phone.get_by_text("Connection lost")).to_be_visible()  # The stream is back, but the page is old.
    phone.unroute_all()

    expect(phone.get_by_text("The lights flicker.")).to_be_attached()
    expect(phone.get_by_text("Connection lost")).to_be_hidden()


def test_an_update_leaves_a_phone_on_the_line_of_the_log_that_is_being_read(duel, phone):
    for n in range(20):
        duel.act("write_note", text=f"Line {n}.")
    duel.open(phone, "player", "log/")
    line = phone.get_by_text("Line 12.")
    line.evaluate("line => line.scrollIntoView({behavior: 'instant'})")
    place = line.bounding_box()["y"]

    someone_else_acts(duel, phone, "The lights flicker.")

    assert line.bounding_box()["y"] == pytest.approx(place, abs=1)
