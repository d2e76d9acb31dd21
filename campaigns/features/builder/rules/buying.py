"""Settling the cart: what is bought, what goes back, what money is left, and what he has ready."""

from copy import deepcopy
from dataclasses import replace

from campaigns.characters.rules.inventory import give, put, separable, take, usual_place
from campaigns.characters.rules.money import MOST_CENTS, cents
from campaigns.engine.careers import Outfit, Purchase
from campaigns.engine.characters import Character, Item
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.features.builder.rules.plan import Choices


def quantities(outfit: Outfit | None) -> dict[str, int]:
    """How many he has bought of each thing, at whatever prices."""
    counts: dict[str, int] = {}
    for each in outfit.bought if outfit else ():
        counts[each.name] = counts.get(each.name, 0) + each.quantity
    return counts


def returnable(sheet: Character, name: str) -> list[Item]:
    """Those of a purchase that he still has, whole. What he has ready goes back last."""
    alike = [item for item in sheet.items.values() if item.name == name and item.listed]
    whole = [item for item in alike if separable(item) and not (item.broken or item.holed)]
    return sorted(whole, key=lambda item: item.ready)


def shop(play: Play, sheet: Character, outfit: Outfit, choices: Choices) -> None:
    """Make his purchases those of the cart. What he no longer has stays paid for."""
    was_armed = sheet.in_hand is not None
    for name, count in quantities(outfit).items():
        _send_back(sheet, outfit, name, count - choices.quantity(name))
    new = []
    for line in choices.cart:
        counts = quantities(outfit)
        name = next((name for name in counts if name.casefold() == line.name.casefold()), line.name)
        more = line.quantity - counts.get(name, 0)
        if more > 0 and line.gear and line.gear.cost is not None:
            _record(outfit, Purchase(name=name, quantity=more, cost=cents(line.gear.cost) / 100))
            gear = replace(deepcopy(line.gear), name=name)
            new.append(give(play, sheet, Item(id=0, gear=gear, quantity=more)))
    _arm(play, sheet, new, lost_weapon=was_armed and not sheet.in_hand)
    _dress(play, sheet, new)


def _send_back(sheet: Character, outfit: Outfit, name: str, count: int) -> None:
    returned = 0
    for item in returnable(sheet, name):
        if returned < count:
            returned += take(sheet, item, min(item.quantity, count - returned)).quantity
    for purchase in reversed(outfit.bought):
        if purchase.name == name:
            fewer = min(returned, purchase.quantity)
            purchase.quantity, returned = purchase.quantity - fewer, returned - fewer
    outfit.bought = [purchase for purchase in outfit.bought if purchase.quantity]


def _record(outfit: Outfit, new: Purchase) -> None:
    for purchase in outfit.bought:
        if (purchase.name, purchase.cost) == (new.name, new.cost):
            purchase.quantity += new.quantity
            return
    outfit.bought.append(new)


def settle_up(sheet: Character, outfit: Outfit, gain: int) -> None:
    """Add cents to his money, or take them. What he cannot pay is owed, and comes out of any refund."""
    held, owed = cents(sheet.money), cents(outfit.owed)
    repaid = min(owed, gain) if gain >= 0 else min(0, held + gain)
    sheet.money = min(MOST_CENTS, held + gain - repaid) / 100
    outfit.owed = min(MOST_CENTS, owed - repaid) / 100


def _arm(play: Play, sheet: Character, new: list[Item], lost_weapon: bool) -> None:
    weapons = sheet.spare_weapons if lost_weapon else [item for item in new if item.gear.kind == "weapon"]
    if weapons:
        best = max([*filter(None, [sheet.in_hand]), *weapons], key=lambda w: play.game.weapon_worth(sheet, w))
        put(play, sheet, best, "hand")
    shields = [item for item in new if item.gear.kind == "shield"]
    if shields and not (sheet.shield or sheet.off_hand):
        put(play, sheet, max(shields, key=lambda item: item.gear.parry), "hand")


def _dress(play: Play, sheet: Character, new: list[Item]) -> None:
    """He puts on the best armor first, and then only what adds something to it."""
    for item in sorted(new, key=lambda item: -item.gear.protection):
        worn = [other.gear for other in sheet.items.values() if other.ready and not other.gear.natural]
        if usual_place(item.gear) == "worn" and _adds_to(worn, item.gear):
            put(play, sheet, item, "worn")


def _adds_to(worn: list[Gear], gear: Gear) -> bool:
    if gear.kind != "armor":
        return True
    armor = [each for each in worn if each.kind == "armor"]
    return (gear.sealed and not any(each.sealed for each in armor)) or any(
        all(each.protection < gear.protection for each in armor if place in each.locations)
        for place in gear.locations
    )
