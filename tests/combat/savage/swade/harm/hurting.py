"""Short ways to hurt someone and to let time pass. With no Armor and Vigor d6, Toughness is 5."""

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.gametime import parse_span
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.rules.traits import trait_roll


def hero(table, name="Ana", **values):
    """With no Benny, so that nothing waits for a Soak."""
    return table.hero(name, bennies_a_night=0, **values)


def hit(table, who, wounds, dice=()):
    return table.do(DealDamage(targets=[who], damage=str(table[who].toughness + 4 * wounds)), dice)


def felled(table, dice, name="Ana", **values):
    """The dice are those of Incapacitation, at −3, and then of the injury."""
    who = hero(table, name, wounds=3, **values)
    hit(table, who, 1, dice)
    return who


def bleeding(table, name="Ana", **values):
    return felled(table, [3, 2, 1, 1], name, **values)


def wait(table, span, dice=()):
    return table.do(MoveClock(seconds=parse_span(span)), dice)


def give(table, who, condition, dice=()):
    return table.do(AddEffect(targets=[who], name=condition, ends="usual"), dice)


def bonus(table, who, trait):
    return trait_roll(table[who], trait).bonus


def said(table, outcome, viewer=None):
    return " ".join(f"{line.text} {line.detail}" for line in table.lines(outcome, viewer or table.referee))
