"""The seam between the builder and a game's rules of creation."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from campaigns.characters.rules.building.review import Budget, Finding, Review
from campaigns.characters.rules.building.steps import Step
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.careers import Outfit
from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.engine.wording import money

C = TypeVar("C", bound=Character)

CONCEPT, GEAR = "concept", "gear"  # The keys of the steps that every game has.


class CreationRules(ABC, Generic[C]):
    """A game's steps for the builder, and its review of a build, which reads only the sheet."""

    built_fields: tuple[str, ...]  # The sheet's own fields that the builder sets.
    funds_points: str = ""  # The kind of point that can be turned into funds, if any can.

    @abstractmethod
    def blank(self, state: State) -> Json:
        """The values of a new hero on whom nothing has been spent."""

    @abstractmethod
    def steps(self, state: State, sheet: C, table: AbilityTable) -> list[Step]: ...

    @abstractmethod
    def set_trait(self, sheet: C, name: str, rung: str) -> None:
        """Put a trait on one of its ladder's rungs. Refuses a value that no sheet could hold."""

    @abstractmethod
    def set_names(self, sheet: C, kind: Kind, entries: list[str]) -> None:
        """Make these his entries of one kind. The caller links them to their rows."""

    @abstractmethod
    def starting_funds(self, state: State, sheet: C, points: int = 0) -> float:
        """What he buys gear with, given the `points` that he turns into funds. Advances add nothing."""

    @abstractmethod
    def start(self, state: State, sheet: C) -> None:
        """Give a new hero the campaign's starting Rank, with its Advances unspent."""

    @abstractmethod
    def review(self, state: State, sheet: C) -> Review:
        """Judge a hero as he stands. What his recorded Advances bought is not charged to his creation."""


CREATION: Registry[CreationRules[Any]] = Registry("rules of creation")


def review_of(state: State, sheet: Character) -> Review:
    """Judge a hero's build and starting gear. A game with no rules of creation finds nothing."""
    rules = creation_rules(state)
    review = rules.review(state, sheet) if rules else Review()
    if outfit := sheet.outfit:
        _review_funds(review, outfit, outfit.funds if outfit.own_money else funds_due(state, sheet))
    return review


def funds_due(state: State, sheet: Character) -> float:
    """What his build gives today. An edit may have dropped the Edge that his funds came from."""
    rules, points = creation_rules(state), sheet.outfit.points if sheet.outfit else 0
    return round(rules.starting_funds(state, sheet, points), 2) if rules else 0


def _review_funds(review: Review, outfit: Outfit, funds: float) -> None:
    """Add the budget for gear. What is left over is his money, and so is not unspent."""
    budget = Budget(GEAR, "Funds", outfit.cost, funds)
    review.budgets.append(budget)
    if budget.left < 0:
        text = f"The gear costs {money(budget.spent)}, which is {money(-budget.left)} more than the funds."
        review.faults.append(Finding(GEAR, text, ("Gear", -budget.left)))
    elif outfit.owed:
        text = f"{money(outfit.owed)} of the gear is not paid for: the funds had been spent in play."
        review.faults.append(Finding(GEAR, text, ("Gear", outfit.owed)))


def creation_rules(state: State) -> CreationRules[Any] | None:
    return CREATION.find(state.game)
