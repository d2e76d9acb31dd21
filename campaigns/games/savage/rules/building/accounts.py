"""Setting what a hero cost against his points. Hindrance points go by themselves to whatever is over."""

from dataclasses import dataclass

from campaigns.characters.rules.building.creation import GEAR
from campaigns.characters.rules.building.review import Budget, Finding
from campaigns.engine.wording import count_of, listed

HINDRANCES, ATTRIBUTES, SKILLS, EDGES = "hindrances", "attributes", "skills", "edges"  # The steps' keys.
HINDRANCE_POINT = "Hindrance point"
WORTH = {"minor": 1, "major": 2}
AN_ADVANCE = 2  # In Hindrance points, the most that one can buy.


@dataclass
class Account:
    step: str
    label: str
    unit: str
    spent: int
    allowed: int
    price: int = 0  # Of one more, in Hindrance points. They buy none if it is 0.
    bought: int = 0
    too_many: str = "{label} cost {points}, and there {are} {allowed}"
    spare: str = "to spend"

    @property
    def left(self) -> int:
        return self.allowed + self.bought - self.spent

    @property
    def budget(self) -> Budget:
        paid = count_of(self.bought * self.price, HINDRANCE_POINT)
        note = f"{self.bought} extra, paid for with {paid}" if self.bought else ""
        return Budget(self.step, self.label, self.spent, self.allowed + self.bought, note)

    @property
    def fault(self) -> Finding:
        allowed = self.allowed + self.bought
        text = self.too_many.format(
            label=self.label,
            points=count_of(self.spent, "point"),
            units=count_of(self.spent, self.unit),
            are=_are(allowed),
            allowed=allowed or "none",
        )
        text += f" ({self.bought} from Hindrances)." if self.bought else "."
        return Finding(self.step, text, (self.label, -self.left))

    @property
    def unspent(self) -> Finding:
        return Finding(self.step, f"{count_of(self.left, self.unit)} {_are(self.left)} left {self.spare}.")


class Accounts:
    def __init__(self, accounts: list[Account], earned: int, funds: int) -> None:
        """`earned` are his Hindrance points, and `funds` those that he made into money."""
        self.accounts, self.earned, self.funds = accounts, earned, funds
        self.left = max(0, earned - funds)
        for account in sorted((each for each in accounts if each.price), key=lambda each: -each.price):
            account.bought = min(max(0, -account.left), self.left // account.price)
            self.left -= account.bought * account.price

    @property
    def budgets(self) -> list[Budget]:
        """The first is of Hindrance points."""
        uses = [(each.bought * each.price, each.label) for each in self.accounts] + [(self.funds, "funds")]
        spent = sum(points for points, _ in uses)
        note = listed([f"{points} on {label}" for points, label in uses if points]) if spent else ""
        own = Budget(HINDRANCES, f"{HINDRANCE_POINT}s", spent, self.earned, note)
        return [own, *(each.budget for each in self.accounts)]

    @property
    def faults(self) -> list[Finding]:
        faults = [each.fault for each in self.accounts if each.left < 0]
        if self.funds > self.earned:
            taken = count_of(self.funds, HINDRANCE_POINT)
            there = f"there {_are(self.earned)} {self.earned or 'none'}"
            excess = "Extra funds", self.funds - self.earned
            faults.append(Finding(GEAR, f"Extra funds take {taken}, and {there}.", excess))
        return faults

    @property
    def unspent(self) -> list[Finding]:
        unspent = [each.unspent for each in self.accounts if each.left > 0]
        if self.left and not any(each.price and each.left < 0 for each in self.accounts):
            buys = "an attribute step, an Edge, skills or funds" if self.left > 1 else "a skill or funds"
            text = f"{count_of(self.left, HINDRANCE_POINT)} {_are(self.left)} left, for {buys}."
            unspent.append(Finding(HINDRANCES, text))
        return unspent

    @property
    def fewest_advances(self) -> int:
        """With fewer than this many he could not have what he has, however they were spent."""
        over = sum(max(0, each.spent - each.allowed) * each.price for each in self.accounts)
        return max(0, -(-(over + self.funds - self.earned) // AN_ADVANCE))


def _are(count: int) -> str:
    return "is" if count == 1 else "are"
