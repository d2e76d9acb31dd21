"""Getting, readying, breaking and dropping things."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Protocol

from campaigns.engine.bounds import Quantity
from campaigns.engine.characters import HANDS, PLACES, Character, Item, Place
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gear import Gear
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play

GOT = EventType("item.got", "gear", "{actor} gets {quantity} × {item}.", audience="owner")
DROPPED = EventType("item.dropped", "gear", "{actor} no longer has {quantity} × {item}.", audience="owner")
DRAWN = EventType("item.drawn", "gear", "{actor} takes {item} in hand.")
DRAWN_TOO = EventType("item.drawn_too", "gear", "{actor} takes {item} in the off hand.")
BARED = EventType("item.bared", "gear", "{actor} readies {item}.", audience="owner", tone="quiet")
MOVED = EventType("item.moved", "gear", "{actor}'s {item} is now {place}.", audience="owner", tone="quiet")
CHANGED = EventType("item.changed", "gear", "{actor}'s {item}: {change}.", audience="owner")
USED_UP = EventType(
    "item.used_up",
    "gear",
    "{actor} has used one {item}, and has {left} left.",
    audience="owner",
    tone="quiet",
)
MOST = 9999


class Holder(Protocol):
    """A character, or the party's stash."""

    name: str
    items: dict[int, Item]


def item_of(character: Holder, id: int) -> Item:
    if id not in character.items:
        raise Stale(f"{character.name} no longer has that item.")
    return character.items[id]


def separable(item: Item) -> bool:
    """Whether he has it on him, to be found or parted with. Claws are part of him."""
    return item.place != "confiscated" and not item.gear.natural


def grown_on(gear: Gear) -> bool:
    """Natural armor, which is always worn."""
    return gear.natural and gear.kind == "armor"


def can_be_natural(item: Item) -> bool:
    return item.gear.natural or (item.gear.kind == "weapon" and not item.gear.special and separable(item))


def refuse_natural(character: Holder, item: Item) -> None:
    if item.gear.natural and isinstance(character, Character):
        raise Refused(f"{item.name} is part of {character.name}, who cannot be parted from it.")


def _stack_for(character: Holder, item: Item) -> Item | None:
    """Another carried stack of its like, with room for it."""
    for stack in character.items.values():
        alike = vars(stack) | {"id": 0, "quantity": 0} == vars(item) | {"id": 0, "quantity": 0}
        room = stack.place == "carried" and stack.quantity + item.quantity <= MOST
        if alike and room and stack is not item:
            return stack
    return None


def give(play: Play, character: Holder, item: Item) -> Item:
    """Add an item, or add to a carried stack of its like."""
    if stack := _stack_for(character, item):
        stack.quantity += item.quantity
        return stack
    item.id = play.new_id()
    character.items[item.id] = item
    return item


def take(character: Holder, item: Item, quantity: int) -> Item:
    """Remove some of a stack, and return them as they would be carried."""
    if not 1 <= quantity <= item.quantity:
        raise Refused(f"{character.name} has {item.quantity} × {item.name}.", "quantity")
    taken = deepcopy(item)
    taken.quantity, taken.place, taken.lit, taken.concealed = quantity, "carried", False, False
    item.quantity -= quantity
    if not item.quantity:
        del character.items[item.id]
    return taken


def single_out(play: Play, character: Character, item: Item) -> None:
    """Leave one of a stack where it is, so that what befalls it spares the rest."""
    if item.quantity > 1:
        rest = take(character, item, item.quantity - 1)
        rest.id, rest.concealed = play.new_id(), item.concealed
        character.items[rest.id] = rest


def usual_place(gear: Gear) -> Place:
    if gear.kind in ("weapon", "shield"):
        return "hand"
    wearable = gear.kind == "armor" or gear.radiation or gear.special == "concealing" or gear.supplies_air
    return "worn" if wearable else "carried"


def _displaced(character: Character, item: Item, place: Place) -> list[Item]:
    """A hand holds one weapon and he uses one shield. A shield in hand takes up the off hand."""
    others = [other for other in character.items.values() if other is not item]
    weapons = [other for other in others if other.gear.kind == "weapon"]
    shields = [other for other in others if other.gear.kind == "shield"]
    if item.gear.kind == "weapon" and place in HANDS:
        held = [shield for shield in shields if shield.place == "hand" and place == "off hand"]
        return held + [weapon for weapon in weapons if weapon.place == place]
    if item.gear.kind == "shield" and place in ("hand", "worn"):
        held = [weapon for weapon in weapons if weapon.place == "off hand" and place == "hand"]
        return held + [shield for shield in shields if shield.place == "hand" or shield.ready]
    return []


def put(play: Play, character: Character, item: Item, place: Place) -> None:
    """Readying a weapon or a shield puts away whatever was in its place."""
    if place == "confiscated":
        refuse_natural(character, item)
    if place == "off hand" and not play.game.two_weapons:
        raise Refused(f"In {play.game.title}, a character holds one weapon at a time.", "place")
    if place == "off hand" and item.gear.kind != "weapon":
        raise Refused(f"Only a weapon goes in the off hand, and {item.name} is not one.", "place")
    if place in {"weapon": HANDS, "shield": ("hand", "worn")}.get(item.gear.kind, ()):
        single_out(play, character, item)
        for other in _displaced(character, item, place):
            other.place = "carried"
    item.place = "worn" if grown_on(item.gear) else place
    play.game.settle(play, character)


def put_back(play: Play, character: Character, item: Item, place: Place) -> None:
    """Put an item where it was, or carry it if it no longer fits there or its place has been taken."""
    taken = item.gear.kind == "shield" and any(other.ready for other in _displaced(character, item, place))
    misfit = place == "off hand" and not (item.gear.kind == "weapon" and play.game.two_weapons)
    put(play, character, item, "carried" if taken or misfit else place)


def restack(character: Character, item: Item) -> None:
    """Join a carried item to a stack of its like, if he has one."""
    if stack := _stack_for(character, item):
        stack.quantity += character.items.pop(item.id).quantity


def equip(play: Play, character: Character, gear: list[Gear]) -> None:
    """Hand over starting gear. The first weapon goes in hand."""
    for row in gear:
        item = give(play, character, Item(id=0, gear=deepcopy(row)))
        if row.kind != "weapon" or not character.in_hand:
            put(play, character, item, usual_place(row))


def fire(play: Play, character: Character, weapon: Item, shots: int = 1) -> None:
    """Count shots off a weapon that has them. An empty one gets a warning, since the count may be stale."""
    if not weapon.gear.shots:
        return
    if weapon.shots_left < shots:
        play.warn(f"{character.name}'s {weapon.name} did not have the shots for that. Reload it.")
    elif weapon.shots_left == shots:
        play.warn(f"{character.name}'s {weapon.name} is now empty.")
    weapon.shots_fired = min(weapon.gear.shots, weapon.shots_fired + shots)


def use_up(play: Play, character: Character, item: Item) -> None:
    """One of it is gone for good. The next of its like takes its place in his hand."""
    if item.gear.natural:
        return
    place, spent = item.place, take(character, item, 1)
    alike = [other for other in character.spare_weapons if other.gear == spent.gear]
    if alike and item.id not in character.items:
        put(play, character, alike[0], place)
    left = sum(other.quantity for other in character.items.values() if other.gear == spent.gear)
    play.log(USED_UP, character, item=spent.name, left=left or "none")


@dataclass(kw_only=True)
class AddItem(Command):
    code = "add_item"
    label = "Add an item"
    waits = False
    by_owner = True

    who: CharacterId
    gear: Gear
    listed: bool = True
    quantity: Quantity = 1
    place: Place = "carried"

    def run(self, play: Play) -> None:
        character = play.get(Character, self.who)
        item = Item(id=0, gear=self.gear, listed=self.listed, quantity=self.quantity, place=self.place)
        put(play, character, give(play, character, item), self.place)
        play.log(GOT, character, item=item.name, quantity=self.quantity)


@dataclass(kw_only=True)
class ItemCommand(Command):
    waits = False
    by_owner = True

    who: CharacterId
    item: Id

    def find(self, play: Play) -> tuple[Character, Item]:
        character = play.get(Character, self.who)
        item = item_of(character, self.item)
        if item.place == "confiscated" and not play.author.referee:
            raise NotAllowed(f"{item.name} has been confiscated.")
        return character, item


@dataclass(kw_only=True)
class MoveItem(ItemCommand):
    code = "move_item"
    label = "Ready or stow an item"

    place: Place

    def run(self, play: Play) -> None:
        character, item = self.find(play)
        if item.place == self.place:
            raise Stale(f"{item.name} is already {PLACES[self.place].lower()}.")
        if grown_on(item.gear):
            refuse_natural(character, item)
        put(play, character, item, self.place)
        # A natural weapon has the name of an ability, which is not for everyone to read.
        drawn = BARED if item.gear.natural else DRAWN if self.place == "hand" else DRAWN_TOO
        event_type = drawn if self.place in HANDS else MOVED
        play.log(event_type, character, item=item.name, place=PLACES[self.place].lower())


@dataclass(kw_only=True)
class DropItem(ItemCommand):
    code = "drop_item"
    label = "Remove an item"

    def run(self, play: Play) -> None:
        character, item = self.find(play)
        refuse_natural(character, item)
        dropped = take(character, item, item.quantity)
        play.game.settle(play, character)
        play.log(DROPPED, character, item=item.name, quantity=dropped.quantity)


@dataclass(kw_only=True)
class EditItem(ItemCommand):
    """Only the values that are given change."""

    code = "edit_item"
    label = "Change an item"

    quantity: Quantity | None = None
    broken: bool | None = None
    concealed: bool | None = None
    gear: Gear | None = None  # The table's present row.
    natural: bool | None = None

    def run(self, play: Play) -> None:
        character, item = self.find(play)
        if not play.author.referee and (self.gear or self.broken is False):
            raise NotAllowed("Only the referee can repair or refresh an item.")
        if not play.author.referee and self.natural is not None:
            raise NotAllowed("Only the referee can say what is natural.")
        said = []
        if self.quantity is not None:
            said.append(f"quantity {item.quantity} → {self.quantity}")
            item.quantity = self.quantity
        if self.broken is not None:
            said.append("broken" if self.broken else "repaired")
            item.broken = self.broken
        if self.concealed is not None:
            said.append("concealed" if self.concealed else "no longer concealed")
            item.concealed = self.concealed
        if self.gear:
            said.append("refreshed from the equipment tables")
            fits = usual_place(self.gear) in (item.place, usual_place(item.gear))
            item.gear = self.gear
            if not fits and item.place != "confiscated":
                item.place = "carried"
        if self.natural is not None:
            if not can_be_natural(item):
                raise Refused(f"{item.name} cannot be a natural weapon.", "natural")
            said.append("natural" if self.natural else "no longer natural")
            # It has left its row behind, so there is none to refresh it from.
            item.gear, item.listed = replace(item.gear, special="natural" if self.natural else ""), False
        if item.gear.natural:
            item.concealed = False
            item.place = "carried" if item.place == "confiscated" else item.place
        if not said:
            raise Refused("Nothing was changed.")
        put_back(play, character, item, item.place)
        play.log(CHANGED, character, item=item.name, change=", ".join(said))
