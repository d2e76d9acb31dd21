"""What a viewer may know: `redact`, and the selectors built on it. Every page and download uses it."""

from campaigns.visibility import cards, lines, waiting
from campaigns.visibility.base import redact

__all__ = ["cards", "lines", "redact", "waiting"]
