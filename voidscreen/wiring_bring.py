"""Temporary wiring."""

import campaigns.games.savage.actions.bring
