"""Short ways to give a state, and to read a roll."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.games.savage.rules.traits import trait_roll


def give(table, who, name, ends="usual", **more):
    """As the referee's list does."""
    return table.do(AddEffect(targets=[who], name=name, ends=ends, **more))


def duel(table, ana=None, bo=None):
    """Ana, a Wild Card, has the first turn. Bo is an Extra."""
    ids = table.hero("Ana", **ana or {}), table.npc("Bo", **bo or {})
    table.begin(cards(*ids))
    return ids


def cards(*ids):
    return dict(zip(ids, ["KS", "QS", "JS", "10S", "9S"], strict=False))


def terms(roll):
    return {modifier.label: modifier.value for modifier in roll.request.modifiers}


def bonus(table, who, trait):
    return trait_roll(table[who], trait).bonus
