"""Innocent Bystanders: where a shot that goes wide ends up."""

from dataclasses import replace

from campaigns.engine.dice import Roll
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import strike
from combat.savage.rules.attack_rules import Moment
from combat.savage.rules.attempts import Attempt
from combat.savage.rules.situation import Situation

WENT_WIDE = EventType(
    "savage.bystander_hit",
    "attack",
    "{actor}'s shot goes wide, and hits {target}.",
    rule="swade-attacks#innocent-bystanders",
    tone="bad",
)


def go_wide(play: Play, attempt: Attempt, target: Savage, roll: Roll) -> None:
    """For one die that missed. Of a bare total that was typed, the skill die showed no more than that."""
    armed, situation = attempt.armed, attempt.situation
    shown = roll.faces.values[0] if roll.faces.dice else roll.natural
    if armed.melee or shown > (2 if attempt.shot or attempt.targets[1:] else 1):
        return
    near = play.many(Savage, dict.fromkeys(situation.bystanders))
    if not (near := [each for each in near if each.state != "dead" and each not in (target, armed.attacker)]):
        return
    victim = near[play.pick("Bystander", len(near)) if near[1:] else 0]
    play.log(WENT_WIDE, armed.attacker, victim)
    plain = Situation(range=situation.range, aim=True, ticks=situation.ticks)
    stray = replace(attempt, targets=[victim], situation=plain, moment=Moment())
    strike(play, victim, stray.damage_request(victim, raised=False), stray.blow(victim), plain.ticks)
