"""Breaking things: a door, a lock, a weapon, or someone's bonds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.inventory import fire, use_up
from campaigns.engine.characters import Effect, Item
from campaigns.engine.dice import Modifier, Pool, Roll, RollRequest
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import damage_roll
from campaigns.games.savage.rules.terms import MUSCLE
from campaigns.games.savage.rules.traits import successes
from campaigns.games.savage.rules.wounds import GRAPPLED
from campaigns.games.savage.swade.rules.holds import holds_on
from combat.rules.turns import TurnCommand
from combat.savage.rules.attack_rules import Moment, attack_rules
from combat.savage.rules.attempts import Attempt, weapon_tags
from combat.savage.rules.hold import act
from combat.savage.rules.manoeuvres.places import at_a_place, roll_to_land
from combat.savage.rules.order import savage_in
from combat.savage.rules.situation import Situation
from combat.savage.rules.weapons import SHOOTING, usual_arm
from combat.savage.swade.rules.states import warn_if_bound

HARDNESS = {
    "rope": 4,
    "light door": 8,
    "lock": 8,
    "gun": 9,
    "heavy door": 10,
    "blade": 10,
    "old shield": 10,
    "handcuffs": 12,
    "modern shield": 12,
}

_RULE = "swade-manoeuvres#objects"
SHOT_AT = EventType("savage.thing_shot_at", "attack", "{actor} {how} the {what} with {weapon}.", rule=_RULE)
_SUM = "{damage} damage against Hardness {hardness}."
BROKEN = EventType(
    "savage.thing_broken", "attack", "{actor} breaks the {what}.", _SUM, rule=_RULE, tone="good"
)
UNBROKEN = EventType("savage.thing_holds", "attack", "{actor} fails to break the {what}.", _SUM, rule=_RULE)


def hardness_of(weapon: Item) -> int:
    return HARDNESS["gun" if weapon.gear.attack_skill == SHOOTING and not weapon.gear.bow else "blade"]


def bonds_on(character: Savage) -> Effect | None:
    """The tightest hold on him that is no grappler's."""
    return next((hold for hold in holds_on(character) if hold.source != GRAPPLED), None)


def _tags(attempt: Attempt) -> list[str]:
    return [*weapon_tags(attempt.armed), *attempt.situation.tags, *[MUSCLE] * attempt.armed.damage.strength]


def thing_damage(attempt: Attempt) -> RollRequest:
    """Its dice do not ace, and a raise adds none."""
    armed, tags, situation = attempt.armed, _tags(attempt), attempt.situation
    sides, bonuses = attempt.damage_dice(tags, raised=False)
    bonuses += situation.to_damage(armed.melee)
    return damage_roll(armed.attacker, None, Pool(tuple(sides)), bonuses, tags, situation.ticks)


def damage_thing(play: Play, attempt: Attempt, extra: Sequence[Modifier] = ()) -> tuple[int, list[Roll]]:
    """The total, and its roll if the damage is not a plain number."""
    request = thing_damage(attempt)
    request.modifiers += extra
    rolls = [play.roll(request)] if request.pool.sides else []
    return rolls[0].total if rolls else request.bonus, rolls


@dataclass(kw_only=True)
class Smash(TurnCommand):
    code = "savage.smash"
    label = "Break something"

    who: CharacterId
    what: Name
    hardness: Annotated[int, Meta(ge=1, le=99)]
    frees: CharacterId | None = None  # Whose bonds it is.
    situation: Situation = field(default_factory=Situation)

    def attempt(self, state: State, moment: Moment | None = None) -> Attempt:
        actor = state.get(Savage, self.who)
        situation = replace(at_a_place(self.situation), wild_attack=self.situation.wild_attack)
        return Attempt(
            usual_arm(actor), [], situation, moment=moment or attack_rules(actor).moment(state, actor)
        )

    def to_hit(self, attempt: Attempt) -> RollRequest | None:
        """A blow cannot miss a thing, and nothing misses bonds."""
        return None if attempt.armed.melee or self.frees else attempt.roll_at_a_place(_tags(attempt))

    def run(self, play: Play) -> None:
        if not self.what.strip():
            raise Refused("Say what it is.", "what")
        fight = self.clash(play, self.who, *filter(None, [self.frees]))
        actor = savage_in(play, fight, self.who, "who")
        captive = savage_in(play, fight, self.frees, "frees") if self.frees else None
        bonds = captive and bonds_on(captive)
        if captive and not bonds:
            raise Stale(f"{captive.name} has no bonds to cut.", "frees")
        moment = attack_rules(actor).moment(play, actor)
        act(play, fight, actor, 1 + self.situation.extra_actions)
        if captive is not actor:
            warn_if_bound(play, actor, "Agility")
        attempt = self.attempt(play, moment)
        if not self._strikes(play, attempt):
            return
        damage, rolls = damage_thing(play, attempt)
        breaks = damage >= self.hardness
        told = BROKEN if breaks else UNBROKEN
        play.log(told, actor, captive, rolls=rolls, what=self.what, damage=damage, hardness=self.hardness)
        if captive and breaks:
            end_effects(play, captive, lambda effect: effect is bonds)

    def _strikes(self, play: Play, attempt: Attempt) -> bool:
        """Pay for the attack, and make any roll."""
        armed, request, hits = attempt.armed, self.to_hit(attempt), True
        attempt.rules.pay(play, attempt)
        if request:
            roll = roll_to_land(play, request)
            hits = bool(successes(roll))
            how = "hits" if hits else "misses"
            play.log(SHOT_AT, armed.attacker, rolls=[roll], how=how, what=self.what, weapon=armed.name)
        if armed.weapon and not armed.melee:
            (use_up if armed.used_up else fire)(play, armed.attacker, armed.weapon)
        return hits
