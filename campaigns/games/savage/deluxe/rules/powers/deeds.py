"""What only Deluxe's powers do at once."""

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.fatigue import MOST_FATIGUE, lose_levels
from campaigns.characters.rules.harm import LAID_LOW, rise
from campaigns.engine.dice import Pool
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.damage import inflict
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fright import forget_nausea
from campaigns.games.savage.rules.healing import MOST_HEALED, heal
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK
from campaigns.games.savage.rules.knockouts import UNCONSCIOUS, WOKE, forget_knockout
from campaigns.games.savage.rules.powers.deeds import (
    DEEDS,
    NOTHING_TO_DO,
    blow_of,
    dispel,
    drain,
    mend_injury,
)
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import RULES
from campaigns.games.savage.rules.shaken import rattle, steady
from campaigns.games.savage.rules.sheet import Savage

CURES_WITHIN = 10 * MINUTE

RELIEVED = EventType(
    "savage.power_relieved",
    "harm",
    "{actor} is refreshed.",
    "Fatigue {before} → {after}.",
    rule=f"{RULES}healing",
    tone="good",
)


def healable(state: State, spell: Spell, patient: Savage) -> int:
    """How many of his wounds the power can reach. A heart attack counts as one."""
    wounds = patient.wounds if spell.power.any_wounds else patient.fresh_wounds(state.now)
    return max(wounds, int(patient.under(HEART_ATTACK)))


def curable(state: State, spell: Spell, patient: Savage) -> set[int]:
    """The ids of those doses of poison or disease that the power can reach."""
    return {
        dose.id
        for dose in ailments_of(patient)
        if spell.power.any_wounds or state.now - (dose.began_at or 0) <= CURES_WITHIN
    }


def _banish(play: Play, spell: Spell, touched: Touched) -> None:
    _shake_or_wound(play, spell, touched.target, wounds=bool(touched.raises))


def _repel(play: Play, spell: Spell, touched: Touched) -> None:
    _shake_or_wound(play, spell, touched.target, wounds=touched.rolled_one)


def _shake_or_wound(play: Play, spell: Spell, target: Savage, *, wounds: bool) -> None:
    if wounds:
        inflict(play, target, blow_of(spell), 1)
    else:
        rattle(play, target)


def _heal(play: Play, spell: Spell, touched: Touched) -> None:
    patient = touched.target
    if spell.shaping.stronger:
        mend_injury(play, spell, patient, Pool((6,)))
        return
    cured = curable(play, spell, patient)
    end_effects(play, patient, lambda effect: effect.id in cured)
    if wounds := min(1 + touched.raises, MOST_HEALED, healable(play, spell, patient)):
        heal(play, patient, wounds, rises=patient.state != "bleeding")
    elif not cured:
        play.log(NOTHING_TO_DO, patient, lacks="no wound that it can heal")


def collapsed(character: Savage) -> bool:
    """Whether Fatigue seems to be all that keeps him down, though his sheet holds no third level."""
    return (
        character.state == "down"
        and character.fatigue == MOST_FATIGUE
        and character.wounds < character.most_wounds
        and not character.under(HEART_ATTACK)
        and not character.under(LAID_LOW)
        and all(effect.name != UNCONSCIOUS for effect in character.effects.values())
    )


def _relieve(play: Play, spell: Spell, touched: Touched) -> None:
    patient, before = touched.target, touched.target.fatigue
    levels = 1 + bool(touched.raises)
    if patient.spent or collapsed(patient):
        if patient.spent:
            lose_levels(patient, 1)
        else:
            rise(patient)
            forget_knockout(patient)
        levels -= 1
        forget_nausea(patient)
        if patient.up:
            play.log(WOKE, patient)
    if before and levels:
        lose_levels(patient, levels)
        play.log(RELIEVED, patient, before=before, after=patient.fatigue)
        forget_nausea(patient)
    elif not (before or patient.shaken):
        play.log(NOTHING_TO_DO, patient, lacks="nothing for it to relieve")
    steady(play, patient)


DEEDS.add("banish", _banish, DELUXE)
DEEDS.add("repel", _repel, DELUXE)
DEEDS.add("heal", _heal, DELUXE)
DEEDS.add("relieve", _relieve, DELUXE)
DEEDS.add("dispel", dispel, DELUXE)
DEEDS.add("drain", drain, DELUXE)
