import pytest
from playwright.sync_api import expect

from tests.browser import test_savage
from tests.browser.steps import press

MAKE_MARA_A_THIEF = """
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer
viewer = Viewer.of(Membership.objects.filter(campaign__game="savage", role="referee").first())
(mara,) = [each for each in viewer.state.party() if each.name == "Mara"]
perform(viewer, EditCharacter(who=mara.id, values={"edges": ["Thief"]}))
print(mara.id)
"""


@pytest.fixture
def thief(demo_server):
    return demo_server.shell(MAKE_MARA_A_THIEF)


def test_a_condition_takes_two_taps_for_one_fighter_or_for_a_whole_group(join, laptop):
    page = join(laptop, "referee")
    thugs, mara = (page.locator(".hand", has_text=name) for name in ("Tunnel thug", "Mara"))
    mara.get_by_role("link").click()
    press(page, "+ Prone")
    expect(mara).to_contain_text("Prone")

    page.keyboard.press("c")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Shaken is Shaken").click()
    expect(dialog).to_contain_text("Choose at least one")
    dialog.get_by_role("button", name="Every Tunnel thug").click()
    dialog.get_by_role("button", name="Shaken is Shaken").click()
    expect(dialog).to_be_hidden()
    expect(thugs).to_contain_text("Shaken")


def test_ticks_follow_the_trait_and_the_people_of_a_call(join, laptop, thief):
    page = join(laptop, "referee")
    page.keyboard.press("g")
    dialog = page.get_by_role("dialog")
    traps, towns = (dialog.get_by_label(f"Mara: Thief, {when}") for when in ("with traps", "in towns"))
    expect(traps).to_be_visible()
    expect(towns).to_be_hidden()
    dialog.get_by_label("Stealth", exact=True).check()
    expect(towns).to_be_visible()
    expect(traps).to_be_hidden()
    dialog.get_by_label("Mara", exact=True).uncheck()
    expect(dialog.get_by_text("Applies this time")).to_be_hidden()


def test_a_player_ticks_an_edge_from_the_sheet(join, phone, thief):
    page = join(phone, "player", f"characters/{thief}")
    page.get_by_role("button", name="Roll Notice, with what may apply").click()
    page.get_by_role("dialog").get_by_label("Thief, with traps").check()
    page.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
    test_savage.roll(page, "Notice", "2 3")
    expect(page.locator(".log")).to_contain_text("+ 2 Thief = 5")


def test_an_opposed_roll_has_the_defenders_tick_for_the_trait_that_he_would_roll(join, phone, thief):
    page = join(phone, "referee")
    page.locator(".hand", has_text="Boris").get_by_role("link").click()
    page.locator("#section-rolls summary").click()
    page.get_by_role("button", name="Opposed roll").click()
    dialog = page.get_by_role("dialog")
    towns = dialog.get_by_label("Mara: Thief, in towns")
    dialog.get_by_label("Against").select_option(label="Mara")
    dialog.locator("[name=trait]").fill("stealth")
    expect(towns).to_be_visible()
    dialog.get_by_label("Who rolls").fill("Notice")
    expect(towns).to_be_hidden()
