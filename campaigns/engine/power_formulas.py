"""A power's texts as figures, the power as one line, and what is wrong with one that cannot be cast."""

import re
from typing import NamedTuple

from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import Expression, parse_expression
from campaigns.engine.gametime import ROUND, parse_span
from campaigns.engine.powers import Power

# How a rule says when it holds. A power's formula puts the power's own names in their place.
IF_FIRST_WAY, IF_SECOND_WAY = "if cast the first way", "if cast the second way"
IF_OPTED = "if cast with its option"

_DOES = {
    "damage": "{dice} damage",
    "shake": "Shaken",
    "frighten": "a Fear check",
    "throw": "thrown {dice}″",
    "banish": "Shaken / a wound too",
    "repel": "Shaken, or a wound on a 1",
    "heal": "heals 1 / 2 wounds",
    "relieve": "removes Shaken and 1 / 2 Fatigue",
    "dispel": "ends a power",
    "drain": "drains {dice} Power Points",
    "lend an Edge": "lends an Edge",
    "soothe": "ends 1 / 2 of Shaken, Distracted and Vulnerable",
    "revive": "raises the dead, with 3 / 0 wounds",
    "overwhelm": "Shaken, and a wound for each raise",
    "siphon": "drains {dice} Power Points / and gains them",
    "mend": "heals 1 / 2 wounds",
}


class Lasting(NamedTuple):
    """So many seconds, or so many for each pip that the dice show."""

    seconds: int
    dice: Expression | None = None


def graded(text: str, raises: int = 0) -> str:
    """The part of “a / b / c” for so many raises. The last serves for any more."""
    parts = text.split("/")
    return parts[min(raises, len(parts) - 1)].strip()


def lasting(text: str) -> Lasting:
    """Of “3 rounds” or “1d6 hours”."""
    if rolled := re.fullmatch(r"([0-9]*d[0-9]+) +([a-z]+)", text.lower()):
        return Lasting(parse_span(f"1 {rolled[2]}"), parse_expression(rolled[1]))
    return Lasting(parse_span(text))


def power_faults(power: Power) -> dict[str, str]:
    """By field, why a power could not be cast."""
    faults = {}
    readers = {
        "duration": lasting,
        "reverse_duration": lasting,
        "upkeep_every": _period,
        "reverse_upkeep_every": _period,
        "dice": _dice,
        "stronger_dice": _dice,
    }
    for name, read in readers.items():
        text = getattr(power, name)
        try:
            for part in text.split("/") if text else ():
                read(part.strip())
        except Refused as refusal:
            faults[name] = refusal.message
    if "{dice}" in _DOES.get(power.does, "") and not power.dice:
        faults["dice"] = "Give its dice, such as 2d6."
    if power.upkeep and not ((power.duration or power.reverse_duration) and power.upkeep_every):
        faults["upkeep"] = "Upkeep needs a duration, and the time that it buys."
    if power.does == "lend an Edge" and not power.duration:
        faults["duration"] = "Say how long the Edge is lent."
    if power.opposed and not power.resisted_by:
        faults["resisted_by"] = "Choose the trait that opposes it."
    for name, ways in (("two_ways", power.two_ways), ("either", power.either)):
        if ways and not re.fullmatch(r"[^/]*\w[^/]*/[^/]*\w[^/]*", ways):
            faults[name] = "Give two names, with a / between them."
    if power.two_ways and power.either:
        faults["either"] = "A power has two ways or two things to choose between, and not both."
    if fault := _option_fault(power):
        faults["options"] = fault
    if (
        power.most > 1
        and power.each == "shot"
        and (power.does != "damage" or power.resisted_by or power.area)
    ):
        faults["each"] = "Only damage with no template and no resisting roll comes in shots."
    return faults


def _option_fault(power: Power) -> str:
    names = [option.name.casefold() for option in power.options]
    for option in power.options:
        if names.count(option.name.casefold()) > 1:
            return f"Two options are called “{option.name}”."
        if option.way != "either" and not power.ways:
            return f"“{option.name}” is for the {option.way} way, but the power has only one."
        if option.buys == "its stronger dice" and not power.stronger_dice:
            return f"“{option.name}” buys the stronger form's dice, so give those."
        if option.buys == "each further target" and power.most < 2:
            return f"“{option.name}” buys further targets, so let its cost be paid more than once."
    return ""


def _period(text: str) -> None:
    if parse_span(text) < ROUND:
        raise Refused("Upkeep buys a round at least.")


def _dice(text: str) -> None:
    if not parse_expression(text).sides:
        raise Refused(f"“{text}” has no dice. Write it like 2d6+1.")


def resolves(power: Power, ruled: bool) -> bool:
    """Whether the app does any more than take its cost, roll and duration. `ruled` is having rules."""
    return bool(ruled or power.does or power.condition or power.purges)


def power_formula(power: Power, rules: str = "") -> str:
    """Such as “2 PP · touch · 3 rounds, then 1 PP for 1 round · +2 Armor”, given its rules in words."""
    rules = _with_its_names(power, rules)
    effect = [
        _DOES.get(power.does, "").format(dice=power.dice) + (", as a Heavy Weapon" if power.heavy else ""),
        " or ".join(filter(None, [power.condition, power.reverse_condition])),
        f"removes {power.purges} radiation points{_older(power)}" if power.purges else "",
        f"{rules}, until their next turn" if rules and not _time(power) else rules,
        "both with a raise" if power.both_on_raise else "",
    ]
    if not resolves(power, bool(rules)):
        effect.append("the referee rules on its effect")
    elif power.more_to_rule:
        effect.append("the referee rules on the rest")
    harder = f"cast at {signed(power.cast_modifier)}" if power.cast_modifier else ""
    does = "; ".join(filter(None, effect))
    parts = [_cost(power), _reach(power), harder, _time(power), _resistance(power), does]
    return " · ".join(filter(None, parts))


def _with_its_names(power: Power, rules: str) -> str:
    for n, words in enumerate((IF_FIRST_WAY, IF_SECOND_WAY) if power.ways else ()):
        rules = rules.replace(words, f"({graded(power.ways, n)})")
    names = " or ".join(option.name for option in power.options if option.buys == "its optional rules")
    return rules.replace(IF_OPTED, f"with the option {names}") if names else rules


def _older(power: Power) -> str:
    """The option without which it purges nothing, if it has one."""
    return next((f" with {each.name}" for each in power.options if each.buys == "wounds of any age"), "")


def _cost(power: Power) -> str:
    if power.most > 1 and all(option.buys != "each further target" for option in power.options):
        return f"{power.cost} PP a {power.unit or power.each}" + _larger(power)
    return f"{power.cost}{'+' if power.most_extra else ''} PP" + _larger(power)


def _larger(power: Power) -> str:
    forms = [
        (power.medium_cost, "medium"),
        (power.large_cost, "large"),
        (power.stronger_cost, power.stronger_dice or "stronger"),
    ]
    options = [f"{option.name} for {signed(option.cost)}" for option in power.options]
    words = ", ".join([*(f"{name} for +{cost}" for cost, name in forms if cost), *options])
    return f" ({words})" if words else ""


def _reach(power: Power) -> str:
    short = power.short_range
    reach = {"in bands": f"{short}/{2 * short}/{4 * short}", "special": ""}.get(power.range, power.range)
    return ", ".join(filter(None, [reach, power.area and f"{power.area} template"]))


def _time(power: Power) -> str:
    def words(duration: str, every: str) -> str:
        kept = power.upkeep and duration
        return f"{duration}, then {power.upkeep} PP for {every}" if kept else duration

    time = words(power.duration, power.upkeep_every)
    other = words(power.reverse_duration, power.reverse_upkeep_every or power.upkeep_every)
    if power.shaken_off_by:
        other = f"until shaken off with {power.shaken_off_by}"
        time = time if power.ways else other
    return f"{time or 'instant'} ({graded(power.ways, 1)}: {other})" if power.ways and other else time


def _resistance(power: Power) -> str:
    if not power.resisted_by:
        return ""
    when = {"always": "", "reversed": f" ({graded(power.ways, 1)})", "unwilling": " if unwilling"}
    shifts = dict.fromkeys([power.resist_modifier, power.resist_modifier + power.raise_modifier])
    at = f" at {' / '.join(signed(n) if n else '0' for n in shifts)}" if any(shifts) else ""
    verb = "opposed" if power.opposed else "resisted"
    return f"{verb} by {power.resisted_by}{at}{when[power.resisted_when]}"
