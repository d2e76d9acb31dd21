"""For work that follows `migrate`."""

from typing import Any

from django.db import connections
from django.db.migrations.executor import MigrationExecutor


def stopped_short(app: str, signal: dict[str, Any]) -> bool:
    """Whether a post_migrate signal leaves an app's tables older than its models."""
    if "plan" not in signal:
        return False  # A flush sends no plan, and leaves the tables as they were.
    executor = MigrationExecutor(connections[signal["using"]])
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes(app)))
