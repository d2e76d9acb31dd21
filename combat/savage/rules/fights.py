"""What a Savage Worlds fight keeps beyond any other: the Action Deck, each fighter's card, and the light."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from msgspec import Meta

from campaigns.engine.ids import CharacterId
from campaigns.engine.records import Count
from combat.rules.fights import Fight, Fighter

Light = Literal["", "dim", "dark", "pitch dark"]
MOST_SPARE_CARDS = 10


@dataclass(kw_only=True)
class SavageFighter(Fighter):
    card: str = ""  # This round's.
    interrupted: int = 0  # The last turn that he tried to interrupt.
    countered: Count = 0  # The last round in which he had a free attack on a foe who missed.
    struck_first: Count = 0  # And on one who closed.
    engaged: list[CharacterId] = field(default_factory=list)  # Foes who have closed, if he can strike first.
    far_from: list[CharacterId] = field(default_factory=list)  # Leaders whose range he is out of.
    spare_cards: Annotated[list[str], Meta(max_length=MOST_SPARE_CARDS)] = field(default_factory=list)


@dataclass(kw_only=True)
class SavageFight(Fight):
    kind = "savage.fight"
    fighter_type = SavageFighter

    fighters: dict[CharacterId, SavageFighter] = field(default_factory=dict)  # type: ignore[assignment]
    deck: list[str] = field(default_factory=list)  # In no order: each card is picked as it is dealt.
    reshuffle: bool = False  # Before the next deal.
    light: Light = ""  # What attacks start with.
    leaders: list[CharacterId] = field(default_factory=list)  # Those with anything to give their Extras.

    def prepare_like(self, original: Self) -> None:
        super().prepare_like(original)
        self.light = original.light


def savage_fight(fight: Fight) -> SavageFight:
    """Every fight of a Savage Worlds campaign is one."""
    assert isinstance(fight, SavageFight)
    return fight
