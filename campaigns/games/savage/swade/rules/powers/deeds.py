"""What only the Adventure Edition's powers do at once."""

from copy import deepcopy

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.characters.rules.effects import end_effects, gain
from campaigns.characters.rules.fatigue import MOST_FATIGUE, add_level, levels_of, lose_levels
from campaigns.engine.abilities import CHOSEN, WHOLLY
from campaigns.engine.characters import Effect, FatigueLevel
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import turn_on
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import HARMLESS
from campaigns.games.savage.rules.damage import inflict
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.healing import MOST_HEALED, heal
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK
from campaigns.games.savage.rules.powers.deeds import (
    DEEDS,
    NOTHING_TO_DO,
    blow_of,
    dispel,
    drain,
    mend_injury,
)
from campaigns.games.savage.rules.powers.points import RECHARGED, change_points
from campaigns.games.savage.rules.powers.resisting import WARDED
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import SURPLUS
from campaigns.games.savage.rules.shaken import rattle, steady
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, OWN_POINTS, Savage
from campaigns.games.savage.swade.rules.healing import healable_wounds
from campaigns.games.savage.swade.rules.powers.terms import RULES
from campaigns.games.savage.swade.rules.states import DISTRACTED, IS_STUNNED, STUNNED, VULNERABLE, turns_on

HOURS_TO_MEND = 1

REVIVED = EventType(
    "savage.revived",
    "harm",
    "{actor} lives again.",
    "{wounds:wound}, and 2 levels of Fatigue.",
    rule=f"{RULES}healing",
    tone="good",
)


def _healable(state: State, spell: Spell, patient: Savage) -> int:
    """A heart attack counts as a Wound."""
    wounds = healable_wounds(state, patient, older=spell.bought("wounds of any age"))
    return max(wounds, int(patient.under(HEART_ATTACK)))


def _curable(spell: Spell, patient: Savage) -> set[int]:
    return {dose.id for dose in ailments_of(patient)} if spell.bought("poison or disease") else set()


def has_work_for_healing(state: State, spell: Spell, patient: Savage) -> bool:
    return bool(_healable(state, spell, patient) or _curable(spell, patient))


def _mend(play: Play, spell: Spell, touched: Touched) -> None:
    patient = touched.target
    cured, injury = _curable(spell, patient), spell.bought("a permanent injury")
    end_effects(play, patient, lambda effect: effect.id in cured)
    if wounds := min(1 + touched.raises, MOST_HEALED, _healable(play, spell, patient)):
        heal(play, patient, wounds)
    elif not (cured or injury or spell.purges):
        play.log(NOTHING_TO_DO, patient, lacks="no wound that it can heal")
    if injury:
        mend_injury(play, spell, patient, HOURS_TO_MEND)


def shrugs_off(play: Play, spell: Spell, touched: Touched) -> bool:
    """Whether it would Stun him, and he has an immunity that names it or its trapping. Tells of that."""
    target, stuns = touched.target, STUNNED in spell.conditions(touched.raises)
    immunities = target.in_force("switch", (HARMLESS,), spell.tags, spell.ticks) if stuns else []
    if immune := any(CHOSEN in each.rule.when for each in immunities):
        play.log(WARDED, spell.caster, target, effect="no effect")
    return immune


def _soothe(play: Play, spell: Spell, touched: Touched) -> None:
    """It ends the worst first. Its second way has only its rules."""
    if spell.shaping.reverse:
        return
    patient = touched.target
    stuns = [e for e in patient.effects.values() if turns_on(e, IS_STUNNED) and spell.bought("Stunned too")]
    lesser = filter(None, (condition_on(patient, name) for name in (DISTRACTED, VULNERABLE)))
    troubles: list[Effect | None] = [*stuns[:1], *[None] * patient.shaken, *lesser]  # None is Shaken.
    ended = troubles[: 1 + bool(touched.raises)]
    if not ended:
        play.log(NOTHING_TO_DO, patient, lacks="nothing for it to relieve")
    if None in ended:
        steady(play, patient)
    end_effects(play, patient, lambda effect: effect in ended)


def _overwhelm(play: Play, spell: Spell, touched: Touched) -> None:
    if touched.raises:
        inflict(play, touched.target, blow_of(spell), touched.raises)
    else:
        rattle(play, touched.target)


def _dispel(play: Play, spell: Spell, touched: Touched) -> None:
    """Aimed at a caster who bears none of it himself, a raise falls on those who did."""
    bearers = dispel(play, spell, touched)
    for bearer in [each for each in bearers if each is touched.target] or bearers:
        if touched.raises and bearer is not spell.caster:
            impose(play, bearer, DISTRACTED)


def _siphon(play: Play, spell: Spell, touched: Touched) -> None:
    caster, points = spell.caster, drain(play, spell, touched)
    if points and touched.raises:
        surplus = min(WHOLLY, points - change_points(play, caster, OWN_POINTS, points))
        play.log(RECHARGED, caster, points=points)
        if surplus:
            gain(play, caster, Effect(name="Drained points", rules=[turn_on(SURPLUS, surplus)], of=caster.id))


def _revive(play: Play, spell: Spell, touched: Touched) -> None:
    patient = touched.target
    before = deepcopy(patient)
    lose_levels(patient, len(levels_of(patient)))
    patient.state, patient.wounds = "up", 0 if touched.raises else min(MOST_WOUNDS, patient.wounds_held)
    play.game.settle(play, patient, before)
    patient.wounded_at = []
    for _ in range(MOST_FATIGUE):
        add_level(patient, FatigueLevel(cause="Raised from the dead"))
    play.log(REVIVED, patient, spell.caster, wounds=patient.wounds)


DEEDS.add("mend", _mend, SWADE)
DEEDS.add("soothe", _soothe, SWADE)
DEEDS.add("overwhelm", _overwhelm, SWADE)
DEEDS.add("dispel", _dispel, SWADE)
DEEDS.add("siphon", _siphon, SWADE)
DEEDS.add("revive", _revive, SWADE)
