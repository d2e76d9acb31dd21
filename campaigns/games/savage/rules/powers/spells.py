"""A power as it is cast. Each edition has a subclass, for its own procedure."""

from collections.abc import Callable
from itertools import combinations
from typing import ClassVar, NamedTuple

from campaigns.engine.abilities import Ability, Held, Rule
from campaigns.engine.characters import Ending
from campaigns.engine.dice import Modifier, Roll
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.power_formulas import graded, power_faults
from campaigns.engine.powers import FOREIGN_FIGURES, PowerOption
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.shaping import TEMPLATES, ShapedPower
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome


class Touched(NamedTuple):
    """Someone on whom it has worked."""

    target: Savage
    raises: int
    rolled_one: bool = False  # As he resisted.


class Spell(ShapedPower):
    resisting_targets: ClassVar[tuple[str, ...]] = ()  # What else a rule can name to touch a roll against it.
    activates_apart: ClassVar[bool] = False  # Whether an attack can be cast, and yet miss.
    paid_for: ClassVar[bool] = True
    shorts: ClassVar[bool] = False  # Whether he can pay less.
    upkeep_is_per: ClassVar[str] = "a time"

    def check(self) -> None:
        """Refuse a form that the power does not have."""
        power, shaping, name = self.power, self.shaping, self.row.name
        if faults := power_faults(power):
            raise Refused(f"{name} cannot be cast until its row is mended. {next(iter(faults.values()))}")
        if power.does in FOREIGN_FIGURES.for_game(self.caster):
            raise Refused(f"{name} cannot be cast until its row is mended. It is of another edition.")
        self._check_options()
        if shaping.template and not self._template_cost:
            raise Refused(f"{name} has no {shaping.template} form.", "template")
        if shaping.stronger and not power.stronger_cost:
            raise Refused(f"{name} has no stronger form.", "stronger")
        if shaping.reverse and not power.ways:
            raise Refused(f"{name} has no second way.", "reverse")
        if shaping.extra > power.most_extra:
            raise Refused(f"{name} takes {power.most_extra} more Power Points at most.", "extra")
        if shaping.times > self.most:
            raise Refused(f"{name} can be paid for {self.most} times at most.", "times")
        if shaping.stronger and shaping.times > 1 and power.each == "shot":
            raise Refused(f"The stronger form of {name} is a single {power.unit or 'shot'}.", "stronger")

    def _check_options(self) -> None:
        shaping, offered = self.shaping, {option.name: option for option in self.offered}
        for name in shaping.options:
            if name not in offered:
                raise Refused(f"{self.row.name} has no option called “{name}”.", "options")
            if not offered[name].suits(shaping.reverse):
                way = graded(self.power.ways, not shaping.reverse)
                raise Refused(f"“{name}” is only for {way}.", "options")
        for first, second in combinations(self.chosen, 2):
            if self.excludes(first, second):
                raise Refused(f"Choose “{first.name}” or “{second.name}”, and not both.", "options")
        if shaping.short and not self.shorts:
            raise Refused("A power must be paid for in full.", "short")
        if shaping.short > self.full_cost:
            raise Refused(f"It costs only {self.full_cost} PP.", "short")
        if shaping.trapping and self.trapping_cost is None:
            raise Refused(f"{self.caster.name} cannot change a power's trapping.", "trapping")

    def excludes(self, first: PowerOption, second: PowerOption) -> bool:
        return {first.buys, second.buys} <= {*TEMPLATES} or first.buys == second.buys == "another form"

    @classmethod
    def unknown_powers(cls, state: State, caster: Savage) -> dict[str, Ability]:
        """Those that he can cast although his sheet lacks them."""
        return {}

    @property
    def catches_its_caster(self) -> bool:
        """Whether he resists it as anyone does, if he is among its targets."""
        return False

    @property
    def piercing(self) -> int:
        return 0

    @property
    def stretch(self) -> int:
        """What its durations are multiplied by."""
        return 1

    @property
    def added_rules(self) -> list[Rule]:
        """Those that its effect has besides its row's."""
        return []

    @property
    def riders(self) -> dict[str, list[Rule]]:
        """By name, the further effects that it leaves on each target."""
        return {}

    @property
    def unforeseen(self) -> list[str]:
        """What its odds leave out."""
        return []

    def ending(self, state: State, target: Savage) -> Ending:
        """How its effect ends, if it has no duration."""
        return "turn"

    def check_caster(self, play: Play) -> None:
        if barred := self.caster.switch(terms.CANNOT_CAST):
            raise Refused(f"{self.caster.name} cannot cast: {barred.name}.")

    def check_target(self, play: Play, target: Savage, *, willing: bool) -> None:
        """Refuse, or query, a casting on him."""

    def query_healing(self, play: Play, patient: Savage, reaches: bool) -> None:
        if not reaches and (play.author.referee or not patient.npc):
            play.confirm(f"{patient.name} has no wound that {self.name} can heal. Cast it even so?")

    def lending_fault(self, edge: Ability) -> str:
        return ""

    def lent(self, state: State, edge: Held, raises: int) -> Held:
        return edge

    def own_modifiers(self, state: State) -> list[Modifier]:
        """What the casting roll has for the way in which it is cast."""
        return []

    def target_modifiers(self, targets: list[Savage]) -> list[Modifier]:
        """What its targets add to a roll that is no attack."""
        return []

    def target_tags(self, state: State, target: Savage) -> list[str]:
        """What is true of someone whom it attacks."""
        return []

    def wards(self, target: Savage, *, willing: bool) -> list[Modifier]:
        """What counts against the casting for this target alone."""
        return []

    def strain(self, play: Play, roll: Roll, wards: int) -> None:
        """Do whatever comes between the roll and its result. `wards` is the least that a target has."""

    def misfires(self, roll: Roll) -> bool:
        """Whether it fails, whatever its total."""
        return False

    def told(self, roll: Roll, result: int) -> str:
        return outcome(roll, result)

    def charge(self, result: int) -> tuple[int, str]:
        """What he pays for this result, and a word on why."""
        return self.cost, ""

    def still_under(self, play: Play, touched: list[Touched]) -> list[Touched]:
        """Those who have not got out of its way altogether."""
        return touched

    def affected(self, touched: list[Touched], unafraid: set[int]) -> list[Touched]:
        """Those on whom it leaves anything, once it has done what it does at once."""
        return touched

    def expose(self, play: Play) -> None:
        """He has attacked someone other than the foe who is fighting him."""

    def follow(self, play: Play, touched: list[Touched]) -> None:
        """Do whatever else it does to those on whom it has worked."""

    def recoil(self, play: Play, roll: Roll, result: int) -> None:
        """Do whatever the roll does to its caster."""


SPELLS: Registry[Callable[[State], type[Spell]]] = Registry("edition's way of casting")


def spell_type(state: State) -> type[Spell]:
    return SPELLS.for_game(state.game)(state)


def counts_points(state: State, caster: Savage) -> bool:
    """Where powers cost none, his points matter only once an Edge has spent some."""
    return spell_type(state).paid_for or bool(caster.power_spent)


def castable(state: State, caster: Savage) -> dict[str, Ability]:
    known = known_powers(caster)
    others = spell_type(state).unknown_powers(state, caster)
    return known | {name: row for name, row in others.items() if name not in known}
