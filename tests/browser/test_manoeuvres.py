from playwright.sync_api import expect

from tests.browser.test_savage import roll


def test_a_player_taunts_from_a_phone_and_grapples_with_the_upper_hand(join, laptop, phone):
    referee, player = join(laptop, "referee"), join(phone, "player")
    expect(player.get_by_role("button", name="Test of Will")).to_be_hidden()
    player.get_by_text("Manoeuvres…").click()
    player.get_by_role("button", name="Test of Will").click()
    player.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
    roll(player, "Taunt", "5 1")
    roll(referee, "Smarts", "3")
    expect(referee.locator(".hand", has_text="Mara")).to_contain_text("Upper hand on Tunnel thug 1")

    player.get_by_text("Manoeuvres…").click()
    player.get_by_role("button", name="Grapple").click()
    expect(player.get_by_role("dialog").get_by_label("Extra actions")).to_have_value("1")
    player.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
    roll(player, "Fighting", "5 1")
    # This first: until it has gone, her card names the thug too.
    expect(referee.locator(".hand", has_text="Mara")).not_to_contain_text("Upper hand")
    expect(referee.locator(".hand", has_text="Tunnel thug")).to_contain_text("Held")

    player.get_by_role("button", name="Release").click()
    expect(referee.locator(".hand", has_text="Tunnel thug")).not_to_contain_text("Held")
    assert player.evaluate("document.documentElement.scrollWidth") <= 360
