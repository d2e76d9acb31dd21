"""Pushing a foe back, which may also knock him down."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.conditions import impose
from campaigns.engine.dice import Modifier, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.conditions import PRONE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import oppose, successes, trait_roll
from campaigns.games.savage.swade.rules.states import IS_PRONE
from combat.savage.rules.manoeuvres.pushes import PUSHED, RUN_UP, STOOD_FIRM, Pushing
from combat.savage.rules.odds import success_chance
from combat.savage.swade.rules.states import warn_if_bound

Muscle = Literal["Strength", "Athletics"]
MUSCLES: tuple[Muscle, ...] = ("Strength", "Athletics")
OFF_BALANCE = -2

KEPT_FOOTING = EventType("savage.kept_footing", "attack", "{actor} stays upright.", rule=PUSHED.rule)
LOST_FOOTING = EventType("savage.lost_footing", "attack", "{actor} falls.", rule=PUSHED.rule)


def _shield(character: Savage) -> list[Modifier]:
    shield = character.shield
    return modifiers((shield.name, max(0, shield.gear.parry))) if shield else []


def better_muscle(character: Savage) -> Muscle:
    """The one that is likelier to succeed, and to raise."""

    def worth(trait: Muscle) -> float:
        request = trait_roll(character, trait)
        return float(success_chance(request) + success_chance(request, 1))

    return max(MUSCLES, key=worth)


@dataclass(kw_only=True)
class Push(Pushing):
    code = "savage.shove"

    trait: Muscle = "Strength"

    def requests(self, actor: Savage, target: Savage) -> list[RollRequest]:
        ours = self.own_roll(
            actor, self.trait, target, modifiers(("Run-up", RUN_UP * self.run_up)) + _shield(actor)
        )
        theirs = self.resistance(target, better_muscle(target))
        theirs.modifiers += _shield(target)
        return [ours, theirs]

    def run(self, play: Play) -> None:
        actor, target = self.begin_on(play, self.target)
        warn_if_bound(play, actor, self.trait)
        rolls, won = oppose(play, self.requests(actor, target))
        if not won or self.futile(play):
            play.log(STOOD_FIRM, actor, target, rolls=rolls)
            return
        inches = min(won, 2) * (2 if actor.scale > target.scale else 1)
        play.log(PUSHED, actor, target, rolls=rolls, inches=inches, how="")
        if target.switch(IS_PRONE):
            return
        extra = modifiers(("Pushed with a raise", OFF_BALANCE * (won > 1)))
        footing = play.roll(trait_roll(target, "Athletics", "Footing", extra=extra, ticks=self.ticks))
        play.log(KEPT_FOOTING if successes(footing) else LOST_FOOTING, target, rolls=[footing])
        if not successes(footing):
            impose(play, target, PRONE, ends="fight")
