"""What the rules of creation make of a sheet. They explain, and never refuse."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Budget:
    """One kind of point."""

    step: str  # The key of the builder's step that spends it.
    label: str
    spent: float
    allowed: float
    note: str = ""  # Such as “1 from Hindrances”, where the allowance has grown.

    @property
    def left(self) -> float:
        return round(self.allowed - self.spent, 2)


@dataclass(frozen=True)
class Finding:
    step: str  # Where in the builder it can be put right.
    text: str  # A sentence that is fit for the player and for the referee.
    # Where it is a matter of degree, what there is too much of and by how much.
    excess: tuple[str, float] | None = field(default=None, compare=False)

    def within(self, earlier: "Finding") -> bool:
        """Whether it says the same, or less of the same."""
        if self.excess and earlier.excess:
            return self.excess[0] == earlier.excess[0] and self.excess[1] <= earlier.excess[1]
        return self.text == earlier.text


@dataclass
class Review:
    budgets: list[Budget] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)  # What breaks a rule, or looks mistyped.
    unspent: list[Finding] = field(default_factory=list)  # What he is still owed.
    unchecked: list[Finding] = field(default_factory=list)  # Why it cannot be known whether he is legal.

    @property
    def legal(self) -> bool:
        """He costs exactly his points, and meets every requirement."""
        return not self.findings

    @property
    def findings(self) -> list[Finding]:
        return [*self.faults, *self.unspent, *self.unchecked]
