import re
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from playwright.sync_api import expect

from campaigns.engine.games import GAMES
from tests.browser import duel as staging
from tests.browser.duel import Duel, pirate_hits, stage_on, type_dice
from tests.server import PASSWORD

afresh, duel = staging.afresh, staging.duel  # Fixtures.


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.smoke
def test_from_an_invitation_to_a_parry_answered_on_a_phone_and_seen_by_the_referee(duel, laptop, phone):
    duel.open(laptop, "referee", "members/")
    laptop.get_by_role("button", name="Invite players").click()
    laptop.get_by_role("button", name="Make the invitation").click()
    expect(laptop.get_by_role("img", name="QR code")).to_be_visible()
    laptop.get_by_role("button", name="Copy the link").click()
    expect(laptop.get_by_text("Copied.")).to_be_visible()

    phone.goto(laptop.locator(".address a").inner_text())
    assert phone.evaluate("[location.hostname, isSecureContext]") == ["table.test", False]
    phone.get_by_label("Your name").fill("newcomer")
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_label("Play Rook").check()
    phone.get_by_label("I roll real dice").check()
    assert fits(phone)
    phone.get_by_role("button", name="Join").tap()
    expect(phone.locator(".naming")).to_have_text("Rook played by newcomer")
    expect(laptop.get_by_text("newcomer")).to_be_visible()

    laptop.goto(f"{duel.origin}{duel.home}table/")
    pirate_hits(laptop, "Rook")
    expect(phone.get_by_text("Pirate hits Rook with a total of 9.")).to_be_in_viewport()
    expect(laptop.get_by_text("Waiting for Rook")).to_be_visible()
    assert fits(phone)
    phone.get_by_role("button", name=re.compile("^High")).tap()
    type_dice(phone, "Rook: Parry", "5 4")

    expect(laptop.get_by_role("region", name="Log")).to_contain_text("Rook parries.")
    expect(phone.get_by_role("heading", name="Riposte?")).to_be_in_viewport()


def test_a_player_and_the_referee_answer_one_prompt_together_and_it_costs_once(server, laptop):
    duel = Duel(server, stage_on(server))  # On PostgreSQL, if the tests are given one.
    duel.open(laptop, "referee", "table/")
    pirate_hits(laptop, "Vega")
    prompt = laptop.get_by_role("region", name="Parry: Vega").get_attribute("id").removeprefix("prompt-")
    pips = laptop.locator(f"#card-{duel.vega} .pips")
    expect(pips).to_have_accessible_name("3 of 3")
    for name in ("player", "referee"):
        assert duel.post(name, "choose_dice", real="0").status_code == 204
    together = Barrier(2)

    def answer(name):
        together.wait()
        return duel.post(name, "answer", prompt=prompt, choice="low").status_code

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(answer, ["player", "referee"])) == [204, 422]

    expect(pips).to_have_accessible_name("2 of 3")
    expect(laptop.locator(".log .line", has_text="Low effort")).to_have_count(1)


def test_a_removed_players_open_page_is_closed_at_once_and_says_why(duel, laptop, phone, console):
    console.allow("status of 404")
    duel.open(phone, "player", "table/")
    duel.open(laptop, "referee", "members/")
    laptop.get_by_label("More for player").click()
    laptop.get_by_role("button", name="Remove").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Remove").click()

    expect(phone.get_by_role("heading", name="You are no longer in Test campaign")).to_be_visible()
    expect(laptop.get_by_label("More for player")).to_be_hidden()


def test_a_player_who_leaves_lands_on_their_campaigns_however_slow_that_page_is(duel, phone, console):
    console.allow("status of 404")
    duel.open(phone, "player", "table/")
    phone.get_by_label("Menu").tap()
    phone.get_by_role("button", name="Leave the campaign").tap()

    def slowly(route):
        time.sleep(2)  # The stream ends meanwhile.
        route.continue_()

    phone.route(f"{duel.origin}/", slowly)
    phone.get_by_role("dialog").get_by_role("button", name="Leave the campaign").tap()
    expect(phone).to_have_url(f"{duel.origin}/")


def test_a_returning_player_scans_a_code_and_is_on_their_sheet(duel, laptop, phone):
    duel.open(laptop, "referee", "members/")
    laptop.get_by_label("More for player").click()
    laptop.get_by_role("button", name="Show a sign-in code").click()
    phone.goto(laptop.locator(".address a").inner_text())
    phone.get_by_role("button", name="Sign in as player").tap()
    expect(phone.locator(".naming")).to_have_text("Vega played by player")


def test_a_sheet_link_follows_play_until_it_is_revoked(duel, laptop, phone, console):
    console.allow("status of 404")
    duel.open(phone, "player", "table/")
    phone.get_by_role("link", name="My sheet").tap()
    phone.get_by_text("Actions").tap()
    phone.get_by_role("link", name="Share a read-only link").tap()
    phone.get_by_role("button", name="Make a link").tap()
    laptop.goto(phone.locator(".address a").inner_text())
    expect(laptop.get_by_role("region", name="Health")).to_contain_text("20/20")

    duel.act("deal_damage", targets=duel.vega, damage="3")
    expect(laptop.get_by_role("region", name="Health")).to_contain_text("17/20")

    phone.get_by_role("button", name="Revoke the link").tap()
    expect(laptop.get_by_role("heading", name="This link no longer works")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_veterans_sheet_prints_on_one_page(duel, laptop, game):
    duel.open(laptop, *duel.veterans[game])
    expect(laptop.locator(".inventory li[id]").nth(9)).to_be_attached()
    for paper in ("A4", "Letter"):
        pdf = laptop.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "1cm"))
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1, paper
