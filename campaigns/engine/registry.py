"""The one way in which a module offers something to the rest: a command, a form, a timer, a panel."""

from collections.abc import Callable, Iterator, Mapping, ValuesView
from typing import Any, Protocol, TypeVar

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])

SHARED = ("",)


class Scoped(Protocol):
    @property
    def scopes(self) -> tuple[str, ...]: ...


class Registry(Mapping[str, V]):
    """Things by key. As a mapping it holds the shared ones, and `of` adds a game's own."""

    def __init__(self, what: str, order: Callable[[V], int] | None = None) -> None:
        """With an `order`, things are listed by it and then by key, whichever was imported first."""
        self.what, self._order = what, order
        self._entries: dict[tuple[str, str], V] = {}
        self._views: dict[tuple[str, ...], dict[str, V]] = {}
        self._shared: dict[str, V] = {}
        self._watchers: list[Callable[[V], None]] = []
        self._leading: dict[str, tuple[str, ...]] = {}

    def add(self, key: str, value: V, game: str = "") -> None:
        """`game` is a system; an edition of one, written "system/edition"; or empty, for every game."""
        if (game, key) in self._entries:
            raise ValueError(f"There is already a {self.what} called {key!r}.")
        self._entries, self._views = {**self._entries, (game, key): value}, {}
        self._shared = self._view(SHARED)
        for watcher in self._watchers:
            watcher(value)

    def lead_with(self, *keys: str, game: str) -> None:
        """For a game, these come first and in this order, whichever was imported first."""
        self._leading, self._views = {**self._leading, game: keys}, {}

    def for_each(self, watcher: Callable[[V], None]) -> None:
        """Call it with each thing, whether that has been added already or is added later."""
        self._watchers.append(watcher)
        for value in self.everything():
            watcher(value)

    def register(self: "Registry[Any]", function: F) -> F:
        """A decorator that adds a function under its own name."""
        self.add(function.__name__, function)
        return function

    def of(self, game: Scoped) -> Mapping[str, V]:
        """What a game has: for each key the edition's own, or else the system's, or else the shared one."""
        return self._view(game.scopes)

    def for_game(self, game: Scoped) -> V:
        """Where each key is an edition or a system: the game's one thing. An empty key serves any other."""
        for scope in game.scopes:
            if scope in self._shared:
                return self._shared[scope]
        raise KeyError(f"There is no {self.what} for {game.scopes[0]!r}.")

    def find(self, game: Scoped) -> V | None:
        """The same as `for_game`, for what a game can do without."""
        return next((self._shared[scope] for scope in game.scopes if scope in self._shared), None)

    def everything(self) -> list[V]:
        """The shared ones and every game's."""
        return list(self._entries.values())

    def __getitem__(self, key: str) -> V:
        try:
            return self._shared[key]
        except KeyError:
            raise KeyError(f"There is no {self.what} called {key!r}.") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._shared)

    def __len__(self) -> int:
        return len(self._shared)

    # Mapping's own two would go through __getitem__, and every page asks.
    def __contains__(self, key: object) -> bool:
        return key in self._shared

    def values(self) -> ValuesView[V]:
        return self._shared.values()

    def _view(self, scopes: tuple[str, ...]) -> dict[str, V]:
        if scopes not in self._views:
            entries = self._entries.items()
            view = {key: v for scope in reversed(scopes) for (game, key), v in entries if game == scope}
            if order := self._order:
                view = dict(sorted(view.items(), key=lambda item: (order(item[1]), item[0])))
            leading = [key for scope in scopes for key in self._leading.get(scope, ())]
            self._views[scopes] = {key: view[key] for key in leading if key in view} | view
        return self._views[scopes]
