"""The Ranks, from the lowest. Each edition has its own way of reaching them."""

RANK_NAMES = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")
ADVANCES_A_RANK = 4


def rank_at(advances: int) -> str:
    """In both editions. The Advance that reaches a Rank is spent at that Rank."""
    return RANK_NAMES[min(advances // ADVANCES_A_RANK, len(RANK_NAMES) - 1)]
