"""Hindrances. Minor and Major have a row each only where their rules differ."""

from collections.abc import Callable, Iterable

from campaigns.engine.abilities import Ability, Rule
from campaigns.engine.starter_abilities import add, rule, stock
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FEAR_CHECKS
from campaigns.games.savage.rules.sheet import EXTRA_BENNIES, PACE
from campaigns.games.savage.rules.shorthand import hindrance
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

_PLAYED = (
    "Arrogant, Big Mouth, Bloodthirsty, Cautious, Curious, Death Wish, Delusional, Doubting Thomas, Driven, "
    "Enemy, Greedy, Habit, Heroic, Illiterate, Impulsive, Jealous, Loyal, Mute, Obligation, Overconfident, "
    "Pacifist, Poverty, Quirk, Ruthless, Secret, Shamed, Stubborn, Vengeful, Vow, Wanted"
)
_SPOKEN = ("intimidation", "performance", "persuasion", "taunt")
_SLOWER = rule("step", -1, RUNNING_STEPS)


def _graded(name: str, rules: Callable[[int], Iterable[Rule]]) -> tuple[Ability, Ability]:
    """`rules` is given 1 for the Minor form and 2 for the Major, which counts in its place."""
    minor = f"{name} (Minor)"
    return hindrance(minor, *rules(1)), hindrance(f"{name} (Major)", *rules(2), replaces=minor)


HINDRANCES = (
    *map(hindrance, _PLAYED.split(", ")),
    hindrance("All Thumbs", add(-2, "all", tick="using a machine")),
    hindrance(
        "Anemic",
        add(-2, "vigor", AGAINST_FATIGUE),
        add(-2, "vigor", tick="against any other Fatigue"),
        aliases="Anaemic",
    ),
    *_graded("Bad Eyes", lambda n: [add(-n, "all", tick="by sight, without glasses")]),
    hindrance("Bad Luck", add(-1, EXTRA_BENNIES)),
    hindrance("Blind", add(-6, ATTACK), add(-6, "all", tick="on any other task that needs sight")),
    hindrance("Can't Swim", add(-2, "athletics", tick="to swim"), aliases="Cannot Swim"),
    hindrance("Clueless", add(-1, "common knowledge"), add(-1, "notice")),
    hindrance("Clumsy", add(-2, "athletics"), add(-2, "stealth")),
    hindrance("Code of Honor", aliases="Code of Honour"),
    hindrance(
        "Elderly",
        *(add(-1, what) for what in (PACE, RUNNING_ROLLS, "agility", "strength", "vigor")),
        add(-1, DAMAGE, MUSCLE),
    ),
    hindrance("Hard of Hearing (Minor)", add(-4, "notice", tick="by ear")),
    hindrance("Hard of Hearing (Major)", aliases="Deaf"),
    hindrance("Mean", add(-1, "persuasion")),
    hindrance("Mild Mannered", add(-2, "intimidation")),
    hindrance("Obese", add(1, BUILD), add(-1, PACE), _SLOWER, rule("step", -1, WEARING)),
    hindrance("One Arm", add(-4, "all", tick="on a task for two hands"), aliases="One Armed"),
    hindrance("One Eye", add(-2, "all", tick="by sight, past 5″"), aliases="One Eyed"),
    hindrance("Outsider", add(-2, "persuasion", tick="with another people")),
    hindrance("Phobia (Minor)", add(-1, "all", tick="near what is feared")),
    hindrance("Phobia (Major)", add(-2, "all", tick="near what is feared")),
    hindrance("Slow (Minor)†", add(-1, PACE), _SLOWER),
    hindrance(
        "Slow (Major)†",
        add(-2, PACE),
        _SLOWER,
        add(-2, "athletics"),
        add(-2, RESIST_TEST, AGAINST_ATHLETICS),
        replaces="Slow (Minor)",
    ),
    hindrance("Small", add(-1, BUILD)),
    hindrance("Suspicious (Minor)"),
    hindrance("Suspicious (Major)", add(-2, SUPPORT, whose="against")),
    *_graded("Thin Skinned", lambda n: [add(-2 * n, RESIST_TEST, AGAINST_TAUNT)]),
    hindrance("Timid", add(-2, FEAR_CHECKS), add(-2, RESIST_TEST, AGAINST_INTIMIDATION), aliases="Yellow"),
    hindrance("Tongue-Tied", *(add(-1, skill) for skill in _SPOKEN)),
    *_graded("Ugly", lambda n: [add(-n, "persuasion")]),
    hindrance("Young (Minor)", add(1, EXTRA_BENNIES)),
    hindrance("Young (Major)", add(2, EXTRA_BENNIES), add(-1, BUILD), replaces="Young (Minor), Small"),
)

stock(SWADE, *HINDRANCES)
