from typing import Any

from campaigns.games.rules import Game

GAMES: dict[str, Game[Any]] = {}


def game_choices() -> list[tuple[str, str]]:
    return [(key, game.title) for key, game in GAMES.items()]
