"""Between the deal and the first action: Joker's Wild, a leader's spare cards, and changing one's own."""

from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.acting import why_no_action
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.options import Setting
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.bennies import MOST_BENNIES, ChangePool, pool, spend
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.round_terms import SPARE_CARDS
from combat.rules.fights import Draw, running_fight
from combat.savage.rules.deck import CARD_ORDER, DECK, JOKER, face, read_card, take_out, top_card
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import CARD_DEALT, ROUND_BEGINS
from combat.savage.rules.openings import draw_spares
from combat.savage.rules.order import REAL_CARDS, announce, confirm_repeats, savage_in
from combat.savage.swade.rules.fights import SwadeFight, swade_fight
from combat.savage.swade.rules.order import CARDS

JOKERS_WILD = Setting(
    "jokers_wild",
    "Joker's Wild",
    True,
    help="A player's Joker gives every player a Benny. A foe's gives one to you and each enemy Wild Card.",
    game=SWADE,
    order=10,
)

_WILD, _CHOICE = "swade-round#jokers-wild", "swade-round#another-card"
PLAYERS_PAID = EventType(
    "savage.jokers_wild", "effect", "Joker's Wild: a Benny each for {others}.", rule=_WILD, tone="good"
)
FOES_PAID = EventType(
    "savage.jokers_wild_foes",
    "effect",
    "Joker's Wild: a Benny each for {others}.",
    rule=_WILD,
    audience="referee",
)
SPARES_DRAWN = EventType(
    "savage.spares_drawn",
    "turn",
    "{actor} has a plan for this round.",
    "{cards}",
    rule="swade-round#spare-cards",
    tone="quiet",
)
CARD_KEPT = EventType(
    "savage.card_kept", "turn", "{actor} draws {drawn}, and keeps {card}.", rule=_CHOICE, tone="quiet"
)
CARD_CHOSEN = EventType("savage.card_chosen", "turn", "{card} instead: {others}.", rule=_CHOICE, tone="quiet")


def _jokers_wild(play: Play, fight: SavageFight, character: Savage) -> None:
    """An NPC on a player character's side is neither a player nor a foe."""
    if fight.fighters[character.id].card != JOKER or not play.setting(JOKERS_WILD):
        return
    fight, everyone = swade_fight(fight), play.many(Savage, sorted(fight.members))
    friendly = {fight.fighters[c.id].side for c in everyone if not c.npc}
    foes = [c for c in everyone if fight.fighters[c.id].side not in friendly and c.state != "dead"]
    side: Literal["players", "foes"] = "foes" if character.npc else "players"
    if side in fight.jokers_paid or (character.npc and fight.fighters[character.id].side in friendly):
        return
    fight.jokers_paid.append(side)
    if character.npc and pool(play) < MOST_BENNIES:
        ChangePool(by=1).run(play)
    players = play.many(Savage, [c.id for c in play.living_party()])
    if paid := [foe for foe in foes if foe.wild_card] if character.npc else players:
        for each in paid:
            each.bennies = min(each.bennies + 1, MOST_BENNIES)
        play.log(FOES_PAID if character.npc else PLAYERS_PAID, others=paid, within=[fight])


def _plan(play: Play, fight: SavageFight) -> None:
    for leader in play.many(Savage, sorted(fight.members)):
        plans = leader.switch(SPARE_CARDS)
        if plans and plans.value > 0 and not (why_no_action(leader) or fight.fighters[leader.id].surprised):
            cards = draw_spares(play, fight, leader, plans.value)
            play.log(SPARES_DRAWN, leader, cards=cards, secret=leader.npc)


CARD_DEALT.add("joker's wild", _jokers_wild, SWADE)
ROUND_BEGINS.add("spare cards", _plan, SWADE)


def may_change_card(state: State, character: Savage) -> bool:
    fight = state.find(SwadeFight, state.world.fight)
    if fight is None or fight.under_way or (fighter := fight.fighters.get(character.id)) is None:
        return False
    to_come = not fighter.done or (character.id in CARDS.acting(fight) and not fighter.actions)
    return bool(fighter.card) and to_come and not fighter.surprised and character.state != "dead"


@dataclass(kw_only=True)
class CardCommand(Command):
    """It is for him and for any who share his card."""

    by_owner = True

    who: CharacterId

    def hand(self, play: Play) -> tuple[SwadeFight, list[Savage]]:
        fight = running_fight(play)
        character = savage_in(play, fight, self.who, "who")
        if not (isinstance(fight, SwadeFight) and may_change_card(play, character)):
            raise Stale(f"{character.name} can change cards only after being dealt one, until anyone acts.")
        own = fight.fighters[character.id]
        mates = [
            id
            for id, fighter in fight.fighters.items()
            if own.group and id != character.id and (fighter.group, fighter.card) == (own.group, own.card)
        ]
        return fight, [character, *(mate for mate in play.many(Savage, mates) if mate.state != "dead")]

    def hold(self, play: Play, fight: SwadeFight, hand: list[Savage], card: str, cards: list[str]) -> None:
        """Have them act on one of the cards, and keep the rest."""
        others = sorted(cards, key=CARD_ORDER.__getitem__)
        others.remove(card)
        for character in hand:
            fighter = fight.fighters[character.id]
            fighter.other_cards = others[: len(DECK)]
            if card != fighter.card:
                CARDS.take_card(play, fight, character, card)
        CARDS.sort(fight)


@dataclass(kw_only=True)
class BuyCard(CardCommand):
    """He acts on it if it is the better, and can then choose otherwise."""

    code = "savage.buy_card"
    label = "Spend a Benny on a card"

    card: Draw = ""  # Left blank, the app deals it.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.card or state.setting(REAL_CARDS):
            raise NotAllowed("Real cards are for the referee to deal. Ask for another.")

    def run(self, play: Play) -> None:
        fight, hand = self.hand(play)
        fighter = fight.fighters[self.who]
        if self.card:
            confirm_repeats(play, fight, [read_card(self.card)], [])
        spend(play, hand[0], " on another Action Card")
        drawn = take_out(fight, read_card(self.card)) if self.card else top_card(play, fight)
        better = CARD_ORDER[drawn] < CARD_ORDER[fighter.card]
        self.hold(
            play, fight, hand, drawn if better else fighter.card, [drawn, fighter.card, *fighter.other_cards]
        )
        if better:
            announce(play, fight, hand, "")
            CARDS.card_changed(play, fight)
        else:
            play.log(CARD_KEPT, hand[0], touching=hand, drawn=face(drawn), card=face(fighter.card))


@dataclass(kw_only=True)
class ChooseCard(CardCommand):
    code = "savage.choose_card"
    label = "Act on another card"

    card: Draw

    def run(self, play: Play) -> None:
        fight, hand = self.hand(play)
        fighter = fight.fighters[self.who]
        if self.card not in fighter.other_cards:
            raise Stale(f"{hand[0].name} has no such card to change to.")
        self.hold(play, fight, hand, self.card, [fighter.card, *fighter.other_cards])
        play.log(CARD_CHOSEN, others=hand, card=face(self.card))
        CARDS.card_changed(play, fight)
