"""A power in the form that its caster has chosen, and what that costs."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.abilities import CHOSEN, Ability
from campaigns.engine.dice import Modifier, Pool, modifiers
from campaigns.engine.expressions import parse_expression
from campaigns.engine.gathering import naming
from campaigns.engine.ids import Id
from campaigns.engine.power_formulas import graded, resolves
from campaigns.engine.powers import Buys, Power, PowerOption
from campaigns.engine.records import Name
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import AREA, HEAVY, POWER

HOSTILE = (
    "damage",
    "shake",
    "frighten",
    "throw",
    "banish",
    "repel",
    "dispel",
    "drain",
    "overwhelm",
    "siphon",
)
TEMPLATES: tuple[Buys, ...] = ("a medium template", "a large template")
FURTHER: Buys = "each further target"  # Paid for by naming them, and never ticked.


@dataclass(kw_only=True)
class Shaping:
    """What a caster chooses, besides the power and its targets."""

    times: Annotated[int, Meta(ge=1, le=20)] = 1
    template: Literal["", "medium", "large"] = ""
    stronger: bool = False
    extra: Annotated[int, Meta(ge=0, le=99)] = 0
    reverse: bool = False
    subject: Name = ""  # The trait that it changes, or the Edge that it lends.
    keep: bool = False
    evadable: bool = False
    options: Annotated[list[Name], Meta(max_length=30)] = field(default_factory=list)  # By name.
    short: Annotated[int, Meta(ge=0, le=99)] = 0  # The points that he does not pay.
    trapping: Name = ""  # In place of its usual one.


@dataclass
class ShapedPower:
    """All that follows from its row, and from what he has chosen."""

    caster: Savage
    row: Ability
    power: Power
    shaping: Shaping = field(default_factory=Shaping)
    ticks: list[Id] = field(default_factory=list)

    @property
    def general_options(self) -> list[PowerOption]:
        """Those that any power like it can have."""
        return []

    @property
    def trapping_cost(self) -> int | None:
        """None if he cannot change it."""
        return None

    @property
    def heavy(self) -> bool:
        return self.power.heavy

    @property
    def own_options(self) -> list[PowerOption]:
        return [option for option in self.power.options if option.buys != FURTHER]

    @property
    def offered(self) -> list[PowerOption]:
        return [*self.own_options, *self.general_options]

    @property
    def chosen(self) -> list[PowerOption]:
        return (
            [each for each in self.offered if each.name in self.shaping.options]
            if self.shaping.options
            else []
        )

    def bought(self, *what: Buys) -> bool:
        """Whether he has chosen one of the row's own options that buys any of these."""
        return any(each.buys in what and each.name in self.shaping.options for each in self.own_options)

    @property
    def further(self) -> PowerOption | None:
        """The option that prices each target after the first."""
        return next((option for option in self.power.options if option.buys == FURTHER), None)

    @property
    def most(self) -> int:
        return self.power.most if not self.further or self.further.suits(self.shaping.reverse) else 1

    @property
    def name(self) -> str:
        return graded(self.power.two_ways, self.shaping.reverse) or self.row.name

    @property
    def _template_cost(self) -> int:
        return {"": 0, "medium": self.power.medium_cost, "large": self.power.large_cost}[
            self.shaping.template
        ]

    @property
    def full_cost(self) -> int:
        power, shaping = self.power, self.shaping
        larger = self._template_cost + power.stronger_cost * shaping.stronger + shaping.extra
        again = (self.further.cost if self.further else power.cost) * (shaping.times - 1)
        trapping = (self.trapping_cost or 0) if shaping.trapping else 0
        return max(0, power.cost + again + larger + trapping + sum([option.cost for option in self.chosen]))

    @property
    def cost(self) -> int:
        return self.full_cost - self.shaping.short

    @property
    def covers_area(self) -> bool:
        power = self.power
        return bool(power.area or self.shaping.template or power.range == "cone" or self.bought(*TEMPLATES))

    @property
    def may_have_area(self) -> bool:
        return any(each.buys in TEMPLATES and each.suits(self.shaping.reverse) for each in self.own_options)

    @property
    def only_on_himself(self) -> bool:
        return self.power.range == "self" and not self.covers_area

    @property
    def on_the_dead(self) -> bool:
        return self.power.does == "revive"

    @property
    def shaken_off_by(self) -> str:
        return self.power.shaken_off_by if self.shaping.reverse or not self.power.ways else ""

    @property
    def resist_modifier(self) -> int:
        return self.power.resist_modifier - 2 * self.bought("−2 to resist")

    @property
    def purges(self) -> int:
        """Of a power with an option for older wounds, only that does."""
        optional = any(option.buys == "wounds of any age" for option in self.power.options)
        return self.power.purges if self.bought("wounds of any age") or not optional else 0

    def gives_both(self, raises: int) -> bool:
        return bool(raises and self.power.both_on_raise)

    def conditions(self, raises: int) -> list[str]:
        first, second = self.power.condition, self.power.reverse_condition or self.power.condition
        texts = (first, second) if self.gives_both(raises) else (second if self.shaping.reverse else first,)
        return [name for name in dict.fromkeys(graded(text, raises) for text in texts) if name]

    def settled(self, raises: int) -> dict[str, bool]:
        """Whether each tag that only a casting can settle is true of this one."""
        both, second = self.gives_both(raises), self.shaping.reverse
        return {
            terms.RAISED: bool(raises),
            terms.UNRAISED: not raises,
            terms.FIRST_WAY: both or not second,
            terms.SECOND_WAY: both or second,
            terms.OPTED: self.bought("its optional rules"),
        }

    @property
    def aimed(self) -> bool:
        """Whether its casting roll is a ranged attack on one target."""
        return self.power.does == "damage" and not (self.covers_area or self.power.resisted_by)

    @property
    def hostile(self) -> bool:
        power = self.power
        resisted = power.resisted_by and power.resisted_when == "always"
        return bool(power.does in HOSTILE or power.condition or resisted or self.shaken_off_by)

    def is_against(self, target: Savage, *, willing: bool) -> bool:
        power = self.power
        resisted = {"always": True, "reversed": self.shaping.reverse, "unwilling": not willing}
        unwelcome = self.hostile or (power.resisted_by and resisted[power.resisted_when])
        return bool(unwelcome) and target is not self.caster

    @property
    def resolved(self) -> bool:
        return resolves(self.power, bool(self.row.rules))

    @property
    def chooses_trait(self) -> bool:
        return any(rule.what == CHOSEN for rule in self.row.rules)

    @property
    def chooses_weapon(self) -> bool:
        return not self.chooses_trait and any(CHOSEN in rule.when for rule in self.row.rules)

    @property
    def _names(self) -> list[str]:
        if self.shaping.trapping:
            return [f"{self.row.name} ({self.shaping.trapping})"]
        typed = [held.entry for held in self.caster.abilities if held.row.name == self.row.name]
        return typed or [self.row.name]

    @property
    def trapping(self) -> str:
        """Whatever is in brackets after its name."""
        return " ".join(re.findall(r"\((.*?)\)", " ".join(self._names)))

    @property
    def tags(self) -> list[str]:
        """Those of its blows, and of the rolls that resist it. A sheet's “Bolt (fire)” names fire."""
        tags = [POWER, *map(naming, self._names)]
        return tags + [tag for tag, so in ((AREA, self.covers_area), (HEAVY, self.heavy)) if so]

    def dice(self, raises: int) -> tuple[Pool, list[Modifier]]:
        stronger = self.shaping.stronger or self.bought("its stronger dice")
        text = (stronger and self.power.stronger_dice) or self.power.dice
        written = parse_expression(graded(text, raises))
        return Pool(written.sides, aces=self.power.does == "damage"), modifiers(("Power", written.bonus))

    def duration(self, raises: int) -> str:
        text = (self.shaping.reverse and self.power.reverse_duration) or self.power.duration
        return "" if self.shaken_off_by else graded(text, raises)

    def upkeep_every(self, raises: int) -> str:
        power = self.power
        return graded((self.shaping.reverse and power.reverse_upkeep_every) or power.upkeep_every, raises)

    def upkeep(self, targets: int) -> int:
        return self.power.upkeep * (self.shaping.times if self.power.each == "section" else 1)
