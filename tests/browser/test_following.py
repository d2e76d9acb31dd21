"""Whoever did not press the button still sees what came of it."""

import re

from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.duel import pirate_hits, type_dice
from tests.browser.steps import press

afresh, duel = staging.afresh, staging.duel  # Fixtures.


def test_a_phone_shows_what_led_to_a_prompt_and_what_came_of_its_answer(duel, laptop, phone):
    duel.open(phone, "player", f"characters/{duel.vega}/")
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Vega")
    prompt = phone.get_by_role("region", name="Parry: Vega")
    expect(prompt.get_by_text("Pirate hits Vega with Cutlass.")).to_be_in_viewport()
    expect(prompt.get_by_text("20/20")).to_be_in_viewport()
    phone.get_by_role("button", name=re.compile("^High")).tap()
    type_dice(phone, "Vega: Parry", "1 1")
    type_dice(laptop, "Pirate: Damage", "14")
    expect(phone.locator(".moment", has_text="Cutlass breaks")).to_be_in_viewport()
    expect(phone.locator(".moment", has_text="Stamina 20 → 6")).to_be_in_viewport()


def test_a_phones_log_shows_the_end_of_a_long_exchange(duel, laptop, phone):
    duel.open(phone, "player", "table/")
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Rook")
    laptop.get_by_role("button", name=re.compile("^High")).click()
    type_dice(laptop, "Rook: Parry", "1 1")
    type_dice(laptop, "Pirate: Damage", "14")
    for _ in ("as it comes in", "after a reload"):
        expect(phone.get_by_text("Stamina 20 → 6")).to_be_in_viewport(ratio=1)
        expect(phone.get_by_text("Pirate hits Rook")).not_to_be_in_viewport()
        expect(phone.locator(".notice, .moment")).to_have_count(0)
        phone.reload()


def test_a_die_that_someone_elses_action_asks_for_is_typed_with_no_click(duel, laptop):
    duel.open(laptop, "referee", "table/")
    duel.act("attack", who=duel.pirate, target=duel.vega)
    expect(laptop.get_by_label("Pirate: Attack")).not_to_be_focused()
    laptop.keyboard.type("4 4\n")
    expect(laptop.get_by_text("Pirate hits Vega with a total of 9.")).to_be_visible()


def test_one_tap_picks_every_copy_of_an_npc_and_a_second_clears_them(demo_server, laptop):
    laptop.goto(demo_server.links["referee"])
    laptop.goto(f"{demo_server.url}/c/2/table/")
    press(laptop, "Deal damage")
    for ticked in (6, 0):
        laptop.get_by_role("button", name="Every Tunnel thug").click()
        expect(laptop.get_by_role("dialog").locator("[name=targets]:checked")).to_have_count(ticked)


def test_a_scrolled_log_stays_put_for_anothers_action_and_comes_back_for_ones_own(duel, laptop):
    for number in range(16):
        duel.act("write_note", text=f"Note {number}")
    duel.open(laptop, "referee", "table/")
    laptop.get_by_text("Note 1", exact=True).scroll_into_view_if_needed()
    duel.act("write_note", text="Meanwhile")
    expect(laptop.get_by_text("Meanwhile")).to_be_attached()
    expect(laptop.get_by_text("Meanwhile")).not_to_be_in_viewport()
    press(laptop, "Next turn")
    expect(laptop.locator(".exchange").first).to_be_in_viewport()
