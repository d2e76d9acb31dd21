"""Short ways to set up a Nomad fight."""

from combat.rules.fights import Opening
from combat.rules.lifecycle import PrepareFight, StartFight
from combat.rules.roster import Join


def prepare(table, *fighters):
    fight = table.do(PrepareFight(name="Duel")).added[0].id
    if fighters:
        table.do(Join(fight=fight, characters=list(fighters)))
    return fight


def start(table, *order, surprised=()):
    fight = prepare(table, *order)
    table.do(StartFight(fight=fight, opening=Opening(order=list(order)), surprised=list(surprised)))
    return fight


def duellists(table):
    """Vega, who acts first, and Rook with his shield: Combat 2 and a 3d6 blade each."""
    vega = table.add("Vega", ["Cutlass"], combat=2)
    rook = table.add("Rook", ["Sword", "Shield"], combat=2)
    start(table, vega, rook)
    return vega, rook
