"""A rule read back as one line, and what is wrong with one that cannot be."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from campaigns.engine.abilities import CHOSEN, WHOLLY, Ability, Held, How, Rule
from campaigns.engine.dice import signed
from campaigns.engine.games import Game
from campaigns.engine.power_formulas import power_formula
from campaigns.engine.terms import BETTER_CASES, PENALTIES, TAGS, TARGETS, Target, played, targets_of
from campaigns.engine.wording import count_of

HOWS: dict[How, str] = {
    "add": "Add",
    "step": "Step the die",
    "advantage": "Add Advantage dice",
    "multiply": "Multiply",
    "cancel": "Cancel a penalty",
    "halve": "Halve a penalty",
    "reroll": "Give a free reroll",
    "switch": "Turn on",
}
# Anything beyond these is a slip of the finger.
SANE: dict[How, tuple[int, int]] = {
    "add": (-30, 30),
    "step": (-6, 6),
    "advantage": (-4, 4),
    "multiply": (2, 5),
    "cancel": (1, WHOLLY),
    "switch": (-WHOLLY, WHOLLY),
}
DIE_SIDES = (4, 6, 8, 10, 12)


def die_fault(rule: Rule, game: Game[Any]) -> str:
    """Where a switch's figure is the size of a die. One with a single side would ace for ever."""
    touched = TARGETS.of(game).get(rule.what)
    if touched and "d{value}" in touched.label and (rule.by_number or rule.value not in DIE_SIDES):
        return "Give the die's sides outright: 4, 6, 8, 10 or 12."
    return ""


def faults_in(rule: Rule, game: Game[Any]) -> dict[str, str]:
    """By field, why a rule could not be played."""
    faults = {}
    if (touched := targets_of(game).get(rule.what)) is None:
        faults["what"] = f"{game.title} has nothing called “{rule.what}” for a rule to touch."
    elif rule.how not in touched.hows:
        ways = " or ".join(HOWS[how].lower() for how in touched.hows)
        faults["how"] = f"That cannot be done to “{_label(touched, rule)}”. A rule can: {ways}."
    elif rule.whose == "against" and not (touched.against and rule.how == "add"):
        faults["whose"] = f"Nothing can be done to “{_label(touched, rule)}” from its receiving end."
    if rule.how in SANE:
        low, high = SANE[rule.how]
        if not low <= rule.value <= high:
            faults["value"] = f"Enter a whole number from {low} to {high}."
        elif not rule.value and rule.how != "switch":
            faults["value"] = "A rule with 0 would do nothing."
    if fault := die_fault(rule, game):
        faults["value"] = fault
    if rule.how in ("cancel", "halve") and rule.penalty not in PENALTIES.of(game):
        faults["penalty"] = "Choose which penalty it lessens."
    if unknown := [tag for tag in rule.when if tag not in TAGS.of(game)]:
        faults["when"] = f"{game.title} has no circumstance called “{unknown[0]}”."
    return faults


def rule_words(rule: Rule, game: Game[Any], subject: str = "") -> str:
    """Such as “+2 to recover from Shaken”."""
    if faults_in(rule, game).keys() - {"value"}:
        return "a rule that cannot be played"
    touched, tags = targets_of(game)[rule.what], TAGS.of(game)
    if rule.what == CHOSEN and subject:
        touched = replace(touched, label=f"{subject} rolls")
    words = [_effect_words(rule, touched, game)]
    if rule.by_number:
        words.append("(times the number in its name)")
    words.append({"own": "", "against": "against them", "allies": "for the Extras they lead"}[rule.whose])
    words += [f"with {subject}" if tag == CHOSEN and subject else tags[tag] for tag in rule.when]
    return " ".join(filter(None, words)) + (f", {rule.tick} (a tick)" if rule.tick else "")


def formula(rules: list[Rule], game: Game[Any], subject: str = "") -> str:
    """A tick is named once, after all the rules that wait on it."""
    parts = []
    for tick, alike in groupby(_paired(rules, game), key=lambda pair: pair[0].tick):
        words = [rule_words(replace(rule, tick=""), game, subject) + better for rule, better in alike]
        parts += [f"{' and '.join(words)}, {tick} (a tick)"] if tick else words
    return "; ".join(parts)


def _paired(rules: list[Rule], game: Game[Any]) -> Iterator[tuple[Rule, str]]:
    """Each rule. One that has a twin for a better case stands for both, as in “+2 (+4 with a raise)”."""
    left, cases = list(rules), BETTER_CASES.of(game)
    while left:
        rule, better = left.pop(0), ""
        if rule.how in ("add", "step") and (usual := next((t for t in rule.when if t in cases), None)):
            tag, words = cases[usual]
            like = replace(rule, when=[tag if each == usual else each for each in rule.when])
            twins = (r for r in left if replace(r, value=rule.value) == like and r.value * rule.value > 0)
            if twin := next(twins, None):
                left.remove(twin)
                rule = replace(rule, when=[each for each in rule.when if each != usual])
                better = f" ({signed(twin.value) if rule.how == 'add' else abs(twin.value)} {words})"
        yield rule, better


def row_formula(row: Ability, game: Game[Any], subject: str = "") -> str:
    """Empty for a row that is played at the table."""
    rules = formula(row.rules, game, subject)
    return power_formula(row.power, rules) if row.power else rules


def held_formula(held: Held, game: Game[Any]) -> str:
    """What it does in play, with the number and the subject that the sheet gives it."""
    return row_formula(replace(held.row, rules=played(held.rules)), game, held.subject)


def _label(touched: Target, rule: Rule) -> str:
    label = touched.label if rule.value else touched.label.replace(" at {signed}", "")
    return label.format(value=rule.value, signed=signed(rule.value))


def _effect_words(rule: Rule, touched: Target, game: Game[Any]) -> str:
    label, value = _label(touched, rule), rule.value
    on = "" if rule.what == "all" else f" on {label}"
    penalty = PENALTIES.of(game).get(rule.penalty, "")
    match rule.how:
        case "add":
            return f"{signed(value)} {touched.adding or f'to {label}'}"
        case "step":
            return f"{count_of(abs(value), 'die size')} {'up' if value > 0 else 'down'} for {label}"
        case "advantage":
            return f"{signed(value)}D to {label}"
        case "multiply":
            return f"{label} × {value}"
        case "cancel":
            return (
                f"no {penalty} penalty{on}" if value == WHOLLY else f"{penalty} penalty {value} smaller{on}"
            )
        case "halve":
            return f"{penalty} penalty halved{on}"
        case "reroll":
            return f"a free reroll on {label}"
    return label
