"""The spare cards that a leader draws as a fight or a round opens."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from combat.rules.fights import Draw, running_fight
from combat.savage.rules.deck import CARD_ORDER, face, top_card
from combat.savage.rules.fights import MOST_SPARE_CARDS, SavageFight, savage_fight
from combat.savage.rules.order import REAL_CARDS, Redraw, cards_of, savage_in

CARD_GIVEN = EventType(
    "savage.card_given", "turn", "{actor} gives {target} a card.", rule="triggers#spare-cards"
)


def draw_spares(play: Play, fight: SavageFight, leader: Savage, count: int) -> str:
    """Returns what the log says of them."""
    count = min(count, MOST_SPARE_CARDS)
    if play.setting(REAL_CARDS):
        return f"Deal {count} to give out, each through “Change the card”."
    spare = sorted([top_card(play, fight) for _ in range(count)], key=CARD_ORDER.__getitem__)
    fight.fighters[leader.id].spare_cards = spare
    return f"To give out: {', '.join(map(face, spare))}."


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
        if not cards_of(play).may_give_card(fight, giver, ally):
            raise Refused(f"{giver.name} does not lead {ally.name}, or is out of range.", "target")
        ours.spare_cards.remove(self.card)
        fight.deck.append(self.card)  # Or dealing a spare Joker would take the other one out.
        play.log(CARD_GIVEN, giver, ally, secret=giver.npc and ally.npc)
        Redraw(who=ally.id, card=self.card).run(play)
