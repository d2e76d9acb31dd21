"""Rank and Advances, which follow from Experience."""

from campaigns.games.savage.rules.ranks import RANK_NAMES

RANKS = dict(zip(range(0, 100, 20), RANK_NAMES, strict=True))
LEGENDARY = max(RANKS)


def rank(experience: int) -> str:
    return RANKS[max(needed for needed in RANKS if needed <= experience)]


def next_rank(experience: int) -> tuple[str, int] | None:
    return next(((name, needed) for needed, name in RANKS.items() if needed > experience), None)


def advances(experience: int) -> int:
    """One for every 5 points, and for every 10 once he is Legendary."""
    return min(experience, LEGENDARY) // 5 + max(0, experience - LEGENDARY) // 10


def next_advance(experience: int) -> int:
    step = 5 if experience < LEGENDARY else 10
    return experience - experience % step + step
