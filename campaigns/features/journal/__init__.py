"""The campaign's journal, written in Markdown. It is outside undo."""
