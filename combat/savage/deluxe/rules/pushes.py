"""Pushing a foe back, bashing him with a shield or knocking him down."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.conditions import impose
from campaigns.engine.dice import Modifier, Pool, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.blows import Blow, with_ticks
from campaigns.games.savage.rules.conditions import PRONE
from campaigns.games.savage.rules.damage import take_damage
from campaigns.games.savage.rules.traits import oppose
from combat.savage.rules.manoeuvres.base import acted_against
from combat.savage.rules.manoeuvres.pushes import PUSHED, RUN_UP, STOOD_FIRM, Pushing

MOST_BASH = 3

FLOORED = EventType(
    "savage.floored", "attack", "{actor} knocks {target} down.", rule=PUSHED.rule, tone="good"
)


@dataclass(kw_only=True)
class Push(Pushing):
    code = "savage.push"

    result: Literal["back", "obstacle", "bash", "prone"] = "back"

    def run(self, play: Play) -> None:
        actor, target = self.begin_on(play, self.target)
        shield = actor.shield if self.result == "bash" else None
        if self.result == "bash" and not shield:
            raise Refused(f"{actor.name} has no shield ready.", "result")
        own = self.own_roll(actor, "Strength", target, modifiers(("Run-up", RUN_UP * self.run_up)))
        rolls, won = oppose(play, [own, self.resistance(target, "Strength")])
        won = 0 if self.futile(play) else won
        inches = min(won, 2)
        if not won or self.result == "prone":
            play.log(FLOORED if won else STOOD_FIRM, actor, target, rolls=rolls)
        else:
            how = f" with {shield.name}" if shield else ", into an obstacle" * (self.result == "obstacle")
            play.log(PUSHED, actor, target, rolls=rolls, inches=inches, how=how)
        acted_against(play, actor, target)
        if not won:
            return
        if self.result == "prone":
            impose(play, target, PRONE, ends="fight")
        elif shield:
            self.hurt(play, actor, target, Modifier(shield.name, max(1, min(shield.gear.parry, MOST_BASH))))
        elif self.result == "obstacle":
            roll = play.roll(RollRequest("Damage", Pool((6,) * inches, aces=True), actor.id))
            blow = with_ticks(Blow(damage=roll.total, foe=actor.id), target, self.ticks)
            take_damage(play, target, blow, [roll])
