"""What a campaign's new characters start with. Each game says which figures it has."""

from campaigns.engine.bounds import Bounds
from campaigns.engine.options import Setting

NEW_CHARACTERS = "New characters"
MOST_POINTS = 99
MOST_FUNDS = 10**9


def starting(
    key: str, label: str, default: int, *, game: str, order: int, most: int = MOST_POINTS, house: bool = False
) -> Setting[int]:
    usual = f"{default:,} is our house rule." if house else f"{default:,} by the book."
    return Setting(
        key, label, default, help=usual, group=NEW_CHARACTERS, game=game, order=order, bounds=Bounds(0, most)
    )
