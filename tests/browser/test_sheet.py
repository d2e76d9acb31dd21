"""The sheet's tabs, its weapons and powers, and its printed page."""

import json
import re

import pytest
from playwright.sync_api import expect

from campaigns.characters.rules.effects import AddEffect
from campaigns.equipment.selectors import catalogue
from campaigns.features.notes.services import write_note
from campaigns.features.sharing.services import share
from tests.browser import duel as staging
from tests.browser.duel import type_dice
from tests.browser.steps import press
from tests.browser.test_accessibility import faults
from tests.table import Table, signed_in

afresh, duel = staging.afresh, staging.duel  # Fixtures.

SKILLS = "Climbing Driving Fighting Healing Notice Persuasion Piloting Psionics Repair Shooting Stealth Taunt"


def stage():
    """Runs on the server's data: a psion with a long career behind her, who is in no fight."""
    table = Table("savage")
    hero = table.add(
        "Ysolde Marchetti-Okonkwo",
        ["Heavy pistol", *list(catalogue(table.campaign).values())[::4][:14]],
        wild_card=True,
        race="Belter",
        experience=45,
        description="Tall, quiet, and never far from an airlock. " * 5,
        skills=dict.fromkeys(SKILLS.split(), "d8"),
        edges=[
            "Arcane Background (Psionics)",
            "Thief",
            "Acrobat",
            "Luck",
            "Rich",
            "Block",
            "Nerves of Steel",
        ],
        hindrances=["Loyal", "Enemy (Major): the Syndicate", "Bad Eyes (Minor)"],
        powers=["Armor", "Bolt", "Deflection", "Telekinesis"],
    )
    table.do(AddEffect(targets=[hero], name="Old burn", modifiers={"climbing": -1}))
    write_note(table.campaign, hero, "Owes the chandler for a month of air and water. " * 8, secret=False)
    for n in range(40):
        table.add(f"Deckhand {n}")
    users = {"psion": table.player(hero).member.user, "her referee": table.member.user}
    sessions = {name: next(iter(signed_in(user).cookies.values())).value for name, user in users.items()}
    link = share(table.campaign, hero).get_absolute_url()
    print(json.dumps({"sessions": sessions, "sheet": table.url("sheet", hero), "link": link}))


@pytest.fixture
def psion(duel):
    facts = json.loads(duel.server.shell("from tests.browser.test_sheet import stage; stage()"))
    duel.sessions = duel.sessions | facts["sessions"]
    return facts


def tab(page, name):
    return page.get_by_role("tab", name=name)


def shows(page, name):
    expect(page.get_by_role("tab", selected=True)).to_have_text(name)
    expect(page.get_by_role("tabpanel")).to_have_accessible_name(name)


@pytest.mark.smoke
def test_the_chosen_tab_outlasts_an_update_and_a_reload(duel, phone):
    duel.open(phone, "player", f"characters/{duel.vega}/")
    shows(phone, "Play")
    expect(phone.locator(".inventory")).to_be_hidden()

    tab(phone, "Gear").tap()
    duel.act("deal_damage", targets=duel.vega, damage="3")
    expect(phone.get_by_role("region", name="Health")).to_contain_text("17/20")
    shows(phone, "Gear")
    expect(tab(phone, "Gear")).to_be_focused()

    tab(phone, "Abilities").tap()
    phone.reload()
    shows(phone, "Abilities")


def test_the_arrow_keys_go_round_the_tabs_and_a_laptop_keeps_play_in_sight(duel, laptop):
    duel.open(laptop, "referee", f"characters/{duel.vega}/")
    tab(laptop, "Abilities").focus()
    for key, name in [
        ("ArrowRight", "Gear"),
        ("End", "Story"),
        ("ArrowRight", "Abilities"),
        ("ArrowLeft", "Story"),
    ]:
        laptop.keyboard.press(key)
        shows(laptop, name)
        expect(tab(laptop, name)).to_be_focused()

    duel.act("deal_damage", targets=duel.vega, damage="3")
    expect(laptop.get_by_role("region", name="Health")).to_contain_text("17/20")
    shows(laptop, "Story")
    play, story = (laptop.locator(pane).bounding_box() for pane in ("#pane-play", "#pane-story"))
    assert play["x"] + play["width"] < story["x"]

    laptop.set_viewport_size({"width": 700, "height": 768})
    tab(laptop, "Play").click()
    shows(laptop, "Play")


def test_a_link_to_something_opens_the_tab_that_holds_it(duel, psion, phone):
    duel.open(phone, "psion", psion["sheet"])
    phone.get_by_role("link", name="Old burn").tap()
    shows(phone, "Health")

    item = phone.locator(".inventory li[id]").last.get_attribute("id")
    phone.goto("about:blank")
    duel.open(phone, "psion", f"{psion['sheet']}#{item}")
    expect(phone.locator(f"#{item}")).to_be_in_viewport()


def test_a_player_attacks_from_the_first_screen_once_it_is_his_turn(duel, laptop, new_page):
    phone = new_page(phone=True, viewport={"width": 390, "height": 844})
    duel.open(phone, "player", f"characters/{duel.vega}/")
    attack = phone.get_by_role("button", name="Attack: Cutlass")
    expect(phone.locator("#weapons")).to_contain_text("Attack on your turn")
    expect(attack).to_have_count(0)

    duel.open(laptop, "referee", "table/")
    laptop.keyboard.press("n")
    expect(attack).to_be_in_viewport(ratio=1)
    for roll in phone.locator("button.trait").all():
        expect(roll).to_be_in_viewport(ratio=1)
    attack.tap()
    phone.get_by_role("dialog").get_by_role("button", name="Attack with Cutlass").tap()
    type_dice(phone, "Vega: Attack", "1 2")
    tab(phone, "Story").tap()
    expect(phone.locator(".log")).to_contain_text("Vega misses Pirate with Cutlass.")


def test_a_weapon_is_rolled_and_a_power_cast_outside_a_fight(duel, psion, phone):
    duel.open(phone, "psion", psion["sheet"])
    press(phone, "Heavy pistol: roll Shooting")
    type_dice(phone, "Shooting", "7 2")
    expect(phone.locator(".log")).to_contain_text("rolls Shooting")

    press(phone, "Cast Deflection")
    phone.get_by_role("dialog").get_by_role("button", name="Cast").tap()
    type_dice(phone, "Casting", "7 2")
    expect(phone.get_by_role("region", name="Health")).to_contain_text("8/10")
    expect(phone.locator(".identity .tag.good")).to_contain_text("Deflection")
    press(phone, "Drop Deflection")
    expect(phone.locator(".identity")).not_to_contain_text("Deflection")


def test_every_tab_is_accessible_to_a_player_a_referee_and_a_guest(duel, psion, laptop, phone):
    found = []
    for page, name, path in [
        (phone, "psion", "sheet"),
        (laptop, "her referee", "sheet"),
        (phone, "psion", "link"),
    ]:
        duel.open(page, name, psion[path])
        for each in page.get_by_role("tab").all():
            each.click()
            shows(page, each.inner_text())
            found += faults(page)
    assert found == []


@pytest.mark.parametrize(("name", "path"), [("her referee", "sheet"), ("psion", "link")])
def test_all_the_tabs_print_on_one_page(duel, psion, laptop, name, path):
    duel.open(laptop, name, psion[path])
    tab(laptop, "Health").click()
    laptop.emulate_media(media="print")
    printed = laptop.locator("main").inner_text()
    for words in (
        "Piloting",
        "Heavy pistol",
        "Loyal",
        "Telekinesis",
        "Money",
        "Old burn",
        "chandler",
    ):
        assert words in printed
    expect(
        laptop.locator("main").locator(".btn, [role=tab], .referee-notes").locator("visible=true")
    ).to_have_count(0)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", laptop.pdf(format=paper))) == 1, paper


def test_a_phones_dialog_scrolls_as_a_whole_and_says_while_there_is_more(duel, psion, phone):
    duel.open(phone, "her referee", psion["sheet"])
    phone.get_by_text("Actions").tap()
    press(phone, "Deal damage")
    dialog = phone.get_by_role("dialog")
    expect(dialog.get_by_role("button", name="Deal damage")).to_be_in_viewport(ratio=1)
    scrolls = "each => each.scrollHeight > each.clientHeight"
    assert (dialog.evaluate(scrolls), dialog.locator(".chips").evaluate(scrolls)) == (True, False)

    cue = "so => getComputedStyle(document.querySelector('dialog .send'), '::before').opacity === so"
    phone.wait_for_function(cue, arg="1")
    dialog.evaluate("each => each.scrollTo(0, each.scrollHeight)")
    phone.wait_for_function(cue, arg="0")
