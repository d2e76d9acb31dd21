"""What a power's row has that no other ability's does. Its lasting figures are the row's rules."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from campaigns.engine.registry import Registry

Range = Literal["self", "touch", "Smarts", "Smarts × 2", "Smarts × 5", "sight", "cone", "in bands", "special"]
Area = Literal["", "small", "medium", "large"]
Does = Literal[
    "",
    "damage",
    "shake",
    "frighten",
    "throw",
    "banish",
    "repel",
    "heal",
    "relieve",
    "dispel",
    "drain",
    "lend an Edge",
    "soothe",
    "revive",
    "overwhelm",
    "siphon",
    "mend",
]
# What one of a power's options does. One that buys nothing here is paid for, and left to the table.
Buys = Literal[
    "",
    "each further target",
    "a medium template",
    "a large template",
    "another form",
    "−2 to resist",
    "its stronger dice",
    "its optional rules",
    "an unwilling target",
    "wounds of any age",
    "a permanent injury",
    "poison or disease",
    "Stunned too",
    "every power",
]
Resistance = Literal["", "Agility", "Smarts", "Spirit", "Strength", "Vigor", "arcane skill"]

Points = Annotated[int, Meta(ge=0, le=99)]
Shift = Annotated[int, Meta(ge=-10, le=10)]
Text = Annotated[str, Meta(max_length=60)]

_BY_RAISES = "After a /, what a raise gives."
MOST_OPTIONS = 8


@dataclass(kw_only=True)
class PowerOption:
    """Something more that its caster can pay for."""

    name: Annotated[str, Meta(min_length=1, max_length=40, title="Option")]
    cost: Annotated[int, Meta(ge=-9, le=99, title="More points")] = 1
    buys: Annotated[Buys, Meta(title="It buys")] = ""
    way: Annotated[Literal["either", "first", "second"], Meta(title="For which way")] = "either"
    rank: Annotated[Text, Meta(title="Rank needed")] = ""

    def suits(self, second_way: bool) -> bool:
        return self.way != ("first" if second_way else "second")


@dataclass(kw_only=True)
class Power:
    """A text can be written “a / b”: on a success, and with a raise."""

    cost: Annotated[Points, Meta(title="Power Points")] = 1
    range: Annotated[Range, Meta(title="Range")] = "Smarts"
    short_range: Annotated[
        int, Meta(ge=1, le=999, title="Short range", description="In inches, for a range in bands.")
    ] = 12
    area: Annotated[Area, Meta(title="Burst template")] = ""

    duration: Annotated[
        Text, Meta(title="Duration", description=f"Such as 3 rounds, or blank for an instant. {_BY_RAISES}")
    ] = ""
    upkeep: Annotated[Points, Meta(title="Upkeep", description="0 if it cannot be kept up.")] = 0
    upkeep_every: Annotated[Text, Meta(title="Upkeep buys", description=_BY_RAISES)] = "1 round"
    stacks: Annotated[bool, Meta(title="A second casting adds to the first")] = False

    does: Annotated[Does, Meta(title="What it does at once")] = ""
    dice: Annotated[
        Text, Meta(title="Dice", description=f"Of damage, points drained or inches thrown. {_BY_RAISES}")
    ] = ""
    heavy: Annotated[bool, Meta(title="Its damage is a Heavy Weapon's")] = False
    condition: Annotated[Text, Meta(title="Condition that it gives", description=_BY_RAISES)] = ""
    any_wounds: Annotated[bool, Meta(title="It heals wounds, poison and disease of any age")] = False
    purges: Annotated[Points, Meta(title="Radiation points removed")] = 0
    more_to_rule: Annotated[bool, Meta(title="Part of it is left to the referee")] = False

    resisted_by: Annotated[Resistance, Meta(title="Resisted by")] = ""
    opposed: Annotated[bool, Meta(title="The target must match the casting total, rather than 4")] = False
    resist_modifier: Annotated[Shift, Meta(title="Modifier to resist")] = 0
    raise_modifier: Annotated[Shift, Meta(title="Further modifier to resist a raise")] = 0
    resisted_when: Annotated[Literal["always", "reversed", "unwilling"], Meta(title="Resisted")] = "always"

    most: Annotated[int, Meta(ge=1, le=20, title="Times that its cost can be paid at once")] = 1
    each: Annotated[
        Literal["target", "shot", "step", "section"],
        Meta(title="Each time buys a", description="A step multiplies its rules, and a section its upkeep."),
    ] = "target"
    unit: Annotated[Text, Meta(title="Its own word for one", description="Such as bolt.")] = ""
    medium_cost: Annotated[Points, Meta(title="More points for a medium template")] = 0
    large_cost: Annotated[Points, Meta(title="More points for a large template")] = 0
    stronger_cost: Annotated[
        Points,
        Meta(title="More points for its stronger form", description="That of healing mends an injury."),
    ] = 0
    stronger_dice: Annotated[Text, Meta(title="The stronger form's dice")] = ""
    stronger_modifier: Annotated[Shift, Meta(title="Modifier to cast the stronger form")] = 0
    most_extra: Annotated[Points, Meta(title="More points that the referee may ask for")] = 0

    two_ways: Annotated[
        Text,
        Meta(
            title="Names of its two ways", description="Such as Warm / Chill. The second reverses its rules."
        ),
    ] = ""
    reverse_duration: Annotated[Text, Meta(title="Duration of the second way, if it differs")] = ""
    reverse_upkeep_every: Annotated[Text, Meta(title="Upkeep of the second way buys")] = ""

    swift: Annotated[bool, Meta(title="An adept casts it on themselves as a free action")] = False
    unrolled: Annotated[bool, Meta(title="It needs no casting roll")] = False

    cast_modifier: Annotated[Shift, Meta(title="Modifier to cast")] = 0
    base_targets: Annotated[int, Meta(ge=1, le=20, title="Targets that its cost covers")] = 1
    either: Annotated[
        Text, Meta(title="Two things to choose between", description="Such as Melee / Ranged.")
    ] = ""
    both_on_raise: Annotated[bool, Meta(title="A raise gives both of them")] = False
    reverse_condition: Annotated[Text, Meta(title="Condition of the second way, if it differs")] = ""
    condition_anyway: Annotated[bool, Meta(title="Those who resist get its condition too")] = False
    shaken_off_by: Annotated[
        Literal["", "Spirit", "Vigor"],
        Meta(title="Lasts until shaken off with", description="Of two ways, this is for the second."),
    ] = ""
    on_caster: Annotated[bool, Meta(title="Its rules are the caster's, and not the target's")] = False
    options: Annotated[list[PowerOption], Meta(max_length=MOST_OPTIONS)] = field(default_factory=list)

    @property
    def ways(self) -> str:
        return self.two_ways or self.either


# By edition: the fields of a power, and the values of them, that only another edition plays.
FOREIGN_FIGURES: Registry[frozenset[str]] = Registry("list of a power's figures that an edition lacks")
FOREIGN_FIGURES.add("", frozenset())
