"""Money is reckoned in whole cents, so that no sum gains or loses one."""

from dataclasses import dataclass, field

from campaigns.engine.characters import Character, Item, Money
from campaigns.engine.errors import Refused
from campaigns.engine.records import Record
from campaigns.engine.state import State
from campaigns.engine.wording import money

MOST_CENTS = 10**14


@dataclass(kw_only=True)
class Stash(Record):
    """What the party holds in common. A campaign has one, from when it is first used."""

    kind = "stash"

    money: Money = 0.0
    items: dict[int, Item] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # PostgreSQL does not keep the order of JSON keys.
        self.items = dict(sorted(self.items.items()))


Owner = Character | Stash


def cents(amount: float) -> int:
    return round(amount * 100)


def written(amount: int) -> str:
    return money(amount / 100)


def credit(owner: Owner, amount: int, field: str = "money") -> None:
    """Add cents or, if they are negative, take them."""
    held = cents(owner.money)
    if held + amount < 0:
        raise Refused(f"{owner.name} has {written(held)}, which is {written(-amount - held)} short.", field)
    if held + amount > MOST_CENTS:
        raise Refused(f"{owner.name} cannot hold more than {written(MOST_CENTS)}.", field)
    owner.money = (held + amount) / 100


def shares(amount: int, count: int) -> list[int]:
    """Equal shares. The odd cents go to the first."""
    each, odd = divmod(abs(amount), count)
    return [(each + (n < odd)) * (-1 if amount < 0 else 1) for n in range(count)]


def stash_of(state: State) -> Stash:
    """An empty one stands in until the stash is first used."""
    return next(iter(state.all(Stash)), None) or Stash(name="The stash")


def sum_of_money(state: State, amount: int) -> str:
    return f"{written(amount)} in {state.game.money.lower()}"
