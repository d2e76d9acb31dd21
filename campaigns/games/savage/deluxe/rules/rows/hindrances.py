"""Hindrances. Minor and Major have a row each only where their rules differ."""

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS
from campaigns.engine.starter_abilities import add, rule, stock, turn_on
from campaigns.games.savage.deluxe.rules.sheet import RUNNING_DIE
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import CHARISMA, EXTRA_BENNIES, PACE, TOUGHNESS
from campaigns.games.savage.rules.shorthand import hindrance
from campaigns.games.savage.rules.terms import ATTACK, RANGED

_PLAYED = (
    "Arrogant, Big Mouth, Cautious, Curious, Death Wish, Delusional, Enemy, Greedy, Heroic, Illiterate, "
    "Loyal, Overconfident, Pacifist, Poverty, Quirk, Stubborn, Vengeful, Vow, Wanted"
)
_SOCIAL = ("intimidation", "persuasion", "streetwise", "taunt")
_FAR, _FAR_UNAIDED = "past 5″", "past 5″ without glasses"

HINDRANCES = (
    *map(hindrance, _PLAYED.split(", ")),
    hindrance("All Thumbs†", add(-2, "repair")),
    hindrance(
        "Anemic",
        add(-2, AILMENTS),
        add(-2, "radiation"),
        add(-2, "vigor", tick="against any other disease, poison or hardship"),
        add(-2, HARDSHIPS),
        aliases="Anaemic",
    ),
    hindrance(
        "Bad Eyes (Minor)†", add(-2, ATTACK, RANGED, tick=_FAR_UNAIDED), add(-2, "notice", tick=_FAR_UNAIDED)
    ),
    hindrance(
        "Bad Eyes (Major)†",
        add(-2, ATTACK, RANGED, tick=_FAR),
        add(-2, "notice", tick=_FAR),
        replaces="Bad Eyes (Minor)",
    ),
    hindrance("Bad Luck", add(-1, EXTRA_BENNIES)),
    hindrance(
        "Blind",
        add(-6, ATTACK),
        add(-6, "all", tick="on any other task that needs sight"),
        *(add(-2, skill) for skill in _SOCIAL),
    ),
    hindrance("Bloodthirsty†", add(-4, CHARISMA, tick="where it is known")),
    hindrance("Clueless", add(-2, "smarts", tick="for common knowledge")),
    hindrance("Code of Honor", aliases="Code of Honour"),
    hindrance("Elderly", add(-1, PACE), rule("step", -1, "strength"), rule("step", -1, "vigor")),
    hindrance("Habit", add(-1, CHARISMA)),
    hindrance("Hard of Hearing (Minor)", add(-2, "notice", tick="by ear")),
    hindrance("Hard of Hearing (Major)", aliases="Deaf"),
    hindrance("Lame", add(-2, PACE), turn_on(RUNNING_DIE, 4)),
    hindrance("Mean", add(-2, CHARISMA)),
    hindrance("Obese", add(1, TOUGHNESS), add(-1, PACE), turn_on(RUNNING_DIE, 4)),
    hindrance("One Arm", add(-4, "all", tick="on a task for two hands"), aliases="One Armed"),
    hindrance("One Eye", add(-1, CHARISMA), add(-2, "all", tick="where depth matters"), aliases="One Eyed"),
    hindrance(
        "One Leg†",
        add(-2, PACE),
        turn_on(RUNNING_DIE, 4),
        add(-2, "swimming"),
        add(-2, "all", tick="on any other task that needs mobility"),
        aliases="One Legged",
    ),
    hindrance("Outsider", add(-2, CHARISMA)),
    hindrance("Phobia (Minor)", add(-2, "all", tick="near what is feared")),
    hindrance("Phobia (Major)", add(-4, "all", tick="near what is feared")),
    hindrance("Small", add(-1, TOUGHNESS)),
    hindrance("Ugly", add(-2, CHARISMA)),
    hindrance("Young", add(1, EXTRA_BENNIES)),
)

stock(DELUXE, *HINDRANCES)
