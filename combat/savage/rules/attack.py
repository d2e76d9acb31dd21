"""Attacks: one, a burst of automatic fire, or a whole group's."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from campaigns.characters.rules.effects import GAINED, attach
from campaigns.characters.rules.inventory import fire
from campaigns.engine.bounds import Word
from campaigns.engine.characters import Effect, Item
from campaigns.engine.dice import Modifier, Roll, RollRequest
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import failed_critically, shots, successes, trait_roll
from combat.rules.fights import Fight
from combat.rules.turns import TurnCommand
from combat.savage.rules.hold import act, foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import (
    FIGHTING,
    Situation,
    Skill,
    attack_skills,
    damage_dice,
    ganging_up,
    is_unarmed_defender,
    rate_of_fire,
    weapon_for,
)

WILD_ATTACK = "wild attack"

_RULE = "savage#attacks"
MISSED = EventType("savage.missed", "attack", "{actor} misses {target} with {weapon}.", "{how}", rule=_RULE)
FUMBLED = EventType(
    "savage.fumbled",
    "attack",
    "A critical failure! {actor} misses {target} with {weapon}.",
    "{how}",
    rule=_RULE,
    tone="bad",
)
HIT = EventType("savage.hit", "attack", "{actor} hits {target} with {weapon}.", "{how}", rule=_RULE)
RAISED = EventType(
    "savage.hit_raise", "attack", "{actor} hits {target} with {weapon}, with a raise!", "{how}", rule=_RULE
)


class Armed(NamedTuple):
    attacker: Savage
    skill: Skill
    weapon: Item | None  # None is bare hands.

    @property
    def piercing(self) -> int:
        return self.weapon.gear.ap if self.weapon else 0


@dataclass(kw_only=True)
class Attack(TurnCommand):
    """With what is in hand. `ask` and `damage_ask` change nothing, so odds can be worked out from them."""

    code = "savage.attack"
    label = "Attack"

    who: CharacterId
    target: CharacterId
    burst: list[CharacterId] = field(default_factory=list)  # Automatic fire: the target of each further die.
    skill: Skill = ""  # By default, the likeliest for the weapon.
    situation: Situation = field(default_factory=Situation)

    def title(self, state: State) -> str:
        return f"{state.get(Savage, self.who).name} attacks {state.get(Savage, self.target).name}"

    def armed(self, attacker: Savage) -> Armed:
        if self.skill not in ("", FIGHTING) and not ((held := attacker.weapon) and held.gear.ranged):
            raise Refused(f"{attacker.name} has no ranged weapon in hand.", "skill")
        skill = self.skill or attack_skills(attacker)[0]
        return Armed(attacker, skill, weapon_for(attacker, skill))

    def roll_request(self, state: State, armed: Armed) -> RollRequest:
        (attacker, skill, _), dice = armed, 1 + len(self.burst)
        extra = self.situation.to_hit(skill == FIGHTING)
        if self.burst:
            if dice > (most := rate_of_fire(attacker, skill)):
                raise Refused(f"That is {dice} dice, and the Rate of Fire is {most}.", "burst")
            extra.append(Modifier("Automatic fire", -2))
        request = trait_roll(attacker, skill, extra=extra, ticks=self.situation.ticks, count=dice)
        if skill == FIGHTING:
            request.against, request.against_of = state.get(Savage, self.target).parry, self.target
        return request

    def damage_request(self, armed: Armed, raised: bool) -> RollRequest:
        """Its pool is empty if the weapon's damage is a plain number."""
        attacker, skill, weapon = armed
        pool, bonuses = damage_dice(attacker, weapon, raised)
        bonuses += attacker.modifiers("damage", ticks=self.situation.ticks)
        return RollRequest("Damage", pool, attacker.id, bonuses + self.situation.to_damage(skill == FIGHTING))

    def run(self, play: Play) -> None:
        armed = self.begin(play, self.clash(play, self.who, self.target, *self.burst))
        self.resolve(play, armed, play.roll(self.roll_request(play, armed)))

    def begin(self, play: Play, fight: Fight) -> Armed:
        """Everything before the roll."""
        attacker = savage_in(play, fight, self.who, "who")
        foe_in(play, fight, attacker, self.target)
        for id in self.burst:
            foe_in(play, fight, attacker, id, "burst")
        act(play, fight, attacker, 1 + self.situation.extra_actions)
        armed = self.armed(attacker)
        fighter, melee = fight.fighters[attacker.id], armed.skill == FIGHTING
        fighter.target, fighter.band = self.target, "" if melee else self.situation.range
        if not melee and (weapon := armed.weapon):
            fire(
                play, attacker, weapon, (1 + len(self.burst)) * weapon.gear.rate_of_fire if self.burst else 1
            )
        if melee and self.situation.wild_attack and not attacker.under(WILD_ATTACK):
            exposed = Effect(name="Wild Attack", modifiers={"parry": -2}, ends="turn", source=WILD_ATTACK)
            play.log(GAINED, attacker, effect=attach(play, attacker, exposed).name)
        return armed

    def resolve(self, play: Play, armed: Armed, roll: Roll) -> None:
        attacker, skill, weapon = armed
        how = "" if skill == FIGHTING else f"{self.situation.range.title()} range."
        for id, shot in zip([self.target, *self.burst], shots(roll), strict=True):
            target, result = play.get(Savage, id), successes(shot)
            event_type = (
                (HIT, RAISED)[result > 1] if result else FUMBLED if failed_critically(shot) else MISSED
            )
            play.log(
                event_type,
                attacker,
                target,
                rolls=[shot],
                weapon=weapon.name if weapon else "bare hands",
                how=how,
            )
            if result and target.state != "dead":
                request = self.damage_request(armed, raised=result > 1)
                rolls = [play.roll(request)] if request.pool.sides else []
                damage = rolls[0].total if rolls else request.bonus
                take_damage(play, target, damage, armed.piercing, foe=attacker, rolls=rolls)


@dataclass(kw_only=True)
class GroupAttack(TurnCommand):
    """Several attackers in one step: every attack roll, and then each one's damage."""

    code = "savage.group_attack"
    label = "Group attack"

    plan: dict[CharacterId, CharacterId]  # Each attacker's target.
    situation: Situation = field(default_factory=Situation)
    reckon: list[Word] = field(default_factory=list)  # Of gang_up and unarmed_defender, those to work out.
    automatic: bool = False  # Each who can fires a whole burst at his target.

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
            dice = rate_of_fire(attacker) if self.automatic else 1
            found.append(Attack(who=who, target=target, burst=[target] * (dice - 1), situation=situation))
        return found

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not self.plan:
            raise Refused("Give at least one of them a target.")
        for who in self.plan:
            savage_in(play, fight, who, "plan")
        begun = [(attack, attack.begin(play, fight)) for attack in self.attacks(play)]
        rolls = play.roll_all([attack.roll_request(play, armed) for attack, armed in begun])
        for (attack, armed), roll in zip(begun, rolls, strict=True):
            attack.resolve(play, armed, roll)
