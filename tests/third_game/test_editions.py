"""An edition has all that its system has, and differs only where it says so."""

from contextlib import ExitStack

import pytest

from campaigns.engine.games import GAMES
from campaigns.engine.options import HOUSE_TABLES
from campaigns.equipment.selectors import catalogue
from campaigns.games.savage.deluxe.rules.game import DeluxeGame
from combat.rules.fights import FIGHT_RULES, Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.savage.rules.order import ActionCards
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.registries import restored
from tests.table import Table


class PocketEdition(DeluxeGame):
    key = "savage-pocket"
    edition = "pocket"
    title = "Savage Worlds, pocket edition"
    scopes = ("savage/pocket", *DeluxeGame().scopes)


class LowCardsFirst(ActionCards):
    def open(self, play, fight, opening):
        super().open(play, fight, opening)
        fight.members.reverse()


@pytest.fixture(autouse=True)
def pocket(db):
    with ExitStack() as undo:
        for registry in (GAMES, FIGHT_RULES, HOUSE_TABLES):
            undo.enter_context(restored(registry))
        GAMES.add(PocketEdition.key, PocketEdition())
        FIGHT_RULES.add("savage/pocket", LowCardsFirst())
        yield


@pytest.mark.parametrize(("game", "first"), [("savage", "Ace"), ("savage-pocket", "Deuce")])
def test_an_edition_changes_one_rule_and_shares_the_rest(game, first):
    table = Table(game)
    cards = {table.add("Ace", ["Knife"]): "AS", table.add("Deuce"): "2C"}
    fight = table.do(PrepareFight(name="Brawl", party=True)).added[0].id
    table.do(StartFight(fight=fight, opening=Opening(draws=cards)))
    assert table[table.state.fight.turn].name == first
    assert catalogue(table.campaign) == catalogue(Table("savage").campaign)
    assert failing_pages(table) == {}
    assert Imported(exported(table)).snapshot() == table.snapshot()
