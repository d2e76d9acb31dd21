"""What a Savage Worlds fight keeps beyond any other: the Action Deck, each fighter's card, and the light."""

from dataclasses import dataclass, field
from typing import Literal, Self

from campaigns.engine.ids import CharacterId
from combat.rules.fights import Fight, Fighter

Light = Literal["", "dim", "dark", "pitch dark"]


@dataclass(kw_only=True)
class SavageFighter(Fighter):
    card: str = ""  # This round's.
    interrupted: int = 0  # The last turn that he tried to interrupt.


@dataclass(kw_only=True)
class SavageFight(Fight):
    kind = "savage.fight"
    fighter_type = SavageFighter

    fighters: dict[CharacterId, SavageFighter] = field(default_factory=dict)  # type: ignore[assignment]
    deck: list[str] = field(default_factory=list)  # In no order: each card is picked as it is dealt.
    reshuffle: bool = False  # Before the next deal.
    light: Light = ""  # What attacks start with.

    def prepare_like(self, original: Self) -> None:
        super().prepare_like(original)
        self.light = original.light


def savage_fight(fight: Fight) -> SavageFight:
    """Every fight of a Savage Worlds campaign is one."""
    assert isinstance(fight, SavageFight)
    return fight
