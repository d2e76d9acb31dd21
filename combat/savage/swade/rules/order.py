"""The Adventure Edition's round: the fallen have cards, a card can be changed, and a turn has an end."""

from campaigns.characters.rules.effects import attach, end_effects
from campaigns.characters.rules.prompts import lapse_prompts
from campaigns.engine.characters import Character
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.games.savage.swade.rules.powers.lingering import suffer_lingering
from combat.rules.fights import FIGHT_RULES, Opening
from combat.rules.turns import begin_turn
from combat.savage.rules.deck import face
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.hold import RAN, come_off_hold
from combat.savage.rules.leaders import leads
from combat.savage.rules.moments import FREE_ROLLS, TURN_ENDS, Stage, Step
from combat.savage.rules.order import RECOVERED, STILL_SHAKEN, ActionCards, lapse, recovery_roll
from combat.savage.swade.rules.draws import CALCULATING, calculate, draw_cards, hesitates
from combat.savage.swade.rules.fights import SwadeFight, swade_fight
from combat.savage.swade.rules.free_rolls import forget_recoveries, roll_or_wait


class AdventureCards(ActionCards):
    fight_type = SwadeFight

    def gets_card(self, character: Savage) -> bool:
        return character.state != "dead"

    def draw(self, play: Play, fight: SavageFight, character: Savage) -> list[str]:
        return draw_cards(play, fight, character)

    def take_card(self, play: Play, fight: SavageFight, character: Savage, card: str) -> None:
        super().take_card(play, fight, character, card)
        calculate(play, character, card)

    def set_by(self, fight: SavageFight, hand: list[Savage], cards: list[str]) -> str:
        held = cards if cards and not hesitates(hand[0]) else []
        for character in hand:
            swade_fight(fight).fighters[character.id].other_cards = list(held)
        return f"Also drawn: {', '.join(map(face, held))}." if held else super().set_by(fight, hand, cards)

    def may_give_card(self, fight: SavageFight, giver: Savage, ally: Savage) -> bool:
        return leads(fight, giver, ally)

    def card_changed(self, play: Play, fight: SavageFight) -> None:
        """Until anyone acts, the first turn goes to whoever is now first."""
        fight = swade_fight(fight)
        team = play.many(Savage, self.acting(fight))
        if not team or fight.under_way or fight.paused or any(fight.fighters[c.id].actions for c in team):
            return
        ahead = fight.members[: min(fight.members.index(member.id) for member in team)]
        if first := next((c for c in play.many(Character, ahead) if self.takes_turn(fight, c)), None):
            for member in team:
                self._put_back(play, fight, member)
            lapse_prompts(play)
            begin_turn(play, fight, first)

    def _put_back(self, play: Play, fight: SwadeFight, character: Savage) -> None:
        """What lapsed as his turn began lasts until it really comes, unless he has it afresh."""
        fighter = fight.fighters[character.id]
        fighter.done, fighter.put_back = False, play.new_id()
        afresh = {
            (effect.name, effect.source) for effect in character.effects.values() if effect.ends == "turn"
        }
        for effect in fighter.lapsed:
            if (effect.name, effect.source) not in afresh:
                attach(play, character, effect)
        fighter.lapsed = []
        forget_recoveries(play, fight, character)

    def rank(self, fight: SavageFight, id: int) -> int:
        return -swade_fight(fight).fighters[id].head_start or super().rank(fight, id)

    def has_place(self, fight: SavageFight, id: int) -> bool:
        return super().has_place(fight, id) or bool(swade_fight(fight).fighters[id].head_start)

    def takes_turn(self, fight: SavageFight, character: Character) -> bool:
        """Play stops for a fallen Wild Card. A fallen Extra is passed over."""
        fighter = swade_fight(fight).fighters[character.id]
        if fighter.done or not self.has_place(fight, character.id):
            return False
        if not fighter.card:
            return isinstance(character, Savage) and character.under(HOLD)
        return character.up or (character.state != "dead" and not self.groups(character))

    def pass_over(self, play: Play, fight: SavageFight, character: Character) -> bool:
        """A fallen Extra's turn begins and ends unannounced, unless its free rolls get him up."""
        fighter = fight.fighters[character.id]
        if character.state == "dead" or fighter.done or not fighter.card:
            return False
        extra = play.get(Savage, character.id)
        self.begin_unannounced(play, fight, extra)
        if not extra.up:
            self._end(play, swade_fight(fight), extra)
        return extra.up

    def before_turn(self, play: Play, fight: SavageFight, character: Character) -> None:
        """Nothing lapses as he takes a turn that he has been Holding, though he opened the fight so."""
        fight = swade_fight(fight)
        fighter = fight.fighters[character.id]
        if not character.effects or ((fighter.in_turn or fighter.head_start) and not fighter.put_back):
            return
        due = [e for e in character.effects.values() if e.ends == "turn" and e.id > fighter.put_back]
        fighter.lapsed = [] if fight.under_way else due
        end_effects(play, character, due.__contains__)

    def begin_turn(self, play: Play, fight: SavageFight, character: Character) -> None:
        fighter = swade_fight(fight).fighters[character.id]
        if not fighter.in_turn:
            if fighter.head_start:
                lapse(character, HOLD)
            fighter.in_turn, fighter.declared, fighter.this_turn = True, 1, {}
            super().begin_turn(play, fight, character)
        elif fighter.put_back:
            self._catch_up(play, fight, play.get(Savage, character.id), fighter.put_back)
            fighter.put_back = 0

    def _catch_up(self, play: Play, fight: SavageFight, character: Savage, since: int) -> None:
        """What befell him while his turn was put back counts as having come before it."""
        for effect in character.effects.values():
            if effect.ends == "next turn" and effect.id > since:
                effect.ends = "this turn"
        suffer_lingering(play, character)
        self.make_free_rolls(play, fight, character)

    def make_free_rolls(self, play: Play, fight: SavageFight, character: Savage) -> None:
        roll_or_wait(play, swade_fight(fight), character)

    def begin_unannounced(self, play: Play, fight: SavageFight, character: Savage) -> None:
        """Begin his turn if that has still to happen, whoever's it is."""
        self.before_turn(play, fight, character)
        self.begin_turn(play, fight, character)

    def end_turns(self, play: Play, fight: SavageFight) -> None:
        """The present turn ends, and so does that of anyone who has meanwhile used or lost his Hold."""
        fight = swade_fight(fight)
        if not fight.under_way:
            fight.under_way = any(not c.unseen for c in play.many(Character, self.acting(fight)))
        self._end_finished(play, fight)

    def _end_finished(self, play: Play, fight: SwadeFight) -> None:
        for id in [id for id, fighter in fight.fighters.items() if fighter.in_turn and not fighter.put_back]:
            character = play.get(Savage, id)
            interrupted = character.up and any(id in team for team in fight.paused)
            if not (interrupted or character.under(HOLD)):
                self._end(play, fight, character)

    def _end(self, play: Play, fight: SwadeFight, character: Savage) -> None:
        for step in TURN_ENDS.of(play.game).values():
            if character.state != "dead":
                step.run(play, fight, character)
        lapse(character, RAN)
        fighter = fight.fighters[character.id]
        fighter.in_turn, fighter.declared, fighter.this_turn, fighter.waits_for = False, 1, {}, None
        fighter.lapsed = []

    def next_in_line(self, state: State, fight: SavageFight) -> list[Character]:
        """The first who failed to interrupt a turn that is now over, with his group."""
        fighters = swade_fight(fight).fighters
        ids = [id for id, fighter in fighters.items() if fighter.waits_for]
        if not ids:
            return []
        broken_off = [id for team in fight.paused for id in team if id in fighters]
        paused = {c.id for c in state.many(Character, broken_off) if c.up}
        due = [c for c in state.many(Savage, ids) if c.under(HOLD) and fighters[c.id].waits_for not in paused]
        hands = [fighters[c.id].group or c.id for c in due]
        return [c for c, hand in zip(due, hands, strict=True) if hand == hands[0]]

    def step_in(self, play: Play, fight: SavageFight, team: list[Character]) -> None:
        come_off_hold(play, fight, play.many(Savage, [member.id for member in team]))

    def end_round(self, play: Play, fight: SavageFight) -> None:
        super().end_round(play, fight)
        fight = swade_fight(fight)
        fight.under_way, fight.jokers_paid = False, []
        for character in play.many(Savage, fight.members):
            fighter = fight.fighters[character.id]
            fighter.this_round, fighter.other_cards, fighter.spare_cards = {}, [], []
            fighter.head_start = fighter.put_back = 0
            if character.effects and not character.under(HOLD):
                lapse(character, CALCULATING)

    def begin_round(self, play: Play, fight: SavageFight, opening: Opening) -> None:
        self._end_finished(play, swade_fight(fight))  # Someone may have lost his Hold as the clock moved.
        super().begin_round(play, fight, opening)


CARDS = AdventureCards()
FIGHT_RULES.add(SWADE, CARDS)


def _recover(play: Play, fight: SavageFight, character: Savage) -> None:
    if roll := recovery_roll(play, character):
        play.log(STILL_SHAKEN if character.shaken else RECOVERED, character, rolls=[roll], but="")


FREE_ROLLS.add("shaken", Step(Stage.SHAKEN, _recover, lambda who: who.shaken), SWADE)
