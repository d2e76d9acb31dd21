"""Attacks: one fighter's, with either hand or both, or a whole group's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from campaigns.characters.rules.inventory import fire
from campaigns.engine.bounds import Word
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.drawing import WeaponCommand
from combat.rules.fights import Fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_rules import Moment, attack_rules
from combat.savage.rules.attempts import Attempt, spared
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hits import carry_out
from combat.savage.rules.hold import foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import HELD_THINGS, Situation, ganging_up
from combat.savage.rules.styles import MOST_TARGETS, PLAIN, StyleName, rate_of_fire, several_dice, style_of
from combat.savage.rules.weapons import (
    FIGHTING,
    Armed,
    Skill,
    arm,
    arm_for_melee,
    improvise,
    is_unarmed_defender,
    skills_for,
    usual_arm,
)

Hand = Literal["main", "off", "both"]
Aim = Literal["", "grapple", "disarm"]  # Blank is to do harm.


def usual_hand(attacker: Savage, state: State | None = None) -> Hand:
    """Both, if that costs him nothing. With a state, what he has done this turn counts."""
    rules = attack_rules(attacker)
    if not rules.has_off_hand(attacker):
        return "main"
    if attacker.second_weapon and not attacker.weapon:
        return "off"
    both = [arm(attacker), arm(attacker, off_hand=True)]
    return "both" if rules.pairs_freely(both, state) else "main"


def usual_dice(armed: Armed, state: State | None = None) -> int:
    """All that he can roll in melee, if that costs him nothing."""
    style = several_dice(armed)
    if state and attack_rules(armed.attacker).is_spent(state, armed.attacker, style):
        return 1
    return style.most if armed.melee and spared(armed, Modifier(style.label, style.to_hit)) else 1


@dataclass(kw_only=True)
class Attack(WeaponCommand):
    code = "savage.attack"
    label = "Attack"

    target: CharacterId
    # The target of each further die, or the others in a Sweep.
    burst: Annotated[list[CharacterId], Meta(max_length=MOST_TARGETS)] = field(default_factory=list)
    skill: Skill = ""  # By default, the weapon's own.
    style: StyleName = ""
    hand: Hand = "main"  # With both, the three fields above are for the main hand.
    off_target: CharacterId | None = None  # With both hands, if it is not the same.
    situation: Situation = field(default_factory=Situation)

    def title(self, state: State) -> str:
        return f"{state.get(Savage, self.who).name} attacks {state.get(Savage, self.target).name}"

    def hands(self, attacker: Savage) -> list[Armed]:
        """What he attacks with."""
        off = self.hand == "off"
        if self.situation.makeshift:
            return [improvise(attacker, self.situation.makeshift, self.skill)]
        if self.hand != "main" and not attack_rules(attacker).has_off_hand(attacker):
            raise Refused(f"{attacker.name} has no weapon in the off hand.", "hand")
        held = attacker.second_weapon if off else attacker.weapon
        if self.skill not in ("", FIGHTING) and skills_for(held) == [FIGHTING]:
            raise Refused(f"{attacker.name} has no ranged weapon in hand.", "skill")
        first = arm(attacker, self.skill, off)
        return [first, arm(attacker, off_hand=True)] if self.hand == "both" else [first]

    def attempts(self, state: State, moment: Moment | None = None) -> list[Attempt]:
        """One for each hand that he uses. It changes nothing.

        Once the attack has been counted against his turn, give it the `moment` before that.
        """
        attacker = state.get(Savage, self.who)
        rules, hands, ids = attack_rules(attacker), self.hands(attacker), [self.target, *self.burst]
        moment = moment or rules.moment(state, attacker)
        style = style_of(hands[0], self.style, len(ids))
        ids = list(dict.fromkeys(ids)) if style.one_roll else ids + ids[:1] * (style.fewest - len(ids))
        extra = rules.hands_penalty(hands, self.situation.extra_actions) if hands[1:] else []
        aimed = [(ids, style, moment)]
        if hands[1:]:
            later = replace(moment, second_shot=not hands[0].melee)  # The two share what is `unused`.
            aimed.append(([self.off_target or self.target], PLAIN, later))
        return [
            Attempt(armed, [state.get(Savage, id) for id in at], self.situation, way, extra, moment=when)
            for armed, (at, way, when) in zip(hands, aimed, strict=True)
        ]

    def run(self, play: Play) -> None:
        if self.situation.called_shot in HELD_THINGS:
            raise Refused("To strike at what someone holds, choose Disarm.", "called_shot")
        others = [*self.burst, *([self.off_target] if self.off_target else []), *self.situation.bystanders]
        deliver(play, [Begun(self, self.begin(play, self.clash(play, self.who, self.target, *others)))])

    def begin(self, play: Play, fight: Fight) -> list[Attempt]:
        """Everything before the roll."""
        attacker = savage_in(play, fight, self.who, "who")
        foe_in(play, fight, attacker, self.target)
        for id in self.burst:
            foe_in(play, fight, attacker, id, "burst")
        if self.off_target:
            foe_in(play, fight, attacker, self.off_target, "off_target")
        if self.situation.bystanders and not play.author.referee:
            raise NotAllowed("Only the referee can say who is in the line of fire.")
        for id in self.situation.bystanders:
            savage_in(play, fight, id, "bystanders")
        rules = attack_rules(attacker)
        moment = rules.moment(play, attacker)

        def ready() -> list[Armed]:
            self.draw(play)
            return self.hands(attacker)

        rules.take_turn(play, fight, attacker, ready, self.situation.extra_actions)
        attempts, fighter = self.attempts(play, moment), fight.fighters[attacker.id]
        # The next attack starts at this range, and none can be at Extreme without a new Aim.
        band = "long" if self.situation.range == "extreme" else self.situation.range
        fighter.target, fighter.band = self.target, "" if attempts[0].armed.melee else band
        for attempt in attempts:
            _pay(play, attempt)
        return attempts


class Begun(NamedTuple):
    """An attack that has been paid for, and not yet rolled."""

    attack: Attack
    attempts: list[Attempt]
    aim: Aim = ""


# Each can take attacks away, to deliver them later. It returns the rest.
BEFORE_ATTACKS: Registry[Callable[[Play, list[Begun]], list[Begun]]] = Registry("step before attacks")
# By its aim: what rolls an attack that is a manoeuvre, and settles what comes of it.
FOLLOW_THROUGH: Registry[Callable[[Play, Attack], None]] = Registry("attack that is a manoeuvre")


def deliver(play: Play, attacks: list[Begun]) -> None:
    for step in BEFORE_ATTACKS.of(play.game).values():
        attacks = step(play, attacks)
    if attempts := [attempt for each in attacks if not each.aim for attempt in each.attempts]:
        carry_out(play, attempts)
    for each in attacks:
        if each.aim:
            FOLLOW_THROUGH.of(play.game)[each.aim](play, each.attack)


def _pay(play: Play, attempt: Attempt) -> None:
    """What it costs him, hit or miss."""
    armed, style, dice = attempt.armed, attempt.style, len(attempt.targets)
    if armed.weapon and not (armed.melee or armed.used_up):
        rounds = attempt.figures.rounds(dice, rate_of_fire(armed)) if style.automatic else dice * style.shots
        fire(play, armed.attacker, armed.weapon, rounds)
    attempt.rules.pay(play, attempt)


def free_attack(play: Play, attacker: Savage, target: Savage, extra: Sequence[Modifier] = ()) -> None:
    """One plain melee attack, which is not an action."""
    situation = Situation(unarmed_defender=is_unarmed_defender(attacker, target), ticks=list(play.ticks))
    if isinstance(fight := play.fight, SavageFight) and attacker.id in fight.fighters:
        situation.light, situation.gang_up = fight.light, ganging_up(play, fight, attacker, target.id)
    armed, moment = arm_for_melee(attacker), attack_rules(attacker).moment(play, attacker, free=True)
    carry_out(play, [Attempt(armed, [target], situation, extra=list(extra), free=True, moment=moment)])


def usual_attack(
    attacker: Savage, target: int, situation: Situation, every_die: bool = False, state: State | None = None
) -> Attack:
    """All that he can do to one target at no further penalty or, with `every_die`, whatever that costs."""
    hand, armed = usual_hand(attacker, state), usual_arm(attacker)
    dice = several_dice(armed).most if every_die else usual_dice(armed, state)
    return Attack(who=attacker.id, target=target, burst=[target] * (dice - 1), hand=hand, situation=situation)


@dataclass(kw_only=True)
class GroupAttack(TurnCommand):
    """Several attackers in one step: every attack roll, and then each one's damage."""

    code = "savage.group_attack"
    label = "Group attack"

    plan: dict[CharacterId, CharacterId]  # Each attacker's target.
    situation: Situation = field(default_factory=Situation)
    reckon: list[Word] = field(default_factory=list)  # Of gang_up and unarmed_defender, those to work out.
    automatic: bool = False  # Each who can fires a whole burst, or uses Frenzy, on his target.

    def permit(self, state: State, player: Author) -> None:
        raise NotAllowed("Only the referee can attack with a group.")

    def attacks(self, state: State) -> list[Attack]:
        found = []
        for who, target in sorted(self.plan.items()):
            attacker, situation = state.get(Savage, who), replace(self.situation)
            if "gang_up" in self.reckon:
                situation.gang_up = ganging_up(state, self.fight(state), attacker, target, self.plan)
            if "unarmed_defender" in self.reckon:
                situation.unarmed_defender = is_unarmed_defender(attacker, state.get(Savage, target))
            found.append(usual_attack(attacker, target, situation, self.automatic, state))
        return found

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not self.plan:
            raise Refused("Give at least one of them a target.")
        for who in self.plan:
            savage_in(play, fight, who, "plan")
        deliver(play, [Begun(attack, attack.begin(play, fight)) for attack in self.attacks(play)])
