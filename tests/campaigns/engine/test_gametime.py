import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, HOUR, MINUTE, parse_span


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("1h30", HOUR + 30 * MINUTE), ("2 months", 60 * DAY), ("2 mo", 60 * DAY), ("2m", 2 * MINUTE)],
)
def test_a_span_is_read_as_people_write_it(typed, seconds):
    assert parse_span(typed) == seconds


@pytest.mark.parametrize("typed", ["30", "1h3", "2 moons"])
def test_a_span_with_no_clear_unit_is_refused(typed):
    with pytest.raises(Refused, match="not a length of time"):
        parse_span(typed)
