"""Chromium without what the oldest supported browsers lack, by MDN's compatibility tables."""

import re
from dataclasses import dataclass

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import duel as staging
from tests.browser.duel import pirate_hits

afresh, duel = staging.afresh, staging.duel  # Fixtures.

BOTH_LACK = """
HTMLElement.prototype.togglePopover HTMLElement.prototype.showPopover HTMLElement.prototype.hidePopover
Element.prototype.moveBefore Element.prototype.setHTMLUnsafe Document.parseHTMLUnsafe
Document.prototype.startViewTransition AbortSignal.any Object.groupBy Map.groupBy Promise.withResolvers
Set.prototype.union Set.prototype.intersection Set.prototype.difference URL.parse window.Iterator
"""
SAFARI_LACKS = """
AbortSignal.timeout HTMLFormElement.prototype.requestSubmit Element.prototype.checkVisibility URL.canParse
Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with
Array.fromAsync URLSearchParams.prototype.size window.requestIdleCallback
"""
FIREFOX_LACKS = "Element.prototype.ariaLabel Element.prototype.ariaExpanded Element.prototype.role"

NO_HAS = """
for (const { prototype } of [Document, DocumentFragment, Element]) {
  for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
    const find = prototype[name];
    prototype[name] &&= function (css) { return find.call(this, css.replaceAll(":has(", ":unknown(")); };
  }
}
"""
NO_POPOVERS = """
const plain = () => document.querySelector("[popover]")?.removeAttribute("popover");
document.addEventListener("readystatechange", plain);
"""
# A script that throws during an update only makes the page reconnect, and that is soon over.
NEVER_OFFLINE = """
const check = ({ target }) => target.id === "offline" && !target.hidden && console.error("It went offline.");
const hiding = { subtree: true, attributeFilter: ["hidden"] };
new MutationObserver((changes) => changes.forEach(check)).observe(document, hiding);
"""


@dataclass
class Old:
    lacks: str
    script: str
    css: dict[str, str]

    def imitate(self, page):
        def rewrite(route):
            path = re.search(r"/static/([^?]+)", route.request.url)[1]
            text = (settings.ROOT / "static" / path).read_text()
            for known, unknown in (self.css | {' / ""': " unknown"}).items():
                text = text.replace(known, unknown)
            route.fulfill(body=text, content_type="text/css")

        deletions = "".join(f"delete {name};" for name in (BOTH_LACK + self.lacks).split())
        page.add_init_script(deletions + NO_POPOVERS + NEVER_OFFLINE + self.script)
        page.route("**/static/css/**", rewrite)
        return page


BROWSERS = {
    "Safari 15.4": Old(SAFARI_LACKS, "", {"color-mix(": "unknown("}),
    "Firefox 115": Old(FIREFOX_LACKS, NO_HAS, {":has(": ":unknown("}),
}


@pytest.fixture(params=BROWSERS)
def old(request):
    return BROWSERS[request.param].imitate


def test_a_hit_reaches_the_players_phone_and_his_answer_the_referee(duel, old, laptop, phone):
    duel.open(old(laptop), "referee", "table/")
    duel.open(old(phone), "player", f"characters/{duel.vega}/")

    pirate_hits(laptop, "Vega")
    phone.locator(".answer").last.tap()

    expect(phone.locator(".answer")).to_have_count(0)
    expect(laptop.get_by_role("region", name="Real dice")).to_contain_text("Damage")


def test_a_fight_keeps_its_marks_its_buttons_and_its_keys(duel, old, laptop):
    duel.open(old(laptop), "referee", "table/")
    laptop.get_by_role("radio", name="Rook").check()
    attack = laptop.get_by_role("button", name="Attack with Cutlass")
    attack.hover()

    expect(attack).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    mark = "each => getComputedStyle(each, '::before').content"
    assert "✓" in laptop.locator(".chip :checked + span").first.evaluate(mark)
    assert "▶" in laptop.locator(".marked .name").evaluate(mark)
    laptop.keyboard.press("?")
    expect(laptop.get_by_role("dialog")).to_contain_text("Next turn")
    assert all(laptop.locator(".keys dd").all_inner_texts())


def test_an_error_shows_above_an_open_dialog(duel, old, phone):
    duel.open(old(phone), "player", f"characters/{duel.vega}/")
    phone.evaluate("Desk.open([document.createElement('p')]); Desk.notify('That failed.', 'error')")
    phone.get_by_text("That failed.").click(trial=True)
    expect(phone.get_by_text("That failed.")).to_be_visible()


@pytest.mark.parametrize(
    "script", sorted((settings.ROOT / "static" / "js").glob("*.js")), ids=lambda p: p.name
)
def test_no_script_uses_what_an_old_browser_lacks(script):
    """It catches the lines that the pages above never reach. A regex's lookbehind would stop a whole file."""
    names = {re.sub(r"^(\w+\.prototype|window)", "", n) for n in (SAFARI_LACKS + FIREFOX_LACKS).split()}
    event_type = names - {".size", ".role"}  # A Map has a size, and a dataset a role.
    pattern = "|".join([r":has\(", r"\(\?<[=!]", *(rf"{re.escape(name)}\b" for name in event_type)])
    assert re.findall(pattern, script.read_text()) == []
