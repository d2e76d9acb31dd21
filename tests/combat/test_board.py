"""Where the players' marker rests while a hidden fighter acts."""

import pytest

from campaigns.characters.rules.sheets import Hide
from campaigns.engine.games import GAMES
from combat.board import board_of
from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join
from combat.rules.turns import NextTurn
from tests.table import Table


def begin(table, *order, surprised=()):
    fight = table.do(PrepareFight(name="Ambush", party=False)).added[0].id
    table.do(Join(fight=fight, characters=list(order)))
    opening = (
        Opening(draws=dealt(*order)) if table.campaign.system == "savage" else Opening(order=list(order))
    )
    table.do(StartFight(fight=fight, opening=opening, surprised=list(surprised)))


def dealt(*order):
    return dict(zip(order, ("AS", "KS", "QS", "JS"), strict=False))


def marked(table, player):
    state = table.state
    return [place.card.name for place in board_of(state.fight, player.at(state)).rows if place.marked]


@pytest.mark.parametrize("game", GAMES)
def test_when_a_fighter_hides_on_his_own_turn_the_marker_rests_on_the_one_before_him(db, game):
    table = Table(game, real_dice=False)
    vega, rook, lux = (table.add(name) for name in ("Vega", "Rook", "Lux"))
    boss, player = table.add("Boss", role="npc"), table.player(vega)
    begin(table, vega, rook, boss, lux)
    table.do(NextTurn())
    table.do(NextTurn())
    assert marked(table, player) == ["Boss"]

    table.do(Hide(targets=[boss], hidden=True))

    assert marked(table, player) == ["Rook"]
    assert marked(table, table.referee) == ["Boss"]


@pytest.mark.parametrize("game", GAMES)
def test_when_a_sniper_opens_the_fight_the_marker_passes_over_the_surprised(db, game):
    table = Table(game, real_dice=False)
    vega, rook = table.add("Vega"), table.add("Rook")
    begin(table, table.add("Sniper", role="npc", hidden=True), vega, rook, surprised=[vega])
    assert marked(table, table.player(vega)) == ["Rook"]


def test_when_a_sniper_opens_a_round_the_marker_waits_on_the_highest_card_in_sight(db):
    table = Table("savage", real_dice=False)
    vega, rook = table.add("Vega"), table.add("Rook")
    sniper = table.add("Sniper", role="npc", hidden=True)
    begin(table, sniper, vega, rook)
    table.do(NextTurn())
    table.do(NextTurn())

    table.do(NextTurn(opening=Opening(draws={sniper: "9H", vega: "8H", rook: "7H"})))

    assert (table.state.fight.round, table.state.fight.turn) == (2, sniper)
    assert marked(table, table.player(vega)) == ["Vega"]
