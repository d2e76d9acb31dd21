"""Sheets, stat blocks and house rows, from either edition to the other. Only this package knows both."""
