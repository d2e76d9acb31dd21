"""Runs the rule scenarios in tests/scenarios. It translates words into commands, and holds no rule."""
