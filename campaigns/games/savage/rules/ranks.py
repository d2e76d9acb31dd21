"""The Ranks, from the lowest. Each edition has its own way of reaching them."""

RANK_NAMES = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")
