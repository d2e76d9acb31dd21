from playwright.sync_api import expect

from tests.browser.steps import fill_dialog, press
from tests.browser.test_accessibility import faults
from tests.server import PASSWORD


def test_a_house_edge_from_the_admin_counts_in_a_heros_roll(laptop, server):
    sheet = server.shell(
        "from campaigns.characters.rules.sheets import CreateCharacter\n"
        "from campaigns.features.home.services import create_campaign\n"
        "from campaigns.store.services import perform\n"
        f"user = User.objects.create_superuser('referee', password={PASSWORD!r}, is_referee=True)\n"
        "viewer = create_campaign(user, 'Far Side', 'savage')\n"
        "hero = CreateCharacter(values={'name': 'Ana', 'wild_card': True, 'skills': {'Notice': 'd6'}})\n"
        "print(f'/c/{viewer.campaign.pk}/characters/{perform(viewer, hero).added[0].id}/')"
    )
    laptop.goto(f"{server.url}/admin/abilities/abilityrow/add/")
    laptop.locator("[name=username]").fill("referee")
    laptop.locator("[name=password]").fill(PASSWORD)
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="Savage Worlds Deluxe").click()
    laptop.get_by_label("Name", exact=True).fill("Hawk Eyes")
    first, second = (laptop.locator("[data-rule]").nth(n) for n in (0, 1))
    first.get_by_label("What it touches").select_option(label="Notice rolls")
    first.get_by_label("Figure", exact=True).fill("3")
    expect(first.locator("output")).to_have_text("+3 to Notice rolls")

    laptop.get_by_role("button", name="Add a rule").click()
    second.get_by_label("What it touches").select_option(label="Parry")
    expect(second.get_by_label("How").locator("option:enabled")).to_have_text(["Add"])
    expect(second.get_by_label("Which penalty")).to_be_hidden()
    second.get_by_label("Figure", exact=True).fill("40")
    laptop.get_by_role("button", name="Save", exact=True).click()
    expect(second.locator(".errorlist")).to_have_text("Enter a whole number from -30 to 30.")
    assert faults(laptop, ".ability-editor") == []
    second.get_by_role("button", name="Remove").click()
    laptop.get_by_role("button", name="Save", exact=True).click()
    expect(laptop.get_by_text("was added successfully")).to_be_visible()

    laptop.goto(server.url + sheet)
    laptop.locator("#sheet-menu summary").click()
    laptop.get_by_role("button", name="Edit the sheet").click()
    laptop.get_by_label("Edges", exact=True).fill("Sings, haw")
    laptop.get_by_role("button", name="Hawk Eyes").click()
    fill_dialog(laptop, "Save")
    expect(laptop.locator(".abilities li").first).to_contain_text("Sings not automated")
    expect(laptop.locator(".abilities li").last).to_contain_text("+3 to Notice rolls House")
    press(laptop, "Notice d6")
    expect(laptop.locator(".line", has_text="Notice").first).to_contain_text("3 Hawk Eyes")

    laptop.get_by_role("link", name="Give Sings a rule").click()
    first.get_by_label("What it touches").select_option(label="Pace")
    first.get_by_label("Figure", exact=True).fill("1")
    first.get_by_text("When, and for whom").click()
    expect(first.get_by_label("while unencumbered")).to_be_visible()
    expect(first.get_by_label("in melee", exact=True)).to_be_hidden()
    expect(first.get_by_label("Only if ticked")).to_be_hidden()
    assert faults(laptop) == []
    laptop.get_by_role("button", name="Save", exact=True).click()
    expect(laptop.get_by_text("Saved Sings: +1 to Pace.")).to_be_visible()
    laptop.goto(server.url + sheet)
    press(laptop, "Table changed: refresh Sings")
    expect(laptop.locator(".abilities li").first).to_contain_text("Sings +1 to Pace House")
