from typing import Any

from campaigns.engine.registry import Registry
from campaigns.games.rules import Game

GAMES: Registry[Game[Any]] = Registry("game")


def game_choices() -> list[tuple[str, str]]:
    return [(key, game.title) for key, game in GAMES.items()]
