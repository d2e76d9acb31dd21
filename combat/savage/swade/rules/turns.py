"""An Adventure Edition turn: actions are declared first, and a Hold is a race of Athletics."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import require_able, why_no_action
from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.dice_sources import RollsWanted
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import close_rerolls, failed_critically, is_critical
from campaigns.games.savage.swade.rules.manoeuvre_terms import MORE_ACTIONS
from combat.rules.turns import TurnCommand
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import chosen
from combat.savage.rules.turn_rules import TURN_RULES, Contest, TurnRules
from combat.savage.swade.rules.fights import MOST_ACTIONS, SwadeFight, swade_fight
from combat.savage.swade.rules.order import CARDS

DECLARED = EventType(
    "savage.declared",
    "turn",
    "{actions:action}{penalty}: {others}.",
    rule="swade-round#several-actions",
    tone="quiet",
)
DEFENDED = EventType(
    "savage.defend_turn", "attack", "Defending, at +4 Parry: {others}.", rule="swade-round#defend"
)
BEATEN = EventType(
    "savage.acts_after", "turn", "{actor} is too slow, and will act after {target}.", rule="swade-round#hold"
)


def _more_actions(character: Savage) -> int:
    found = character.switch(MORE_ACTIONS)
    return max(0, found.value) if found else 0


def _speed(roll: Roll) -> tuple[int, int]:
    return (0, 0) if failed_critically(roll) else (1, roll.total)


class AdventureTurns(TurnRules):
    interrupts_with = "Athletics"
    defence, defended = 4, DEFENDED

    def extra_actions(self, state: State, fight: SavageFight, character: Savage) -> int:
        return swade_fight(fight).fighters[character.id].declared - 1

    def actions_left(self, state: State, fight: SavageFight, id: int) -> int:
        fighter = swade_fight(fight).fighters[id]
        return max(0, fighter.declared + _more_actions(state.get(Savage, id)) - fighter.actions)

    def allow(self, play: Play, fight: SavageFight, character: Savage, actions: int | None) -> int:
        """To take his first action with a penalty is to declare so many."""
        if actions and actions > MOST_ACTIONS:
            raise Refused(f"A turn has {MOST_ACTIONS} actions at most, so 2 extra ones.", "extra_actions")
        self.move(fight, character)
        fighter = swade_fight(fight).fighters[character.id]
        if actions and actions < fighter.declared:
            play.warn(
                f"{character.name} declared {fighter.declared} actions, and left out some of the penalty."
            )
        elif actions and fighter.in_turn and not fighter.actions:
            fighter.declared = actions
        return fighter.declared + _more_actions(character)

    def move(self, fight: SavageFight, character: Savage) -> None:
        swade_fight(fight).under_way |= not character.unseen

    def give_up_actions(self, fight: SavageFight, character: Savage) -> None:
        if refusal := why_no_action(character):
            raise Refused(refusal)
        fighter = swade_fight(fight).fighters[character.id]
        if fighter.actions:
            fighter.actions = max(fighter.actions, fighter.declared)  # It is too late, and gets a warning.
        else:
            fighter.declared = 1

    def leave_hold(self, play: Play, fight: SavageFight, character: Savage) -> None:
        """It is the turn that he put off, so only one who opened the fight on Hold has it still to begin."""
        swade_fight(fight).fighters[character.id].waits_for = None
        self.move(fight, character)
        try:
            CARDS.begin_unannounced(play, fight, character)
        except RollsWanted:
            if play.foreseeing:  # A free roll comes first, so the odds of his action are not yet known.
                raise RollsWanted([]) from None
            raise

    def is_in_line(self, fight: SavageFight, id: int) -> bool:
        return swade_fight(fight).fighters[id].waits_for is not None

    def contest(self, play: Play, requests: list[RollRequest]) -> Contest:
        """There is no target number. A Critical Failure loses to any other roll."""
        rolls = play.roll_all(requests)
        close_rerolls(rolls[0], rolls[1:])
        ahead, behind = sorted(rolls, key=_speed, reverse=True)
        # An Extra's 1 is checked unless it has lost as it stands.
        if is_critical(play, ahead) or _speed(ahead) == _speed(behind):
            is_critical(play, behind)
        ours, theirs = map(_speed, rolls)
        return Contest(rolls, ours > theirs, ours == theirs)

    def lose(
        self, play: Play, fight: SavageFight, team: list[Savage], rival: Savage, rolls: list[Roll]
    ) -> None:
        for member in team:
            swade_fight(fight).fighters[member.id].waits_for = rival.id
        play.log(BEATEN, team[0], rival, rolls=rolls)


TURN_RULES.add(SWADE, AdventureTurns())


@dataclass(kw_only=True)
class Declare(TurnCommand):
    """Each action of the turn then starts with the penalty for them all."""

    code = "savage.declare"
    label = "Declare actions"

    who: CharacterId
    actions: Annotated[int, Meta(ge=1, le=MOST_ACTIONS)]
    group: bool = False

    def run(self, play: Play) -> None:
        fight = self.fight(play)
        if not isinstance(fight, SwadeFight):
            raise Refused(f"Actions are not declared in {play.game.title}.")
        team = chosen(play, fight, self.who, self.group)
        for character in team:
            fighter = fight.fighters[character.id]
            require_able(character)
            if not fighter.in_turn:
                raise Refused(f"It is not {character.name}'s turn.")
            if fighter.actions and not play.author.referee:
                raise Refused(f"{character.name} has already acted. Actions are declared first.")
            if fighter.actions:
                play.warn(f"{character.name} declared after acting. The earlier rolls stand.")
        if all(fight.fighters[character.id].declared == self.actions for character in team):
            raise Stale("That is already declared.")
        for character in team:
            fight.fighters[character.id].declared = self.actions
        penalty = f", at −{2 * (self.actions - 1)} each" if self.actions > 1 else ""
        play.log(DECLARED, others=team, actions=self.actions, penalty=penalty)
