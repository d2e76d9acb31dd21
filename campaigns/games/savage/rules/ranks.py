"""The Ranks, from the lowest. Each edition has its own way of reaching them."""

RANK_NAMES = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")
ADVANCES_A_RANK = 4


def rank_place(advances: int) -> int:
    """The Rank that so many Advances reach, from 0 for Novice. The one that reaches it is spent at it."""
    return min(advances // ADVANCES_A_RANK, len(RANK_NAMES) - 1)


def rank_at(advances: int) -> str:
    return RANK_NAMES[rank_place(advances)]
