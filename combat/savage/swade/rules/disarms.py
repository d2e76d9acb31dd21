"""The Adventure Edition's Disarm: a Called Shot at the weapon, or at the arm or the hand that holds it."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.inventory import put
from campaigns.engine.characters import Item
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import AFTER_HARM, Blow
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from combat.savage.rules.attack import FOLLOW_THROUGH, Attack, deliver
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.hits import carry_out
from combat.savage.rules.manoeuvres.base import intangible
from combat.savage.rules.manoeuvres.disarms import DISARMED, Disarming, droppable, hold_on
from combat.savage.rules.situation import HELD_THINGS, CalledShot
from combat.savage.swade.rules.objects import damage_thing, hardness_of

# By the tag of the blow: what it does to his Strength roll.
GRIPS = {"disarming arm": Modifier("Hit in the arm", -2), "disarming hand": Modifier("Hit in the hand", -4)}

JARRED = EventType(
    "savage.weapon_struck",
    "attack",
    "The blow lands on {target}'s weapon{fate}: {item}.",
    rule=DISARMED.rule,
    about="target",
)


def as_a_mark(weapon: Item) -> CalledShot:
    """Whatever fits on a belt is as small as a pistol."""
    return "pistol" if weapon.gear.concealment <= 0 else "sword"


@dataclass(kw_only=True)
class Disarm(Disarming):
    code = "savage.strike_weapon"

    at: Literal["weapon", "arm", "hand"] = "weapon"

    def called_shot(self, weapon: Item) -> CalledShot:
        return as_a_mark(weapon) if self.at == "weapon" else self.at

    def run(self, play: Play) -> None:
        begun = self.begin(play)
        if begun.attempts[0].armed.melee:
            deliver(play, [begun])
        else:  # Nobody strikes first at a shot, and this attempt still has his Aim.
            _land(play, begun.attempts[0])


def _follow_through(play: Play, attack: Attack) -> None:
    _land(play, attack.attempts(play)[0])


def _land(play: Play, attempt: Attempt) -> None:
    actor, (holder,), situation = attempt.armed.attacker, attempt.targets, attempt.situation
    if situation.called_shot not in HELD_THINGS:
        attempt.more_tags.append(f"disarming {situation.called_shot}")
        carry_out(play, [attempt])
        return
    weapon, futile = droppable(holder), intangible(holder, actor, attempt.tags(holder), situation.ticks)
    (made,) = carry_out(play, [attempt])
    if futile or not (weapon and any(made.results)):
        return
    blow = attempt.blow(holder, through=not successes(made.rolls[0]))
    damage, rolls = damage_thing(play, attempt, modifiers(("Obstacle", min(0, blow.piercing - blow.cover))))
    breaks = damage >= hardness_of(weapon)
    play.log(JARRED, actor, holder, rolls=rolls, item=weapon.name, fate=", and breaks it" * breaks)
    if breaks:
        weapon.broken = True
        put(play, holder, weapon, "carried")
    else:
        grip = trait_roll(holder, "Strength", "Grip", ticks=situation.ticks, against=damage)
        hold_on(play, actor, holder, weapon, grip)


def _loosen_grip(play: Play, victim: Savage, blow: Blow, wounds: int) -> None:
    """It follows any Soak, since a blow that is wholly Soaked neither Shakes nor wounds."""
    for tag, penalty in GRIPS.items():
        if tag in blow.tags and (weapon := droppable(victim)):
            grip = trait_roll(victim, "Strength", "Grip", extra=[penalty])
            hold_on(play, play.find(Savage, blow.foe), victim, weapon, grip)


FOLLOW_THROUGH.add("disarm", _follow_through, SWADE)
AFTER_HARM.add("disarm", _loosen_grip, SWADE)
