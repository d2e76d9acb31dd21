"""Rules that the table wrote itself: those of a house row, a condition or a mutation."""

import re
from dataclasses import fields, replace

from campaigns.engine.abilities import MOST_RULES, Ability, Rule
from campaigns.engine.conversions import Remarks
from campaigns.engine.dice import signed
from campaigns.engine.formulas import faults_in, rule_words
from campaigns.engine.power_formulas import power_faults
from campaigns.engine.powers import FOREIGN_FIGURES, Power
from campaigns.engine.wording import listed
from campaigns.games.savage.conversion.way import Way

_TRAIT = re.compile(r"(?:^|(?<= or ))(?!or )(.+?)( d[0-9]+)")


def _unplayable(way: Way, of: str, words: str) -> str:
    return f"{of} loses a rule that {way.to_name} cannot play: {words}."


def convert_rules(way: Way, rules: list[Rule], of: str, remarks: Remarks) -> list[Rule]:
    kept: list[Rule] = []
    for rule in rules:
        targets, tick = way.targets.get(rule.what, ((rule.what,), ""))
        new = [replace(rule, what=each, when=list(rule.when), tick=rule.tick or tick) for each in targets]
        # A rule that code gave can have words that no row may, and they mean the same in both.
        usual, words = faults_in(rule, way.source).keys(), rule_words(rule, way.source)
        if any(faults_in(each, way.target).keys() - usual for each in new) or len(kept + new) > MOST_RULES:
            remarks.flag(_unplayable(way, of, words))
            continue
        if new != [rule]:
            remarks.tell(f"{of}: {words} becomes {listed([rule_words(each, way.target) for each in new])}.")
        kept += new
    return kept


def convert_modifiers(way: Way, modifiers: dict[str, int], of: str, remarks: Remarks) -> dict[str, int]:
    """Where several become one, it is the largest of them."""
    kept: dict[str, int] = {}
    old, new = way.source.effect_targets, way.target.effect_targets
    for target, amount in modifiers.items():
        targets, _ = way.targets.get(target, ((target,), ""))
        words = f"{signed(amount)} to {old.get(target, target)}"
        if target in old and not all(each in new for each in targets):
            remarks.flag(_unplayable(way, of, words))
            continue
        if targets != (target,):
            remarks.tell(f"{of}: {words} is now to {listed([new[each] for each in targets])}.")
        kept |= {each: max(kept.get(each, 0), amount, key=abs) for each in targets}
    return kept


def convert_row(way: Way, row: Ability, remarks: Remarks) -> Ability:
    return replace(
        row,
        rules=convert_rules(way, row.rules, row.name, remarks),
        requires=list(dict.fromkeys(_requirement(way, each) for each in row.requires)),
        replaces=list(dict.fromkeys(_named(way, each) for each in row.replaces)),
        excludes=list(dict.fromkeys(_named(way, each) for each in row.excludes)),
        power=row.power and _power(way, row.power, row.name, remarks),
    )


def _named(way: Way, name: str) -> str:
    return next((new[0] for (_, old), new in way.renamed.items() if old == name), name)


def _requirement(way: Way, text: str) -> str:
    def trait(found: re.Match[str]) -> str:
        becomes = way.skill(found[1])
        return becomes.skills[0] + found[2] if becomes and becomes.skills else found[0]

    converted = _TRAIT.sub(trait, _named(way, text))
    return converted if len(converted) <= 80 else text


def _power(way: Way, power: Power, of: str, remarks: Remarks) -> Power:
    foreign, usual = FOREIGN_FIGURES.for_game(way.target), vars(Power())
    values = {each.name: getattr(power, each.name) for each in fields(power)}
    lost = [
        name
        for name, value in values.items()
        if value != usual[name] and (name in foreign or (isinstance(value, str) and value in foreign))
    ]
    new = replace(power, **{name: usual[name] for name in lost})
    if power_faults(new):
        new = Power(cost=power.cost, more_to_rule=True)
    without = f", and has lost figures that {way.to_name} cannot play" if new != power else ""
    remarks.flag(f"The power {of} was written for {way.from_name}{without}. Check its cost and duration.")
    return new
