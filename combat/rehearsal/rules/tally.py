"""What came of the fights so far. Its field names are stored."""

from dataclasses import dataclass, field
from fractions import Fraction

from campaigns.engine.trials import margin_of_error


@dataclass(kw_only=True)
class Fate:
    """In how many fights each thing befell one character."""

    name: str
    side: str
    began: str  # His state.
    added: bool = False
    falls: int = 0
    dies: int = 0
    bleeds: int = 0
    loses_gear: int = 0


@dataclass(kw_only=True)
class Tally:
    fights: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    nobody_left: int = 0
    stalemates: int = 0
    rounds: dict[int, int] = field(default_factory=dict)  # How many fights took each number of rounds.
    fates: list[Fate] = field(default_factory=list)

    def share(self, count: int) -> Fraction:
        return Fraction(count, self.fights)

    def margin(self, count: int) -> Fraction:
        return margin_of_error(count, self.fights)

    def rounds_within(self, share: Fraction) -> int:
        """The fewest rounds in which this share of the fights were over."""
        over = 0
        for rounds in sorted(self.rounds):
            over += self.rounds[rounds]
            if over >= share * self.fights:
                return rounds
        return 0
