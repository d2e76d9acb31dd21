"""What a power does at once, to those on whom it has worked."""

from collections.abc import Callable

from campaigns.characters.rules.ailments import ailments_of
from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.fatigue import MOST_FATIGUE, lose_levels
from campaigns.characters.rules.harm import LAID_LOW, PURGES, rise
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR, MINUTE
from campaigns.engine.play import Play
from campaigns.engine.powers import Does
from campaigns.engine.state import State
from campaigns.games.savage.rules.blasts import Blast, explode
from campaigns.games.savage.rules.blows import Blow
from campaigns.games.savage.rules.damage import inflict
from campaigns.games.savage.rules.fear import check_fear
from campaigns.games.savage.rules.fright import forget_nausea
from campaigns.games.savage.rules.healing import MOST_HEALED, heal
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK
from campaigns.games.savage.rules.knockouts import UNCONSCIOUS, WOKE, forget_knockout
from campaigns.games.savage.rules.powers.points import change_points, pools
from campaigns.games.savage.rules.powers.resisting import to_dispel
from campaigns.games.savage.rules.powers.spells import Spell, Touched
from campaigns.games.savage.rules.powers.terms import RULES
from campaigns.games.savage.rules.powers.upkeep import end_casting
from campaigns.games.savage.rules.shaken import rattle, steady
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import sized_damage, strike
from campaigns.games.savage.rules.wounds import PERMANENT_INJURY

RAISE_DIE = 6
CURES_WITHIN = 10 * MINUTE

_RULE, _HEALING = f"{RULES}what-a-power-does", f"{RULES}healing"
THROWN = EventType("savage.power_threw", "effect", "{actor} is thrown {inches}″.", rule=_RULE)
NOTHING_TO_DO = EventType("savage.power_idle", "effect", "{actor} has {lacks}.", rule=_RULE, tone="quiet")
DRAINED = EventType(
    "savage.power_drained", "effect", "{actor} is drained.", "{points:Power Point} lost.", rule=_RULE
)
RELIEVED = EventType(
    "savage.power_relieved",
    "harm",
    "{actor} is refreshed.",
    "Fatigue {before} → {after}.",
    rule=_HEALING,
    tone="good",
)
MENDING = EventType(
    "savage.injury_mending",
    "harm",
    "An injury of {actor}'s will mend in {hours:hour}.",
    "{injury}.",
    rule=_HEALING,
    tone="good",
)


def work(play: Play, spell: Spell, touched: list[Touched], raises: int) -> None:
    power = spell.power
    if power.does == "frighten":
        modifier = power.resist_modifier + power.raise_modifier * bool(raises)
        check_fear(play, [each.target for each in touched], modifier, tags=spell.tags, ticks=spell.ticks)
    elif power.does == "damage" and spell.covers_area:
        victims = [each.target for each in touched]
        explode(play, spell.caster, blast_of(spell, raises), victims, spell.ticks)
    for each in touched:
        if power.does in _DEEDS and each.target.state != "dead":
            _DEEDS[power.does](play, spell, each)
        for purge in PURGES.values() if power.purges else ():
            purge(play, each.target, power.purges)


def damage_request(spell: Spell, target: Savage, raises: int) -> RollRequest:
    blast = blast_of(spell, raises)
    return sized_damage(spell.caster, target, blast.sides, blast.modifiers, spell.tags, spell.ticks)


def blow_of(spell: Spell) -> Blow:
    return Blow(damage=0, foe=spell.caster.id, tags=spell.tags)


def blast_of(spell: Spell, raises: int) -> Blast:
    """A raise adds a die to an attack, unless the row itself says what a raise does."""
    pool, bonus = spell.dice(raises)
    raised = raises and not spell.power.resisted_by and spell.dice(0) == spell.dice(1)
    return Blast(
        what="blast" if spell.caster.npc else spell.name,
        sides=[*pool.sides, RAISE_DIE] if raised else list(pool.sides),
        modifiers=bonus,
        tags=spell.tags,
        evadable=spell.shaping.evadable and not spell.power.resisted_by,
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


def _damage(play: Play, spell: Spell, touched: Touched) -> None:
    if not spell.covers_area:
        request = damage_request(spell, touched.target, touched.raises)
        strike(play, touched.target, request, blow_of(spell), spell.ticks)


def _shake(play: Play, spell: Spell, touched: Touched) -> None:
    rattle(play, touched.target)


def _banish(play: Play, spell: Spell, touched: Touched) -> None:
    _shake_or_wound(play, spell, touched.target, wounds=bool(touched.raises))


def _repel(play: Play, spell: Spell, touched: Touched) -> None:
    _shake_or_wound(play, spell, touched.target, wounds=touched.rolled_one)


def _shake_or_wound(play: Play, spell: Spell, target: Savage, *, wounds: bool) -> None:
    if wounds:
        inflict(play, target, blow_of(spell), 1)
    else:
        rattle(play, target)


def _throw(play: Play, spell: Spell, touched: Touched) -> None:
    pool, bonus = spell.dice(touched.raises)
    roll = play.roll(RollRequest("Inches thrown", pool, spell.caster.id, bonus, note=touched.target.name))
    play.log(THROWN, touched.target, spell.caster, rolls=[roll], inches=max(0, roll.total))


def _heal(play: Play, spell: Spell, touched: Touched) -> None:
    patient = touched.target
    if spell.shaping.stronger:
        _mend_injury(play, spell, patient)
        return
    cured = curable(play, spell, patient)
    end_effects(play, patient, lambda effect: effect.id in cured)
    if wounds := min(1 + touched.raises, MOST_HEALED, healable(play, spell, patient)):
        heal(play, patient, wounds, rises=patient.state != "bleeding")
    elif not cured:
        play.log(NOTHING_TO_DO, patient, lacks="no wound that it can heal")


def _mend_injury(play: Play, spell: Spell, patient: Savage) -> None:
    injuries = [e for e in patient.effects.values() if e.source == PERMANENT_INJURY and e.ends_at is None]
    if not injuries:
        play.log(NOTHING_TO_DO, patient, lacks="no permanent injury")
        return
    roll, injury = play.roll(RollRequest("Hours to mend", Pool((6,)), spell.caster.id)), injuries[0]
    injury.ends, injury.ends_at, injury.note = "time", play.now + roll.total * HOUR, "It is mending."
    play.log(MENDING, patient, spell.caster, rolls=[roll], hours=roll.total, injury=injury.name)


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


def _dispel(play: Play, spell: Spell, touched: Touched) -> None:
    if found := to_dispel(play, touched.target):
        end_casting(play, *found)
    else:
        play.log(NOTHING_TO_DO, touched.target, lacks="no power to dispel")


def _drain(play: Play, spell: Spell, touched: Touched) -> None:
    """Of several pools, the fullest loses them."""
    (pool, bonus), left = spell.dice(touched.raises), pools(touched.target)
    roll = play.roll(RollRequest("Points drained", pool, spell.caster.id, bonus))
    fullest = max(left, key=left.__getitem__, default="")
    lost = change_points(play, touched.target, fullest, -max(0, roll.total)) if fullest else 0
    play.log(DRAINED, touched.target, spell.caster, rolls=[roll], points=lost)


_DEEDS: dict[Does, Callable[[Play, Spell, Touched], None]] = {
    "damage": _damage,
    "shake": _shake,
    "banish": _banish,
    "repel": _repel,
    "throw": _throw,
    "heal": _heal,
    "relieve": _relieve,
    "dispel": _dispel,
    "drain": _drain,
}
