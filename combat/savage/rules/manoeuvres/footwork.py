"""Running, and getting up."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.conditions import condition_on
from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import add
from campaigns.games.savage.rules.attack_terms import RUNNING
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, PRONE
from campaigns.games.savage.rules.moving import inches_run, running_roll
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import Fight, rules_of
from combat.rules.turns import TurnCommand
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.hold import DEFENDING, RAN, come_off_hold
from combat.savage.rules.order import savage_in
from combat.savage.rules.turn_rules import TURN_RULES

RUNNING_PENALTY = -2

RAN_ON = EventType(
    "savage.ran",
    "attack",
    "{actor} runs, at −2 to this turn's actions.",
    "Up to {inches}″, with Pace {pace}.",
    rule="manoeuvres#running",
)
STOOD = EventType(
    "savage.stood", "attack", "{actor} stands up, for 2″ of Pace.", rule="manoeuvres#standing-up"
)


def _move(play: Play, fight: Fight, who: int) -> Savage:
    """Moving is part of his turn, but is not one of the actions that make the next one harder."""
    mover = savage_in(play, fight, who, "who")
    require_able(mover, to="move")
    if mover.under(HOLD):
        come_off_hold(play, fight, [mover])
    elif mover.id not in rules_of(play).acting(fight):
        play.warn(f"{mover.name} moved out of turn.")
    if stopped := mover.switch(CANNOT_MOVE):
        play.warn(f"{mover.name} moved while {stopped.name}.")
    TURN_RULES.for_game(mover).move(savage_fight(fight), mover)
    return mover


@dataclass(kw_only=True)
class Run(TurnCommand):
    code = "savage.run"
    label = "Run"

    who: CharacterId

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        runner = _move(play, fight, self.who)
        if runner.under(RAN):
            raise Stale(f"{runner.name} has already run this turn.")
        if runner.under(DEFENDING):
            play.warn(f"{runner.name} ran while Defending.")
        elif fight.fighters[runner.id].actions:
            play.warn(f"{runner.name} ran after acting. The −2 was not on those earlier rolls.")
        roll = play.roll(running_roll(runner))
        # The effect's name is the label by which an ability knows this penalty.
        attach(
            play, runner, Effect(name=RUNNING, rules=[add(RUNNING_PENALTY, ACTION)], ends="turn", source=RAN)
        )
        play.log(RAN_ON, runner, rolls=[roll], inches=runner.pace + inches_run(roll), pace=runner.pace)


@dataclass(kw_only=True)
class StandUp(TurnCommand):
    code = "savage.stand_up"
    label = "Stand up"

    who: CharacterId

    def run(self, play: Play) -> None:
        mover = _move(play, self.fight(play), self.who)
        if (prone := condition_on(mover, PRONE)) is None:
            raise Stale(f"{mover.name} is not Prone.")
        del mover.effects[prone.id]
        play.log(STOOD, mover)
