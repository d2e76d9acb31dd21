"""Undo's own events. Players only see the lines that it strikes out."""

from campaigns.engine.events import EventType

UNDONE = EventType("undo", "table", "Undone: {title}.", audience="referee", tone="quiet")
REDONE = EventType("redo", "table", "Redone: {title}.", audience="referee", tone="quiet")
AMENDED = EventType("amend", "table", "Taken back to run again: {title}.", audience="referee", tone="quiet")
