import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import fill_dialog, press, settle
from tests.server import PASSWORD

# Vega's player throws real dice, and the app rolls for everyone else. A brigand lies dead after a fight.
CAMPAIGN = """
import json
from campaigns.characters.rules.sheets import CreateCharacter, EditCharacter
from campaigns.equipment.selectors import catalogue
from campaigns.store.services import perform
from campaigns.features.home.services import create_campaign
from campaigns.store.campaigns import assign
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import Join

referee = create_campaign(User.objects.create_user("referee", password=PASSWORD), "Far Side", GAME)
campaign, tables = referee.campaign, catalogue(referee.campaign)
party = []
for name, account in (("Vega", "thrower"), ("Lin", "tapper")):
    values = {"name": name, "money": 500.0} | ({"wild_card": True} if GAME == "savage" else {})
    party.append(perform(referee, CreateCharacter(values=values)).added[0].id)
    user = User.objects.create_user(account, password=PASSWORD)
    assign(campaign, party[-1], campaign.memberships.create(user=user, role="player", real_dice=False))
values = {"name": "Brigand", "role": "library", "money": 12.5}
brigand = perform(referee, CreateCharacter(values=values, gear=[tables["knife"], tables["medkit"]])).added[0]
fight = perform(referee, PrepareFight(name="Dock brawl", party=True)).added[0].id
copy = perform(referee, Join(fight=fight, template=brigand.id)).added[0].id
perform(referee, EditCharacter(who=copy, values={"state": "dead"}))
perform(referee, EditCharacter(who=party[1], values={"wounds": 1, "fatigue": 1}))
perform(referee, StartFight(fight=fight))
perform(referee, EndFight(fight=fight))
campaign.memberships.filter(user__username="thrower").update(real_dice=True)
print(json.dumps([campaign.pk, party[0]]))
"""


def seat(server, game):
    """The addresses of the campaign and of Vega's sheet."""
    campaign, vega = json.loads(server.shell(f"GAME, PASSWORD = {game!r}, {PASSWORD!r}\n{CAMPAIGN}"))
    return f"{server.url}/c/{campaign}/", f"{server.url}/c/{campaign}/characters/{vega}/"


def arrive(page, address, name):
    page.goto(address)
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(address)
    return page


@pytest.mark.parametrize(
    ("game", "skill", "healing"),
    [("nomad", "Stealth", "Treatment by Vega"), ("savage", "Notice", "Roll natural healing for Lin")],
)
def test_a_secret_call_with_mixed_dice_then_looting_then_a_week_off(new_page, server, game, skill, healing):
    home, _ = seat(server, game)
    referee = arrive(new_page(), home, "referee")
    thrower, tapper = (arrive(new_page(phone=True), home, name) for name in ("thrower", "tapper"))

    referee.keyboard.press("g")
    referee.get_by_label("Secret").check()
    fill_dialog(referee, "Call for it", Modifier=-2, For="an ambush")
    expect(referee.get_by_text("Waiting for Vega")).to_be_visible()
    thrower.get_by_label(f"Vega: {skill}").fill("3 2")
    assert "ambush" not in thrower.content()
    press(thrower, "Enter")
    results = referee.get_by_role("list", name="Results of the call").get_by_role("listitem")
    expect(results).to_have_count(2)
    expect(results.filter(has_text="Vega")).to_contain_text(re.compile("failure.*2 an ambush.*typed", re.S))
    expect(results.filter(has_text="Lin")).not_to_contain_text("typed")
    expect(thrower.get_by_label("Real dice")).to_be_hidden()

    referee.keyboard.type("/dock br\n")
    press(referee, "Loot the fallen")
    fill_dialog(referee, "Take it")
    expect(referee.get_by_role("button", name="Loot the fallen")).to_be_hidden()
    for phone in (thrower, tapper):
        expect(phone.get_by_role("region", name="The stash")).to_contain_text("12.50")
        assert not any(word in phone.content() for word in ("ambush", skill))
    press(tapper, "Take Medkit")
    fill_dialog(tapper, "Hand it over")
    expect(thrower.locator(".log").get_by_text("Lin gets Medkit from the stash.")).to_be_visible()

    referee.goto(home)
    press(referee, "Set a reminder")
    fill_dialog(referee, "Set it", In="2 days", **{"What*": "Ship payment"})
    referee.keyboard.press("z")
    fill_dialog(referee, "Pass the time", **{"How long*": "1 week"})
    expect(thrower.get_by_role("alert")).to_contain_text("Ship payment")
    press(referee, "Carry on for 5 d")
    expect(tapper.locator(".bar .now")).to_contain_text("Day 8")
    expect(referee.get_by_role("button", name=healing)).to_be_visible()
    press(referee, "Clear Fatigue for Lin")
    expect(tapper.locator(".log").get_by_text("Lin recovers from Fatigue.")).to_be_visible()


def test_a_player_buys_a_gun_and_counts_his_air_and_shots_with_one_thumb(phone, server):
    _, sheet = seat(server, "savage")
    arrive(phone, sheet, "thrower")
    phone.get_by_role("tab", name="Gear").click()
    press(phone, "Buy")
    phone.get_by_label("Search the equipment tables").fill("light pis")
    expect(phone.locator("#wares li")).to_have_count(1)
    phone.keyboard.press("Enter")
    price = int(phone.locator("#wares li button").inner_text().split()[-1])
    phone.locator("#wares li button").tap()
    expect(phone.locator(".inventory")).to_contain_text(f"Money {500 - price} ")
    press(phone, "Use a shot of Light pistol")
    press(phone, "Reload Light pistol")
    expect(phone.get_by_role("button", name="Reload Light pistol")).to_be_hidden()

    phone.get_by_role("tab", name="Play").click()
    press(phone, "Add a counter")
    fill_dialog(phone, "Add", **{"Name*": "Air", "Maximum*": 8})
    phone.get_by_role("button", name="One less Air").click(click_count=3)
    settle(phone)
    expect(phone.locator(".counter .figure")).to_have_text("5/8")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_search_box_works_by_keyboard_alone(laptop, server):
    home, _ = seat(server, "nomad")
    arrive(laptop, home, "referee")
    laptop.keyboard.press("u")  # The page that an update leaves must have the box too.
    expect(laptop.get_by_role("button", name=re.compile("^Redo"))).to_be_visible()
    settle(laptop)
    laptop.keyboard.type("/triag")
    found = laptop.get_by_role("dialog").get_by_role("link")
    expect(found.first).to_contain_text("Wounds and Triage")
    laptop.keyboard.press("ArrowDown")
    expect(found.first).to_be_focused()
    laptop.keyboard.type("e")
    expect(laptop.get_by_role("dialog").get_by_role("textbox")).to_have_value("triage")
    laptop.keyboard.press("Enter")
    laptop.wait_for_url("**/rules/nomad/#wounds-and-triage")


def test_a_long_list_of_names_narrows_as_the_referee_types(laptop, server):
    home, _ = seat(server, "nomad")
    server.shell(
        "from campaigns.characters.rules.sheets import CreateCharacter\n"
        "from campaigns.store.services import perform\n"
        "from campaigns.store.viewer import Viewer\n"
        "referee = Viewer.of(Membership.objects.get(role='referee'))\n"
        "for n in range(60): perform(referee, CreateCharacter(values={'name': f'Guard {n}', 'role': 'npc'}))"
    )
    arrive(laptop, home, "referee")
    laptop.keyboard.press("d")
    laptop.get_by_label("Narrow the list").fill("gu 57")
    expect(laptop.get_by_role("dialog").locator(".chip:visible")).to_have_text(["Guard 57"])
    laptop.keyboard.press("Enter")
    fill_dialog(laptop, "Deal damage", **{"Damage*": 1})
    expect(laptop.get_by_text("1 damage to Guard 57.")).to_be_visible()
