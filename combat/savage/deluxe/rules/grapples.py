"""Grappling in Deluxe: taking hold, hurting and breaking free."""

from dataclasses import dataclass, field
from typing import Literal

from campaigns.characters.rules.conditions import condition_on, impose
from campaigns.characters.rules.effects import attach, end_effects
from campaigns.engine.characters import Effect
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import ENTANGLED, HELD, HELD_FAST
from campaigns.games.savage.rules.damage import UNTOUCHED
from campaigns.games.savage.rules.shaken import rattle
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import oppose, successes
from campaigns.games.savage.rules.wounds import GRAPPLED, GRAPPLING
from combat.rules.turns import TurnCommand
from combat.savage.deluxe.rules.wills import spend_upper_hand
from combat.savage.rules.attack import FOLLOW_THROUGH, Attack, Begun, deliver
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.hits import carry_out
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.base import Manoeuvre, intangible, standing_foe
from combat.savage.rules.manoeuvres.grips import CRUSHED, ESCAPED, SEIZED, STUCK, partners, victims_of
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import Situation
from combat.savage.rules.styles import Style
from combat.savage.rules.weapons import FIGHTING, Armed

Wrestling = Literal["Strength", "Agility"]
WRESTLING: tuple[Wrestling, ...] = ("Strength", "Agility")
GRAB = Style("Grapple", harmless=True)

_RULE = "manoeuvres#grappling"
WITHSTOOD = EventType("savage.not_crushed", "attack", "{actor} fails to hurt {target}.", rule=_RULE)


def holder_of(state: State, character: Savage) -> Savage | None:
    return next(iter(partners(state, character, GRAPPLED)), None)


def held_by(state: State, character: Savage) -> Savage | None:
    """Whom he has hold of."""
    return next(iter(victims_of(state, character)), None)


def restraint(character: Savage) -> Effect | None:
    """What he has to break free of first."""
    found = (condition_on(character, name) for name in (HELD, HELD_FAST, ENTANGLED) if character.effects)
    return next(filter(None, found), None)


def better_at_wrestling(character: Savage) -> Wrestling:
    def size(trait: str) -> int:
        die = character.die(trait)
        return die.sides + 2 * die.bonus if die else 0

    return max(WRESTLING, key=size)


@dataclass(kw_only=True)
class Grapple(TurnCommand):
    code = "savage.grapple"
    label = "Grapple"

    who: CharacterId
    target: CharacterId
    situation: Situation = field(default_factory=Situation)

    def attempt(self, state: State) -> Attempt:
        given = self.situation
        situation = Situation(
            light=given.light,
            gang_up=given.gang_up,
            drop=given.drop,
            extra_actions=given.extra_actions,
            modifier=given.modifier,
            modifier_label=given.modifier_label,
            ticks=given.ticks,
        )
        bare_hands = Armed(state.get(Savage, self.who), FIGHTING, None)
        return Attempt(bare_hands, [state.get(Savage, self.target)], situation, GRAB)

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        actor = savage_in(play, fight, self.who, "who")
        target = standing_foe(play, fight, actor, self.target)
        if held_by(play, actor) is target:
            raise Refused(f"{actor.name} already has hold of {target.name}.", "target")
        act(play, fight, actor, 1 + self.situation.extra_actions)
        fight.fighters[actor.id].target, fight.fighters[actor.id].band = target.id, ""
        attack = Attack(who=actor.id, target=target.id, situation=self.situation)
        deliver(play, [Begun(attack, [self.attempt(play)], "grapple")])

    def futile(self, state: State) -> bool:
        attempt = self.attempt(state)
        (target,) = attempt.targets
        return intangible(target, attempt.armed.attacker, attempt.tags(target), self.situation.ticks)


def _seize(play: Play, attack: Attack) -> None:
    grapple = Grapple(who=attack.who, target=attack.target, situation=attack.situation)
    (made,) = carry_out(play, [grapple.attempt(play)])
    actor, target = made.attacker, made.target
    if not (made.results[0] and actor.up and target.up):
        return
    if grapple.futile(play):
        play.log(UNTOUCHED, actor, target)
        return
    end_effects(play, actor, lambda effect: effect.source == GRAPPLING)
    end_effects(play, target, lambda effect: effect.source == GRAPPLED)
    attach(play, actor, Effect(name="Grappling", by=target.id, ends="fight", source=GRAPPLING))
    play.log(SEIZED, actor, target)
    impose(play, target, HELD, ends="fight", by=actor).source = GRAPPLED
    if made.results[0] > 1:
        rattle(play, target)


FOLLOW_THROUGH.add("grapple", _seize)


@dataclass(kw_only=True)
class Crush(Manoeuvre):
    code = "savage.crush"
    label = "Hurt someone held"

    trait: Wrestling = "Strength"

    def run(self, play: Play) -> None:
        actor = self.begin(play)
        if (victim := held_by(play, actor)) is None:
            raise Stale(f"{actor.name} has hold of nobody.")
        resistance = self.resistance(victim, better_at_wrestling(victim))
        rolls, result = oppose(play, [self.own_roll(actor, self.trait, victim), resistance])
        play.log(CRUSHED if result else WITHSTOOD, actor, victim, rolls=rolls)
        spend_upper_hand(play, actor, victim)
        if result:
            self.hurt(play, actor, victim, raised=result > 1)


@dataclass(kw_only=True)
class Escape(Manoeuvre):
    """From a grappler it is opposed. From anything else it is a plain roll."""

    code = "savage.escape"
    label = "Break free"

    trait: Wrestling = "Strength"

    def run(self, play: Play) -> None:
        actor = self.begin(play)
        if (bond := restraint(actor)) is None:
            raise Stale(f"Nothing is holding {actor.name}.")
        holder = holder_of(play, actor)
        request = self.own_roll(actor, self.trait, holder)
        request.modifiers = [each for each in request.modifiers if each.label != bond.name]
        if holder:
            rolls, result = oppose(play, [request, self.resistance(holder, better_at_wrestling(holder))])
        else:
            rolls = [play.roll(request)]
            result = successes(rolls[0])
        play.log(ESCAPED if result else STUCK, actor, holder, rolls=rolls)
        if holder:
            spend_upper_hand(play, actor, holder)
        if result:
            end_effects(play, actor, lambda effect: effect is bond)
