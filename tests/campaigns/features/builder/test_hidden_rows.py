"""A player who guesses the name of a row that is not offered is answered as if there were none."""

import json
import re

import pytest
from django.db import transaction

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.engine.abilities import Ability
from campaigns.engine.games import GAMES
from campaigns.features.advancement.rules import Award
from campaigns.features.transfer.imports import import_character
from campaigns.store.viewer import Viewer
from tests.campaigns.features.approvals.steps import accept, html, propose
from tests.campaigns.features.builder.plans import ware
from tests.campaigns.features.builder.tapping import Tab
from tests.table import Table


def all_that_he_reads(table, player):
    """He tries each name, and a slip for it, in every place that takes one."""
    kind, tab = table.state.game.ability_kinds[0], Tab(table, player)
    guesses = [(f"take:{kind}", "Doomcall"), (f"take:{kind}", "Doomcal"), ("buy", "Doom key")]
    pages = [tab.tap(*guesses, step="finish").text, tab.tap(step="gear", search="doom").text]
    pages.append(Tab(table, player).opened.text)
    hero = tab.finish(("name", "Ana"))
    player = Viewer.of(player.member)
    file = tab.client.get(table.url("export_character", hero)).getvalue()
    brought = import_character(player, file)
    pages += [json.dumps(json.loads(file)["character"]), *brought.warnings]
    pages += [html(table, "sheet", each, by=player) for each in (hero, brought.added[0].id)]
    accept(table, hero)
    earned = {"experience": 5} if table.campaign.game == "savage" else {"advances": 1}
    table.do(Award(targets=[hero], **earned))
    propose(table, player, hero, **{f"{kind}s": ["Doomsong"]})
    pages += [html(table, route, hero, by=player) for route in ("sheet", "advance", "build_review")]
    pages.append(table.post("spend_advance", player, who=hero, advance=1, way=kind, chosen="Doomsong").text)
    pages += [html(table, "sheet", hero, by=player), html(table, "log", by=player)]
    return [re.sub(r"<[^>]*>|\d\d:\d\d", " ", page).split() for page in pages]


@pytest.mark.parametrize("game", GAMES)
def test_only_a_row_that_is_offered_changes_what_he_reads(db, game):
    table = Table(game)
    player = table.player()

    def read(*, rows, offered=False):
        with transaction.atomic():
            for name in ("Doomcall", "Doomsong") if rows else ():
                row = Ability(kind=table.state.game.ability_kinds[0], name=name, requires=["Doombringer"])
                AbilityRow.objects.create(
                    campaign=table.campaign, game=game, offered=offered, **columns_of(row)
                )
            if rows:
                ware(table, "Doom key", cost=1, offered=offered)
            pages = all_that_he_reads(table, player)
            transaction.set_rollback(True)
        return pages

    with_none = read(rows=False)
    assert read(rows=True) == with_none
    assert read(rows=True, offered=True) != with_none
