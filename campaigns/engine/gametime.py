"""Game time in words, both ways."""

import re
from fractions import Fraction

from campaigns.engine.errors import Refused

ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
YEAR = 365 * DAY
LONGEST_SPAN = 100 * YEAR

_UNITS = {
    "seconds secs": 1,
    "rounds rds": ROUND,
    "minutes mins": MINUTE,
    "hours hrs": HOUR,
    "days": DAY,
    "weeks wks": WEEK,
    "months": 30 * DAY,
    "years yrs": YEAR,
}
_PART = r"([0-9]{1,9}(?:[.,][0-9]{1,2})?)\s*([a-z]+)(?:\s|,|and\b)*"


def moment(seconds: int) -> str:
    """Seconds since the first midnight, as “Day 2, 08:30”."""
    day, rest = divmod(seconds, DAY)
    text = f"Day {day + 1}, {rest // HOUR:02}:{rest % HOUR // MINUTE:02}"
    return f"{text}:{rest % MINUTE:02}" if rest % MINUTE else text


def span(seconds: int) -> str:
    parts = []
    for size, unit in ((DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (1, "s")):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count} {unit}")
    return " ".join(parts) or "0 s"


def parse_span(text: str) -> int:
    """“10 min”, “2h 30m”, “1h30” or “1.5 days”, in seconds."""
    line = re.sub(r"(?<=[0-9]h)([0-5][0-9])$", r"\1m", text.strip().lower())
    unread = Refused(f"“{text[:40]}” is not a length of time. Write it like 10 min, 6 h or 2 d 12 h.")
    if len(line) > 60 or not re.fullmatch(f"(?:{_PART})+", line):
        raise unread
    total = Fraction(0)
    for number, unit in re.findall(_PART, line):
        sizes = [size for names, size in _UNITS.items() if any(n.startswith(unit) for n in names.split())]
        if not sizes:
            raise unread
        total += Fraction(number.replace(",", ".")) * sizes[0]
    if not 1 <= total <= LONGEST_SPAN:
        raise Refused("Give a time from 1 second to 100 years.")
    return int(total)
