"""A round of the Adventure Edition, between a referee's laptop and a player's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_savage import roll, turn_of


def send(page, button, *choices):
    dialog = page.get_by_role("dialog")
    for group, choice in choices:
        dialog.get_by_role("group", name=group, exact=True).get_by_label(choice).check()
    dialog.get_by_role("button", name=button, exact=True).click()


def next_turn(referee, name):
    press(referee, "Next turn")
    turn_of(referee, name)


@pytest.mark.smoke
def test_a_round_with_a_test_a_power_a_support_and_a_stunned_foe(join, laptop, phone):
    referee, player = join(laptop, "referee", game="swade"), join(phone, "player", game="swade")
    boss, quill = (referee.locator(".hand", has_text=name) for name in ("Salvage boss", "Quill"))

    # Sable declares two actions, so each is at −2.
    player.get_by_role("button", name="2 at −2").click()
    press(player, "Test")
    expect(player.get_by_role("dialog").get_by_label("Extra actions")).to_have_value("1")
    send(player, "Roll", ("Target", "Salvage boss"), ("With", "Taunt"), ("To make them", "Distracted"))
    roll(player, "Taunt", "7 1")
    roll(referee, "Smarts", "3 2")
    expect(boss).to_contain_text("Distracted")

    press(player, "Cast")
    press(player, "Stun")
    player.get_by_role("dialog").get_by_role("radio", name="Salvage boss").check()
    send(player, "Cast")
    roll(player, "Casting", "6 2")
    roll(referee, "Resisting", "5 1")  # It would have been enough, had he not been Distracted.
    expect(boss).to_contain_text("Stunned")
    expect(boss).to_contain_text("Prone")
    assert player.evaluate("document.documentElement.scrollWidth") <= 360

    player.get_by_role("button", name="End my turn").click()
    turn_of(referee, "Sister Oru")
    referee.get_by_text("Manoeuvres…").click()
    press(referee, "Support")
    send(referee, "Roll", ("Ally", "Quill"), ("On their roll of", "Shooting"))
    roll(referee, "Persuasion", "5 1")
    expect(quill).to_contain_text("Support")

    next_turn(referee, "Quill")
    referee.locator(".turn").get_by_role("radio", name="Salvage boss").check()
    referee.locator(".turn").get_by_role("button", name="Attack").click()
    roll(referee, "Shooting", "2 1")
    line = player.locator(".line", has_text="Quill").filter(has_text="Salvage boss").first
    for term in ("Support", "Vulnerable", "Prone"):
        expect(line).to_contain_text(term)

    next_turn(referee, "Big Anselm")
    press(referee, "Next turn")
    roll(referee, "Stunned", "6 1")
    turn_of(referee, "Salvage boss")
    expect(boss).not_to_contain_text("Stunned")
    expect(boss).to_contain_text("Distracted")

    next_turn(referee, "Tunnel thug")
    expect(boss).not_to_contain_text("Distracted")
    expect(boss).to_contain_text("Vulnerable")
    expect(boss).to_contain_text("Prone")
