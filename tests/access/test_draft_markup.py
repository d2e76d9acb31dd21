"""What is typed into a draft stays text, on its page and in the reply to each tap."""

import pytest

from campaigns.engine.games import GAMES
from tests.access.crawler import read
from tests.access.test_markup import MARKUP, faults
from tests.campaigns.features.builder.plans import ware
from tests.campaigns.features.builder.tapping import Tab
from tests.table import Table


@pytest.mark.parametrize("game", GAMES)
def test_markup_in_a_draft_stays_text_at_every_step(db, game):
    table = Table(game)
    ware(table, MARKUP, cost=1)
    tab = Tab(table, table.player())
    controls = ("name", "description", "people", "buy", f"take:{GAMES[game].ability_kinds[0]}")
    replies = [tab.tap(*[(name, MARKUP) for name in controls], (f"trait:{MARKUP}", "d6"))]
    replies += [tab.tap(step=step, search=MARKUP) for step in ("skills", "gear", "finish")]
    replies += [tab.client.get(url) for url in (tab.url, table.url("campaign"))]

    pages = [read(tab.url, reply) for reply in replies]
    assert [fault for page in pages for fault in faults(page)] == []
    assert all("xss" in page.text for page in pages)
