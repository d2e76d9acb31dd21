"""axe finds no serious fault, and nothing overflows a phone, on any page or dialog of the demo."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from campaigns.web.forms import ACTIONS
from tests.browser.steps import press

# Preloading would fetch the stylesheets into inline styles, which the page's policy forbids.
OPTIONS = {"preload": False, "resultTypes": ["violations"]}
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}  # All that a theme can change.
AXE = Axe().axe_script
RUN = "async ([within, options]) => (await axe.run(within, options)).violations"
GAME_ACTIONS = "|".join({action.slug for action in ACTIONS.everything() if action.game})
BY_GAME = re.compile(rf"^/(table|tv|characters/\d+|equipment/new|do/({GAME_ACTIONS}))/$")
ENCOUNTER = re.compile(r"^/(fights|hazards|flares)/\d+/$")
NOT_PAGES = re.compile(r"\.(md|json|csv|xlsx|txt|webp)$|/export|^/(static|admin|join|back)/")


def faults(page, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = []
    for theme, options in (("dark", OPTIONS), ("light", OPTIONS | COLOURS)):
        page.evaluate("theme => document.documentElement.dataset.bsTheme = theme", theme)
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        for violation in page.evaluate(RUN, [within, options]):
            if violation["impact"] in ("serious", "critical"):
                found.append((page.url, theme, violation["id"], violation["nodes"][0]["html"][:200]))
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append((page.url, "is wider than the screen"))
    return found


def kind_of(url):
    """One of each kind will do, or one for each game where the games differ. Every encounter differs."""
    campaign, rest = re.match(r"(/c/\d+)?(.*)", urlsplit(url).path).groups()
    if "?chosen=" in url:
        return campaign, "a chosen fighter"
    return campaign if BY_GAME.search(rest) else None, rest if ENCOUNTER.search(rest) else re.sub(
        r"\d+", "n", rest
    )


def crawl(page, start, wanted=lambda path: not NOT_PAGES.search(path)):
    seen, queue = {kind_of(start)}, [start]
    while queue:
        page.goto(queue.pop(0))
        yield
        for link in page.locator("a[href]:not([download])").evaluate_all("all => all.map(a => a.href)"):
            ours = urlsplit(link).netloc == urlsplit(start).netloc
            if ours and wanted(urlsplit(link).path) and kind_of(link) not in seen:
                seen.add(kind_of(link))
                queue.append(link)


@pytest.mark.parametrize(("role", "phone", "least"), [("referee", False, 30), ("player", True, 15)])
def test_every_page_and_dialog_is_accessible_in_both_themes(demo_server, new_page, role, phone, least):
    page = new_page(phone=phone)
    page.goto(demo_server.links[role])
    found, opened, pages = [], set(), 0
    for _ in crawl(page, page.url):
        pages += 1
        found += faults(page)
        for url in page.locator("button[hx-get]").evaluate_all(
            "all => all.map(b => b.getAttribute('hx-get'))"
        ):
            if kind_of(url) not in opened:
                opened.add(kind_of(url))
                page.locator(f'button[hx-get="{url}"]').first.dispatch_event("click")
                expect(page.get_by_role("dialog").or_(page.locator(".notice.error")).first).to_be_visible()
                if page.get_by_role("dialog").is_visible():
                    found += [(url, *fault) for fault in faults(page, "#dialog")]
                    page.get_by_role("button", name="Close").click()
    assert not found, "\n".join(map(str, found))
    assert min(pages, len(opened)) >= least


def test_prompts_and_real_dice_are_accessible(demo_server, laptop):
    laptop.goto(demo_server.links["referee"])
    laptop.get_by_role("link", name="Boarders at the airlock").click()
    laptop.locator("#account-menu summary").click()
    laptop.get_by_role("button", name="Your dice").click()
    laptop.get_by_label("I roll real dice").check()
    press(laptop, "Save")
    press(laptop, "Next turn")
    press(laptop, "Attack with Cutlass")
    laptop.get_by_label("Pirate captain: Attack").fill("9 9")
    press(laptop, "Enter")
    expect(laptop.get_by_text("cannot show")).to_be_visible()
    found = faults(laptop)
    laptop.get_by_label("Pirate captain: Attack").fill("4 4")
    press(laptop, "Enter")
    expect(laptop.get_by_role("region", name="Parry: Vega")).to_be_visible()
    assert found + faults(laptop) == []


def test_the_pages_outside_a_campaign_are_accessible(demo_server, laptop, console):
    console.allow("status of 404")
    found = []
    for path in ("/sign-in/", "/no-such-page/"):
        laptop.goto(demo_server.url + path)
        found += faults(laptop)
    laptop.goto(demo_server.links["administrator"])
    for _ in crawl(laptop, laptop.url, lambda path: path.startswith("/admin/") and "export" not in path):
        found += faults(laptop)
    assert not found, "\n".join(map(str, found))
