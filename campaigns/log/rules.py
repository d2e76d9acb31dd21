"""Undo's own events. Players only see the lines that it strikes out."""

from campaigns.engine.events import Telling

UNDONE = Telling("undo", "table", "Undone: {title}.", audience="referee", tone="quiet")
REDONE = Telling("redo", "table", "Redone: {title}.", audience="referee", tone="quiet")
AMENDED = Telling("amend", "table", "Taken back to run again: {title}.", audience="referee", tone="quiet")
