"""The rolls that resist a power."""

from typing import NamedTuple

from msgspec.structs import replace

from campaigns.engine.dice import Modifier, Roll, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.areas import can_evade
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import RULES, SKILL_EACH
from campaigns.games.savage.rules.powers.upkeep import at_work, source_of
from campaigns.games.savage.rules.sheet import Casting, Savage
from campaigns.games.savage.rules.terms import OPPOSED_ROLL
from campaigns.games.savage.rules.traits import (
    TARGET,
    opposed_successes,
    second_chance,
    shows_a_one,
    successes,
    trait_roll,
    wins_ties,
)

OTHER_BACKGROUND = -2

_RULE = f"{RULES}resisting"
WARDED = EventType("savage.power_warded", "roll", "It has {effect} on {target}.", rule=_RULE)
RESISTED = EventType("savage.power_resisted", "roll", "{actor} resists.", rule=_RULE)
OVERCOME = EventType("savage.power_overcame", "roll", "{actor} fails to resist{also}.", rule=_RULE)


def dispellable(state: State, target: Savage) -> list[tuple[Savage, Casting]]:
    """The powers on him or, with none, his own; and whose each is. The latest is first."""
    sources = filter(None, (source_of(state, effect) for effect in reversed(target.effects.values())))
    borne = {casting.id: (caster, casting) for caster, casting in sources}
    return list(borne.values()) or [(target, casting) for casting in reversed(at_work(state, target))]


def to_dispel(state: State, target: Savage) -> tuple[Savage, Casting] | None:
    return next(iter(dispellable(state, target)), None)


def other_background(spell: Spell, rival: Savage, power: str = "") -> list[Modifier]:
    """The penalty for undoing the work of another kind of caster."""
    ours, theirs = arcane_skill(spell.caster, spell.row.name), arcane_skill(rival, power)
    differs = ours != theirs and not all(each.switch(SKILL_EACH) for each in (spell.caster, rival))
    return [Modifier("Another background", OTHER_BACKGROUND, rival.id)] if differs else []


def warded(cast: Roll, wards: list[Modifier]) -> Roll:
    """The casting roll, as it falls on someone who is protected from it."""
    request = replace(cast.request, modifiers=cast.request.modifiers + wards, rerollable=False)
    return replace(cast, request=request, total=cast.natural + request.bonus)


def resisting_roll(
    state: State, spell: Spell, target: Savage, raises: int, *, willing: bool
) -> RollRequest | None:
    """None if he does not resist, or cannot. A power's own caster defends it against being dispelled."""
    power, resister, cast = spell.power, target, ""
    resists = {"always": True, "reversed": spell.shaping.reverse, "unwilling": not willing}
    if power.does == "dispel":
        if (found := to_dispel(state, target)) is None:
            return None
        resister, cast = found[0], found[1].power
    if not (power.resisted_by and resists[power.resisted_when] and resister.up):
        return None
    if resister is spell.caster and not spell.catches_its_caster:
        return None
    evades = power.does == "damage" and power.resisted_by == "Agility"
    if evades and not can_evade(resister):
        return None
    return trait_roll(
        resister,
        arcane_skill(resister, cast) if power.resisted_by == "arcane skill" else power.resisted_by,
        "Resisting",
        also=[*spell.resisting_targets, *[EVASION] * evades],
        tags=[*spell.tags, OPPOSED_ROLL] if power.opposed else spell.tags,
        extra=modifiers(("Power", spell.resist_modifier + power.raise_modifier * bool(raises))),
        ticks=spell.ticks,
        against=None if power.opposed and not power.unrolled else TARGET,
    )


class Meeting(NamedTuple):
    """A casting as it falls on one target, and his roll against it, if he has one."""

    target: Savage
    cast: Roll | None
    raises: int
    request: RollRequest | None


def meet(
    play: Play, spell: Spell, target: Savage, cast: Roll | None, raises: int, *, willing: bool
) -> Meeting | None:
    """None if his wards stop it before he has to resist."""
    if cast and (wards := spell.wards(target, willing=willing)):
        cast = warded(cast, wards)
        result = successes(cast)
        effect = "no effect" if not result else "less effect" if result <= raises else "its full effect"
        # A ward that changes nothing is not seen to be there.
        play.log(
            WARDED, spell.caster, target, rolls=[cast], effect=effect, secret=target.npc and result > raises
        )
        if not result:
            return None
        raises = result - 1
    return Meeting(target, cast, raises, resisting_roll(play, spell, target, raises, willing=willing))


def overcome(play: Play, meetings: list[Meeting]) -> list[Touched]:
    """Each target makes his roll, if he has one. Returns those on whom the power works."""
    requests = [each.request for each in meetings if each.request]
    rolls = iter(play.roll_all(requests) if requests else [])
    touched = []
    for target, cast, raises, request in meetings:
        if request is None:
            touched.append(Touched(target, raises))
            continue
        roll, by = next(rolls), ""
        if cast and request.against is None:
            roll = second_chance(play, roll)
            result = opposed_successes(cast, roll, wins_ties(play, cast.request, request))
            by = ", by a raise" if result > 1 else ""
        else:
            result = 0 if successes(roll) else 1 + raises
        play.log(OVERCOME if result else RESISTED, play.get(Savage, request.who), rolls=[roll], also=by)
        if result:
            touched.append(Touched(target, result - 1, shows_a_one(roll)))
    return touched
