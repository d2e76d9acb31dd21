"""A Deluxe turn: each action makes the next one harder, and a Hold is a contest of Agility."""

from campaigns.characters.rules.effects import end_effects
from campaigns.engine.dice import Roll, RollRequest
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers.terms import SECOND_TURN
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import oppose, opposed_successes, wins_ties
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import rules_of
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.turn_rules import TURN_RULES, Contest, TurnRules

TOO_SLOW = EventType(
    "savage.too_slow", "turn", "{actor} fails to interrupt {target}, and stays on Hold.", rule="savage#hold"
)
DEFENDED = EventType("savage.defend", "attack", "Defending, at +2 Parry: {others}.", rule="savage#defend")


class DeluxeTurns(TurnRules):
    interrupts_with = "Agility"
    defence, defended = 2, DEFENDED

    def extra_actions(self, state: State, fight: SavageFight, character: Savage) -> int:
        if character.id not in rules_of(state).acting(fight) or character.under(HOLD):
            return 0
        return max(0, fight.fighters[character.id].actions - bool(character.switch(SECOND_TURN)))

    def actions_left(self, state: State, fight: SavageFight, id: int) -> int:
        return max(0, 1 - fight.fighters[id].actions)

    def allow(self, play: Play, fight: SavageFight, character: Savage, actions: int | None) -> int:
        return (actions or 1) + bool(character.switch(SECOND_TURN))

    def move(self, fight: SavageFight, character: Savage) -> None:
        """Nothing follows from it."""

    def give_up_actions(self, fight: SavageFight, character: Savage) -> None:
        """They count as one action, like any other."""

    def leave_hold(self, play: Play, fight: SavageFight, character: Savage) -> None:
        end_effects(play, character, lambda effect: effect.ends == "turn")

    def contest(self, play: Play, requests: list[RollRequest]) -> Contest:
        (ours, theirs), won = oppose(play, requests)
        tied = opposed_successes(ours, theirs, not wins_ties(play, theirs.request, ours.request))
        return Contest([ours, theirs], bool(won), bool(tied and not won))

    def lose(
        self, play: Play, fight: SavageFight, team: list[Savage], rival: Savage, rolls: list[Roll]
    ) -> None:
        play.log(TOO_SLOW, team[0], rival, rolls=rolls)


TURN_RULES.add(DELUXE, DeluxeTurns())
