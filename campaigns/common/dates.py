"""Real dates, as text and for a page. Game time is in the engine."""

from datetime import UTC, datetime

from django.utils import dateformat
from django.utils.html import format_html
from django.utils.safestring import SafeString


def real_time(at: datetime, *, date_only: bool = False) -> str:
    """In the zone that it carries, and labelled with it."""
    return f"{dateformat.format(at, 'j M Y' if date_only else 'j M Y, H:i')} {at.tzinfo}"


def time_tag(at: datetime, date_only: bool = False) -> SafeString:
    """A real date and time, labelled UTC until times.js puts it in the reader's own zone."""
    at = at.astimezone(UTC)
    return format_html(
        '<time datetime="{}" data-local="{}">{}</time>',
        at.isoformat(timespec="seconds"),
        "date" if date_only else "moment",
        real_time(at, date_only=date_only),
    )
