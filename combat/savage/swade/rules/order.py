"""The Adventure Edition's round: the fallen have cards, a turn has an end, and actions are declared."""

from campaigns.characters.rules.effects import end_effects
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from combat.rules.fights import FIGHT_RULES
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import RAN
from combat.savage.rules.moments import FREE_ROLLS, TURN_ENDS, Stage, Step
from combat.savage.rules.order import RECOVERED, STILL_SHAKEN, ActionCards, lapse, recovery_roll
from combat.savage.swade.rules.fights import MOST_ACTIONS, SwadeFight, swade_fight


class AdventureCards(ActionCards):
    fight_type = SwadeFight

    def gets_card(self, character: Savage) -> bool:
        return character.state != "dead"

    def takes_turn(self, fight: SavageFight, character: Character) -> bool:
        """Play stops for a fallen Wild Card. A fallen Extra is passed over."""
        if fight.fighters[character.id].done or not self.has_place(fight, character.id):
            return False
        return character.up or (character.state != "dead" and not self.groups(character))

    def pass_over(self, play: Play, fight: SavageFight, character: Character) -> bool:
        """His turn begins and ends unannounced, unless its free rolls get him up."""
        if character.state == "dead" or fight.fighters[character.id].done:
            return False
        extra = play.get(Savage, character.id)
        self._begin_once(play, fight, extra)
        if not extra.up:
            self._end(play, swade_fight(fight), extra)
        return extra.up

    def has_begun(self, fight: SavageFight, id: int) -> bool:
        return swade_fight(fight).fighters[id].in_turn

    def begin_turn(self, play: Play, fight: SavageFight, character: Character) -> None:
        fighter = swade_fight(fight).fighters[character.id]
        if not fighter.in_turn:
            fighter.in_turn, fighter.declared, fighter.this_turn = True, 1, {}
            super().begin_turn(play, fight, character)

    def leave_hold(self, play: Play, fight: SavageFight, character: Savage) -> None:
        """Only an ambusher's turn has yet to begin."""
        self._begin_once(play, fight, character)

    def _begin_once(self, play: Play, fight: SavageFight, character: Savage) -> None:
        if not self.has_begun(fight, character.id):
            end_effects(play, character, lambda effect: effect.ends == "turn")
            self.begin_turn(play, fight, character)

    def end_turns(self, play: Play, fight: SavageFight) -> None:
        """The present turn ends, and so does that of anyone who has meanwhile used or lost his Hold."""
        fight = swade_fight(fight)
        for id in [id for id, fighter in fight.fighters.items() if fighter.in_turn]:
            if self.has_place(fight, id) and not fight.fighters[id].done:
                continue  # It was put back, and is still to come.
            character = play.get(Savage, id)
            waiting = character.up and any(id in team for team in fight.paused)
            if not (waiting or character.under(HOLD)):
                self._end(play, fight, character)

    def _end(self, play: Play, fight: SwadeFight, character: Savage) -> None:
        for step in TURN_ENDS.of(play.game).values():
            if character.state != "dead":
                step.run(play, fight, character)
        lapse(character, RAN)
        fighter = fight.fighters[character.id]
        fighter.in_turn, fighter.declared, fighter.this_turn = False, 1, {}

    def end_round(self, play: Play, fight: SavageFight) -> None:
        super().end_round(play, fight)
        for fighter in swade_fight(fight).fighters.values():
            fighter.this_round, fighter.other_cards = {}, []

    def extra_actions(self, fight: SavageFight, character: Savage) -> int:
        return swade_fight(fight).fighters[character.id].declared - 1

    def allowance(self, play: Play, fight: SavageFight, character: Savage, actions: int) -> int:
        """To take his first action with a penalty is to declare so many."""
        if actions > MOST_ACTIONS:
            raise Refused(f"A turn has {MOST_ACTIONS} actions at most, so 2 extra ones.", "extra_actions")
        fighter = swade_fight(fight).fighters[character.id]
        if fighter.in_turn and not fighter.actions:
            fighter.declared = max(fighter.declared, actions)
        return fighter.declared


FIGHT_RULES.add(SWADE, AdventureCards())


def _recover(play: Play, fight: SavageFight, character: Savage) -> None:
    if roll := recovery_roll(play, character):
        play.log(STILL_SHAKEN if character.shaken else RECOVERED, character, rolls=[roll], but="")


FREE_ROLLS.add("shaken", Step(Stage.SHAKEN, _recover), SWADE)
