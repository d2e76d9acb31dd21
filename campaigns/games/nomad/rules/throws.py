"""Throws: 2d6 and a skill, with Advantage or Disadvantage dice."""

from collections.abc import Collection, Sequence
from functools import cache

from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.games.nomad.rules.sheet import Nomad

TARGET = 8


@cache
def throw_dice(advantage: int = 0) -> Pool:
    keep = 0 if not advantage else 2 if advantage > 0 else -2
    return Pool((6,) * (2 + abs(advantage)), keep=keep)


def advantage_in(pool: Pool) -> int:
    """The Advantage dice that a throw had, or its Disadvantage dice as a negative number."""
    extra = len(pool.sides) - 2
    return -extra if pool.keep < 0 else extra


def throw(
    character: Nomad,
    skill: str,
    purpose: str,
    dice: Pool,
    *,
    also: str = "",
    extra: Sequence[Modifier] = (),
    ticks: Collection[int] = (),
    against: int | None = TARGET,
) -> RollRequest:
    """`also` is an effect target besides the skill, such as "attack"."""
    modifiers = [Modifier(skill, character.skill(skill))]
    if character.fatigue:
        modifiers.append(Modifier("Fatigue", -character.fatigue))
    modifiers += character.modifiers("all", skill.lower(), also, ticks=ticks)
    return RollRequest(purpose, dice, character.id, [*modifiers, *extra], against)
