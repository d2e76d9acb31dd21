"""Temporary wiring."""

import campaigns.games.savage.rules.building.needs
