"""The Action Deck. A card is written as its rank and suit, such as AS or 10H, or as Joker."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.games.savage.rules.fight_terms import CARDS_DRAWN, REDRAWS
from campaigns.games.savage.rules.powers.terms import REDRAWS_HIGH
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.fights import SavageFight

JOKER = "Joker"
RANKS = ("A", "K", "Q", "J", *map(str, range(10, 1, -1)))
SUITS = {"S": ("♠", "spades"), "H": ("♥", "hearts"), "D": ("♦", "diamonds"), "C": ("♣", "clubs")}
DECK = (JOKER, JOKER, *(rank + suit for rank in RANKS for suit in SUITS))
CARD_ORDER = {card: place for place, card in enumerate(DECK)}  # The lowest acts first.

_RANK_WORDS = {"A": "Ace", "K": "King", "Q": "Queen", "J": "Jack"}
_RANKS = {rank.lower(): rank for rank in RANKS} | {w.lower(): r for r, w in _RANK_WORDS.items()} | {"t": "10"}
_SUITS = {way: suit for suit, (sign, word) in SUITS.items() for way in (suit.lower(), sign, word, word[:-1])}
_CARD = re.compile(f"({'|'.join(_RANKS)})(?:of)?({'|'.join(_SUITS)})")


def read_card(text: str) -> str:
    line = "".join(text.lower().replace("\ufe0f", "").split())
    if line in ("joker", "jk", "jo", "*"):
        return JOKER
    if not (found := _CARD.fullmatch(line)):
        raise Refused(f"“{text[:20]}” is not a card. Type its rank and suit, like AS, 10H or 2C, or Joker.")
    return _RANKS[found[1]] + _SUITS[found[2]]


def face(card: str) -> str:
    return card if card == JOKER else card[:-1] + SUITS[card[-1]][0]


def spoken(card: str) -> str:
    return card if card == JOKER else f"{_RANK_WORDS.get(card[:-1], card[:-1])} of {SUITS[card[-1]][1]}"


def held_cards(fight: SavageFight, but: Collection[int] = ()) -> Counter[str]:
    """Every spare card, and the card of each fighter or group `but` these."""
    hands = {(f.group or id, f.card) for id, f in fight.fighters.items() if f.card and id not in but}
    spare = [card for fighter in fight.fighters.values() for card in fighter.spare_cards]
    return Counter([*(card for _, card in hands), *spare])


def shuffle(fight: SavageFight) -> None:
    """Cards that fighters hold stay out, unless they hold them all."""
    fight.deck = list((Counter(DECK) - held_cards(fight)).elements()) or list(DECK)
    fight.reshuffle = any(fighter.card == JOKER for fighter in fight.fighters.values())


@contextmanager
def set_aside(fight: SavageFight, typed: Iterable[str]) -> Iterator[None]:
    """Keep real cards, which are about to be dealt, from being drawn meanwhile."""
    aside = []
    for card in map(read_card, filter(None, typed)):
        if card in fight.deck:
            fight.deck.remove(card)
            aside.append(card)
    yield
    fight.deck += aside


def take_out(fight: SavageFight, card: str) -> str:
    if card in fight.deck:
        fight.deck.remove(card)
    fight.reshuffle |= card == JOKER
    return card


def top_card(play: Play, fight: SavageFight) -> str:
    if not fight.deck:
        shuffle(fight)
    return take_out(fight, fight.deck[play.pick("Card", len(fight.deck))])


def draw(play: Play, fight: SavageFight, character: Savage) -> list[str]:
    """Every card that he draws, with the one that he keeps first."""
    several, quick = character.switch(CARDS_DRAWN), character.switch(REDRAWS)
    count = min(max(1, several.value), len(DECK)) if several else 1
    cards = sorted([top_card(play, fight) for _ in range(count)], key=CARD_ORDER.__getitem__)
    while quick and worth(cards[0]) <= quick.value and len(cards) < len(DECK):
        cards.insert(0, top_card(play, fight))
    slow = character.switch(REDRAWS_HIGH)
    while slow and cards[0] != JOKER and worth(cards[0]) > slow.value and len(cards) < len(DECK):
        cards.insert(0, top_card(play, fight))
    return cards


def worth(card: str) -> int:
    """From 2, to 14 for an Ace and 15 for a Joker."""
    return 2 + len(RANKS) if card == JOKER else 1 + len(RANKS) - RANKS.index(card[:-1])
