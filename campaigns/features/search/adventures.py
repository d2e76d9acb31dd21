"""Finding a referee's adventures, scenes and tables."""

from collections.abc import Iterator

from campaigns.features.adventures.selectors import adventures, standing_scenes
from campaigns.features.random_tables.rules.tables import RandomTable
from campaigns.features.random_tables.selectors import table_names
from campaigns.features.search.query import IN_THE_TEXT, Query
from campaigns.features.search.selectors import SOURCES, Hit
from campaigns.store.viewer import Viewer
from campaigns.web.links import link


def _matching(query: Query, kind: str, name: str, note: str, url: str, texts: list[str]) -> Iterator[Hit]:
    text = "\n\n".join(texts)
    if query.matches(name, text):
        rank = query.rank(name)
        yield Hit(kind, name, note, url, rank, text if rank == IN_THE_TEXT else "", markdown=kind != "Table")


def _best_first(hits: list[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: hit.rank)


@SOURCES.register
def _adventures(viewer: Viewer, query: Query) -> list[Hit]:
    hits: list[Hit] = []
    columns = () if query.names_only else ("notes",)
    for pk, title, *texts in adventures(viewer).filter(archived=False).values_list("pk", "title", *columns):
        hits += _matching(query, "Adventure", title, "", link(viewer, "adventure", pk), texts)
    return _best_first(hits)


@SOURCES.register
def _scenes(viewer: Viewer, query: Query) -> list[Hit]:
    hits: list[Hit] = []
    columns = () if query.names_only else ("read_aloud", "notes")
    for pk, title, of, *texts in standing_scenes(viewer).values_list(
        "pk", "title", "adventure__title", *columns
    ):
        hits += _matching(query, "Scene", title, of, link(viewer, "adventure_scene", pk), texts)
    return _best_first(hits)


@SOURCES.register
def _random_tables(viewer: Viewer, query: Query) -> list[Hit]:
    hits: list[Hit] = []
    names = dict(table_names(viewer))
    tables = [] if query.names_only else viewer.state.many(RandomTable, names)
    results = {table.id: [row.result for row in table.rows] for table in tables}
    for id, name in names.items():
        hits += _matching(query, "Table", name, "", link(viewer, "random_table", id), results.get(id, []))
    return _best_first(hits)
