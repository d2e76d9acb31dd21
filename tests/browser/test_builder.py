"""The builder on a phone: what a tap shows, and that none is ever lost."""

import json
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from campaigns.engine.games import GAMES
from tests.browser.building import (
    WEAPONS,
    build_hero,
    buy,
    onward,
    pick,
    plan_hero,
    saved,
    set_trait,
    turn_to,
)
from tests.browser.conftest import TABLE_HOST
from tests.browser.test_accessibility import faults
from tests.browser.test_old_browsers import BROWSERS
from tests.campaigns.pictures.samples import picture
from tests.server import running
from tests.table import Table, signed_in

SEATS = 20  # In each game: one for each test, so that no two share a draft.
NO_CONNECTION = "ERR_(INTERNET_DISCONNECTED|FAILED|NETWORK_CHANGED)"


def stage():
    """Runs on the server's data."""

    def session(viewer):
        name = settings.SESSION_COOKIE_NAME
        return {"name": name, "value": signed_in(viewer.member.user).cookies[name].value}

    tables = {game: Table(game, real_dice=False) for game in GAMES}
    seats = {
        game: {
            "home": table.url("campaign"),
            "referee": session(table.referee),
            "players": [session(table.player(real_dice=False)) for _ in range(SEATS)],
        }
        for game, table in tables.items()
    }
    print(json.dumps(seats))


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    env = {"VOIDSCREEN_HOSTS": TABLE_HOST}
    with running(tmp_path_factory.mktemp("builder"), embedded=True, env=env) as server:
        server.env["PYTHONPATH"] = str(Path(__file__).parents[2])
        yield server, json.loads(server.shell("from tests.browser.test_builder import stage; stage()"))


@pytest.fixture
def sit(staged):
    """Open the builder as this test's player, or another page as the referee."""
    (server, seats), taken = staged, {}
    origin = f"http://{TABLE_HOST}:{server.port}"

    def open_as(page, game="swade", path="characters/build/", referee=False):
        if game not in taken:
            taken[game] = seats[game]["players"].pop()
        session = seats[game]["referee"] if referee else taken[game]
        page.context.add_cookies([session | {"url": origin}])
        with page.expect_response("**/stream/"):
            page.goto(origin + seats[game]["home"] + path)
        return page

    return open_as


def figure(page, label):
    return page.locator("#builder-summary dl > div").filter(has_text=label).locator("dd")


def rung(page, trait, value):
    return page.get_by_role("radiogroup", name=trait, exact=True).get_by_label(value, exact=True)


def hold_requests(page):
    """The builder's requests wait in the list until the test lets them go."""
    held = []
    page.route("**/build/", lambda r: held.append(r) if r.request.method == "POST" else r.fallback())
    return held


@pytest.mark.parametrize("game", GAMES)
def test_a_legal_armed_hero_is_built_by_tapping(sit, phone, game):
    sit(phone, game, "")
    phone.get_by_role("link", name="Make my character").click()
    build_hero(phone, game)
    expect(phone.locator("#pane-play")).to_contain_text(WEAPONS[game], ignore_case=True)


def test_points_and_figures_stay_in_sight_and_change_with_each_tap(sit, phone):
    sit(phone)
    turn_to(phone, "Attributes")
    set_trait(phone, "Vigor", "d8")
    expect(figure(phone, "Toughness")).to_have_text("6")
    expect(figure(phone, "Attribute")).to_have_text("3 left")
    onward(phone)
    set_trait(phone, "Fighting", "d6")
    expect(figure(phone, "Parry")).to_have_text("5")

    rung(phone, "Taunt", "d12").scroll_into_view_if_needed()
    set_trait(phone, "Taunt", "d12")
    scrolled = phone.evaluate("scrollY")
    saved(phone)

    assert phone.evaluate("scrollY") == scrolled > 0
    expect(rung(phone, "Taunt", "d12")).to_be_focused()
    expect(figure(phone, "Parry")).to_be_in_viewport()
    expect(figure(phone, "Skill")).to_have_text("0 left")


def test_a_search_narrows_the_edges_says_what_is_missing_and_outlasts_the_reply(sit, phone):
    sit(phone)
    turn_to(phone, "Edges")
    search, listed = phone.get_by_role("searchbox"), phone.get_by_role("list", name="Edges to choose from")
    expect(listed.get_by_text("Needs").first).to_be_hidden()
    search.fill("bloc")
    expect(listed.get_by_role("button")).to_have_count(2)
    expect(listed.get_by_role("button").first).to_contain_text("Needs Seasoned, Fighting d8")

    search.press("Enter")

    expect(phone.get_by_role("button", name="Remove Block")).to_be_visible()
    expect(phone.locator("#to-edges")).to_contain_text("breaks a rule")
    expect(search).to_have_value("bloc")
    expect(search).to_be_focused()
    expect(listed.get_by_role("button")).to_have_count(1)


def test_a_subject_and_a_name_that_is_not_listed_are_typed(sit, phone):
    sit(phone)
    turn_to(phone, "Edges")
    phone.get_by_role("searchbox").fill("trademark weapon")
    phone.get_by_text("Trademark Weapon", exact=True).click()
    phone.get_by_label("Trademark Weapon: which?", exact=True).fill("Old Faithful")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("button", name="Remove Trademark Weapon (Old Faithful)")).to_be_visible()

    phone.get_by_role("searchbox").fill("Void <b>Born")
    phone.get_by_role("button", name="Take “Void <b>Born”").click()
    phone.get_by_role("button", name="Remove Void <b>Born").click()
    expect(phone.get_by_role("list", name="Edges chosen").get_by_role("listitem")).to_have_count(1)


def test_taps_that_run_ahead_of_the_server_are_kept_in_order(sit, phone):
    sit(phone)
    turn_to(phone, "Attributes")
    saved(phone)
    held = hold_requests(phone)
    for trait, die in [("Agility", "d12"), ("Vigor", "d10"), ("Agility", "d6"), ("Vigor", "d8")]:
        set_trait(phone, trait, die)
    assert len(held) == 1

    held[0].continue_()
    expect(figure(phone, "Attribute")).to_have_text("1 left")
    expect(rung(phone, "Agility", "d6")).to_be_checked()  # The first reply, which says d12, left it alone.
    phone.unroute("**/build/")

    expect(figure(phone, "Attribute")).to_have_text("2 left")
    phone.reload()
    expect(rung(phone, "Agility", "d6")).to_be_checked()
    expect(rung(phone, "Vigor", "d8")).to_be_checked()


def test_with_no_connection_he_builds_on_and_it_is_sent_when_that_is_back(sit, phone, new_page, console):
    console.allow(NO_CONNECTION)
    sit(phone)
    phone.context.set_offline(True)
    phone.get_by_label("Name", exact=True).fill("Ana")
    turn_to(phone, "Attributes")
    set_trait(phone, "Vigor", "d8")
    expect(phone.locator("#builder-status")).to_contain_text("Your taps are kept")

    phone.context.set_offline(False)

    expect(phone.locator("#builder-status")).to_have_text("Saved")
    other = sit(new_page(phone=True))
    expect(rung(other, "Vigor", "d8")).to_be_checked()
    expect(other.get_by_label("Name", exact=True)).to_have_value("Ana")


def test_a_tap_whose_reply_is_lost_counts_once_and_one_never_sent_outlasts_a_reload(sit, phone, console):
    console.allow(NO_CONNECTION)
    sit(phone, "nomad")
    turn_to(phone, "Gear")
    buy(phone, "Knife")
    saved(phone)
    held = hold_requests(phone)
    phone.get_by_role("button", name="One more Knife").click()
    phone.get_by_role("button", name="One more Knife").click()
    sent = held[0].request
    arrived = phone.request.post(
        sent.url.replace(TABLE_HOST, "127.0.0.1"), data=sent.post_data_buffer, headers=_as_sent(phone, sent)
    )
    assert "× 2" in arrived.text()
    held[0].abort()

    phone.reload()
    expect(phone.get_by_role("list", name="Bought").locator("li > b")).to_have_text("2")
    phone.unroute("**/build/")

    saved(phone)
    expect(phone.get_by_role("list", name="Bought").locator("li > b")).to_have_text("3")


def _as_sent(page, request):
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    return {"Content-Type": request.headers["content-type"], "Cookie": cookies}


def test_the_most_kinds_of_point_that_a_hero_can_have_fit_a_phone(sit, phone):
    sit(phone)
    for step, name in {"Hindrances": "Elderly (Major)", "Edges": "Arcane Background (Magic)"}.items():
        turn_to(phone, step)
        pick(phone, step, name)
    expect(phone.locator(".budgets > div")).to_have_count(7)
    expect(figure(phone, "Funds")).to_be_in_viewport(ratio=1)


def test_next_leads_a_caster_to_his_powers_and_the_points_keep_their_height(sit, phone):
    turn_to(sit(phone), "Edges")
    height = phone.locator(".budgets").bounding_box()["height"]
    pick(phone, "Edges", "Arcane Background (Magic)")
    expect(phone.get_by_role("searchbox", name="Search Edges")).to_be_empty()
    expect(figure(phone, "Powers")).to_have_text("3 left")
    assert phone.locator(".budgets").bounding_box()["height"] == height
    powers = phone.get_by_role("searchbox", name="Search Powers")
    expect(powers).not_to_be_in_viewport()
    phone.get_by_role("button", name="Next: Powers").tap()
    expect(powers).to_be_in_viewport()
    expect(phone.get_by_role("button", name="Next: Gear")).to_be_visible()


def test_a_typed_skill_is_brought_into_sight_and_one_that_he_has_keeps_its_die(sit, phone):
    turn_to(sit(phone), "Skills")
    set_trait(phone, "Boating", "d8")
    saved(phone)
    for typed, skill, die in [("boating", "Boating", "d8"), ("Language (Cant)", "Language (Cant)", "d4")]:
        phone.get_by_label("One that is not listed").fill(typed)
        phone.keyboard.press("Enter")
        saved(phone)
        expect(rung(phone, skill, die)).to_be_checked()
        expect(rung(phone, skill, die)).to_be_focused()
        expect(rung(phone, skill, die)).to_be_in_viewport()


def test_buying_moves_no_row_of_the_shop(sit, phone):
    turn_to(sit(phone), "Gear")
    saved(phone)
    rows = phone.locator(".wares > li")
    pistol = rows.filter(has_text="Heavy pistol").get_by_role("button")
    pistol.scroll_into_view_if_needed()
    tops = "all => all.map(each => each.getBoundingClientRect().top)"
    before = rows.evaluate_all(tops)
    pistol.tap()
    expect(figure(phone, "Funds")).to_have_text("120 left")
    assert rows.evaluate_all(tops) == pytest.approx(before, abs=2)


def test_half_an_emoji_in_a_name_loses_no_tap(sit, phone):
    name = sit(phone).get_by_label("Name", exact=True)
    name.evaluate(r"box => { box.value = 'Ana \ud83d' }")
    name.dispatch_event("input")
    saved(phone)
    phone.reload()
    expect(name).to_have_value("Ana \N{REPLACEMENT CHARACTER}")


def test_a_finish_that_was_tapped_before_a_refusal_came_back_is_not_sent(sit, phone):
    sit(phone).get_by_label("Name", exact=True).fill("Ana")
    turn_to(phone, "Skills")
    saved(phone)
    held = hold_requests(phone)
    box = phone.get_by_label("One that is not listed")
    box.evaluate("box => box.value = 'Too long '.repeat(15)")
    with phone.expect_request("**/build/"):
        box.press("Enter")
    turn_to(phone, "Review")
    phone.get_by_role("button", name="Finish").tap()
    held[0].continue_()
    phone.unroute("**/build/")
    expect(phone.get_by_text("Nothing has been finished yet.")).to_be_visible()
    saved(phone)
    expect(phone.get_by_role("button", name="Finish")).to_be_visible()


def test_a_double_tap_on_the_way_to_the_last_step_does_not_finish(sit, phone):
    sit(phone, "nomad").get_by_label("Name", exact=True).fill("Ana")
    turn_to(phone, "Gear")
    phone.get_by_role("button", name="Next:").dblclick()
    saved(phone)
    expect(phone.get_by_role("button", name="Finish")).to_be_visible()


def test_the_phones_back_button_turns_back_a_step(sit, phone):
    sit(phone, "nomad")
    onward(phone)
    phone.go_back()
    expect(phone.get_by_label("Name", exact=True)).to_be_visible()


def test_play_goes_on_round_the_builder_and_a_call_for_a_roll_reaches_him(sit, phone, laptop):
    sit(phone, "nomad")
    build_hero(phone, "nomad", "Called")
    sit(phone, "nomad")
    name = phone.get_by_label("Name", exact=True)
    name.press_sequentially("Second ")
    saved(phone)

    sit(laptop, "nomad", "do/call_for_roll/", referee=True)
    laptop.get_by_role("radio", name="Combat").check()
    laptop.get_by_role("checkbox", name="Called").check()
    laptop.get_by_role("button", name="Call for it").click()

    expect(phone.locator(".dock")).to_contain_text("Combat")
    expect(name).to_be_focused()
    expect(name).to_have_value("Second ")
    phone.get_by_role("button", name="Next:").click(trial=True)  # The prompt does not cover it.


def test_the_turn_banner_does_not_cover_the_box_that_he_types_in(phone, join):
    join(phone, "player", "characters/build", "swade")
    turn_to(phone, "Skills")
    saved(phone)
    box, banner = phone.get_by_label("One that is not listed"), phone.locator(".dock > .waiting")
    box.evaluate("box => box.scrollIntoView({block: 'end', behavior: 'instant'})")
    assert box.bounding_box()["y"] + box.bounding_box()["height"] <= banner.bounding_box()["y"]


def test_a_portrait_is_chosen_on_the_first_step_and_is_on_his_sheet(sit, phone):
    sit(phone, "nomad")
    file = {"name": "me.webp", "mimeType": "image/webp", "buffer": picture((9, 90, 160)).files["full"]}
    phone.get_by_label("Portrait", exact=True).set_input_files(file)
    expect(phone.get_by_role("button", name="Remove the portrait")).to_be_visible()
    build_hero(phone, "nomad")
    expect(phone.locator(".identity img.portrait")).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.parametrize("game", ["swade", "nomad"])
def test_every_step_is_accessible_in_both_themes_and_its_controls_suit_a_thumb(sit, phone, game):
    plan_hero(sit(phone, game), game)
    found = []
    for step in phone.get_by_role("navigation", name="Steps").get_by_role("link").all():
        step.click()
        saved(phone)
        found += faults(phone)
        boxes = phone.locator("#builder :is(button, input, .steps a):visible").evaluate_all(
            "all => all.map(each => [each.outerHTML, each.offsetWidth, each.offsetHeight])"
        )
        found += [box for box in boxes if box[1] < 34 or box[2] < 36]
    assert found == []


@pytest.mark.parametrize("browser", BROWSERS)
def test_an_old_browser_builds_a_hero(sit, phone, browser):
    sit(BROWSERS[browser].imitate(phone), "savage")
    turn_to(phone, "Hindrances")
    pick(phone, "Hindrances", "Mean (Minor)")
    expect(figure(phone, "Hindrance")).to_have_text("1 left")
    phone.get_by_role("button", name="Remove Mean").click()
    turn_to(phone, "Concept")
    build_hero(phone, "savage")
