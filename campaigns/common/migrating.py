"""Whether the tables are as new as the models."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.executor import MigrationExecutor


def unmigrated(app: str | None = None, using: str = DEFAULT_DB_ALIAS) -> bool:
    """Whether the app, or else any app, has a migration still to run."""
    executor = MigrationExecutor(connections[using])
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes(app)))


def stopped_short(app: str, signal: dict[str, Any]) -> bool:
    """Whether a post_migrate signal leaves an app's tables older than its models."""
    if "plan" not in signal:
        return False  # A flush sends no plan, and leaves the tables as they were.
    return unmigrated(app, signal["using"])
