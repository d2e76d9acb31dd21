"""What comes and goes around a page: a call, a player's result, his turn, and what floats."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.duel import pirate_hits, type_dice
from tests.browser.steps import press, settle
from tests.browser.test_accessibility import faults
from tests.browser.test_savage import roll

afresh, duel = staging.afresh, staging.duel  # Fixtures.

COUNT_ALERTS = """
window.alerts = [];
navigator.vibrate = () => alerts.push("buzz");
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { alerts.push("note"); start.call(this, at); };
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_STREAMS = """
window.streams = [];
window.EventSource = class extends EventSource { constructor(url) { super(url); streams.push(this); } };
"""
LISTENING = "() => streams.some((stream) => stream.readyState === EventSource.OPEN)"
ANIMATED = """card => [card, ...card.querySelectorAll("*")]
  .some((part) => getComputedStyle(part).animationName !== "none")"""
NO_TIME_LIMIT = """
const later = setTimeout;
window.setTimeout = (work, ...rest) => (work.name === "putAway" ? 0 : later(work, ...rest));
"""
UNCOVERED = """button => {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const corners = [left + 6, right - 6].flatMap((x) => [top + 6, bottom - 6].map((y) => [x, y]));
  return corners.every((corner) => button.contains(document.elementFromPoint(...corner) || button));
}"""
ON_THE_PAGE = "([x, y]) => !document.elementFromPoint(x, y).closest('.dock, #notices')"


@pytest.fixture
def phone(phone):
    """A result stays until something puts it away, however slow the machine."""
    phone.add_init_script(NO_TIME_LIMIT)
    return phone


def moment(page):
    return page.locator("#moment .moment")


def vega_rolls(duel, phone, faces):
    duel.act("roll_trait", who=duel.vega, trait="Physical")
    type_dice(phone, "Vega: Physical", faces)
    settle(phone)


def caught_up(duel, page):
    """Make one more change and wait for it, so that what has not happened by then never will."""
    revision = page.locator("#live").get_attribute("data-revision")
    duel.act("write_note", text="Meanwhile")
    expect(page.locator("#live")).not_to_have_attribute("data-revision", revision)


def choose_alert(page, name):
    page.get_by_label("Menu", exact=True).click()
    page.get_by_role("button", name=name).click()


def test_a_calls_results_come_in_one_by_one_and_go_with_the_next_turn(duel, laptop, phone):
    duel.open(laptop, "referee", "table/")
    duel.open(phone, "player", "table/")
    calls = [page.get_by_role("region", name="The call") for page in (laptop, phone)]
    duel.act("call_for_roll", trait="Physical", targets=[duel.vega, duel.rook])
    type_dice(phone, "Vega: Physical", "4 4")
    for call in calls:
        expect(call.get_by_role("listitem")).to_have_text(
            [re.compile(r"10\s+Vega success"), "Rook is rolling"]
        )
    expect(moment(phone)).to_contain_text("Vega rolls Physical: success.")
    assert faults(phone) == []
    type_dice(laptop, "Rook: Physical", "1 1")
    for call in calls:
        expect(call).to_contain_text("1 of 2 succeeded")
    press(laptop, "Next turn")
    for call in calls:
        expect(call).to_have_count(0)


def test_a_secret_calls_results_come_in_for_the_referee_alone(duel, laptop, phone):
    duel.open(laptop, "referee")
    duel.open(phone, "player")
    duel.act("call_for_roll", trait="Physical", targets=[duel.vega, duel.rook], secret="on")
    type_dice(phone, "Vega: Physical", "4 4")
    settle(phone)
    expect(laptop.get_by_role("region", name="The call")).to_contain_text("1 of 1 succeeded")
    expect(phone.locator(".call, .moment, .notice")).to_have_count(0)


def test_the_referee_dismisses_a_call_from_every_screen(duel, laptop, phone):
    duel.open(laptop, "referee")
    duel.open(phone, "player")
    duel.act("call_for_roll", trait="Physical", targets=[duel.rook])
    type_dice(laptop, "Rook: Physical", "1 1")
    expect(phone.locator(".call")).to_contain_text("0 of 1 succeeded")
    press(laptop, "Dismiss the call for everyone")
    for page in (laptop, phone):
        expect(page.locator(".call")).to_have_count(0)


@pytest.mark.parametrize("path", ["table/", "journal/", "do/new_character/"])
def test_a_players_attack_is_shown_on_whichever_page_he_has_open(duel, phone, path):
    duel.press("next_turn")
    duel.open(phone, "player", path)
    duel.act("attack", who=duel.vega, target=duel.pirate)
    type_dice(phone, "Vega: Attack", "2 3")
    expect(moment(phone).locator(".total")).to_have_text(["8"])  # While the pirate thinks of a parry.
    duel.press("answer", choice="none")
    type_dice(phone, "Vega: Damage", "1 2 4")
    expect(moment(phone)).to_be_in_viewport(ratio=1)
    expect(moment(phone).locator(".die")).to_have_text(["2", "3", "1", "2", "4"])
    expect(moment(phone).locator(".total")).to_have_text(["8", "7"])
    expect(moment(phone).locator("p")).to_have_text(["Vega hits Pirate with Cutlass.", "Pirate is hurt."])
    assert all(button.evaluate(UNCOVERED) for button in phone.locator(".turn .btn-next").all())


def test_his_next_tap_does_its_work_and_puts_the_result_away_for_good(duel, phone):
    duel.open(phone, "player", "journal/")
    vega_rolls(duel, phone, "4 4")
    expect(moment(phone)).to_be_visible()
    phone.get_by_label("Menu", exact=True).tap()
    expect(phone.get_by_role("link", name="All campaigns")).to_be_visible()
    assert moment(phone).count() == 0
    caught_up(duel, phone)
    assert moment(phone).count() == 0
    duel.open(phone, "player", "log/")
    caught_up(duel, phone)
    assert moment(phone).count() == 0


def test_a_result_goes_by_itself_and_the_same_faces_again_are_shown_again(duel, new_page):
    phone = new_page(phone=True)
    phone.clock.install()
    duel.open(phone, "player", "journal/")
    for _ in range(2):
        vega_rolls(duel, phone, "4 4")
        expect(moment(phone)).to_be_visible()
        phone.clock.run_for(12_000)
        assert moment(phone).count() == 0


def test_undo_takes_a_result_away_without_bringing_up_an_older_one_and_redo_shows_it_again(duel, phone):
    duel.open(phone, "player", "log/")
    vega_rolls(duel, phone, "1 1")
    vega_rolls(duel, phone, "6 5")
    expect(moment(phone).locator(".total")).to_have_text("13")
    duel.press("undo")
    expect(phone.locator(".exchange.undone")).to_have_count(1)
    assert moment(phone).count() == 0
    duel.press("redo")
    expect(moment(phone).locator(".total")).to_have_text("13")


def test_a_result_waits_behind_a_dialog(duel, laptop, phone):
    duel.open(phone, "player", "table/")
    press(phone, "Roll dice")
    expect(phone.get_by_role("dialog")).to_be_visible()
    duel.act("deal_damage", targets=[duel.vega], damage="3")
    expect(phone.locator(".log")).to_contain_text("Vega is hurt.")
    assert moment(phone).count() == 0
    phone.get_by_role("button", name="Close").tap()
    expect(moment(phone)).to_contain_text("Stamina 20 → 17")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_dice_tumble_unless_he_has_asked_for_less_motion(duel, new_page, motion, moves):
    phone = new_page(phone=True, reduced_motion=motion)
    duel.open(phone, "player", "journal/")
    vega_rolls(duel, phone, "4 4")
    assert moment(phone).evaluate(ANIMATED) == moves


def test_a_reroll_is_offered_under_the_result_and_takes_no_tap_beside_it(join, phone):
    player = join(phone, "player")
    player.get_by_role("link", name="My sheet").click()
    player.get_by_role("button", name=re.compile("^Smarts")).first.tap()
    roll(player, "Smarts", "2 3")
    offer = player.get_by_role("button", name="Benny reroll: Mara's Smarts 3")
    expect(moment(player)).to_contain_text("Mara rolls Smarts: failure.")
    card, box = moment(player).bounding_box(), offer.bounding_box()
    assert card["y"] + card["height"] <= box["y"]
    beside, under = [box["x"] - 6, box["y"] + 10], [box["x"] + 10, box["y"] + box["height"] + 4]
    assert [player.evaluate(ON_THE_PAGE, point) for point in (beside, under)] == [True, True]
    offer.tap()
    roll(player, "Smarts", "7 1")
    expect(moment(player).locator(".total")).to_have_text("7")
    expect(moment(player)).to_contain_text("3 set aside")
    assert faults(player) == []


def test_in_a_fight_neither_the_result_nor_the_reroll_covers_his_next_button(join, new_page):
    phone = new_page(phone=True, viewport={"width": 390, "height": 844})
    phone.add_init_script(NO_TIME_LIMIT)
    player = join(phone, "player")
    player.get_by_role("button", name="Attack with").tap()
    roll(player, "Shooting", "5 3")
    roll(player, "Damage", "5 4")
    expect(moment(player).locator(".total")).to_have_text(["5", "10"])
    expect(moment(player)).to_be_in_viewport(ratio=1)
    for name in ("Benny reroll", "Attack with", "End my turn"):
        button = player.get_by_role("button", name=name).first
        assert button.evaluate(UNCOVERED), name
    expect(player.get_by_role("button", name="Benny reroll").first).to_be_in_viewport()


def test_neither_the_referees_rerolls_nor_notices_take_a_click_beside_them(join, laptop):
    page = join(laptop, "referee")
    page.locator(".brand").click()
    press(page, "Call for a roll")
    press(page, "Call for it")
    page.get_by_role("button", name="Let the app roll the rest").click()
    offer = page.get_by_text(re.compile(r"Reroll one of \d rolls"))
    for _ in ("closed", "open"):
        box = offer.bounding_box()
        assert page.evaluate(ON_THE_PAGE, [box["x"] - 20, box["y"] + 10])
        offer.click()
    page.evaluate("Desk.notify('One'); Desk.notify('Two')")
    lower = page.locator(".notice").last.bounding_box()
    assert page.evaluate(ON_THE_PAGE, [lower["x"] + 20, lower["y"] - 3])


def test_the_title_says_when_play_waits_for_him(duel, laptop, phone):
    duel.open(phone, "player", "journal/")
    duel.open(laptop, "referee", "table/")
    expect(phone).to_have_title("Journal · Voidscreen")
    pirate_hits(laptop, "Vega")
    expect(phone).to_have_title("▶ Parry? · Journal · Voidscreen")
    assert "▶" not in laptop.title()
    duel.press("undo")
    duel.press("next_turn")
    expect(phone).to_have_title("▶ Your turn · Journal · Voidscreen")
    for path in ("table/", f"characters/{duel.vega}/", "do/new_character/"):
        duel.open(phone, "player", path)
        expect(phone).to_have_title(re.compile("^▶ Your turn · "))
    duel.press("next_turn")
    expect(phone).not_to_have_title(re.compile("▶"))


def test_one_hidden_tab_keeps_watch_for_his_turn_and_hands_over_as_it_closes(duel, laptop):
    laptop.context.add_init_script(KEEP_STREAMS)
    other = laptop.context.new_page()
    for tab in (laptop, other):
        duel.open(tab, "player", "journal/")
        with tab.expect_response("**/stream/"):
            tab.evaluate(HIDE)
    duel.press("next_turn")
    expect(other).to_have_title(re.compile("Your turn"))
    assert (laptop.evaluate(LISTENING), other.evaluate(LISTENING)) == (False, True)
    other.goto("about:blank")
    expect(laptop).to_have_title(re.compile("Your turn"))


def test_a_phone_buzzes_and_chimes_once_for_his_turn_and_only_if_he_chose_so(duel, phone):
    phone.add_init_script(COUNT_ALERTS)
    duel.open(phone, "player", "journal/")
    phone.get_by_role("heading").first.tap()
    duel.press("next_turn")
    expect(phone).to_have_title(re.compile("Your turn"))
    assert phone.evaluate("alerts") == []

    duel.press("undo")
    for name in ("Buzz on my turn", "Chime on my turn"):
        choose_alert(phone, name)
    duel.open(phone, "player", "log/")  # The choice outlasts the page.
    phone.get_by_role("heading").first.tap()
    duel.press("next_turn")
    expect(phone).to_have_title(re.compile("Your turn"))
    caught_up(duel, phone)
    assert phone.evaluate("alerts") == ["buzz", "note", "note"]


def test_a_removed_player_is_told_when_he_comes_back(duel, laptop, phone, console):
    console.allow("status of 404")
    duel.open(laptop, "referee", "members/")
    duel.open(phone, "player", "table/")
    table = phone.url
    phone.goto("about:blank")
    laptop.get_by_label("More for player").click()
    laptop.get_by_role("button", name="Remove").click()
    laptop.get_by_role("dialog").get_by_role("button", name="Remove").click()
    settle(laptop)

    phone.goto(table)
    expect(phone.get_by_role("heading")).to_have_text("You are no longer in Test campaign")
    assert faults(phone) == []
    phone.get_by_role("link", name="Go to your campaigns").tap()
    expect(phone.get_by_text("A referee removed you from Test campaign")).to_be_visible()
