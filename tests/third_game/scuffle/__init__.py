"""Scuffle, a tiny game made by following "Adding a game" in docs/architecture.md. Importing it adds it."""

from tests.third_game.scuffle import actions, fighting, game  # noqa: F401
