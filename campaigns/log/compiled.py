"""Queries that every live page runs. Their SQL costs more to build than to run, so it is built once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet

_STAND_IN = 2**30 + 12_345  # The first argument's, while the SQL is built. No query holds it as a constant.


def compiled(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Positional arguments are whole numbers, which the query may only compare with. Keywords shape it.

    The result is a list of tuples for a `values_list`, and of instances otherwise.
    """

    @lru_cache(maxsize=256)
    def prepare(count: int, /, **shape: Any) -> tuple[Any, ...]:
        query = build(*range(_STAND_IN, _STAND_IN + count), **shape).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        names = [column.target.attname for column in columns] if query.default_cols else None
        return sql, parameters, compiler, compiler.get_converters(columns), names

    @wraps(build)
    def run(*numbers: int, **shape: Any) -> list[Any]:
        sql, parameters, compiler, converters, names = prepare(len(numbers), **shape)
        given = dict(enumerate(numbers, _STAND_IN))
        with connection.cursor() as cursor:
            cursor.execute(sql, [given.get(p, p) if isinstance(p, int) else p for p in parameters])
            rows = cursor.fetchall()
        if converters:
            rows = [tuple(row) for row in compiler.apply_converters(rows, converters)]
        return [compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows] if names else rows

    return run
