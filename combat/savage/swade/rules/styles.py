"""The Adventure Edition's ways of using a weapon."""

from dataclasses import replace

from campaigns.games.savage.rules.attack_terms import EXTRA_FIGHTING_DIE, RECOIL
from campaigns.games.savage.swade.rules.attack_terms import DOUBLE_TAPS, FIRES_FASTER, SPARES_ALLIES
from combat.savage.rules.styles import (
    MOST_TARGETS,
    PLAIN,
    SLUG,
    SWEEP,
    TOUCH,
    Style,
    StyleName,
    double_barrelled,
    gun,
    rate_of_fire,
)
from combat.savage.rules.weapons import SHOOTING, Armed


def _bursts(armed: Armed) -> bool:
    return gun(3)(armed) and not armed.damage.spread


def _taps(armed: Armed) -> object:
    return gun(2)(armed) and armed.attacker.switch(DOUBLE_TAPS)


def _taps_bursts(armed: Armed) -> object:
    return _taps(armed) and _bursts(armed) and gun(6)(armed)


def _swept(armed: Armed) -> str:
    return "each foe in Reach" if armed.attacker.switch(SPARES_ALLIES) else "all in Reach, allies too"


STYLES: dict[StyleName, Style] = {
    "sweep": replace(SWEEP, limited=True, whom=_swept),
    "touch": TOUCH,
    "double_tap": Style("Double tap", _taps, to_hit=1, to_damage=1, shots=2),
    "three_rounds": Style("Three-round burst", _bursts, to_hit=1, to_damage=1, shots=3),
    "two_bursts": Style("Two bursts", _taps_bursts, to_hit=2, to_damage=2, shots=6),
    "slug": SLUG,
    "both_barrels": Style("Both barrels", double_barrelled, to_damage=4, shots=2),
}


def several_dice(armed: Armed) -> Style:
    if armed.melee:
        if not (frenzy := armed.attacker.switch(EXTRA_FIGHTING_DIE)):
            return PLAIN
        return Style(heading="Frenzy", most=1 + min(max(1, frenzy.value), MOST_TARGETS), limited=True)
    rate = rate_of_fire(armed) + bool(armed.skill == SHOOTING and armed.attacker.switch(FIRES_FASTER))
    return (
        Style(RECOIL, heading="Automatic fire", to_hit=-2, most=rate, automatic=True) if rate > 1 else PLAIN
    )
