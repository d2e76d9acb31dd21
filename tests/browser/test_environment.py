"""A fight in vacuum: a hit holes a suit, and its wearer patches it from a phone."""

from playwright.sync_api import expect

from tests.browser.steps import press, settle
from tests.browser.test_accessibility import faults
from tests.browser.test_savage import roll, turn_of

AMBUSH = """
from campaigns.characters.rules.inventory import AddItem
from campaigns.engine.characters import Character
from campaigns.engine.gear import Gear
from combat.rules.fights import Opening
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import Join
from tests.table import Table
table = Table.at(Campaign.objects.get(game="savage"))
mara = table.state.party()[0].id
thug = next(each.id for each in table.state.all(Character, "library") if each.name == "Tunnel thug")
table.do(AddItem(who=mara, gear=Gear(name="Skinsuit", sealed=True), place="worn"))
table.do(EndFight(fight=table.state.fight.id))
fight = table.do(PrepareFight(name="On the surface")).added[0].id
table.do(Join(fight=fight, characters=[mara]))
thugs = table.do(Join(fight=fight, template=thug, count=2)).added
table.do(StartFight(fight=fight, opening=Opening(draws={thugs[0].id: "KS", mara: "3S"})))
"""


def test_a_hit_holes_a_suit_in_vacuum_and_a_phone_patches_it(demo_server, join, laptop, phone, console):
    demo_server.shell(AMBUSH)
    referee, player = join(laptop, "referee"), join(phone, "player")
    referee.locator("#fight-menu summary").click()
    press(referee, "Expose")
    dialog = referee.get_by_role("dialog")
    dialog.get_by_role("button", name="Every Tunnel thug").click()
    expect(dialog.get_by_label("Tunnel thug 1")).not_to_be_checked()
    expect(dialog).to_contain_text("Mara (Skinsuit)")
    assert faults(referee, "dialog") == []
    dialog.get_by_role("button", name="Expose", exact=True).click()
    expect(player.locator("#exposed")).to_contain_text("Vacuum: protected")
    expect(player.locator("#exposed meter")).to_have_attribute("value", str(9 * 3600 + 20 * 60))

    turn_of(referee, "Tunnel thug")
    referee.get_by_role("group", name="Tunnel thug 2").get_by_label("Nobody").check()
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

    console.allow("status of 403")
    press(player, "Patch the suit of Mara")
    expect(player.get_by_text("That takes an action, and it is not your turn.")).to_be_visible()
    referee.keyboard.press("n")
    roll(player, "Recovery", "5 6+3")
    press(player, "Patch the suit of Mara")
    expect(referee.locator(".log")).to_contain_text("Mara patches the suit.")
    expect(referee.locator("#in-danger")).to_have_count(0)
    expect(player.locator("#exposed")).to_contain_text("Vacuum: protected")

    player.get_by_role("link", name="My sheet").click()
    settle(player)
    player.get_by_role("tab", name="Health").click()
    expect(player.locator("[id^=surroundings]")).to_contain_text("Patches: none")
    assert faults(player) == []
