"""Reading many rows as they are at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Django's own transaction would take SQLite's write lock, and would see others' commits on PostgreSQL.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it is at one moment, while others go on writing to it."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            yield
        finally:
            connection.rollback()
