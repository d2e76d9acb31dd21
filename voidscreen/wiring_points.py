"""Temporary wiring."""

import campaigns.games.savage.deluxe.rules.creation
import campaigns.games.savage.swade.rules.creation  # noqa: F401
