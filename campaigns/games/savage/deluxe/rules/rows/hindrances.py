"""Hindrances. Minor and Major have a row each only where their rules differ."""

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS
from campaigns.engine.starter_abilities import add, rule, stock, turn_on
from campaigns.games.savage.deluxe.rules.sheet import RUNNING_DIE
from campaigns.games.savage.rules.building import terms as building
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import CHARISMA, EXTRA_BENNIES, PACE, TOUGHNESS
from campaigns.games.savage.rules.shorthand import major, minor, minor_or_major
from campaigns.games.savage.rules.terms import ATTACK, RANGED

# Those with no figures.
_MINOR = "Big Mouth, Cautious, Death Wish, Illiterate, Loyal, Quirk, Stubborn"
_MAJOR = "Arrogant, Curious, Heroic, Overconfident"
_EITHER = "Delusional, Enemy, Greedy, Pacifist, Vengeful, Vow, Wanted"
_SOCIAL = ("intimidation", "persuasion", "streetwise", "taunt")
_FAR, _FAR_UNAIDED = "past 5″", "past 5″ without glasses"

HINDRANCES = (
    *map(minor, _MINOR.split(", ")),
    *map(major, _MAJOR.split(", ")),
    *map(minor_or_major, _EITHER.split(", ")),
    minor("All Thumbs†", add(-2, "repair")),
    minor(
        "Anemic",
        add(-2, AILMENTS),
        add(-2, "radiation"),
        add(-2, "vigor", tick="against any other disease, poison or hardship"),
        add(-2, HARDSHIPS),
        aliases="Anaemic",
    ),
    minor(
        "Bad Eyes (Minor)†", add(-2, ATTACK, RANGED, tick=_FAR_UNAIDED), add(-2, "notice", tick=_FAR_UNAIDED)
    ),
    major(
        "Bad Eyes (Major)†",
        add(-2, ATTACK, RANGED, tick=_FAR),
        add(-2, "notice", tick=_FAR),
        replaces="Bad Eyes (Minor)",
    ),
    major("Bad Luck", add(-1, EXTRA_BENNIES)),
    major(
        "Blind",
        add(-6, ATTACK),
        add(-6, "all", tick="on any other task that needs sight"),
        *(add(-2, skill) for skill in _SOCIAL),
        add(1, building.FREE_EDGES),
    ),
    major("Bloodthirsty†", add(-4, CHARISMA, tick="where it is known")),
    major("Clueless", add(-2, "smarts", tick="for common knowledge")),
    major("Code of Honor", aliases="Code of Honour"),
    major(
        "Elderly",
        add(-1, PACE),
        rule("step", -1, "strength"),
        rule("step", -1, "vigor"),
        add(5, building.SMARTS_SKILL_POINTS),
    ),
    minor_or_major("Habit", add(-1, CHARISMA)),
    minor("Hard of Hearing (Minor)", add(-2, "notice", tick="by ear")),
    major("Hard of Hearing (Major)", aliases="Deaf"),
    major("Lame", add(-2, PACE), turn_on(RUNNING_DIE, 4)),
    minor("Mean", add(-2, CHARISMA)),
    minor("Obese", add(1, TOUGHNESS), add(-1, PACE), turn_on(RUNNING_DIE, 4)),
    major("One Arm", add(-4, "all", tick="on a task for two hands"), aliases="One Armed"),
    major("One Eye", add(-1, CHARISMA), add(-2, "all", tick="where depth matters"), aliases="One Eyed"),
    major(
        "One Leg†",
        add(-2, PACE),
        turn_on(RUNNING_DIE, 4),
        add(-2, "swimming"),
        add(-2, "all", tick="on any other task that needs mobility"),
        aliases="One Legged",
    ),
    minor("Outsider", add(-2, CHARISMA)),
    minor("Phobia (Minor)", add(-2, "all", tick="near what is feared")),
    major("Phobia (Major)", add(-4, "all", tick="near what is feared")),
    minor("Poverty", turn_on(building.HALF_FUNDS)),
    major("Small", add(-1, TOUGHNESS)),
    minor("Ugly", add(-2, CHARISMA)),
    major("Young", add(1, EXTRA_BENNIES), add(-2, building.ATTRIBUTE_POINTS), add(-5, building.SKILL_POINTS)),
)

stock(DELUXE, *HINDRANCES)
