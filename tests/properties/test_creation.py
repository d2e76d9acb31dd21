"""A review against a purse, from which a hero is bought a step at a time with the rules' own figures."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.characters.rules.building.creation import GEAR
from campaigns.engine.careers import Outfit
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, Hero

ATTRIBUTES = ("Agility", "Smarts", "Spirit", "Strength", "Vigor")
SHARED = {"Fighting": "Agility", "Piloting": "Agility", "Stealth": "Agility", "Notice": "Smarts"}
SHARED |= {"Repair": "Smarts", "Healing": "Smarts", "Persuasion": "Spirit", "Intimidation": "Spirit"}
SKILLS = {
    DELUXE: SHARED | {"Climbing": "Strength", "Knowledge (Law)": "Smarts"},
    SWADE: SHARED | {"Athletics": "Agility", "Common Knowledge": "Smarts"},
}
CORE = {DELUXE: (), SWADE: ("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth")}
MINOR = ("Loyal", "Stubborn", "Cautious", "Enemy (Minor)")
MAJOR = ("Heroic", "Vow (Major)", "Elderly", "Blind")
YOUNG = {DELUXE: {"Young": 3}, SWADE: {"Young (Minor)": 4, "Young (Major)": 3}}  # Their attribute points.
EDGES = ("Alertness", "Luck", "Rich", "Danger Sense", "Beast Bond", "Connections")  # They need only Novice.
EXAMPLES = 80

checked = settings(
    max_examples=EXAMPLES, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)


@dataclass
class Build:
    game: str
    hindrances: list[str]
    mechanoid: bool
    attribute_points: int
    sides: dict[str, int] = field(default_factory=dict)  # 2 is unskilled.
    edges: list[str] = field(default_factory=list)
    funds: int = 0

    def least(self, trait):
        return 4 if trait in (*ATTRIBUTES, *CORE[self.game]) else 2

    def price(self, skill, sides):
        """Of the one step that reaches these sides."""
        return 1 if sides <= self.sides[SKILLS[self.game][skill]] else 2

    @property
    def hindrance_points(self):
        minor = sum(name in (*MINOR, "Young (Minor)") for name in self.hindrances)
        major = len(self.hindrances) - minor
        return min(minor, 2) + 2 * min(major, 1) if self.game == DELUXE else min(minor + 2 * major, 4)

    def purse(self, attributes, edges, skills):
        """With so many of each bought by Hindrance points."""
        young = next((points for name, points in YOUNG[self.game].items() if name in self.hindrances), None)
        return {
            "attributes": self.attribute_points - 5 + (young or 5) + attributes,
            "skills": (10 if young else 15 if self.game == DELUXE else 12) + skills,
            "learning": 5 * ("Elderly" in self.hindrances),
            "edges": (not self.mechanoid) + ("Blind" in self.hindrances) + edges,
        }

    def pay(self, purse, skill, sides):
        for _ in range(self.price(skill, sides)):
            learnt = purse["learning"] and SKILLS[self.game][skill] == "Smarts"
            purse["learning" if learnt else "skills"] -= 1

    @property
    def exact(self):
        """Whether some way of spending his Hindrance points buys just this, and empties the purse."""
        for attributes, edges in product(range(3), repeat=2):
            if (skills := self.hindrance_points - self.funds - 2 * attributes - 2 * edges) < 0:
                continue
            purse = self.purse(attributes, edges, skills)
            purse["edges"] -= len(self.edges)
            for trait, top in self.sides.items():
                for sides in range(self.least(trait) + 2, top + 1, 2):
                    if trait in ATTRIBUTES:
                        purse["attributes"] -= 1
                    else:
                        self.pay(purse, trait, sides)
            if not any(purse.values()):
                return max(self.sides.values()) <= 12
        return False

    @property
    def review(self):
        def written(trait):
            return "12+1" if self.sides[trait] == 14 else str(self.sides[trait])

        return Hero(
            self.game,
            " ".join(map(written, ATTRIBUTES)),
            ", ".join(f"{skill} d{written(skill)}" for skill in SKILLS[self.game] if self.sides[skill] > 2),
            {"attribute_points": self.attribute_points},
            hindrances=self.hindrances,
            edges=self.edges,
            mechanoid=self.mechanoid,
            outfit=Outfit(points=self.funds),
        ).review

    def stepped(self, what, by):
        """A copy with one step more or less of a trait, of Edges or of funds. None if there is no such."""
        other = deepcopy(self)
        if what == "edges":
            other.edges = (self.edges + [e for e in EDGES if e not in self.edges])[: len(self.edges) + by]
            return other if 0 <= len(self.edges) + by <= len(EDGES) else None
        if what == "funds":
            other.funds += by
            return other if other.funds >= 0 else None
        other.sides[what] += 2 * by
        return other if self.least(what) <= other.sides[what] <= 14 else None


@st.composite
def bought(draw, game):
    """A hero on whom the purse was spent until nothing more could be had."""

    def pick(things):
        return draw(st.sampled_from(things))

    hindrances = draw(st.lists(st.sampled_from(MINOR + MAJOR), unique=True, max_size=5))
    hindrances += pick([[], [], [], *([name] for name in YOUNG[game] if "Elderly" not in hindrances)])
    build = Build(game, hindrances, pick([False, False, True]), pick([5, 5, 4, 8]))
    build.sides = {trait: build.least(trait) for trait in (*ATTRIBUTES, *SKILLS[game])}
    uses, left = Counter(), build.hindrance_points
    while left:
        use, price = pick([("skills", 1), ("funds", 1), *([("attributes", 2), ("edges", 2)] * (left > 1))])
        uses[use] += 1
        left -= price
    purse = build.purse(uses["attributes"], uses["edges"], uses["skills"])
    build.funds, build.edges = uses["funds"], draw(st.permutations(EDGES))[: purse["edges"]]
    for _ in range(purse["attributes"]):
        build.sides[pick([each for each in ATTRIBUTES if build.sides[each] < 12])] += 2

    def affordable(skill):
        after = dict(purse)
        build.pay(after, skill, build.sides[skill] + 2)
        return build.sides[skill] < 12 and after["skills"] >= 0

    while skills := list(filter(affordable, SKILLS[game])):
        skill = pick(skills)
        build.sides[skill] += 2
        build.pay(purse, skill, build.sides[skill])
    return build, not (purse["skills"] or purse["learning"])


def things(game):
    return (*ATTRIBUTES, *SKILLS[game], "edges", "funds")


@pytest.mark.parametrize("game", [DELUXE, SWADE])
def test_what_empties_the_purse_is_legal_and_one_step_more_or_less_is_not(game):
    emptied = Counter()

    @checked
    @given(bought(game))
    def check(purchase):
        build, empty = purchase
        review = build.review
        emptied[empty] += 1
        assert (review.faults, review.legal) == ([], empty)
        assert all(budget.left == 0 for budget in review.budgets if budget.step != GEAR) == empty
        for what, by in product(things(game), (1, -1)) if empty else ():
            if other := build.stepped(what, by):
                # An attribute also moves the price of its skills, and the two can cancel.
                assert other.review.legal == (what in ATTRIBUTES and other.exact), (what, by)

    check()
    assert emptied[True] > EXAMPLES // 2


@pytest.mark.parametrize("game", [DELUXE, SWADE])
def test_whatever_is_called_legal_costs_exactly_its_points(game):
    verdicts = Counter()
    trades = st.lists(
        st.tuples(st.sampled_from(things(game)), st.sampled_from(things(game))), min_size=1, max_size=3
    )

    @checked
    @given(bought(game), trades)
    def check(purchase, trades):
        build = purchase[0]
        for more, less in trades:
            for what, by in ((more, 1), (less, -1)):
                build = build.stepped(what, by) or build
            verdicts[legal := build.review.legal] += 1
            assert legal == build.exact

    check()
    assert min(verdicts[True], verdicts[False]) > EXAMPLES // 5
