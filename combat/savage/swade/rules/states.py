"""The states in a fight: what a turn's beginning and its end do to them, and what they rule out."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.effects import begin_turn_of, end_turn_of
from campaigns.engine.errors import Stale
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, PRONE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.states import IS_BOUND, IS_PRONE, IS_STUNNED
from campaigns.games.savage.swade.rules.stuns import roll_to_come_round
from combat.rules.turns import TurnCommand
from combat.savage.rules.moments import (
    AFTER_ATTACK,
    FREE_ROLLS,
    TURN_BEGINS,
    TURN_ENDS,
    Attacked,
    Stage,
    Step,
)
from combat.savage.rules.order import savage_in

PHYSICAL = ("Agility", "Strength")

TURN_BEGINS.add("states", lambda play, fight, who: begin_turn_of(who), SWADE)
FREE_ROLLS.add(
    "stunned",
    Step(
        Stage.STUNNED,
        lambda play, fight, who: roll_to_come_round(play, who),
        lambda who: who.switch(IS_STUNNED),
    ),
    SWADE,
)
TURN_ENDS.add("states", Step(Stage.STATES, lambda play, fight, who: end_turn_of(play, who)), SWADE)


def warn_if_bound(play: Play, character: Savage, trait: str) -> None:
    """As with acting while Shaken, the referee has the last word."""
    if character.skill_list.attribute(trait) in PHYSICAL and (bound := character.switch(IS_BOUND)):
        play.warn(f"{character.name} is {bound.name}, and can do nothing physical but try to escape.")


def _attacked(play: Play, attack: Attacked) -> None:
    if attack.attacker.effects:
        warn_if_bound(play, attack.attacker, "Agility")


AFTER_ATTACK.add("bound", _attacked, SWADE)


@dataclass(kw_only=True)
class DropProne(TurnCommand):
    """It is no action."""

    code = "savage.drop_prone"
    label = "Drop prone"

    who: CharacterId

    def run(self, play: Play) -> None:
        character = savage_in(play, self.fight(play), self.who, "who")
        require_able(character, to="move")
        if character.switch(IS_PRONE):
            raise Stale(f"{character.name} is already Prone.")
        if stopped := character.switch(CANNOT_MOVE):
            play.warn(f"{character.name} moved while {stopped.name}.")
        impose(play, character, PRONE)
