import gc
import logging
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

import pytest
from django.db import connection

pytest.register_assert_rewrite("tests.runner", "tests.table", "tests.properties")

from tests.table import Table  # noqa: E402


def pytest_addoption(parser):
    parser.addoption(
        "--scenarios",
        type=Path,
        default=Path(__file__).parent / "scenarios",
        metavar="DIR",
        help="run every *.toml in DIR as rule scenarios, instead of the project's own",
    )


def pytest_xdist_auto_num_workers(config):
    """With -s, in this process: what a worker prints is lost."""
    return 0 if config.option.capture == "no" else None


def pytest_collection_finish():
    """As the server does. The crawls keep thousands of responses, which each full collection would walk."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A page carries on without a part that fails. That fails the test, unless it reads the log itself."""
    failures = BufferingHandler(capacity=1000)
    logger = logging.getLogger("campaigns.store.recovery")
    logger.addHandler(failures)
    try:
        result = yield
    finally:
        logger.removeHandler(failures)
    if failures.buffer and "caplog" not in item.fixturenames:
        pytest.fail(logging.Formatter().format(failures.buffer[0]), pytrace=False)
    return result


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Autovacuum cannot see a test's rows, which are never committed, so it would call each table empty.

    PostgreSQL then joins the log's tables by scanning one for each row of another, for minutes at a time.
    """
    # If no chosen test needs a database, none was made, and the connection is still to the user's own.
    if connection.vendor == "postgresql" and connection.settings_dict["NAME"].startswith("test_"):
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            for table in connection.introspection.table_names(cursor):
                cursor.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")


@pytest.fixture(autouse=True)
def repeatable_dice(request, monkeypatch):
    """The app's own dice and cards fall alike on every run, so no test fails on a stray Joker."""
    dice = Random(request.node.nodeid)
    monkeypatch.setattr("campaigns.engine.dice_sources.SystemRandom", lambda: dice)


@pytest.fixture
def nomad(db):
    return Table("nomad")


@pytest.fixture
def savage(db):
    return Table("savage")


@pytest.fixture
def swade(db):
    return Table("swade")
