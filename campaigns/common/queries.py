"""Queries that every live page runs. Their SQL costs more to build than to run, so it is built once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet

_STAND_IN = 2**30 + 12_345  # The first argument's, while the SQL is built. No query holds it as a constant.


def compiled(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Positional arguments are whole numbers or text, which the query only compares with. Keywords shape it.

    The result is a list of tuples for a `values_list`, and of instances otherwise.
    """

    @lru_cache(maxsize=256)
    def prepare(are_text: tuple[bool, ...], /, **shape: Any) -> tuple[Any, ...]:
        stand_ins = [str(n) if is_text else n for n, is_text in enumerate(are_text, _STAND_IN)]
        query = build(*stand_ins, **shape).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        names = [column.target.attname for column in columns] if query.default_cols else None
        places: dict[object, int] = {stand_in: n for n, stand_in in enumerate(stand_ins)}
        slots = [(places.get(p) if isinstance(p, int | str) else None, p) for p in parameters]
        return sql, slots, compiler, compiler.get_converters(columns), names

    @wraps(build)
    def run(*given: int | str, **shape: Any) -> list[Any]:
        sql, slots, compiler, converters, names = prepare(tuple(isinstance(v, str) for v in given), **shape)
        with connection.cursor() as cursor:
            cursor.execute(sql, [constant if n is None else given[n] for n, constant in slots])
            rows = cursor.fetchall()
        if converters:
            rows = [tuple(row) for row in compiler.apply_converters(rows, converters)]
        return [compiler.query.model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows] if names else rows

    return run
