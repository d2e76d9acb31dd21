"""A fight in vacuum: a hit holes a suit, and its wearer patches it from a phone."""

from playwright.sync_api import expect

from tests.browser.steps import press, settle
from tests.browser.test_accessibility import faults
from tests.browser.test_savage import roll, turn_of

SUIT_UP = """
from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.gear import Gear
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer
referee = Viewer.of(Membership.objects.get(campaign__game="savage", role="referee"))
mara = referee.state.party()[0].id
perform(referee, AddItem(who=mara, gear=Gear(name="Skinsuit", sealed=True), place="worn"))
"""


def test_a_hit_holes_a_suit_in_vacuum_and_a_phone_patches_it(demo_server, join, laptop, phone):
    demo_server.shell(SUIT_UP)
    referee, player = join(laptop, "referee"), join(phone, "player")
    referee.locator("#fight-menu summary").click()
    press(referee, "Expose")
    dialog = referee.get_by_role("dialog")
    for foes in ("Tunnel thug", "Claim jumper", "Dome guard"):
        dialog.get_by_role("button", name=f"Every {foes}").click()
        expect(dialog.get_by_label(f"{foes} 1")).not_to_be_checked()
    expect(dialog).to_contain_text("Mara (Skinsuit)")
    assert faults(referee, "dialog") == []
    dialog.get_by_role("button", name="Expose", exact=True).click()
    expect(player.locator("#exposed")).to_contain_text("Vacuum: protected")
    expect(player.locator("#exposed meter")).to_have_attribute("value", str(9 * 3600 + 20 * 60))

    press(player, "End my turn")
    turn_of(referee, "Tunnel thug")
    for number in (2, 3, 4, 5, 6):
        referee.get_by_role("group", name=f"Tunnel thug {number}").get_by_label("Nobody").check()
    referee.get_by_role("group", name="Tunnel thug 1").get_by_label("Mara").check()
    referee.keyboard.press("a")
    roll(referee, "Fighting", "5")
    roll(referee, "Damage", "7 4")
    player.get_by_role("button", name="Take it").click()
    for page in (player, referee):
        expect(page.locator("#in-danger")).to_contain_text("suit holed")
        expect(page.locator("#in-danger")).to_contain_text("Vacuum: Vigor check in 6 s")
        expect(page.locator("#in-danger")).to_be_in_viewport()
        assert faults(page) == []

    press(player, "Patch the suit of Mara")
    expect(referee.locator(".log")).to_contain_text("Mara patches the suit.")
    expect(referee.locator("#in-danger")).to_have_count(0)
    expect(player.locator("#exposed")).to_contain_text("Vacuum: protected")

    player.get_by_role("link", name="My sheet").click()
    settle(player)
    player.get_by_role("tab", name="Health").click()
    expect(player.locator("[id^=surroundings]")).to_contain_text("Patches: none")
    assert faults(player) == []
