"""Marking some of a test's cases as slow. `uv run pytest` leaves those out, and `-m slow` runs them."""

import pytest


def slow_but(quick, cases):
    return [pytest.param(case, marks=() if case in quick else pytest.mark.slow) for case in cases]


def seeds(count):
    return slow_but([0], range(count))
