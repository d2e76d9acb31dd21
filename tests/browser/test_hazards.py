import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SET_UP = """
from campaigns.accounts.models import User
from campaigns.demo.builder import Demo
from campaigns.store.models import Membership
from campaigns.features.home.services import create_campaign
from campaigns.store.campaigns import choose_dice

viewer = create_campaign(User.objects.get(username="Referee"), "Wreckage", "savage")
user = User.objects.get(username="Player")
player = Membership.objects.create(campaign=viewer.campaign, user=user, role="player")
gear = ["Shielded space suit", "Radiation detector", "Purge pill", "RadCake"]
Demo(viewer.campaign, viewer.member, player).hero("Boris", gear, wild_card=True, vigor="d8")
choose_dice(viewer.member, True)
choose_dice(player, True)
print(viewer.campaign.pk)
"""


@pytest.fixture
def seats(demo_server, laptop, phone):
    """The referee's laptop and Boris's player's phone, both on the hazards page, with real dice."""
    campaign = demo_server.shell(SET_UP).split()[-1]
    for page, role in ((laptop, "referee"), (phone, "player")):
        page.goto(demo_server.links[role])
        page.goto(f"{demo_server.url}/c/{campaign}/hazards/")
    return laptop, phone


def press(page, name):
    page.get_by_role("main").get_by_role("button", name=name).first.click()


def send(page, name):
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name=name).click()
    expect(dialog).to_be_hidden()


def roll(page, purpose, faces):
    box = page.get_by_label(f"Boris: {purpose}")
    box.fill(faces)
    box.press("Enter")
    expect(box).to_be_hidden()


def expect_points(points, *pages):
    for page in pages:
        expect(page.locator(".patient .points")).to_have_text(f"{points} radiation points")


def expect_sound(page):
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_boris_goes_from_3_points_through_12_to_1_fatigue_and_9_with_typed_dice(seats):
    referee, player = seats
    press(referee, "New hazard scene")
    referee.get_by_role("dialog").get_by_label("Name").fill("Wreckage field")
    send(referee, "Open it")
    press(referee, "Radiation field")
    referee.get_by_role("dialog").get_by_label("Strength").select_option(label="Strong (4 points)")
    send(referee, "Create")
    expect(player.locator(".log").get_by_text("Boris's detector warns of a radiation field")).to_be_visible()
    expect(player.get_by_text("Strength unknown")).to_be_visible()

    press(referee, "Put in")
    referee.get_by_role("dialog").get_by_label("Boris").check()
    send(referee, "Put in")
    roll(player, "Radiation dose", "4 1")
    expect_points(3, referee)
    expect_points("?", player)
    referee.get_by_label("More for Radiation field").click()
    press(referee, "Reveal its strength")
    expect_points(3, player)
    for faces, points in (("3 1", 6), ("1 6+2", 8), ("6 1", 10), ("7 2", 12)):
        press(referee, "+1 round")
        roll(player, "Radiation dose", faces)
        expect_points(points, referee, player)
    press(referee, "Take out")
    send(referee, "Take out")

    press(player, "Use Purge pill")
    roll(player, "Purge pill", "4")
    press(player, "Use RadCake")
    roll(player, "RadCake", "4+1")
    expect_points(11, referee, player)
    press(referee, "To the next thing due")
    expect_points(10, referee, player)
    expect(player.locator(".patient")).to_contain_text("1 Fatigue, at 10 points")

    press(referee, "To the next thing due")
    roll(referee, "Sickness check", "5 2")
    expect_points(9, referee, player)
    expect(player.locator(".patient")).to_contain_text("Fatigue 1")
    expect(player.get_by_role("img", name=re.compile("12 at most, and 9 now"))).to_be_visible()
    expect(referee.get_by_role("region", name="Log")).to_contain_text("The check gives 1 Fatigue.")
    expect_sound(referee)
    expect_sound(player)


def test_a_player_sees_nothing_of_a_flare_until_its_warning_and_then_a_live_countdown(seats):
    referee, player = seats
    press(referee, "Schedule a flare")
    referee.get_by_role("dialog").get_by_label("Strikes in").fill("3 h 10 min")
    send(referee, "Schedule")
    press(referee, "+10 min")
    expect(player.locator(".clock .now")).to_have_text("Day 1, 00:10")
    assert "flare" not in player.content().lower()

    press(referee, "+6 h")
    expect(referee.get_by_text("a solar flare is coming").first).to_be_visible()
    player.get_by_role("link", name="Strikes in 2 h In the open: Boris").click()
    press(referee, "Add a shelter")
    send(referee, "Add")
    press(referee, "Move in")
    send(referee, "Take cover")
    press(referee, "+1 h")
    expect(player.get_by_role("timer")).to_have_text("Strikes in 1 h")
    expect(player.get_by_role("listitem").filter(has_text="room for everyone").first).to_contain_text("Boris")
    expect_sound(referee)
    expect_sound(player)
