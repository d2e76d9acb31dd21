"""What abilities do to the cards that a fighter draws, and what a card then does for him."""

from campaigns.characters.rules.effects import attach
from campaigns.engine.characters import Effect
from campaigns.engine.gathering import ANY_PENALTY
from campaigns.engine.play import Play
from campaigns.engine.starter_abilities import cancel
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.swade.rules.round_terms import CALCULATES, HESITATES
from combat.savage.rules.deck import CARD_ORDER, DECK, JOKER, draw, top_card, worth
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.order import lapse

CALCULATING = "low card"  # The effect's source.
LOW_CARD = 5


def hesitates(character: Savage) -> int:
    """The cards of which he keeps the worst, or 0."""
    found = character.switch(HESITATES)
    return min(found.value, len(DECK)) if found and found.value > 1 else 0


def draw_cards(play: Play, fight: SavageFight, character: Savage) -> list[str]:
    """Every card that he draws, with the one that he keeps first."""
    if count := hesitates(character):
        cards = [top_card(play, fight) for _ in range(count)]
        return sorted(cards, key=lambda card: (card != JOKER, -CARD_ORDER[card]))
    return draw(play, fight, character)


def calculate(play: Play, character: Savage, card: str) -> None:
    """A low card gives him a tick, which goes once it has lessened a penalty."""
    lapse(character, CALCULATING)
    if (found := character.switch(CALCULATES)) and worth(card) <= LOW_CARD:
        rules = [cancel(ANY_PENALTY, found.value, ACTION, tick="on this action")]
        effect = Effect(name=found.name, rules=rules, once=True, of=character.id, source=CALCULATING)
        effect.ends = "fight"
        attach(play, character, effect)
