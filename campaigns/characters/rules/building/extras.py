"""What a sheet has beyond a new hero's. Play can bring it, so it is no fault, but so can its player."""

from campaigns.characters.rules.advances.counting import earned
from campaigns.characters.rules.advances.review import starting_advances
from campaigns.characters.rules.building.creation import creation_rules, funds_due
from campaigns.characters.rules.money import cents
from campaigns.engine.characters import Character
from campaigns.engine.state import State
from campaigns.engine.wording import count_of, listed, money

MOST_NAMED = 5


def extras(state: State, sheet: Character) -> list[str]:
    """A sentence each, for the referee to read before he accepts it."""
    if not creation_rules(state):
        return []
    advances = _advances(earned(state, sheet), starting_advances(state))
    found = (advances, _wealth(state, sheet), _arms(state, sheet))
    return list(filter(None, found))


def _advances(his: int, usual: int) -> str:
    return (
        f"{count_of(his, 'Advance')}, where a new hero starts with {usual or 'none'}." if his > usual else ""
    )


def _wealth(state: State, sheet: Character) -> str:
    """Gear counts, or money that he wrote in would be out of sight once it was spent."""
    gear = sum(cents(item.gear.cost or 0) * item.quantity for item in sheet.items.values())
    if cents(sheet.money) + gear <= cents(funds := funds_due(state, sheet)):
        return ""
    besides = f" and gear worth {money(gear / 100)}" if gear else ""
    return f"{state.game.money} {money(sheet.money)}{besides}, where a new hero starts with {money(funds)}."


def _arms(state: State, sheet: Character) -> str:
    """A weapon in a file can have any figures under any name."""
    natural = state.game.natural_gear(sheet)
    described = (
        f"{item.name} ({state.game.describe(item)})"
        for item in sheet.items.values()
        if not item.listed and item.gear.kind != "gear" and item.gear not in natural
    )
    own = list(dict.fromkeys(described))
    more = [f"{len(own) - MOST_NAMED} more"] if len(own) > MOST_NAMED else []
    return f"Not from the equipment tables: {listed(own[:MOST_NAMED] + more)}." if own else ""
