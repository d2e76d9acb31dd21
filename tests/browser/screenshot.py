"""Makes the README's picture: uv run python -m tests.browser.screenshot"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import LAPTOP
from tests.server import Server

PICTURE = Path(__file__).parents[2] / "docs" / "fight.png"

# An exchange with a riposte in it, and then a hit that Vega has to answer.
PLAY = """
from combat.nomad.rules.attack import Attack
from combat.rules.turns import NextTurn
from tests.table import Table

table = Table.at(Campaign.objects.get(game="nomad"))
table.campaign.memberships.update(real_dice=True)
vega, captain, *_ = table.state.fight.members
table.do(Attack(who=vega, target=captain), [3, 4])
table.answer("high", [5, 3])
table.answer("yes", [2, 4])
table.answer("low", [2, 4, 2, 3])
table.do(NextTurn())
table.do(Attack(who=captain, target=vega), [2, 5])
"""

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, demo=True) as server,
        sync_playwright() as playwright,
    ):
        server.shell(PLAY)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(**LAPTOP)
        page.goto(server.links["referee"])
        page.get_by_role("link", name="Table", exact=True).first.click()
        page.wait_for_load_state()
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")
