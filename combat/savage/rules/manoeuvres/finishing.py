"""Killing someone who cannot resist."""

from copy import deepcopy
from dataclasses import dataclass

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.characters.rules.harm import worsen
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.blows import Blow, defence
from campaigns.games.savage.rules.damage import UNTOUCHED
from campaigns.games.savage.rules.last_breath import cheats_death
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.turns import TurnCommand
from combat.savage.rules.attempts import weapon_tags
from combat.savage.rules.hold import act, extra_actions_due, foe_in
from combat.savage.rules.order import savage_in
from combat.savage.rules.weapons import usual_arm

FINISHED = EventType(
    "savage.finished", "harm", "{actor} kills {target}.", rule="manoeuvres#finishing-move", tone="bad"
)
LEFT_FOR_DEAD = EventType(
    "savage.left_for_dead", "harm", "{actor} leaves {target} for dead.", rule="triggers#cheating-death"
)

# The switches of conditions in which he cannot act, and yet is not helpless.
STILL_RESISTS: Registry[str] = Registry("switch of someone who still resists")


def helpless(character: Savage) -> bool:
    if not character.up:
        return character.state != "dead"
    stopped = {each.name for each in character.in_force("switch", (CANNOT_ACT,))}
    resisting = character.in_force("switch", list(STILL_RESISTS.of(character).values())) if stopped else []
    return bool(stopped - {each.name for each in resisting})


@dataclass(kw_only=True)
class Finish(TurnCommand):
    code = "savage.finish"
    label = "Finishing move"

    who: CharacterId
    target: CharacterId

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        actor = savage_in(play, fight, self.who, "who")
        victim = foe_in(play, fight, actor, self.target)
        if not (victim.npc or play.author.referee):
            raise NotAllowed("Only the referee can finish off a player character.")
        if not helpless(victim):
            raise Refused(f"{victim.name} is not helpless.", "target")
        act(play, fight, actor, 1 + extra_actions_due(play, actor))
        met = defence(victim, Blow(damage=0, foe=actor.id, at="gap", tags=weapon_tags(usual_arm(actor))))
        if met.harmless or met.unwoundable:
            play.log(UNTOUCHED, actor, victim)
            return
        before = deepcopy(victim)
        if cheats_death(play, victim):
            worsen(play, victim, "down")
            play.log(LEFT_FOR_DEAD, actor, victim)
        else:
            worsen(play, victim, "dead")
            play.log(FINISHED, actor, victim)
        play.game.settle(play, victim, before)
