import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
# Browsers trust localhost with features that a LAN address does not get. This name gets none of them.
TABLE_HOST = "table.test"
PATIENCE_MS = 15_000

REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) =>
  console.error(`Policy violation: ${event.violatedDirective} at ${event.sourceFile}:${event.lineNumber}`));
"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)
            if not item.get_closest_marker("smoke"):
                item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package", autouse=True)
def chromium():
    """Django refuses to query under Playwright's event loop, so the loop ends with this package."""
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        advice = (
            "Browser tests need chromium on PATH. Install it, for example with: sudo apt install chromium"
        )
        if os.environ.get("CI") == "true":
            pytest.fail(advice, pytrace=False)
        pytest.skip(advice)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        rules = f"MAP {TABLE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
        flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


class Console:
    """Every page's errors. A test that causes one on purpose says so with `allow`."""

    def __init__(self):
        self.errors = []
        # Chromium logs a line for each refused form.
        self._allowed = [r"^Failed to load resource: the server responded with a status of 422"]

    def allow(self, pattern):
        self._allowed.append(pattern)

    def listen(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note)
        context.on("weberror", lambda event: self.errors.append(f"Uncaught: {event.error}"))

    def unexpected(self):
        return [error for error in self.errors if not any(re.search(each, error) for each in self._allowed)]

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url')})")


@pytest.fixture
def console():
    return Console()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Judge the console as the test ends, before its server is killed under the open pages."""
    result = yield
    if console := item.funcargs.get("console"):
        assert not console.unexpected(), f"The browser reported errors: {console.unexpected()}"
    return result


@pytest.fixture
def new_page(chromium, console):
    """Make a page with cookies of its own: `new_page(phone=True)`. Playwright's options pass through."""
    contexts = []

    def make(*, phone=False, **options):
        context = chromium.new_context(**(PHONE if phone else LAPTOP) | options)
        context.set_default_timeout(PATIENCE_MS)
        console.listen(context)
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def laptop(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(phone=True)


@pytest.fixture
def server_env():
    return {"VOIDSCREEN_HOSTS": TABLE_HOST}


@pytest.fixture
def at_table():
    """Turn a server's URL into one on plain HTTP under a name that is not localhost, as at a table."""
    return lambda url: url.replace("127.0.0.1", TABLE_HOST, 1)


@pytest.fixture
def join(demo_server):
    """Open one of the demo's campaigns, where everyone rolls real dice so that the test picks them."""
    listing = "print(*(f'{each.game}={each.pk}' for each in Campaign.objects.all()))"
    pairs = demo_server.shell(f"Membership.objects.update(real_dice=True); {listing}").split()
    campaigns = dict(pair.split("=") for pair in pairs)

    def open_as(page, role, path="table", game="savage"):
        page.goto(demo_server.links[role])
        page.goto(f"{demo_server.url}/c/{campaigns[game]}/{path}/")
        return page

    return open_as
