from pathlib import Path

import pytest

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


@pytest.fixture
def nomad(db):
    return Table("nomad")


@pytest.fixture
def savage(db):
    return Table("savage")
