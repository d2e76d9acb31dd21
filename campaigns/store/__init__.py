"""Campaigns, members, records and the log as tables, and the one path that changes them: perform and undo."""
