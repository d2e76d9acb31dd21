import re

import pytest
from playwright.sync_api import expect

from tests.campaigns.games.savage.statblocks.samples import BESTIARY, FROM_A_PDF


def roll(page, purpose, faces):
    form = page.locator(".waiting form", has_text=purpose).first
    box = page.locator(f"[id='{form.get_attribute('id')}']")
    box.get_by_role("textbox").fill(faces)
    box.get_by_role("textbox").press("Enter")
    expect(box).to_have_count(0)


def turn_of(page, name):
    expect(page.locator(".turn h2")).to_contain_text(name)


@pytest.mark.smoke
def test_a_round_with_a_trick_a_group_attack_and_a_soak(join, laptop, phone):
    referee, player = join(laptop, "referee"), join(phone, "player")
    assert referee.locator("#order-scroll").evaluate("list => list.scrollHeight <= list.clientHeight")
    thugs, mara = (referee.locator(".hand", has_text=name) for name in ("Tunnel thug", "Mara"))

    player.get_by_role("button", name="Trick").click()
    player.get_by_label("The manoeuvre").fill("Kick dust at his visor")
    player.get_by_role("button", name="Ask the referee").click()
    expect(referee.locator(".waiting")).to_contain_text("Kick dust at his visor")
    referee.keyboard.press("1")
    roll(player, "Agility", "8+1 2")
    roll(referee, "Agility", "3")
    expect(thugs).to_contain_text("1 Shaken, Tricked")

    player.get_by_role("button", name="End my turn").click()
    roll(referee, "Recovery", "2")
    turn_of(referee, "Tunnel thug")
    expect(thugs).not_to_contain_text("Tricked")
    for number in (3, 4, 5, 6):
        referee.get_by_role("group", name=f"Tunnel thug {number}").get_by_label("Nobody").check()
    referee.keyboard.press("a")
    roll(referee, "Fighting", "3")
    roll(referee, "Damage", "7 4")

    player.get_by_role("button", name="Soak 1 of 3").click()
    roll(player, "Soak", "4 1")
    expect(mara).to_contain_text("Bennies 2")
    expect(mara.get_by_role("img", name="0 of 3")).to_be_visible()
    expect(player.locator(".log")).to_contain_text("Mara soaks it all.")

    referee.keyboard.press("n")
    turn_of(referee, "Tally")
    referee.keyboard.press("h")
    turn_of(referee, "Boris")
    referee.keyboard.press("f")
    expect(referee.locator(".hand", has_text="Boris")).to_contain_text("Parry 9")
    referee.keyboard.press("i")
    for name in ("Tally", "Boris", "Claim jumper", "Doc Ito", "Dome guard"):
        turn_of(referee, name)
        referee.keyboard.press("n")
    expect(referee.locator(".round, .waiting h2").last).not_to_have_text("Round 1")
    assert player.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_stat_block_is_pasted_corrected_and_saved(join, laptop):
    page = join(laptop, "referee", "characters")
    page.get_by_role("button", name="Paste a stat block").click()
    page.get_by_role("textbox", name="Stat block").fill(FROM_A_PDF.replace(" (WC)", ""))
    page.get_by_role("button", name="Read it").click()
    expect(page.locator(".unread")).to_contain_text("FOES OF THE FAR SIDE")
    page.get_by_label("Smarts", exact=False).first.fill("d10")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The stat block does not say")).to_be_visible()
    page.get_by_label("A Wild Card").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".big-vitals")).to_contain_text("Toughness 10")
    expect(page.locator(".build")).to_contain_text("Smarts d10")


def test_a_page_of_stat_blocks_is_corrected_where_it_is_doubtful(join, laptop):
    page = join(laptop, "referee", "characters")
    page.get_by_role("button", name="Paste a stat block").click()
    page.get_by_role("textbox", name="Stat block").fill(BESTIARY)
    page.get_by_label("Recurring NPC").check()
    page.get_by_role("button", name="Read it").click()
    rat, _, chief = (page.locator(".pasted").nth(at) for at in range(3))
    rat.get_by_label("Save this one").uncheck()
    expect(chief.locator(".doubt")).to_be_visible()
    expect(chief.get_by_label("Skills")).to_have_accessible_description(re.compile("Doubtful.*Stelth"))
    chief.get_by_label("Skills").fill("Fighting d12, Stealth d6")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("link", name="Raider, Chief").wait_for()
    expect(page.get_by_role("link", name="SLAG RAT")).to_have_count(0)
    page.get_by_role("link", name="Raider, Chief").click()
    expect(page.locator(".build")).to_contain_text("Stealth d6")
