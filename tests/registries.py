import sys
from contextlib import ExitStack, contextmanager
from importlib import import_module
from unittest import mock

from campaigns.engine.games import GAMES
from campaigns.engine.registry import Registry
from campaigns.web.forms import ACTIONS


def restored(registry):
    """A context manager that takes back whatever is added to the registry within it."""
    return mock.patch.dict(vars(registry))


def actions_of(game):
    return list(ACTIONS.of(GAMES[game]).values())


@contextmanager
def imported(package):
    """Until it ends, whatever a package registers is there, as if voidscreen/features.py listed it."""
    add = Registry.add

    def add_for_now(registry, *arguments):
        undo.enter_context(restored(registry))
        add(registry, *arguments)

    with ExitStack() as undo:
        with mock.patch.object(Registry, "add", add_for_now):
            import_module(package)
        try:
            yield
        finally:
            for name in [name for name in sys.modules if name.startswith(package)]:
                del sys.modules[name]
