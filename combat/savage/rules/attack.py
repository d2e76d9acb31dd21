"""Attacks: one fighter's, with either hand or both, or a whole group's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from campaigns.characters.rules.effects import GAINED, attach
from campaigns.characters.rules.inventory import fire
from campaigns.engine.bounds import Word
from campaigns.engine.characters import Effect
from campaigns.engine.dice import Modifier
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.attack_terms import IMPROVISED, SECOND_WEAPON
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ATTACK
from combat.rules.drawing import WeaponCommand
from combat.rules.fights import Fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.attempts import Attempt, weapon_tags
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hits import carry_out
from combat.savage.rules.hold import act, foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import Situation, ganging_up
from combat.savage.rules.styles import MOST_TARGETS, StyleName, several_dice, style_of
from combat.savage.rules.weapons import (
    FIGHTING,
    Armed,
    Skill,
    arm,
    arm_for_melee,
    is_unarmed_defender,
    skills_for,
    usual_arm,
)

Hand = Literal["main", "off", "both"]
Aim = Literal["", "grapple", "disarm"]  # Blank is to do harm.

TWO_WEAPONS = Modifier(SECOND_WEAPON, -2)


def spared(armed: Armed, penalty: Modifier) -> bool:
    """Whether his abilities cancel all of a penalty."""
    back = armed.attacker.reliefs(
        [penalty], (*armed.attacker.roll_targets(armed.trait), ATTACK), weapon_tags(armed)
    )
    return sum([each.value for each in back]) >= -penalty.value


def usual_hand(attacker: Savage) -> Hand:
    """Both, if that costs him nothing."""
    if not attacker.second_weapon:
        return "main"
    return "off" if not attacker.weapon else "both" if spared(arm(attacker), TWO_WEAPONS) else "main"


def usual_dice(armed: Armed) -> int:
    """All that he can roll in melee, if that costs him nothing."""
    style = several_dice(armed)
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

    def attempts(self, state: State) -> list[Attempt]:
        """One for each hand that he uses. It changes nothing."""
        attacker, off = state.get(Savage, self.who), self.hand == "off"
        if self.hand != "main" and not attacker.second_weapon:
            raise Refused(f"{attacker.name} has no weapon in the off hand.", "hand")
        held = attacker.second_weapon if off else attacker.weapon
        if self.skill not in ("", FIGHTING) and skills_for(held) == [FIGHTING]:
            raise Refused(f"{attacker.name} has no ranged weapon in hand.", "skill")
        armed, ids = arm(attacker, self.skill, off), [self.target, *self.burst]
        style = style_of(armed, self.style, len(ids))
        ids = list(dict.fromkeys(ids)) if style.one_roll else ids + ids[:1] * (style.fewest - len(ids))
        first = Attempt(armed, [state.get(Savage, id) for id in ids], self.situation, style)
        if self.hand != "both":
            return [first]
        other = state.get(Savage, self.off_target or self.target)
        second = Attempt(arm(attacker, off_hand=True), [other], self.situation, extra=[TWO_WEAPONS])
        return [replace(first, extra=[TWO_WEAPONS]), second]

    def run(self, play: Play) -> None:
        others = [*self.burst, *([self.off_target] if self.off_target else [])]
        deliver(play, [Begun(self, self.begin(play, self.clash(play, self.who, self.target, *others)))])

    def begin(self, play: Play, fight: Fight) -> list[Attempt]:
        """Everything before the roll."""
        attacker = savage_in(play, fight, self.who, "who")
        foe_in(play, fight, attacker, self.target)
        for id in self.burst:
            foe_in(play, fight, attacker, id, "burst")
        if self.off_target:
            foe_in(play, fight, attacker, self.off_target, "off_target")
        act(play, fight, attacker, 1 + self.situation.extra_actions)
        self.draw(play)
        attempts, fighter = self.attempts(play), fight.fighters[attacker.id]
        fighter.actions = min(fighter.actions + len(attempts) - 1, 99)
        fighter.target, fighter.band = self.target, "" if attempts[0].armed.melee else self.situation.range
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
            FOLLOW_THROUGH[each.aim](play, each.attack)


def _pay(play: Play, attempt: Attempt) -> None:
    """What it costs him, hit or miss: shots, or his guard."""
    armed, situation, style = attempt.armed, attempt.situation, attempt.style
    if not armed.melee:
        if armed.weapon and not armed.used_up:
            fire(play, armed.attacker, armed.weapon, len(attempt.targets) * style.shots)
        return
    if situation.wild_attack:
        _drop_guard(play, armed.attacker, "Wild Attack", -2)
    if style.parry:
        _drop_guard(play, armed.attacker, style.label, style.parry)
    if situation.improvised and not spared(armed, Modifier(IMPROVISED, -1)):
        _drop_guard(play, armed.attacker, IMPROVISED, -1)


def _drop_guard(play: Play, attacker: Savage, name: str, parry: int) -> None:
    if not attacker.under(source := name.lower()):
        attach(play, attacker, Effect(name=name, modifiers={"parry": parry}, ends="turn", source=source))
        play.log(GAINED, attacker, effect=name)


def free_attack(play: Play, attacker: Savage, target: Savage, extra: Sequence[Modifier] = ()) -> None:
    """One plain melee attack, which is not an action."""
    situation = Situation(unarmed_defender=is_unarmed_defender(attacker, target), ticks=list(play.ticks))
    if isinstance(fight := play.fight, SavageFight) and attacker.id in fight.fighters:
        situation.light, situation.gang_up = fight.light, ganging_up(play, fight, attacker, target.id)
    carry_out(play, [Attempt(arm_for_melee(attacker), [target], situation, extra=list(extra), free=True)])


def usual_attack(attacker: Savage, target: int, situation: Situation, every_die: bool = False) -> Attack:
    """All that he can do to one target at no further penalty or, with `every_die`, whatever that costs."""
    hand, armed = usual_hand(attacker), usual_arm(attacker)
    dice = several_dice(armed).most if every_die else usual_dice(armed)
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
            found.append(usual_attack(attacker, target, situation, self.automatic))
        return found

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not self.plan:
            raise Refused("Give at least one of them a target.")
        for who in self.plan:
            savage_in(play, fight, who, "plan")
        deliver(play, [Begun(attack, attack.begin(play, fight)) for attack in self.attacks(play)])
