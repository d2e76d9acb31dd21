"""The builder's gear step, as one viewer may know it. Prices and figures come only from his rows."""

from dataclasses import dataclass

from campaigns.characters.offers import rows_called, rows_for
from campaigns.characters.rules.money import cents
from campaigns.engine.characters import Character, Item
from campaigns.engine.gear import Gear
from campaigns.engine.text import fold, has_words
from campaigns.equipment.models import Equipment
from campaigns.features.builder.rules import changes
from campaigns.features.builder.rules.buying import quantities, returnable
from campaigns.features.builder.rules.plan import Plan
from campaigns.features.builder.rules.reopening import catch_up
from campaigns.store.viewer import Viewer

MOST_WARES = 40
KINDS = {"weapon": "Weapons", "armor": "Armor", "shield": "Shields", "gear": "Other gear"}


@dataclass(frozen=True)
class Ware:
    name: str
    kind: str
    figures: str
    price: float | None  # With none, it cannot go in the cart.
    weight: float
    affordable: bool  # One more of it.
    lacks: str  # Such as “needs Strength d8”.
    quantity: int  # In the cart.
    offered: bool  # Only a referee sees one that is not.


@dataclass(frozen=True)
class Shelf:
    wares: list[Ware]
    more: int  # Those that were found, and are not listed.


@dataclass(frozen=True)
class Bought:
    name: str
    figures: str
    quantity: int
    total: float
    lacks: str
    least: int  # Those that he no longer has, and so cannot return.


def shelf(viewer: Viewer, sheet: Character, search: str = "", kind: str = "") -> Shelf:
    """What he can use, and could afford with an empty cart, comes first. So buying moves nothing."""
    funds = cents(sheet.outfit.funds if sheet.outfit else sheet.money)
    words, counts = fold(search).split(), quantities(sheet.outfit)
    wares = [
        _ware(viewer, sheet, row, counts.get(row.name, 0))
        for row in rows_for(viewer).values()
        if row.special != "natural" and kind in ("", row.kind) and has_words(f"{row.name} {row.kind}", words)
    ]

    def place(ware: Ware) -> tuple[int, ...]:
        within_means = ware.price is not None and cents(ware.price) <= funds
        begins = fold(ware.name).startswith(" ".join(words))
        return not within_means, ware.price is None, bool(ware.lacks), not begins, [*KINDS].index(ware.kind)

    return Shelf(sorted(wares, key=place)[:MOST_WARES], max(0, len(wares) - MOST_WARES))


def _ware(viewer: Viewer, sheet: Character, row: Equipment, quantity: int) -> Ware:
    item = Item(id=0, gear=(gear := row.gear()))
    return Ware(
        name=gear.name,
        kind=gear.kind,
        figures=viewer.game.describe(item),
        price=gear.cost,
        weight=gear.encumbrance,
        affordable=gear.cost is not None and cents(gear.cost) <= cents(sheet.money),
        lacks=viewer.game.shortfall(sheet, item),
        quantity=quantity,
        offered=row.public,
    )


def cart(viewer: Viewer, sheet: Character) -> list[Bought]:
    """What Finish would leave him paying for. `sheet` is the plan's."""
    lines, game = [], viewer.game
    purchases = sheet.outfit.bought if sheet.outfit else []
    for name, quantity in quantities(sheet.outfit).items():
        items = returnable(sheet, name)
        lines.append(
            Bought(
                name,
                game.describe(items[-1]) if items else "",
                quantity,
                round(sum(each.cost * each.quantity for each in purchases if each.name == name), 2),
                game.shortfall(sheet, items[-1]) if items else "",
                max(0, quantity - sum(item.quantity for item in items)),
            )
        )
    return lines


def advice(viewer: Viewer, sheet: Character) -> list[str]:
    """What is worth knowing about his gear, and is no fault."""
    armed = any(item.gear.kind == "weapon" for item in sheet.items.values())
    hints = [] if armed else ["No weapon yet. That is allowed, but any fight will be with bare hands."]
    limit = viewer.game.load_limit(sheet)
    if limit is not None and sheet.load > limit:
        hints.append(f"{viewer.game.weight} {sheet.load:g} is over the limit of {limit}.")
    return hints


def put_in_cart(viewer: Viewer, plan: Plan, name: str, quantity: int) -> None:
    changes.set_quantity(plan, name, quantity, _gear(viewer, [name]).get(name.casefold()))


def bring_up_to_date(viewer: Viewer, plan: Plan) -> list[str]:
    """Take in what has changed in the tables, and on a reopened sheet. Says what its owner should know."""
    notes = catch_up(viewer.state, plan) if plan.who is not None else []
    return notes + changes.reprice(plan, _gear(viewer, [line.name for line in plan.cart]))


def _gear(viewer: Viewer, names: list[str]) -> dict[str, Gear]:
    return {name: row.gear() for name, row in rows_called(viewer, names).items()} if names else {}
