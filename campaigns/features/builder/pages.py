"""What the builder's page shows of a plan. It names no game: the steps are the game's to give."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from campaigns.characters.abilities import HEADINGS, Entry, entries
from campaigns.characters.picker import Option, options
from campaigns.characters.rules.advances.counting import before_advances
from campaigns.characters.rules.building import peoples
from campaigns.characters.rules.building.creation import CONCEPT, GEAR, review_of
from campaigns.characters.rules.building.review import Budget, Finding
from campaigns.characters.rules.building.steps import Ladder, Picker, Step
from campaigns.characters.wording import SHEET_WORDING
from campaigns.engine.abilities import KINDS, Kind
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.wording import count_of
from campaigns.features.builder import shop
from campaigns.features.builder.rules.making import preview_of
from campaigns.features.builder.rules.plan import Plan, rules_of
from campaigns.store.viewer import Viewer

FINISH = "finish"
USUAL_POINTS = 4  # As many as are offered for funds, unless he has turned in more.


@dataclass
class Chosen:
    text: str
    entry: Entry
    given: bool


@dataclass
class Picking:
    picker: Picker
    chosen: list[Chosen]
    options: list[Option]

    @property
    def control(self) -> str:
        return f"{'only' if self.picker.single else 'take'}:{self.picker.kind}"


@dataclass
class Pane:
    """One step. Its lists are worked out only if it is drawn."""

    page: "BuilderPage"
    step: Step
    faults: list[Finding] = field(default_factory=list)
    unspent: list[Finding] = field(default_factory=list)
    begun: bool = False

    @property
    def standing(self) -> str:
        return "fault" if self.faults else "unspent" if self.unspent else "done" if self.begun else ""

    @property
    def template(self) -> str:
        return (
            f"campaigns/builder/_{self.step.key if self.step.key in (CONCEPT, GEAR, FINISH) else 'step'}.html"
        )

    @property
    def budgets(self) -> list[Budget]:
        return [
            budget for budget in self.page.review.budgets if budget.step == self.step.key and budget.spent
        ]

    @property
    def groups(self) -> list[tuple[str, list[Ladder]]]:
        return [(name, list(some)) for name, some in groupby(self.step.ladders, lambda ladder: ladder.group)]

    @property
    def first_rung(self) -> str:
        """For a trait that he types: the one above not having it."""
        return next(ladder.rungs[1] for ladder in self.step.ladders if not ladder.rungs[0])

    @property
    def pickings(self) -> list[Picking]:
        return [self._picking(picker) for picker in self.step.pickers]

    def _picking(self, picker: Picker) -> Picking:
        given, chosen = Counter(picker.given), []
        for text in picker.chosen:
            entry = self.page.entries.get((picker.kind, text)) or Entry(text, "")
            chosen.append(Chosen(text, entry, given[text] > 0))
            given[text] -= 1
        return Picking(picker, chosen, options(picker.choices, self.page.viewer.game))


class BuilderPage:
    def __init__(self, viewer: Viewer, plan: Plan, step: str, search: str = "", kind: str = "") -> None:
        self.viewer, self.plan, self.state = viewer, plan, viewer.state
        self.search, self.kind = search, kind if kind in shop.KINDS else ""
        self.rules = rules_of(self.state)
        self.sheet, self.warnings = preview_of(self.state, plan, viewer.referee)
        self.review = review_of(self.state, self.sheet)
        self.as_built = before_advances(self.state, self.sheet)  # What the taps change.
        own = self.rules.steps(self.state, self.as_built, self.state.ability_table(viewer.referee))
        steps = [Step(CONCEPT, "Concept"), *own, Step(GEAR, "Gear"), Step(FINISH, "Review")]
        self.panes = [self._pane(each) for each in steps]
        self.step = step if any(each.key == step for each in steps) else CONCEPT

    def _pane(self, step: Step) -> Pane:
        faults = [each for each in self.review.faults if each.step == step.key]
        unspent = [each for each in self.review.unspent if each.step == step.key]
        if step.key == CONCEPT and not self.sheet.name:
            unspent.append(Finding(CONCEPT, "A character needs a name."))
        spent = any(budget.spent for budget in self.review.budgets if budget.step == step.key)
        begun = spent or step.key == CONCEPT or any(picker.chosen for picker in step.pickers)
        return Pane(self, step, faults, unspent, begun)

    @property
    def findings(self) -> list[tuple[Finding, str, str]]:
        """Faults first. With each, its kind, and the title of its step if the page has that."""
        titles = {pane.step.key: pane.step.title for pane in self.panes}
        unspent = dict.fromkeys([*self.panes[0].unspent, *self.review.unspent])
        kinds = {"fault": self.review.faults, "unspent": [*unspent], "unchecked": self.review.unchecked}
        return [(each, kind, titles.get(each.step, "")) for kind, found in kinds.items() for each in found]

    @cached_property
    def entries(self) -> dict[tuple[Kind, str], Entry]:
        found = zip(self.as_built.names(), entries(self.as_built, self.viewer.game), strict=True)
        return {name: entry for name, (_, entry) in reversed([*found])}

    @property
    def abilities(self) -> list[tuple[str, list[Entry]]]:
        groups: dict[str, list[Entry]] = {}
        for kind, entry in entries(self.sheet, self.viewer.game):
            groups.setdefault(HEADINGS[kind], []).append(entry)
        return list(groups.items())

    @property
    def traits(self) -> list[tuple[str, list[Ladder]]]:
        """Those that he has, by step."""
        steps = self.rules.steps(self.state, self.sheet, AbilityTable([]))
        had = ((step.title, [each for each in step.ladders if each.value]) for step in steps)
        return [(title, ladders) for title, ladders in had if ladders]

    @property
    def concept(self) -> list[str]:
        return SHEET_WORDING.for_game(self.viewer.game).concept(self.sheet)

    @property
    def figures(self) -> list[tuple[str, str]]:
        game = self.viewer.game
        figures = SHEET_WORDING.for_game(game).figures(self.sheet)
        if (limit := game.load_limit(self.sheet)) is not None:
            figures.append(("Load", f"{self.sheet.load:g}/{limit}"))
        return figures

    @property
    def people_cards(self) -> list[tuple[str, bool, list[str]]]:
        """Each with whether it is his, and what it gives."""
        his = peoples.people_of(self.state, self.sheet)
        return [
            (people.name, people == his, self._gifts(people)) for people in peoples.peoples_of(self.state)
        ]

    def _gifts(self, people: peoples.People) -> list[str]:
        bought = KINDS[self.viewer.game.ability_kinds[0]]
        free = count_of(people.free, f"free {bought}") if people.free else ""
        body = "needs no air, water, food or sleep" if people.mechanoid else ""
        gifts = [*peoples.entries(people.traits), *peoples.entries(people.abilities), free, body]
        return list(filter(None, gifts))

    @property
    def funds(self) -> list[tuple[int, float]]:
        """What each number of points would give him."""
        if not self.rules.funds_points:
            return []
        offered = dict.fromkeys([*range(USUAL_POINTS + 1), self.plan.points])
        return [(points, self.rules.starting_funds(self.state, self.as_built, points)) for points in offered]

    @cached_property
    def shelf(self) -> shop.Shelf:
        return shop.shelf(self.viewer, self.sheet, self.search, self.kind)

    @cached_property
    def cart(self) -> list[shop.Bought]:
        return shop.cart(self.viewer, self.sheet)

    @cached_property
    def advice(self) -> list[str]:
        return shop.advice(self.viewer, self.sheet)
