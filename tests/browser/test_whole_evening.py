"""One evening in each game, from an empty server, through the pages alone.

The referee and Vega's player type real dice. The app rolls for Rook, and no check depends on those rolls.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.duel import type_dice
from tests.browser.steps import fill_dialog, press, settle
from tests.server import PASSWORD


def go(page, *links):
    for name in links:
        with page.expect_response("**/stream/"):
            page.get_by_role("link", name=name).first.click()


def choose(page, *labels):
    for label in labels:
        page.get_by_role("dialog").get_by_label(label, exact=True).check()


def roll(page, purpose, faces):
    type_dice(page, purpose, faces)
    settle(page)


def card(page, name):
    return page.locator(".fighter", has_text=name)


class Evening:
    """What the two games share. Each adds its sheets, its dice and its blows."""

    def __init__(self, referee, thrower, tapper):
        self.referee, self.thrower, self.tapper = self.everyone = referee, thrower, tapper
        self.phones = thrower, tapper

    def all_read(self, text):
        for page in self.everyone:
            expect(page.get_by_role("region", name="Log")).to_contain_text(text)
            assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    def it_is_the_turn_of(self, name):
        for page in self.everyone:
            expect(page.locator(".turn h2")).to_contain_text(name)

    def prepare(self, link):
        page = self.referee
        page.goto(link)
        page.locator("[name=username]").fill("referee")
        page.locator("[name=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_role("link", name="New campaign").click()
        page.get_by_label("Name").fill("The Drift")
        page.get_by_label(self.game).check()
        page.get_by_role("button", name="Create").click()
        self.create("Vega", "Player character", "Sword", "Knife")
        self.create("Rook", "Player character")
        self.create("Customs officer", "NPC")
        page.get_by_label("Menu", exact=True).click()
        page.get_by_role("button", name="Your dice").click()
        page.get_by_label("I roll real dice").check()
        fill_dialog(page, "Save")

        go(page, "The Drift")
        press(page, "New fight")
        page.get_by_label("With the party").uncheck()  # The pirates are listed first.
        fill_dialog(page, "Prepare it", **{"Name*": "Ambush"})
        press(page, "Add a quick NPC")
        page.get_by_label("Weapon").select_option("sword")
        choose(page, "Hidden from players when the fight starts")
        fill_dialog(page, "Add", **{"Name*": "Pirate", "How many*": 2})
        press(page, "Add the party")

    def create(self, name, kind, *items):
        page = self.referee
        go(page, "Characters")
        press(page, "New character")
        page.get_by_label("Kind").select_option(label=kind)
        fill_dialog(page, "Create", **{"Name*": name}, **self.sheet)
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        page.get_by_role("tab", name="Gear").click()
        for item in items:
            press(page, "Add an item")
            fill_dialog(page, "Add", **{"Item*": item})

    def invite(self):
        go(self.referee, "The Drift")
        press(self.referee, "Invite players")
        self.referee.get_by_role("button", name="Make the invitation").click()
        for phone, name, hero, dice in (
            (self.thrower, "thrower", "Vega", "I roll real dice"),
            (self.tapper, "tapper", "Rook", "The app rolls for me"),
        ):
            phone.goto(self.referee.locator(".address a").inner_text())
            phone.get_by_label("Your name").fill(name)
            phone.get_by_label("Password").fill(PASSWORD)
            phone.get_by_label(f"Play {hero}").check()
            phone.get_by_label(dice).check()
            phone.get_by_role("button", name="Join").tap()
            expect(phone.locator(".naming")).to_contain_text(re.compile(f"{hero}.*played by {name}", re.S))
            go(phone, "Table")
        go(self.referee, "The Drift")

    def pass_customs(self):
        page = self.referee
        go(page, "Hazards")
        press(page, "Search")
        page.get_by_role("group", name="Who is searched").get_by_label("Rook").uncheck()
        fill_dialog(page, "Search")
        roll(page, "Customs officer: Search", self.thorough_search)
        expect(page.locator(".finding")).to_contain_text(["Sword found", "Knife found"])
        press(page, "Confiscate")
        page.get_by_label("Vega: Sword").uncheck()
        fill_dialog(page, "Confiscate")
        self.all_read("Confiscated from Vega: Knife.")

    def spring_the_ambush(self):
        go(self.referee, "Encounters", "Ambush")
        press(self.referee, "Start the fight")
        self.a_pirate_hits_vega()
        self.all_read("hits Vega")
        expect(self.thrower.get_by_role("heading", name=self.prompt)).to_be_in_viewport()
        expect(self.tapper.get_by_text("Waiting for Vega to decide")).to_be_in_viewport()
        for phone in self.phones:
            assert "Pirate" not in phone.content()

    def stop_and_go_on(self, server):
        server.stop()
        for page in self.everyone:
            expect(page.get_by_text("Connection lost")).to_be_visible()
        server.start()
        for page in self.everyone:
            expect(page.get_by_text("Connection lost")).to_be_hidden()
        self.vega_answers()
        self.referee.keyboard.press("v")
        fill_dialog(self.referee, "Reveal the hidden")
        self.all_read("Now in sight: Pirate 1 and Pirate 2.")

    def undo_a_skipped_turn(self):
        for name in self.next_turns:
            press(self.referee, "Next turn")
            self.it_is_the_turn_of(name)
        press(self.referee, "Undo: Next turn")
        self.it_is_the_turn_of("Vega")

    def amend_a_miss(self):
        attack, faces = self.near_miss
        press(self.thrower, "Attack with Sword")
        roll(self.thrower, attack, faces)
        self.all_read("Vega misses Pirate 1")
        expect(self.tapper.locator(".log").get_by_text("Vega misses Pirate 1")).to_be_in_viewport()
        self.referee.keyboard.press("e")
        fill_dialog(self.referee, "Run it again", Modifier=1)
        self.the_pirate_falls()
        self.all_read("Vega hits Pirate 1")

    def call_for_a_roll(self):
        self.referee.keyboard.press("g")
        fill_dialog(self.referee, "Call for it")
        roll(self.thrower, "Vega: ", "1 2")
        for page in self.everyone:
            results = page.get_by_role("list", name="Results of the call")
            expect(results).to_contain_text("Vega failure")
            expect(results).to_be_in_viewport(ratio=1)

    def crack_the_reactor(self):
        page = self.referee
        page.get_by_text("More", exact=True).click()
        press(page, "Radiation field")
        choose(page, "Vega")
        fill_dialog(page, "Create", **{"Name*": "Cracked reactor"})
        roll(self.thrower, "Vega: Radiation dose", self.failed_dose)
        expect(page.get_by_text("Vega: 4 radiation points")).to_be_visible()
        for phone in self.phones:
            press(phone, "End my turn")
            assert "Cracked reactor" not in phone.content()
        roll(self.thrower, "Vega: Radiation dose", self.failed_dose)
        expect(page.locator("h1 .round")).to_have_text("Round 2")
        expect(page.get_by_text("Vega: 8 radiation points")).to_be_visible()

    def end_the_fight(self):
        page = self.referee
        press(page, "End the fight")
        fill_dialog(page, "End the fight")
        press(page, "Take out: Cracked reactor")
        fill_dialog(page, "Take out")
        press(page, "Loot the fallen")
        fill_dialog(page, "Take it")
        press(self.tapper, "Take Sword")
        fill_dialog(self.tapper, "Hand it over")
        go(page, "The Drift")
        self.all_read("Rook gets Sword from the stash.")

    def weather_a_flare(self):
        page = self.referee
        go(page, "Hazards")
        press(page, "Schedule a flare")
        fill_dialog(page, "Schedule")
        press(page, "Add a shelter")
        fill_dialog(page, "Add", Name="Crawlway", Holds=1)
        press(page, "Move in: Crawlway")
        page.get_by_role("dialog").get_by_role("button", name="Take cover").click()
        expect(page.get_by_text("Crawlway has room for 1.")).to_be_visible()
        page.get_by_role("dialog").get_by_label("Vega").uncheck()
        fill_dialog(page, "Take cover")
        for phone in self.phones:
            expect(phone.get_by_role("link", name="Strikes in 2 h In the open: Vega")).to_be_in_viewport()

        press(page, "To the next thing due")
        expect(page.get_by_text("In the open when the solar flare begins: Vega.")).to_be_visible()
        fill_dialog(page, "Go ahead")
        roll(self.thrower, "Vega: Radiation dose", self.failed_dose)
        for name, points in (("Vega", 16), ("Rook", 0)):
            expect(page.locator(".patient", has_text=name).locator(".points")).to_have_text(
                f"{points} radiation points"
            )
        press(page, "End it now")

    def wind_down(self):
        page = self.referee
        go(page, "The Drift")
        press(page, "Award")
        fill_dialog(page, "Award", Experience=2)
        self.all_read("Rook is awarded 2 experience.")
        press(page, "Downtime")
        fill_dialog(page, "Pass the time", **{"How long*": "3 h"})
        for each in self.everyone:
            expect(each.locator(".clock .now")).to_have_text("Day 1, 05:00:06")  # With the fight's one round.
        go(page, "Hazards")
        page.get_by_label("More for Cracked reactor").click()
        press(page, "Reveal its strength")
        expect(self.thrower.locator(".clock .due")).to_contain_text("Vega: Sickness check")


class Nomad(Evening):
    game, prompt = "Nomad", "Parry?"
    sheet = {"Combat*": 2}
    thorough_search, failed_dose = "5 5", "1 2"
    next_turns = "Pirate 2", "Vega", "Rook"
    near_miss = "Vega: Attack", "3 2"

    def a_pirate_hits_vega(self):
        choose(self.referee, "As listed")
        fill_dialog(self.referee, "Start the fight")
        self.referee.get_by_role("radio", name="Vega").check()
        press(self.referee, "Attack with Sword")
        roll(self.referee, "Pirate 1: Attack", "4 4")

    def vega_answers(self):
        self.thrower.get_by_role("button", name=re.compile("^High")).tap()
        roll(self.thrower, "Vega: Parry", "2 1")
        roll(self.referee, "Pirate 1: Damage", "2 2 2")
        for page in self.everyone:
            expect(card(page, "Vega")).to_contain_text("8/14")

    def the_pirate_falls(self):
        roll(self.thrower, "Vega: Damage", "6 6 6")
        roll(self.referee, "Pirate 1: Triage", "4 2")
        expect(card(self.tapper, "Pirate 1")).to_contain_text("down")


class SavageWorlds(Evening):
    game, prompt = "Savage Worlds Deluxe", "Soak?"
    sheet = {"Skills": "Fighting d8, Notice d6"}
    thorough_search, failed_dose = "6+1 1", "1 1"  # It fails on a Joker too.
    next_turns = "Vega", "Rook"
    near_miss = "Vega: Fighting", "4 1"

    def a_pirate_hits_vega(self):
        page = self.referee
        page.get_by_text("Real cards").click()
        for name, dealt in (("Pirate", "AS"), ("Vega", "KS"), ("Rook", "5H")):
            page.get_by_role("textbox", name=name).fill(dealt)
        fill_dialog(page, "Deal, and start")
        page.get_by_role("group", name="Pirate 1").get_by_label("Vega").check()
        page.get_by_role("group", name="Pirate 2").get_by_label("Nobody").check()
        press(page, "Attack with Sword")
        roll(page, "Pirate 1: Fighting", "6+1")
        roll(page, "Pirate 1: Damage", "5 5")

    def vega_answers(self):
        self.thrower.get_by_role("button", name="Soak 1 of 3").tap()
        roll(self.thrower, "Vega: Soak", "5 1")
        self.all_read("Vega soaks it all.")
        expect(card(self.referee, "Vega")).to_contain_text("Bennies 2")

    def the_pirate_falls(self):
        roll(self.thrower, "Vega: Damage", "5 5")
        expect(card(self.tapper, "Pirate")).to_contain_text("1 of 2 up")


@pytest.mark.parametrize("game", [Nomad, SavageWorlds])
def test_a_table_plays_a_whole_evening_from_an_empty_server(game, server, new_page, at_table, console):
    console.allow(r"net::ERR_(CONNECTION|EMPTY|INCOMPLETE)")  # While the server is stopped.
    evening = game(new_page(), new_page(phone=True), new_page(phone=True))
    evening.prepare(at_table(server.links["administrator"]))
    evening.invite()
    evening.pass_customs()
    evening.spring_the_ambush()
    evening.stop_and_go_on(server)
    evening.undo_a_skipped_turn()
    evening.amend_a_miss()
    evening.call_for_a_roll()
    evening.crack_the_reactor()
    evening.end_the_fight()
    evening.weather_a_flare()
    evening.wind_down()
