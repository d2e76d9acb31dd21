from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_evening import arrive, seat


def test_the_buy_button_follows_the_quantity_and_a_changed_price_is_asked_again(phone, server):
    _, sheet = seat(server, "nomad")
    arrive(phone, sheet, "thrower")
    phone.get_by_role("tab", name="Gear").click()
    press(phone, "Buy")
    phone.get_by_label("Quantity").fill("3")
    phone.get_by_label("Search the equipment tables").fill("knífe")
    button = phone.locator("#wares li button")
    expect(button).to_have_text(["Buy Knife for 30"])
    for quantity, total in (("", "10 each"), ("500", "5,000"), ("5", "50")):
        phone.get_by_label("Quantity").fill(quantity)
        expect(button).to_have_text(f"Buy Knife for {total}")

    server.shell("Equipment.objects.filter(name='Knife').update(cost='12.10')")
    button.tap()
    expect(phone.get_by_text("Knife now costs 12.10 each")).to_be_visible()
    expect(button).to_have_text("Buy Knife for 60.50")
    button.tap()
    expect(phone.locator(".inventory")).to_contain_text("439.50")


def test_the_sell_button_follows_the_price(laptop, server):
    _, sheet = seat(server, "nomad")
    arrive(laptop, sheet, "referee")
    laptop.get_by_role("tab", name="Gear").click()
    press(laptop, "Buy")
    laptop.get_by_label("Search the equipment tables").fill("medkit")
    laptop.get_by_label("Quantity").fill("3")
    laptop.get_by_text("Another price").click()
    laptop.get_by_label("Price of each").fill("0.07")
    press(laptop, "Buy Medkit for 0.21")
    laptop.get_by_label("More for Medkit").click()
    press(laptop, "Sell")
    laptop.get_by_label("Price of each").fill("100")
    press(laptop, "Sell for 300")
    expect(laptop.locator(".inventory")).to_contain_text("799.79")


def test_a_long_list_of_names_narrows_whatever_their_accents(laptop, server):
    home, _ = seat(server, "nomad")
    names = ["Müller", "Søren Łoś", "Straßer", "Zoe", "Rene\u0301e", *(f"Guard {n}" for n in range(40))]
    server.shell(
        "from campaigns.characters.rules.sheets import CreateCharacter\n"
        "from campaigns.store.services import perform\n"
        "from campaigns.store.viewer import Viewer\n"
        "referee = Viewer.of(Membership.objects.get(role='referee'))\n"
        f"for name in {names!a}: perform(referee, CreateCharacter(values=dict(name=name, role='npc')))"
    )
    arrive(laptop, home, "referee")
    laptop.keyboard.press("d")
    for typed, name in zip(["muller", "los soren", "strass", "ZOË", "renée"], names, strict=False):
        laptop.get_by_label("Narrow the list").fill(typed)
        expect(laptop.get_by_role("dialog").locator(".chip:visible")).to_have_text([name])
