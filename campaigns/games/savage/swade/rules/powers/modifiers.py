"""The modifiers that any power can have, and the limitations that a sheet can put on one."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from campaigns.engine.abilities import Rule
from campaigns.engine.power_formulas import graded
from campaigns.engine.powers import PowerOption
from campaigns.engine.starter_abilities import add
from campaigns.games.savage.rules.attack_terms import GLOOM
from campaigns.games.savage.rules.powers.shaping import TEMPLATES, ShapedPower
from campaigns.games.savage.rules.sheet import PACE
from campaigns.games.savage.rules.terms import ATTACK
from campaigns.games.savage.swade.rules.powers.terms import STRAINS

SELF, TOUCH = "self", "touch"
EFFORT_COSTS = {1: 1, 2: 3}  # By what it adds to the roll.


@dataclass(kw_only=True)
class General(PowerOption):
    fits: Callable[[ShapedPower], bool] = bool
    family: str = ""  # A casting has one of these at most.
    value: int = 0
    rules: list[Rule] = field(default_factory=list)  # For each whom it touches.


def _damages(spell: ShapedPower) -> bool:
    return spell.power.does == "damage"


def _may_harm(spell: ShapedPower) -> bool:
    return bool(spell.hostile or spell.power.shaken_off_by or spell.power.resisted_by)


def _is_ranged(spell: ShapedPower) -> bool:
    return spell.power.range not in (SELF, TOUCH, "cone") and not limitations(spell) & {SELF, TOUCH}


def _spreads(spell: ShapedPower) -> bool:
    power = spell.power
    return bool(power.area or power.range == "cone" or any(each.buys in TEMPLATES for each in power.options))


def _strains(spell: ShapedPower) -> bool:
    return bool(spell.caster.switch(STRAINS))


_GLOWING = [
    add(-2, "stealth"),
    add(1, ATTACK, GLOOM, whose="against"),
    add(1, ATTACK, tick="in pitch darkness", whose="against"),
]
FATIGUE = General(name="Fatigue", cost=2, fits=_may_harm)
HEAVY_WEAPON = General(name="Heavy Weapon", cost=2, fits=_damages)
LINGERING_DAMAGE = General(name="Lingering Damage", cost=2, fits=_damages)
GENERAL = (
    *(General(name=f"AP {2 * n}", cost=n, fits=_damages, family="AP", value=2 * n) for n in (1, 2, 3)),
    FATIGUE,
    General(name="Glow", family="light", rules=_GLOWING),
    General(name="Shroud", family="light", rules=[add(1, "stealth"), add(-1, ATTACK, whose="against")]),
    HEAVY_WEAPON,
    General(name="Hinder", family="pace", rules=[add(-2, PACE)]),
    General(name="Hurry", family="pace", rules=[add(2, PACE)]),
    LINGERING_DAMAGE,
    *(General(name=f"Range ×{n + 1}", cost=n, fits=_is_ranged, family="range") for n in (1, 2)),
    General(name="Selective", fits=_spreads),
    *(
        General(
            name=f"Up to +{n} if it helps, for {cost} PP", cost=0, fits=_strains, family="effort", value=n
        )
        for n, cost in EFFORT_COSTS.items()
    ),
)


def limitations(spell: ShapedPower) -> set[str]:
    """Those that his sheet gives in brackets: SELF, TOUCH, or the name of the only way that he has."""
    power, found = spell.power, set()
    subjects = [held.subject for held in spell.caster.abilities if held.row.name == spell.row.name]
    notes = {" ".join(note.casefold().split()) for subject in subjects for note in re.split("[,;]", subject)}
    if power.range not in (SELF, "cone"):
        if notes & {SELF, "self only", "personal"}:
            found.add(SELF)
        if power.range != TOUCH and notes & {TOUCH, "touch only"}:
            found.add(TOUCH)
    for way in (graded(power.two_ways, n) for n in (0, 1) if power.two_ways):
        if notes & {f"{name} only" for name in (way.casefold(), *way.casefold().split()[:1])}:
            return found | {way}
    return found
