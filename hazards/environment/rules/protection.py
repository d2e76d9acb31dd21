"""What keeps a hazard off someone."""

from campaigns.characters.rules.inventory import separable
from campaigns.characters.rules.resistance import adapted, immunity, lifeless
from campaigns.engine.characters import Character, Item
from campaigns.engine.state import State
from hazards.environment.rules.table import HazardRow


def _working(item: Item) -> bool:
    return item.place == "worn" and not item.broken


def suits(character: Character) -> list[Item]:
    """The sealed ones that he is wearing."""
    return [item for item in character.items.values() if item.gear.sealed and _working(item)]


def air_supplies(character: Character) -> list[Item]:
    """Those that he is wearing, empty or not, in the order in which he uses them."""
    return [item for item in character.items.values() if item.gear.supplies_air and _working(item)]


def air_left(character: Character) -> int:
    """In seconds. He wears only one of a stack."""
    return sum([item.air_left for item in air_supplies(character)])


def stock_of(character: Character, special: str) -> list[Item]:
    """Those of this special rule that he has on him, and that work."""
    items = character.items.values()
    return [item for item in items if item.gear.special == special and separable(item) and not item.broken]


def breathes(character: Character) -> bool:
    return not (lifeless(character) or adapted(character))


def protection(state: State, character: Character, row: HazardRow) -> str:
    """The name of what protects him fully as things stand, or nothing."""
    if row.mechanoids == "spared" and (nature := lifeless(character)):
        return nature
    if ability := immunity(state.game, character, row.name):
        return ability
    if row.protection == "nothing":
        return ""
    if ability := adapted(character):
        return ability
    if row.protection == "air":
        return next((item.name for item in air_supplies(character) if item.air_left), "")
    return next((suit.name for suit in suits(character) if row.protection == "suit" or not suit.holed), "")
