"""The damage roll of anything that one character does to another."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import prod

from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.engine.expressions import MOST_SIDES
from campaigns.engine.gathering import Applied
from campaigns.engine.play import Play
from campaigns.engine.terms import switch, target
from campaigns.games.savage.rules.attack_terms import EXTRA_DAMAGE_DIE, HEAVY_ATTACKS, MUCH_LARGER
from campaigns.games.savage.rules.blows import Blow, with_ticks
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import DAMAGE, HEAVY
from campaigns.games.savage.rules.traits import add_bonus_die

REROLLS_DAMAGE = switch("rerolls_damage", "can spend a Benny to reroll damage", game=DELUXE)
DAMAGE_REROLLS = target("damage_rerolls", "a damage reroll that a Benny buys", game=SWADE)
SIZES_LARGER = 3


def size_tags(attacker: Savage, victim: Savage) -> list[str]:
    return [MUCH_LARGER] * (victim.size - attacker.size >= SIZES_LARGER)


def with_weight(attacker: Savage, tags: list[str], ticks: Collection[int] = ()) -> list[str]:
    """The tags of his blow, with a Heavy Weapon's if his abilities make it one."""
    return [*tags, HEAVY] if attacker.switch(HEAVY_ATTACKS, tags, ticks) else tags


def extra_dice(attacker: Savage, switch: str, tags: Collection[str], ticks: Collection[int]) -> list[int]:
    """The sides of those that a switch gives him. A die of one side would ace for ever."""
    rules = attacker.in_force("switch", (switch,), tags, ticks)
    return [each.value for each in rules if 2 <= each.value <= MOST_SIDES]


def damage_roll(
    attacker: Savage,
    victim: Savage | None,
    pool: Pool,
    extra: Sequence[Modifier] = (),
    tags: Collection[str] = (),
    ticks: Collection[int] = (),
) -> RollRequest:
    """With what the rules of both add; an object is no victim. Its pool is empty for a plain number."""
    modifiers = [
        *extra,
        *attacker.modifiers(DAMAGE, tags=tags, ticks=ticks),
        *(victim.modifiers(DAMAGE, tags=tags, ticks=ticks, whose="against") if victim else ()),
    ]
    request = RollRequest("Damage", pool, attacker.id, modifiers)
    if pool.sides:
        request.rerollable = attacker.rerolls_any_damage or bool(attacker.switch(REROLLS_DAMAGE, tags, ticks))
        request.on_reroll = attacker.modifiers(DAMAGE_REROLLS, tags=tags, ticks=ticks)
        add_bonus_die(request, attacker, tags, ticks)
    return request


def sized_damage(
    attacker: Savage,
    victim: Savage,
    sides: Sequence[int],
    extra: Sequence[Modifier],
    tags: Sequence[str],
    ticks: Collection[int],
) -> RollRequest:
    """A power's or a blast's, with any die that he adds against this victim."""
    tags = [*tags, *size_tags(attacker, victim)]
    pool = Pool((*sides, *extra_dice(attacker, EXTRA_DAMAGE_DIE, tags, ticks)), aces=True)
    return damage_roll(attacker, victim, pool, extra, tags, ticks)


def multipliers(attacker: Savage, tags: Collection[str], ticks: Collection[int]) -> list[Applied]:
    return attacker.in_force("multiply", (DAMAGE,), tags, ticks)


def damage_factor(attacker: Savage, tags: Collection[str], ticks: Collection[int]) -> int:
    return prod(max(1, each.value) for each in multipliers(attacker, tags, ticks))


def strike(play: Play, victim: Savage, request: RollRequest, blow: Blow, ticks: Sequence[int] = ()) -> int:
    """Roll the damage of a blow that has hit, and deal it. Returns the total."""
    attacker = play.get(Savage, request.who)
    rolls = [play.roll(request)] if request.pool.sides else []
    total = rolls[0].total if rolls else request.bonus
    for each in multipliers(attacker, blow.tags, ticks):
        more = each.modifier(max(0, total) * (max(1, each.value) - 1), f"× {each.value}")
        total += more.value
        for roll in rolls:
            roll.request.modifiers, roll.total = [*roll.request.modifiers, more], total
    take_damage(play, victim, with_ticks(replace(blow, damage=total, foe=attacker.id), victim, ticks), rolls)
    return total
