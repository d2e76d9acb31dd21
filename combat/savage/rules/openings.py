"""What abilities do as a fight opens: sensing an ambush, and a battle plan's spare cards."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.fight_terms import PLANS_BATTLE, SENSES_DANGER
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, successes, trait_roll
from combat.rules.fights import Draw, running_fight
from combat.savage.rules.deck import CARD_ORDER, face, top_card
from combat.savage.rules.fights import MOST_SPARE_CARDS, SavageFight, savage_fight
from combat.savage.rules.moments import ROUND_BEGINS
from combat.savage.rules.order import REAL_CARDS, Redraw, savage_in

BATTLE = "Knowledge (Battle)"

_SURPRISE, _PLANS = "triggers#sensing-an-ambush", "triggers#spare-cards"
SENSED = EventType(
    "savage.sensed", "turn", "{actor} feels it coming, and is not surprised.", rule=_SURPRISE, tone="good"
)
UNWARNED = EventType("savage.not_sensed", "turn", "{actor} has no warning.", rule=_SURPRISE, tone="quiet")
PLANNED = EventType("savage.planned", "turn", "{actor} plans the battle: {outcome}.", "{cards}", rule=_PLANS)
CARD_GIVEN = EventType("savage.card_given", "turn", "{actor} gives {target} a card.", rule=_PLANS)


def _sense_danger(play: Play, fight: SavageFight, fighters: list[Savage]) -> None:
    for character in fighters:
        fighter = fight.fighters[character.id]
        if fighter.surprised and (sense := character.switch(SENSES_DANGER)):
            roll = play.roll(trait_roll(character, "Notice", extra=[sense.modifier()] if sense.value else []))
            fighter.surprised = not successes(roll)
            unwarned = fighter.surprised
            play.log(
                UNWARNED if unwarned else SENSED, character, rolls=[roll], secret=unwarned and character.npc
            )


def _plan(play: Play, fight: SavageFight, planner: Savage) -> None:
    skill = next((name for name in planner.skills if name.casefold() in (BATTLE.lower(), "battle")), BATTLE)
    roll = play.roll(trait_roll(planner, skill))
    count, cards = min(successes(roll), MOST_SPARE_CARDS), ""
    if count and play.setting(REAL_CARDS):
        cards = f"Deal {count} to give out, each through “Change the card”."
    elif count:
        spare = sorted([top_card(play, fight) for _ in range(count)], key=CARD_ORDER.__getitem__)
        fight.fighters[planner.id].spare_cards = spare
        cards = f"To give out: {', '.join(map(face, spare))}."
    play.log(PLANNED, planner, rolls=[roll], outcome=outcome(roll), cards=cards, secret=planner.npc)


def _open(play: Play, fight: SavageFight) -> None:
    if fight.round == 1:
        fighters = [c for c in play.many(Savage, sorted(fight.members)) if c.up]
        _sense_danger(play, fight, fighters)
        for character in fighters:
            if character.switch(PLANS_BATTLE):
                _plan(play, fight, character)


ROUND_BEGINS.add("openings", _open, "savage")


@dataclass(kw_only=True)
class GiveCard(Command):
    """It takes the place of the card that an ally, or his group, holds."""

    code = "savage.give_card"
    label = "Give a card"
    by_owner = True

    who: CharacterId
    target: CharacterId
    card: Draw

    def run(self, play: Play) -> None:
        fight = savage_fight(running_fight(play))
        giver, ally = savage_in(play, fight, self.who, "who"), savage_in(play, fight, self.target, "target")
        ours, theirs = fight.fighters[giver.id], fight.fighters[ally.id]
        if self.card not in ours.spare_cards:
            raise Stale(f"{giver.name} does not hold that card.", "card")
        require_able(giver)
        if ally is giver or theirs.side != ours.side:
            raise Refused("Choose someone else on the same side.", "target")
        if theirs.done or not theirs.card or not ally.up:
            raise Refused(f"{ally.name} has no turn still to come in this round.", "target")
        ours.spare_cards.remove(self.card)
        fight.deck.append(self.card)  # Or dealing a spare Joker would take the other one out.
        play.log(CARD_GIVEN, giver, ally, secret=giver.npc and ally.npc)
        Redraw(who=ally.id, card=self.card).run(play)
