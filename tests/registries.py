from unittest import mock

from campaigns.engine.games import GAMES
from campaigns.web.forms import ACTIONS


def restored(registry):
    """A context manager that takes back whatever is added to the registry within it."""
    return mock.patch.dict(vars(registry))


def actions_of(game):
    return list(ACTIONS.of(GAMES[game]).values())
