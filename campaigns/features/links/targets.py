"""What a name leads to. It asks the search's sources, so a link reaches only what its reader could find."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from campaigns.engine.text import fold
from campaigns.features.search.query import Query
from campaigns.features.search.selectors import SOURCES, UNLINKED, Hit
from campaigns.store.viewer import Viewer
from campaigns.web.markdown import LINK

MOST_OFFERED = 6


def key(name: str) -> str:
    """Names that differ only in case, accents or spaces are the same name."""
    return " ".join(fold(name).split())


class _PartOfName(Query):
    names_only = True

    def matches(self, name: str, text: str = "") -> bool:
        return super().matches(name)


class _WholeNames(Query):
    names_only = True

    def __init__(self, keys: Collection[str]) -> None:
        super().__init__("")
        self.keys = keys

    def matches(self, name: str, text: str = "") -> bool:
        return key(name) in self.keys

    def rank(self, name: str) -> int:
        return 0


def _hits(viewer: Viewer, query: Query) -> Iterator[list[Hit]]:
    """Each source's, in turn. A spectator can open no page, so he has none."""
    for source in SOURCES.values() if viewer.member else ():
        if source not in UNLINKED:
            yield list(islice(source(viewer, query), query.most))


def resolve(viewer: Viewer, names: Iterable[str]) -> dict[str, Hit]:
    """By key. Of namesakes it is the first that is found, and one that is archived comes last."""
    wanted = set(map(key, names))
    found: dict[str, Hit] = {}
    for hits in _hits(viewer, _WholeNames(wanted)) if wanted else ():
        for hit in hits:
            found[key(hit.name)] = min(found.get(key(hit.name), hit), hit, key=lambda hit: hit.rank)
        wanted -= {name for name, hit in found.items() if hit.rank == 0}
        if not wanted:
            break
    return found


def completions(viewer: Viewer, typed: str) -> list[Hit]:
    """The best names, each once. One that has a bracket cannot be written as a link."""
    hits = [hit for hits in _hits(viewer, _PartOfName(typed, most=2 * MOST_OFFERED)) for hit in hits]
    offered: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: hit.rank):
        if LINK.fullmatch(f"[[{hit.name}]]"):
            offered.setdefault(key(hit.name), hit)
    return list(offered.values())[:MOST_OFFERED]
