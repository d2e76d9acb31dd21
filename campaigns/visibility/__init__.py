"""One function decides what a viewer gets. Every page, fragment and download is built from its result."""

from campaigns.visibility import cards, lines, waiting
from campaigns.visibility.base import redact

__all__ = ["cards", "lines", "redact", "waiting"]
