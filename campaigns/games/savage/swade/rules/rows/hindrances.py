"""Hindrances. Minor and Major have a row each only where their rules differ."""

from collections.abc import Callable, Iterable

from campaigns.engine.abilities import Ability, Rule
from campaigns.engine.starter_abilities import add, rule, stock, turn_on
from campaigns.games.savage.rules.building import terms as building
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FEAR_CHECKS
from campaigns.games.savage.rules.sheet import EXTRA_BENNIES, PACE
from campaigns.games.savage.rules.shorthand import major, minor, minor_or_major
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, MUSCLE
from campaigns.games.savage.swade.rules.contest_terms import (
    AGAINST_ATHLETICS,
    AGAINST_INTIMIDATION,
    AGAINST_TAUNT,
    RESIST_TEST,
    SUPPORT,
)
from campaigns.games.savage.swade.rules.harm_terms import AGAINST_FATIGUE
from campaigns.games.savage.swade.rules.sheet import BUILD, RUNNING_ROLLS, RUNNING_STEPS, WEARING

# Those with no figures.
_MINOR = "Big Mouth, Cautious, Death Wish, Doubting Thomas, Illiterate, Loyal, Quirk, Stubborn"
_MAJOR = "Arrogant, Bloodthirsty, Curious, Heroic, Impulsive, Mute, Overconfident"
_EITHER = (
    "Delusional, Driven, Enemy, Greedy, Habit, Jealous, Obligation, Pacifist, Ruthless, Secret, Shamed,"
    " Vengeful, Vow, Wanted"
)
_SPOKEN = ("intimidation", "performance", "persuasion", "taunt")
_SLOWER = rule("step", -1, RUNNING_STEPS)


def _graded(name: str, rules: Callable[[int], Iterable[Rule]]) -> tuple[Ability, Ability]:
    """`rules` is given 1 for the Minor form and 2 for the Major, which counts in its place."""
    milder = f"{name} (Minor)"
    return minor(milder, *rules(1)), major(f"{name} (Major)", *rules(2), replaces=milder)


def _youth(n: int) -> tuple[Rule, ...]:
    return add(n, EXTRA_BENNIES), add(-n, building.ATTRIBUTE_POINTS), add(-2, building.SKILL_POINTS)


HINDRANCES = (
    *map(minor, _MINOR.split(", ")),
    *map(major, _MAJOR.split(", ")),
    *map(minor_or_major, _EITHER.split(", ")),
    minor("All Thumbs", add(-2, "all", tick="using a machine")),
    minor(
        "Anemic",
        add(-2, "vigor", AGAINST_FATIGUE),
        add(-2, "vigor", tick="against any other Fatigue"),
        aliases="Anaemic",
    ),
    *_graded("Bad Eyes", lambda n: [add(-n, "all", tick="by sight, without glasses")]),
    major("Bad Luck", add(-1, EXTRA_BENNIES), excludes="Luck"),
    major(
        "Blind",
        add(-6, ATTACK),
        add(-6, "all", tick="on any other task that needs sight"),
        add(1, building.FREE_EDGES),
    ),
    minor("Can't Swim", add(-2, "athletics", tick="to swim"), aliases="Cannot Swim"),
    major("Clueless", add(-1, "common knowledge"), add(-1, "notice")),
    major("Clumsy", add(-2, "athletics"), add(-2, "stealth")),
    major("Code of Honor", aliases="Code of Honour"),
    major(
        "Elderly",
        *(add(-1, what) for what in (PACE, RUNNING_ROLLS, "agility", "strength", "vigor")),
        add(-1, DAMAGE, MUSCLE),
        add(5, building.SMARTS_SKILL_POINTS),
    ),
    minor("Hard of Hearing (Minor)", add(-4, "notice", tick="by ear")),
    major("Hard of Hearing (Major)", aliases="Deaf"),
    minor("Mean", add(-1, "persuasion")),
    minor("Mild Mannered", add(-2, "intimidation")),
    minor("Obese", add(1, BUILD), add(-1, PACE), _SLOWER, rule("step", -1, WEARING), excludes="Brawny"),
    major("One Arm", add(-4, "all", tick="on a task for two hands"), aliases="One Armed"),
    major("One Eye", add(-2, "all", tick="by sight, past 5″"), aliases="One Eyed"),
    minor_or_major("Outsider", add(-2, "persuasion", tick="with another people")),
    minor("Phobia (Minor)", add(-1, "all", tick="near what is feared")),
    major("Phobia (Major)", add(-2, "all", tick="near what is feared")),
    minor("Poverty", turn_on(building.HALF_FUNDS)),
    minor("Slow (Minor)†", add(-1, PACE), _SLOWER, excludes="Fleet-Footed"),
    major(
        "Slow (Major)†",
        add(-2, PACE),
        _SLOWER,
        add(-2, "athletics"),
        add(-2, RESIST_TEST, AGAINST_ATHLETICS),
        replaces="Slow (Minor)",
        excludes="Fleet-Footed",
    ),
    minor("Small", add(-1, BUILD)),
    minor("Suspicious (Minor)"),
    major("Suspicious (Major)", add(-2, SUPPORT, whose="against")),
    *_graded("Thin Skinned", lambda n: [add(-2 * n, RESIST_TEST, AGAINST_TAUNT)]),
    major("Timid", add(-2, FEAR_CHECKS), add(-2, RESIST_TEST, AGAINST_INTIMIDATION), aliases="Yellow"),
    major("Tongue-Tied", *(add(-1, skill) for skill in _SPOKEN)),
    *_graded("Ugly", lambda n: [add(-n, "persuasion")]),
    minor("Young (Minor)", *_youth(1)),
    major("Young (Major)", *_youth(2), add(-1, BUILD), replaces="Young (Minor), Small"),
)

stock(SWADE, *HINDRANCES)
