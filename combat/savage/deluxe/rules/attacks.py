"""Deluxe's own part in an attack: its styles, two weapons, and the Parry that an attack can cost."""

from dataclasses import replace

from campaigns.characters.rules.effects import GAINED, attach
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules import attack_terms as terms
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import Fight
from combat.savage.rules.attack_rules import ATTACK_RULES, AttackRules, Ready
from combat.savage.rules.attempts import Attempt, spared
from combat.savage.rules.hold import act
from combat.savage.rules.situation import AIM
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
    in_melee,
    rate_of_fire,
)
from combat.savage.rules.weapons import Armed

TWO_WEAPONS = Modifier(terms.SECOND_WEAPON, -2)
FRENZY = Style(terms.FRENZY_PENALTY, to_hit=-2, most=2)
STYLES: dict[StyleName, Style] = {
    "sweep": SWEEP,
    "rapid": Style("Rapid Attack", in_melee, to_hit=-4, parry=-2, most=3),
    "touch": TOUCH,
    "double_tap": Style("Double tap", gun(2), to_hit=1, to_damage=1, shots=2),
    "three_rounds": Style("Three-round burst", gun(3), to_hit=2, to_damage=2, shots=3),
    "rapid_shots": Style("Rapid Attack", gun(2), to_hit=-4, most=6),
    "slug": SLUG,
    "both_barrels": Style("Both barrels", double_barrelled, fewest=2, most=2),
}


class DeluxeAttacks(AttackRules):
    styles = STYLES

    def several_dice(self, armed: Armed) -> Style:
        if armed.melee:
            frenzy = armed.attacker.switch(terms.EXTRA_FIGHTING_DIE)
            return replace(FRENZY, most=1 + min(max(1, frenzy.value), MOST_TARGETS)) if frenzy else PLAIN
        rate = rate_of_fire(armed)
        return Style(terms.AUTOMATIC_FIRE, to_hit=-2, most=rate, automatic=True) if rate > 1 else PLAIN

    def pairs_freely(self, both: list[Armed], state: State | None) -> bool:
        return spared(both[0], TWO_WEAPONS)

    def hands_penalty(self, both: list[Armed], extra_actions: int) -> list[Modifier]:
        return [TWO_WEAPONS]

    def take_turn(self, play: Play, fight: Fight, attacker: Savage, ready: Ready, extra_actions: int) -> None:
        act(play, fight, attacker, 1 + extra_actions)
        fighter = fight.fighters[attacker.id]
        fighter.actions = min(fighter.actions + len(ready()) - 1, 99)

    def modifiers(self, attempt: Attempt, target: Savage | None, tags: list[str]) -> list[Modifier]:
        armed, situation = attempt.armed, attempt.situation
        burst = attempt.targets[1:] or attempt.style.label == terms.AUTOMATIC_FIRE
        if armed.melee or situation.aim or burst:
            return []
        marksman = armed.attacker.switch(terms.AIMS, tags, situation.ticks)
        return [marksman.modifier(AIM)] if marksman else []

    def pay(self, play: Play, attempt: Attempt) -> None:
        armed, situation, style = attempt.armed, attempt.situation, attempt.style
        if not armed.melee:
            return
        if situation.wild_attack:
            _drop_guard(play, armed.attacker, "Wild Attack", -2)
        if style.parry:
            _drop_guard(play, armed.attacker, style.label, style.parry)
        if situation.improvised and not spared(armed, Modifier(terms.IMPROVISED, -1)):
            _drop_guard(play, armed.attacker, terms.IMPROVISED, -1)


def _drop_guard(play: Play, attacker: Savage, name: str, parry: int) -> None:
    if not attacker.under(source := name.lower()):
        attach(play, attacker, Effect(name=name, modifiers={"parry": parry}, ends="turn", source=source))
        play.log(GAINED, attacker, effect=name)


ATTACK_RULES.add(DELUXE, DeluxeAttacks())
