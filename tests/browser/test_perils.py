"""A fall, a fire and a poison, from the referee's Hazards page to a player's phone."""

import re

from playwright.sync_api import expect

from tests.browser.steps import press, settle
from tests.browser.test_accessibility import faults
from tests.browser.test_hazards import roll, seats, send  # noqa: F401


def befall_boris(page, action):
    press(page, action)
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Boris", exact=True).check()
    return dialog


def test_boris_falls_burns_and_is_poisoned_and_saves_himself_from_his_phone(seats):  # noqa: F811
    referee, player = seats
    expect(referee.get_by_role("heading", name="Nobody is in danger")).to_be_visible()
    press(referee, "Standard gravity")
    referee.get_by_role("dialog").get_by_label("Lunar").check()
    send(referee, "Save")
    expect(player.get_by_text("Lunar gravity")).to_be_visible()

    dialog = befall_boris(referee, "Fall")
    dialog.get_by_label("Height in metres").fill("18")
    expect(dialog).to_contain_text("Boris: 18 m in lunar gravity does 1d6+1")
    assert faults(referee, "#dialog") == []
    send(referee, "Fall")
    type_damage(referee, "Fall damage", "1")
    expect(player.locator(".log")).to_contain_text("Boris falls 18 m in lunar gravity.")

    befall_boris(referee, "Set on fire")
    send(referee, "Set on fire")
    type_damage(referee, "Fire damage", "1 1")
    dialog = befall_boris(referee, "Poison or disease")
    dialog.get_by_label("Lethal").check()
    expect(dialog).to_contain_text("On a failure: 1 wound, and dead in 2d6 minutes.")
    send(referee, "Roll to resist")
    roll(player, "Resist poison", "1 2")
    roll(player, "Minutes to live", "3 4")
    for page in (referee, player):
        expect(page.locator(".case.dire")).to_contain_text(re.compile("On fire.*dead in 7 min", re.DOTALL))
        assert faults(page) == []

    player.locator(".case").get_by_role("link", name="Boris", exact=True).click()
    settle(player)
    for button, trait in (
        ("Put out the fire on Boris", "Agility"),
        ("Treat Boris: Lethal poison", "Healing"),
    ):
        expect(player.get_by_role("button", name=button)).to_be_in_viewport()
        press(player, button)
        assert faults(player, "#dialog") == []
        send(player, "Roll")
        roll(player, trait, "3 6+5")
        expect(player.get_by_role("button", name=button)).to_have_count(0)
    expect(referee.get_by_role("heading", name="Nobody is in danger")).to_be_visible()


def type_damage(page, purpose, faces):
    box = page.get_by_label(purpose)
    box.fill(faces)
    box.press("Enter")
    expect(box).to_be_hidden()
