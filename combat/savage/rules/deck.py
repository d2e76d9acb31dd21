"""The Action Deck. A card is written as its rank and suit, such as AS or 10H, or as Joker."""

import re

from campaigns.engine.errors import Refused
from campaigns.engine.play import Play
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.fights import SavageFight

JOKER = "Joker"
RANKS = ("A", "K", "Q", "J", *map(str, range(10, 1, -1)))
SUITS = {"S": ("♠", "spades"), "H": ("♥", "hearts"), "D": ("♦", "diamonds"), "C": ("♣", "clubs")}
DECK = (JOKER, JOKER, *(rank + suit for rank in RANKS for suit in SUITS))
CARD_ORDER = {card: place for place, card in enumerate(DECK)}  # The lowest acts first.
_SLOW = CARD_ORDER["5S"]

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


def shuffle(fight: SavageFight) -> None:
    """Cards that fighters hold stay out, unless they hold them all."""
    held = {fighter.card for fighter in fight.fighters.values()}
    fight.deck, fight.reshuffle = [card for card in DECK if card not in held] or list(DECK), JOKER in held


def take_out(fight: SavageFight, card: str) -> str:
    if card in fight.deck:
        fight.deck.remove(card)
    fight.reshuffle |= card == JOKER
    return card


def _top(play: Play, fight: SavageFight) -> str:
    if not fight.deck:
        shuffle(fight)
    return take_out(fight, fight.deck[play.pick("Card", len(fight.deck))])


def draw(play: Play, fight: SavageFight, character: Savage) -> list[str]:
    """Every card that he draws, with the one that he keeps first."""
    if not character.edges:
        return [_top(play, fight)]
    count = 3 if character.has_edge("Improved Level Headed") else 1 + character.has_edge("Level Headed")
    cards = sorted([_top(play, fight) for _ in range(count)], key=CARD_ORDER.__getitem__)
    while character.has_edge("Quick") and CARD_ORDER[cards[0]] >= _SLOW and len(cards) < len(DECK):
        cards.insert(0, _top(play, fight))
    return cards
