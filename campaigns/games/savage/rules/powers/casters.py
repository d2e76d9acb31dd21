"""What a character can cast, and with which skill."""

from campaigns.engine.abilities import Ability
from campaigns.engine.ability_names import key_of
from campaigns.engine.powers import Power
from campaigns.engine.starter_abilities import turn_on
from campaigns.games.savage.rules.attack_terms import PIERCING
from campaigns.games.savage.rules.ladder import half
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import UNARMED
from campaigns.games.savage.statblocks.block import ATTRIBUTES


def is_caster(character: Savage) -> bool:
    """Whether anything about powers has a place on his sheet."""
    return bool(character.powers or character.full_power_points)


def known_powers(character: Savage) -> dict[str, Ability]:
    """By their rows' names: those on his sheet that have a row, and those that his Edges amount to."""
    rows = [held.row for held in character.abilities if held.row.power and not held.idle_for]
    if holy := character.switch(terms.REPELS):
        power = Power(
            cost=max(0, holy.value), range="special", area="large", does="repel", resisted_by="Spirit"
        )
        power.unrolled = True
        rows.append(Ability(name=holy.name, kind="edge", power=power))
    if adept := character.switch(terms.FOCUSED_BLOWS):
        power = Power(range="self", duration="1 round", swift=True, unrolled=True)
        rules = [turn_on(PIERCING, adept.value, UNARMED)]
        rows.append(Ability(name=adept.name, kind="edge", rules=rules, power=power))
    return {row.name: row for row in rows}


def casting_traits(character: Savage, power: str = "") -> list[str]:
    """Those that his background names for this power, or for any. He may not have learnt them."""
    named = [skill for skill, key in terms.CASTS_WITH.items() if character.switch(key)]
    chosen = character.in_force("switch", (terms.CASTS_WITH_CHOSEN,))
    named += [character.skill_list.name(each.subject) for each in chosen if each.subject]
    if character.switch(terms.SKILL_EACH):
        rows = [row for name, row in known_powers(character).items() if power in ("", name)]
        named += [_skill_named_for(character, row) for row in rows]
    return list(dict.fromkeys(named))


def arcane_skills(character: Savage) -> list[str]:
    return [trait for trait in casting_traits(character) if trait not in ATTRIBUTES]


def arcane_skill(character: Savage, power: str = "") -> str:
    """The skill that casts this power, or his best for any. With no background, he makes do with Spirit."""
    learnt = [skill for skill in character.skill_list.arcane if skill in character.skills]
    skills = casting_traits(character, power) or learnt or ["Spirit"]
    return max(skills, key=lambda skill: half(character.die(skill)))


def _skill_named_for(character: Savage, row: Ability) -> str:
    keys = {key_of(name) for name in (row.name, *row.aliases)}
    return next((skill for skill in character.skills if key_of(skill) in keys), row.name)
