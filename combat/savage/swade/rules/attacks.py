"""The Adventure Edition's own part in an attack."""

from dataclasses import replace

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.conditions import impose
from campaigns.engine.dice import Modifier, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules import attack_terms as terms
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fight_terms import MULTI_ACTION
from campaigns.games.savage.rules.sheet import COUNTS_AS_ARMED, Savage
from campaigns.games.savage.rules.terms import MUSCLE
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.games.savage.statblocks.block import SIDES
from campaigns.games.savage.swade.rules import attack_terms as own
from campaigns.games.savage.swade.rules.states import IS_VULNERABLE, VULNERABLE
from combat.rules.fights import Fight
from combat.savage.rules.attack_rules import ATTACK_RULES, AttackRules, Moment, Ready
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.styles import Style, rate_of_fire
from combat.savage.rules.weapons import SHOOTING, Armed, for_melee, melee_weapons
from combat.savage.swade.rules import aiming, hands, limits
from combat.savage.swade.rules.bystanders import go_wide
from combat.savage.swade.rules.fights import LIMITED_ACTION, Limit, SwadeFight, take_limited
from combat.savage.swade.rules.riders import hold_to_riding
from combat.savage.swade.rules.styles import STYLES, several_dice

SCOPE = 2
WILD = Limit("wild attack", "turn")
FASTER_FIRE = Limit("faster fire", "turn")


class AdventureAttacks(AttackRules):
    styles = STYLES
    attackers_switches = (own.RETRIES, own.UNARMED_STEPS)
    defenders_switches = (own.FOILS, terms.DODGES)
    uncertain_tags = (own.AWARE, own.MOBILE, own.EXPOSED, own.GUARDED, own.TWO_HANDED, MUSCLE, *limits.LIMITS)

    def several_dice(self, armed: Armed) -> Style:
        return several_dice(armed)

    def is_spent(self, state: State, attacker: Savage, style: Style) -> bool:
        return style.limited and bool(LIMITED_ACTION.used(state, attacker))

    def has_off_hand(self, attacker: Savage) -> bool:
        return bool(attacker.second_weapon) or hands.both_fists(attacker)

    def pairs_freely(self, both: list[Armed], state: State | None) -> bool:
        return hands.pair_freely(both) and not (state and hands.PAIRED.used(state, both[0].attacker))

    def hands_penalty(self, both: list[Armed], extra_actions: int) -> list[Modifier]:
        """If he has declared more actions than one, these are two of them."""
        return [] if extra_actions or hands.pair_freely(both) else [Modifier(MULTI_ACTION, -2)]

    def take_turn(self, play: Play, fight: Fight, attacker: Savage, ready: Ready, extra_actions: int) -> None:
        require_able(attacker)
        hands.take_turn(play, fight, ready(), extra_actions)

    def moment(self, state: State, attacker: Savage, free: bool = False) -> Moment:
        moment, fight = Moment(first_action=not free), state.find(SwadeFight, state.world.fight)
        if attacker.abilities or attacker.effects:
            moment.unused = limits.unused_tags(state, attacker)
            moment.wild = not free and bool(attacker.switch(own.ALWAYS_WILD))
        if fight is None or (fighter := fight.fighters.get(attacker.id)) is None:
            return moment
        if fight.round <= 1:
            moment.surprised = [id for id, each in fight.fighters.items() if each.surprised]
        if not free:
            moment.first_action = not fighter.actions or attacker.under(HOLD)
            moment.aimed_at = aiming.aimed_at(attacker) if moment.first_action else None
            moment.wild |= fighter.in_turn and bool(WILD.used(state, attacker))
        return moment

    def spent_ticks(self, state: State, character: Savage) -> list[int]:
        return limits.spent_ticks(state, character)

    def settle(self, attempt: Attempt) -> None:
        armed, situation = attempt.armed, attempt.situation
        if situation.drop and situation.unarmed_defender:
            attempt.situation = situation = replace(situation, unarmed_defender=False)
        if armed.melee:
            if attempt.moment.wild:
                attempt.situation = situation = replace(situation, wild_attack=True)
            if situation.desperate and situation.wild_attack:
                raise Refused("A Wild Attack cannot be a Desperate Attack too.", "desperate")
            return
        if situation.bipod and attempt.style.label == terms.RECOIL:
            attempt.style = replace(attempt.style, to_hit=0)
        if situation.range == "extreme":
            if armed.skill != SHOOTING or armed.damage.spread:
                raise Refused("Neither a throw nor a shotgun reaches Extreme range.", "range")
            marks: list[Savage | None] = [*attempt.targets] or [None]
            if not all(aiming.has_aim(attempt, mark) for mark in marks):
                raise Refused("Extreme range needs Aim, at that target.", "range")

    def tags(self, attempt: Attempt, target: Savage) -> list[str]:
        drop, weapon = attempt.situation.drop, attempt.armed.weapon
        exposed = drop or target.switch(IS_VULNERABLE)
        so = {
            own.AWARE: not drop and target.up and target.id not in attempt.moment.surprised,
            own.MOBILE: not target.switch(CANNOT_MOVE),
            own.EXPOSED: exposed,
            own.GUARDED: not exposed,
            MUSCLE: attempt.armed.damage.strength,
            own.TWO_HANDED: weapon and attempt.armed.two_handed,
        }
        return [tag for tag, true in so.items() if true]

    def unused_tags(self, attempt: Attempt) -> list[str]:
        other_kind = own.FIRST_SHOT if attempt.armed.melee else own.FIRST_BLOW
        return [tag for tag in attempt.moment.unused if tag != other_kind]

    def modifiers(self, attempt: Attempt, target: Savage | None, tags: list[str]) -> list[Modifier]:
        armed, situation = attempt.armed, attempt.situation
        if armed.melee:
            found = _two_weapons(armed.attacker, target) if target else []
        else:
            found = modifiers(("Scope", SCOPE * (situation.scope and situation.range == "extreme")))
        theirs = target.scale if target and not situation.part_scale else 0
        if target and (scale := theirs - armed.attacker.scale):
            found.append(Modifier(aiming.SCALE, scale, target.id if theirs else armed.attacker.id))
        return found

    def adjust(self, attempt: Attempt, target: Savage | None, tags: list[str], request: RollRequest) -> None:
        if not attempt.armed.melee:
            request.modifiers += aiming.steadying(attempt, target, tags, request)
        elif attempt.armed.attacker.switch(own.MOUNTED):
            hold_to_riding(attempt.armed.attacker, request)

    def natural_dice(self, attempt: Attempt, sides: list[int], tags: list[str]) -> list[int]:
        rules = attempt.armed.attacker.in_force("switch", (own.UNARMED_STEPS,), tags, attempt.situation.ticks)
        if (steps := sum([each.value for each in rules])) <= 0:
            return sides
        own_die, *others = sorted(sides, reverse=True) or [0]
        larger = [die for die in SIDES if die > own_die]
        return [larger[min(steps, len(larger)) - 1] if larger else own_die, *others]

    def pay(self, play: Play, attempt: Attempt) -> None:
        armed, situation, attacker = attempt.armed, attempt.situation, attempt.armed.attacker
        limits.require_unspent(play, attempt)
        if attempt.style.limited:
            take_limited(play, attacker)
        if armed.melee:
            if situation.wild_attack and not (WILD.used(play, attacker) and attacker.switch(IS_VULNERABLE)):
                WILD.use(play, attacker)
                impose(play, attacker, VULNERABLE)
            return
        if attempt.moment.aimed_at is not None:
            aiming.lose_aim(play, attacker)
        if (situation.in_melee or situation.engaged) and armed.two_handed:
            play.warn(f"{attacker.name} fired a two-handed weapon while in melee.")
        if situation.engaged and not situation.in_melee:
            impose(play, attacker, VULNERABLE)
        if len(attempt.targets) > rate_of_fire(armed) and (faster := attacker.switch(own.FIRES_FASTER)):
            if FASTER_FIRE.used(play, attacker) >= max(1, faster.value):
                raise Refused(f"{attacker.name} cannot fire above the Rate of Fire again this turn.", "burst")
            FASTER_FIRE.use(play, attacker)

    def may_reconsider(self, attempt: Attempt) -> bool:
        return bool(attempt.situation.ticks) and limits.may_be_thrown_again(attempt)

    def reconsider(self, play: Play, attempt: Attempt, roll: Roll) -> Roll:
        return limits.throw_again(play, attempt, roll) if attempt.situation.ticks else roll

    def use_up(self, play: Play, attempt: Attempt, tags: list[str]) -> None:
        limits.use_up(play, attempt, tags)

    def after_miss(self, play: Play, attempt: Attempt, target: Savage, roll: Roll) -> None:
        if attempt.situation.bystanders:
            go_wide(play, attempt, target, roll)


def _two_weapons(attacker: Savage, target: Savage) -> list[Modifier]:
    """For a melee weapon in each hand, against one at most and no shield.

    Claws take it back in a term of their own, since a player may not know of them.
    """
    if not (for_melee(attacker.second_weapon) and for_melee(attacker.weapon)) or target.shield:
        return []
    theirs = melee_weapons(target)
    held = [weapon for weapon in theirs if not weapon.gear.natural]
    if held[1:]:
        return []
    clawed = held != theirs or (not held and target.switch(COUNTS_AS_ARMED))
    return [Modifier("Two weapons", 1), *([Modifier("Natural weapons", -1, target.id)] if clawed else [])]


ATTACK_RULES.add(SWADE, AdventureAttacks())
