from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.games import GAMES, Game
from campaigns.engine.play import Author
from campaigns.engine.state import State
from campaigns.store.cache import CachedStore, RevisionCache
from campaigns.store.models import Campaign, Membership, Role, Seat
from campaigns.store.records import state_of

T = TypeVar("T")


@compiled
def _seats(member: int) -> QuerySet[Any, Any]:
    return Seat.objects.filter(member_id=member).values_list("character")


@dataclass
class Viewer:
    """Who is looking at a campaign. With no member it is a spectator: a shared TV, or a sheet link."""

    campaign: Campaign
    member: Membership | None = None
    pretending: bool = False  # A referee who is viewing as this member.
    linked: int | None = None  # The character of a sheet link.
    cache: RevisionCache | None = None  # Shared with others who are looking at this revision.
    token: str = ""  # Of the link by which a spectator came. His pictures are served under it.

    @classmethod
    def of(cls, member: Membership) -> "Viewer":
        return cls(member.campaign, member)

    @cached_property
    def referee(self) -> bool:
        return self.member is not None and self.member.role == Role.REFEREE

    @property
    def read_only(self) -> bool:
        return self.member is None or self.pretending or self.campaign.archived

    @cached_property
    def characters(self) -> frozenset[int]:
        if self.member is None:
            return frozenset() if self.linked is None else frozenset([self.linked])
        return frozenset(character for (character,) in _seats(self.member.pk))

    @property
    def author(self) -> Author:
        name = self.member.user.get_username() if self.member else ""
        return Author(name) if self.referee else Author(name, False, self.characters)

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.campaign.game]

    @cached_property
    def state(self) -> State:
        """The game as it stood when first read. Pages show it only through `redact`."""
        if self.cache is None:
            return state_of(self.campaign)
        return State(self.game, CachedStore(self.campaign, self.cache))

    def once(self, question: Hashable, read: Callable[[], T]) -> T:
        """Read something that is the same for every viewer, and that changes only with the revision."""
        return self.cache.once(question, read) if self.cache else read()

    @cached_property
    def _own_cache(self) -> RevisionCache:
        return RevisionCache()

    def remember(self, question: Hashable, read: Callable[[], T]) -> T:
        """As `once`, for what a page asks many times: with no shared cache, this viewer keeps it."""
        if self.cache:
            return self.cache.once(question, read)
        return self._own_cache.once((question, self.campaign.revision), read)

    def at(self, state: State) -> "Viewer":
        """The same person, looking at another state: the one before an action that is being amended."""
        viewer = copy(self)
        viewer.state, viewer.cache = state, None
        return viewer

    def spectator(self) -> "Viewer":
        return Viewer(self.campaign, cache=self.cache, token=self.token)

    def controls(self, character: int | None) -> bool:
        return self.referee or character in self.characters
