"""Makes the README's pictures from the demo: uv run python -m tests.browser.screenshot"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps import press
from tests.browser.test_savage import roll
from tests.server import Server

DOCS = Path(__file__).parents[2] / "docs"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
GAP = 40

REAL_DICE = "Membership.objects.update(real_dice=True); print(Campaign.objects.get(game='savage').pk)"
# After the fight, two of them go outside.
OUTSIDE = """
from campaigns.features.clock.rules import MoveClock
from combat.rules.lifecycle import EndFight
from hazards.environment.rules.exposure import Expose
from tests.table import Table

table = Table.at(Campaign.objects.get(game="savage"))
_, boris, doc, _ = (hero.id for hero in table.state.party())
table.do(EndFight(fight=table.state.fight.id))
table.do(Expose(hazard="Vacuum", targets=[boris, doc]))
table.do(MoveClock(seconds=15 * 60))
"""


def picture(page):
    page.wait_for_load_state()
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def save(name, *pictures):
    width = sum(each.width + GAP for each in pictures) - GAP
    whole = Image.new("RGBA", (width, pictures[0].height))
    for n, each in enumerate(pictures):
        whole.paste(each, (n * (each.width + GAP), 0))
    whole.save(DOCS / name, optimize=True)
    print(f"Wrote {DOCS / name}")


def play(server, referee, player):
    campaign = f"{server.url}/c/{server.shell(REAL_DICE)}"
    for page, role in ((referee, "referee"), (player, "player")):
        page.goto(server.links[role])
        page.goto(f"{campaign}/table/")

    turn = picture(player)
    player.get_by_role("link", name="My sheet").click()
    sheet = picture(player)
    player.goto(f"{campaign}/table/")
    press(player, "Attack with Heavy pistol")
    roll(player, "Shooting", "8+3 2")
    roll(player, "Damage", "5 4 3")
    expect(player.locator("#moment .moment")).to_be_visible()
    save("phone.png", sheet, turn, picture(player))

    press(referee, "Next turn")
    save("fight.png", picture(referee))

    server.shell(OUTSIDE)
    referee.goto(f"{campaign}/hazards/")
    save("hazard.png", picture(referee))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, demo=True) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        play(server, *(browser.new_page(color_scheme="dark", **size) for size in (LAPTOP, PHONE)))
